-- A new learner's table has low-stakes opponents and a rake. Whoever has already studied with the
-- coach keeps the table that they learnt at, so that no right answer changes under them.
UPDATE learners SET settings = json_set(settings, '$.opponents', 'strong')
WHERE id IN (SELECT learner_id FROM answers WHERE drill = 'third-street')
    OR id IN (SELECT learner_id FROM hand_imports);

-- More that grading works out. `graded_share` is the part of the hero's decisions that have values,
-- and is null for a hand that the report leaves out. `coach_values` is JSON, with an entry for each.
ALTER TABLE own_hands ADD COLUMN graded_share REAL;
ALTER TABLE own_hands ADD COLUMN unsure INTEGER;
ALTER TABLE hand_records ADD COLUMN coach_values TEXT;

-- The one game in which the skill is a leak. Null is both.
ALTER TABLE leaks ADD COLUMN game TEXT;
