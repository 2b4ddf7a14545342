-- One upload or paste. `outcome` is JSON: what was added, skipped and refused, and why.
CREATE TABLE hand_imports (
    id TEXT PRIMARY KEY,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    file_names TEXT NOT NULL,
    made_at TEXT NOT NULL,
    share_read REAL NOT NULL DEFAULT 0,
    is_finished INTEGER NOT NULL DEFAULT 0,
    outcome TEXT NOT NULL
);
CREATE INDEX hand_imports_by_learner ON hand_imports (learner_id);

-- From `graded_by` on, the columns can be worked out again from the record. `net` is in small
-- bets, and `lost` in hundredths of one.
CREATE TABLE own_hands (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    import_id TEXT NOT NULL REFERENCES hand_imports ON DELETE CASCADE,
    identity TEXT NOT NULL,
    number TEXT NOT NULL,
    played_at TEXT,
    game TEXT NOT NULL,
    hero INTEGER,
    graded_by TEXT NOT NULL DEFAULT '',
    start TEXT,
    kind TEXT,
    street INTEGER,
    net REAL,
    lost INTEGER,
    ungraded INTEGER,
    UNIQUE (learner_id, identity)
);
CREATE INDEX own_hands_by_import ON own_hands (import_id);
CREATE INDEX own_hands_by_grader ON own_hands (learner_id, graded_by) WHERE hero IS NOT NULL;

-- Apart from the hands, so that a list or a report reads few pages.
CREATE TABLE hand_records (
    hand_id INTEGER PRIMARY KEY REFERENCES own_hands ON DELETE CASCADE,
    record TEXT NOT NULL
);

-- Where a file names no hero: the seats whose cards it gives.
CREATE TABLE hand_seats (
    hand_id INTEGER NOT NULL REFERENCES own_hands ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (hand_id, seat)
) WITHOUT ROWID;

-- The hero's graded decisions. The last four columns are chances that the coach does something.
CREATE TABLE hand_decisions (
    hand_id INTEGER NOT NULL REFERENCES own_hands ON DELETE CASCADE,
    place INTEGER NOT NULL,
    habit TEXT NOT NULL,
    is_first INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    cards TEXT,
    folds REAL NOT NULL,
    calls REAL NOT NULL,
    raises REAL NOT NULL,
    slips REAL NOT NULL,
    PRIMARY KEY (hand_id, place)
) WITHOUT ROWID;
