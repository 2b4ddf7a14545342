-- A session against the computer is kept as an import is, and its hands as own hands.
ALTER TABLE hand_imports ADD COLUMN is_played INTEGER NOT NULL DEFAULT 0;

-- The table at which a hand was played here; its `identity` is then its run's id. Null if imported.
ALTER TABLE own_hands ADD COLUMN table_kind TEXT;
