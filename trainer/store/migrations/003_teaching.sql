CREATE TABLE lessons (
    id TEXT PRIMARY KEY,
    owner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    revision INTEGER NOT NULL DEFAULT 1,
    share_token TEXT UNIQUE,
    title TEXT NOT NULL,
    length INTEGER NOT NULL,
    updated_at TEXT NOT NULL,
    content TEXT NOT NULL
);
CREATE INDEX lessons_by_owner ON lessons (owner_id);

CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    teacher_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    name TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE
);
CREATE INDEX classes_by_teacher ON classes (teacher_id);

CREATE TABLE members (
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    PRIMARY KEY (class_id, learner_id)
);
CREATE INDEX members_by_learner ON members (learner_id);

-- The name on the teacher's list, which differs from the account's if that was taken.
CREATE TABLE issued_accounts (
    learner_id TEXT PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    issuer_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    listed_name TEXT NOT NULL
);
CREATE INDEX issued_accounts_by_issuer ON issued_accounts (issuer_id);

CREATE TABLE assignments (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    lesson_id TEXT NOT NULL REFERENCES lessons ON DELETE CASCADE,
    is_exam INTEGER NOT NULL,
    due_at TEXT
);
CREATE INDEX assignments_by_class ON assignments (class_id);
CREATE INDEX assignments_by_lesson ON assignments (lesson_id);

CREATE TABLE allowances (
    assignment_id TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    due_at TEXT,
    attempts INTEGER NOT NULL,
    PRIMARY KEY (assignment_id, learner_id)
);
CREATE INDEX allowances_by_learner ON allowances (learner_id);

-- An attempt belongs to its run's learner, and the run's plan holds its own copy of the lesson.
-- So it outlives the lesson, the class and the teacher.
CREATE TABLE attempts (
    run_id TEXT PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    source TEXT NOT NULL,
    assignment_id TEXT REFERENCES assignments ON DELETE SET NULL,
    length INTEGER NOT NULL,
    pass_mark INTEGER NOT NULL,
    started_at TEXT NOT NULL,
    finished_at TEXT
);
CREATE INDEX attempts_by_assignment ON attempts (assignment_id);
