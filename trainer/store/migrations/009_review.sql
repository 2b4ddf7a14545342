-- A skill that real play showed to be weak. It is due until an answer after `after_answer` rates it.
CREATE TABLE leaks (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    skill TEXT NOT NULL,
    after_answer INTEGER NOT NULL,
    PRIMARY KEY (learner_id, skill)
) WITHOUT ROWID;

-- The drills that a review could draw on, and those that it asked, as JSON lists.
CREATE TABLE finished_reviews (
    run_id TEXT PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    finished_on TEXT NOT NULL,
    drills TEXT NOT NULL,
    drills_asked TEXT NOT NULL
) WITHOUT ROWID;

-- What a placement quiz placed, and at which answer. Most of these skills were never asked.
CREATE TABLE placed_skills (
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    skill TEXT NOT NULL,
    answer_id INTEGER NOT NULL,
    PRIMARY KEY (run_id, skill)
) WITHOUT ROWID;

-- A skill's latest answers, as JSON lists of [id, missed]. It can be rebuilt from the answers.
CREATE TABLE track_records (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    skill TEXT NOT NULL,
    results TEXT NOT NULL,
    hurried TEXT NOT NULL,
    asked_on TEXT,
    PRIMARY KEY (learner_id, skill)
) WITHOUT ROWID;

INSERT INTO track_records
SELECT
    learner_id, skill, json_group_array(json_array(id, verdict != 'right')), '[]',
    max(CASE WHEN age = 1 THEN study_day END)
FROM (
    SELECT
        learner_id, skill, id, verdict, study_day,
        row_number() OVER (PARTITION BY learner_id, skill ORDER BY id DESC) AS age
    FROM released_answers WHERE role NOT IN ('retry', 'twin')
)
WHERE age <= 40 GROUP BY learner_id, skill;
