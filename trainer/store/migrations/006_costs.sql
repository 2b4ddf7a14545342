-- What a decision cost, in small bets. NULL for an answer that is no decision.
ALTER TABLE answers ADD COLUMN cost REAL;

-- In hundredths of a small bet, so that a total is the same in whatever order it is added up.
ALTER TABLE tallies ADD COLUMN lost INTEGER NOT NULL DEFAULT 0;
