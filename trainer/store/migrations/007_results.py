"""Keep withdrawn assignments, and let a teacher choose which attempt counts.

Until now an exam's latest attempt counted, and the highest at practice. Now a pass comes first, and
then the highest score. Where an edited pass mark would make that lower a score, the attempt that
counted is recorded as chosen.
"""

from collections import defaultdict

from sqlite_utils import Database

_HANDED_IN = """
    SELECT assignment_id, learner_id, is_exam, run_id,
        marks / length, marks * 100 >= pass_mark * length
    FROM attempts JOIN runs ON runs.id = run_id JOIN assignments ON assignments.id = assignment_id
    LEFT JOIN allowances USING (assignment_id, learner_id)
    WHERE finished_at IS NOT NULL OR is_exam AND (NOT held
        OR max(assignments.due_at, coalesce(allowances.due_at, '')) <= strftime('%Y-%m-%dT%H:%M'))
    ORDER BY attempts.rowid
"""


def upgrade(db: Database) -> None:
    db.execute("ALTER TABLE assignments ADD COLUMN assigned_at TEXT")
    db.execute("ALTER TABLE assignments ADD COLUMN withdrawn INTEGER NOT NULL DEFAULT 0")
    db.execute("ALTER TABLE allowances ADD COLUMN chosen_run_id TEXT")
    results = defaultdict(list)
    for assignment_id, learner_id, is_exam, run_id, share, passed in db.execute(_HANDED_IN):
        results[assignment_id, learner_id, is_exam].append((passed, share, run_id))
    for (assignment_id, learner_id, is_exam), tries in results.items():
        _, old_share, old_run_id = tries[-1] if is_exam else max(tries, key=lambda each: each[1])
        if max(tries)[1] < old_share:
            db.execute(
                "INSERT INTO allowances VALUES (?, ?, NULL, 1, ?)"
                " ON CONFLICT DO UPDATE SET chosen_run_id = excluded.chosen_run_id",
                [assignment_id, learner_id, old_run_id],
            )
