-- Guests who have signed in or deleted their data, by a keyed digest of their id. A request that
-- was on its way with their cookie must not store them again.
CREATE TABLE departed_guests (
    digest TEXT PRIMARY KEY,
    left_on TEXT NOT NULL
) WITHOUT ROWID;
CREATE INDEX departed_guests_by_day ON departed_guests (left_on);

-- A day's accuracy leaves out retries and twins, as well as answers against a clock.
DELETE FROM tallies WHERE subject = 'hurried-day';
INSERT INTO tallies
SELECT learner_id, 'considered-day', study_day, count(*),
    total(CASE verdict WHEN 'right' THEN 1 WHEN 'close' THEN 0.5 END), sum(min(milliseconds, 60000)), 0
FROM released_answers WHERE role NOT IN ('hurried', 'retry', 'twin') GROUP BY learner_id, study_day;

-- Mastery needs right answers in reviews.
INSERT INTO tallies
SELECT learner_id, 'recalled', skill, count(*), count(*), sum(min(milliseconds, 60000)), 0
FROM released_answers WHERE role IN ('review', 'review-2') AND verdict = 'right'
GROUP BY learner_id, skill;

-- A mistake is also put right by way of a retry that was wrong.
DROP INDEX corrections;
CREATE INDEX second_tries ON answers (retry_of) WHERE retry_of IS NOT NULL;
