-- A new learner's table has low-stakes opponents and a rake. Whoever has already studied with the
-- coach keeps the table that they learnt at, so that no right answer changes under them.
UPDATE learners SET settings = json_set(settings, '$.opponents', 'strong')
WHERE id IN (SELECT learner_id FROM answers WHERE drill = 'third-street')
    OR id IN (SELECT learner_id FROM hand_imports);
