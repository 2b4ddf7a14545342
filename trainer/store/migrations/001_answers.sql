CREATE TABLE site (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- A guest has no name and a sign-in version of 0.
CREATE TABLE learners (
    id TEXT PRIMARY KEY,
    name TEXT,
    name_key TEXT UNIQUE,
    password_hash TEXT,
    recovery_hash TEXT,
    sign_in_version INTEGER NOT NULL DEFAULT 0,
    settings TEXT NOT NULL DEFAULT '{}',
    browser_zone TEXT NOT NULL DEFAULT '',
    created_at TEXT NOT NULL,
    last_study_day TEXT
);

CREATE TABLE runs (
    id TEXT PRIMARY KEY,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    kind TEXT NOT NULL,
    plan TEXT NOT NULL,
    started_on TEXT NOT NULL,
    answered INTEGER NOT NULL DEFAULT 0,
    marks REAL NOT NULL DEFAULT 0,
    held INTEGER NOT NULL DEFAULT 0,
    from_guest INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX runs_by_learner ON runs (learner_id, kind, started_on);
CREATE INDEX held_runs ON runs (learner_id) WHERE held;

CREATE TABLE answers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    run_id TEXT NOT NULL REFERENCES runs,
    position INTEGER NOT NULL,
    drill TEXT NOT NULL,
    skill TEXT NOT NULL,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    cards TEXT NOT NULL,
    detail TEXT NOT NULL,
    response TEXT NOT NULL,
    expected TEXT NOT NULL,
    verdict TEXT NOT NULL CHECK (verdict IN ('right', 'close', 'wrong')),
    mistake TEXT,
    role TEXT NOT NULL,
    retry_of INTEGER,
    milliseconds INTEGER NOT NULL,
    answered_at TEXT NOT NULL,
    study_day TEXT NOT NULL,
    UNIQUE (run_id, position)
);
CREATE INDEX answers_by_learner ON answers (learner_id);

CREATE VIEW released_answers AS
SELECT answers.* FROM answers CROSS JOIN runs ON runs.id = answers.run_id WHERE NOT runs.held;

-- Names and addresses are kept only as keyed digests, and only for minutes.
CREATE TABLE sign_in_attempts (
    name TEXT NOT NULL,
    address TEXT NOT NULL,
    at TEXT NOT NULL
);
CREATE INDEX sign_in_attempts_by_name ON sign_in_attempts (name);
CREATE INDEX sign_in_attempts_by_address ON sign_in_attempts (address);
