"""Give each attempt at a chapter the ids of its rows. Format 3's rows were numbered in order."""

import json

from sqlite_utils import Database


def upgrade(db: Database) -> None:
    for run_id, stored in db.execute("SELECT id, plan FROM runs WHERE kind = 'lesson'").fetchall():
        plan = json.loads(stored)
        if plan["source"].startswith("chapter:"):
            plan["row_ids"] = list(range(1, len(plan["lesson"]["items"]) + 1))
            db.execute("UPDATE runs SET plan = ? WHERE id = ?", [json.dumps(plan), run_id])
