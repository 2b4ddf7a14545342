ALTER TABLE assignments ADD COLUMN withdrawn_at TEXT;
ALTER TABLE assignments ADD COLUMN is_released INTEGER NOT NULL DEFAULT 0;
ALTER TABLE assignments ADD COLUMN deals_fresh INTEGER NOT NULL DEFAULT 0;

-- What a class keeps. A `student_id` is a learner's id until the account is deleted, and then a
-- new one that leads nowhere. So none of these tables refers to `learners` or `runs`.
CREATE TABLE results (
    run_id TEXT PRIMARY KEY,
    assignment_id TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    student_id TEXT NOT NULL,
    length INTEGER NOT NULL,
    pass_mark INTEGER NOT NULL,
    answered INTEGER NOT NULL,
    marks REAL NOT NULL,
    held INTEGER NOT NULL,
    started_at TEXT NOT NULL,
    finished_at TEXT,
    worked_at TEXT NOT NULL,
    state TEXT NOT NULL,
    is_result INTEGER NOT NULL,
    is_excused INTEGER NOT NULL,
    -- As they were before it was last marked again, for as long as that can be undone.
    earlier_marks REAL,
    earlier_pass_mark INTEGER
);
CREATE INDEX results_by_assignment ON results (assignment_id, student_id);
CREATE INDEX results_by_student ON results (student_id);

CREATE TABLE former_members (
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    student_id TEXT NOT NULL,
    name TEXT NOT NULL,
    joined_on TEXT,
    left_on TEXT,
    PRIMARY KEY (class_id, student_id)
);
CREATE INDEX former_members_by_student ON former_members (student_id);

-- The days of homework of those whose accounts are deleted.
CREATE TABLE kept_days (
    homework_id TEXT NOT NULL REFERENCES homework ON DELETE CASCADE,
    student_id TEXT NOT NULL,
    day TEXT NOT NULL,
    PRIMARY KEY (homework_id, student_id, day)
) WITHOUT ROWID;

CREATE TABLE new_allowances (
    assignment_id TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    student_id TEXT NOT NULL,
    attempts INTEGER NOT NULL,
    chosen_run_id TEXT,
    due_at TEXT,
    used_due_at TEXT,
    due_before_retake TEXT,
    PRIMARY KEY (assignment_id, student_id)
);
INSERT INTO new_allowances
SELECT assignment_id, learner_id, attempts, chosen_run_id, due_at, NULL, due_at FROM allowances;
DROP TABLE allowances;
ALTER TABLE new_allowances RENAME TO allowances;
CREATE INDEX allowances_by_student ON allowances (student_id);

-- An exam's run was held until it ended, so one that is not held has been seen, and stays shown.
INSERT INTO results
SELECT
    run_id, assignment_id, learner_id, attempts.length, pass_mark, answered, marks, held,
    started_at, finished_at,
    coalesce((SELECT max(answered_at) FROM answers WHERE run_id = runs.id), started_at),
    CASE
        WHEN finished_at IS NOT NULL THEN 'finished'
        WHEN is_exam AND NOT held THEN 'seen'
        ELSE 'under-way'
    END,
    finished_at IS NOT NULL OR (is_exam AND NOT held),
    withdrawn OR learner_id NOT IN (SELECT learner_id FROM members WHERE class_id = assignments.class_id),
    NULL, NULL
FROM attempts JOIN runs ON runs.id = run_id JOIN assignments ON assignments.id = assignment_id
ORDER BY attempts.rowid;

INSERT INTO former_members
SELECT class_id, id, name, NULL, NULL FROM learners JOIN (
    SELECT class_id, student_id FROM results JOIN assignments ON assignments.id = assignment_id
    UNION SELECT class_id, learner_id FROM homework_days JOIN homework ON id = homework_id
    EXCEPT SELECT class_id, learner_id FROM members
) ON id = student_id;

-- Where sign-ups are closed, only a teacher's account may make classes and accounts.
CREATE TABLE roles (
    learner_id TEXT PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    is_teacher INTEGER NOT NULL
) WITHOUT ROWID;
INSERT OR IGNORE INTO roles SELECT learner_id, 0 FROM issued_accounts;
INSERT OR IGNORE INTO roles SELECT teacher_id, 1 FROM classes;
INSERT OR IGNORE INTO roles SELECT learner_id, 0 FROM members;

-- A built-in quiz has its title and notes in English, for each reader's catalog to translate.
ALTER TABLE live_quizzes ADD COLUMN is_built_in INTEGER NOT NULL DEFAULT 0;
-- Where the host can go back to.
ALTER TABLE live_quizzes ADD COLUMN last_stage TEXT;
ALTER TABLE live_quizzes ADD COLUMN last_slide INTEGER NOT NULL DEFAULT 0;

-- Whether it is in its player's points and log. A question can be revealed a second time.
ALTER TABLE live_replies ADD COLUMN is_counted INTEGER NOT NULL DEFAULT 1;
UPDATE live_replies SET is_counted = 0
WHERE (quiz_id, slide) IN (SELECT id, slide FROM live_quizzes WHERE stage = 'question');

-- A question that a player could not answer: they were removed, or the quiz was ended during it.
CREATE TABLE live_excuses (
    player_id TEXT NOT NULL REFERENCES live_players ON DELETE CASCADE,
    slide INTEGER NOT NULL,
    PRIMARY KEY (player_id, slide)
) WITHOUT ROWID;

CREATE TABLE live_deleted_codes (
    code TEXT PRIMARY KEY,
    deleted_at TEXT NOT NULL
) WITHOUT ROWID;
