"""The record that a form has set new passwords or a recovery code. It holds neither."""

import json
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlite_utils import Database

from trainer.store.database import instant


class Reveal(NamedTuple):
    shown_to: str
    account_ids: Sequence[str]
    made_at: datetime


def add(db: Database, token_digest: str, reveal: Reveal) -> None:
    db.execute(
        "INSERT INTO reveals VALUES (?, ?, ?, ?)",
        [token_digest, reveal.shown_to, json.dumps(reveal.account_ids), instant(reveal.made_at)],
    )


def by_digest(db: Database, token_digest: str) -> Reveal | None:
    query = "SELECT shown_to, account_ids, made_at FROM reveals WHERE token_digest = ?"
    row = db.execute(query, [token_digest]).fetchone()
    return Reveal(row[0], json.loads(row[1]), datetime.fromisoformat(row[2])) if row else None
