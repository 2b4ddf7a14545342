-- The daily review, set to a class. `drills` is a JSON list. It runs until it has a last day.
CREATE TABLE homework (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    days_a_week INTEGER NOT NULL,
    drills TEXT NOT NULL,
    first_day TEXT NOT NULL,
    last_day TEXT
);
CREATE INDEX homework_by_class ON homework (class_id);

-- All that a teacher can see of a student's reviews. It is the student's, and outlives the class.
CREATE TABLE homework_days (
    homework_id TEXT NOT NULL,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    day TEXT NOT NULL,
    PRIMARY KEY (homework_id, learner_id, day)
) WITHOUT ROWID;
CREATE INDEX homework_days_by_learner ON homework_days (learner_id);

-- So that weeks of homework before it are not held against a student. NULL: before any homework.
ALTER TABLE members ADD COLUMN joined_on TEXT;
