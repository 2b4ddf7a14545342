"""Deleting many hands a few at a time, so that no answer waits long for the database."""

import time

from trainer.services.context import Context
from trainer.store import hand_imports, own_hands

_AT_ONCE = 200  # hands


def delete_import(ctx: Context, import_id: str) -> None:
    """One that is under way stops."""
    while True:
        started = time.perf_counter()
        with ctx.writing() as db:
            if own_hands.delete_some(db, import_id, _AT_ONCE) < _AT_ONCE:
                hand_imports.delete(db, import_id)
                return
        time.sleep(time.perf_counter() - started)  # the lock has no queue


def delete_all(ctx: Context, learner_id: str) -> None:
    for made, _ in hand_imports.of_learner(ctx.db, learner_id):
        delete_import(ctx, made.id)
