-- `turn` rises with each change of stage. `lesson` is the quiz's own copy.
CREATE TABLE live_quizzes (
    id TEXT PRIMARY KEY,
    host_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    lesson_id TEXT REFERENCES lessons ON DELETE SET NULL,
    class_id TEXT REFERENCES classes ON DELETE SET NULL,
    code TEXT NOT NULL UNIQUE,
    title TEXT NOT NULL,
    length INTEGER NOT NULL,
    pages INTEGER NOT NULL,
    seconds INTEGER,
    has_leaderboard INTEGER NOT NULL,
    is_locked INTEGER NOT NULL DEFAULT 0,
    stage TEXT NOT NULL DEFAULT 'lobby',
    turn INTEGER NOT NULL DEFAULT 0,
    slide INTEGER NOT NULL DEFAULT 0,
    started_at TEXT NOT NULL,
    moved_at TEXT NOT NULL
);
CREATE INDEX live_quizzes_by_host ON live_quizzes (host_id);
CREATE INDEX live_quizzes_by_lesson ON live_quizzes (lesson_id);
CREATE INDEX live_quizzes_by_class ON live_quizzes (class_id);

-- Apart from the quiz's row, which every poll reads and every stage rewrites.
CREATE TABLE live_lessons (
    quiz_id TEXT PRIMARY KEY REFERENCES live_quizzes ON DELETE CASCADE,
    content TEXT NOT NULL
);

-- Each note and question as the room was shown it. A note has no drill.
CREATE TABLE live_slides (
    quiz_id TEXT NOT NULL REFERENCES live_quizzes ON DELETE CASCADE,
    number INTEGER NOT NULL,
    page INTEGER NOT NULL,
    position INTEGER NOT NULL,
    note TEXT NOT NULL,
    cards TEXT NOT NULL,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    drill TEXT NOT NULL,
    skill TEXT NOT NULL,
    detail TEXT NOT NULL,
    expected TEXT NOT NULL,
    swapped TEXT NOT NULL,
    PRIMARY KEY (quiz_id, number)
);

CREATE TABLE live_players (
    id TEXT PRIMARY KEY,
    quiz_id TEXT NOT NULL REFERENCES live_quizzes ON DELETE CASCADE,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    name TEXT NOT NULL,
    has_account INTEGER NOT NULL,
    first_slide INTEGER NOT NULL,
    is_removed INTEGER NOT NULL DEFAULT 0,
    points INTEGER NOT NULL DEFAULT 0,
    name_key TEXT NOT NULL,
    UNIQUE (quiz_id, name_key)
);
-- Not unique: a guest may sign in to an account that was in the same room.
CREATE INDEX live_players_by_learner ON live_players (learner_id, quiz_id);

-- At the reveal each is copied to its learner's log, which outlives the quiz.
CREATE TABLE live_replies (
    quiz_id TEXT NOT NULL,
    slide INTEGER NOT NULL,
    player_id TEXT NOT NULL REFERENCES live_players ON DELETE CASCADE,
    response TEXT NOT NULL,
    verdict TEXT NOT NULL CHECK (verdict IN ('right', 'close', 'wrong')),
    mistake TEXT,
    cost REAL,
    milliseconds INTEGER NOT NULL,
    points INTEGER NOT NULL,
    answered_at TEXT NOT NULL,
    study_day TEXT NOT NULL,
    PRIMARY KEY (quiz_id, slide, player_id)
) WITHOUT ROWID;
CREATE INDEX live_replies_by_player ON live_replies (player_id);

-- Addresses are keyed digests. A room's are kept until it ends, and a guess for minutes.
CREATE TABLE live_addresses (
    quiz_id TEXT NOT NULL REFERENCES live_quizzes ON DELETE CASCADE,
    address TEXT NOT NULL,
    PRIMARY KEY (quiz_id, address)
) WITHOUT ROWID;

CREATE TABLE live_guesses (
    browser TEXT NOT NULL,
    address TEXT NOT NULL,
    at TEXT NOT NULL
);
CREATE INDEX live_guesses_by_browser ON live_guesses (browser);
CREATE INDEX live_guesses_by_address ON live_guesses (address);
