-- The progress page reads a learner's latest answers from this index alone.
CREATE INDEX considered_answers ON answers (learner_id, id, skill, verdict, milliseconds, role, run_id)
WHERE role NOT IN ('hurried', 'retry', 'twin');

CREATE INDEX misses ON answers (learner_id) WHERE verdict != 'right';
CREATE INDEX corrections ON answers (retry_of) WHERE retry_of IS NOT NULL AND verdict = 'right';
