"""Deleting many hands a few at a time, so that no answer waits long for the database."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from trainer.services.context import Context
from trainer.services.own_hands import room
from trainer.store import hand_imports, own_hands

_AT_ONCE = 200  # hands


def delete_import(ctx: Context, import_id: str) -> None:
    """One that is under way stops."""
    while True:
        with _then_giving_way(ctx):
            if own_hands.delete_some(ctx.db, import_id, _AT_ONCE) < _AT_ONCE:
                hand_imports.delete(ctx.db, import_id)
                return


def make_room_to_join(ctx: Context, guest_id: str, account_id: str) -> int:
    """Delete the guest's hands that the account cannot take. Returns how many had no room."""
    extra = own_hands.past_limit(ctx.db, guest_id, account_id, room.MOST_HANDS)
    doomed = [*own_hands.lesser_copies(ctx.db, guest_id, account_id), *extra]
    for first in range(0, len(doomed), _AT_ONCE):
        with _then_giving_way(ctx):
            for hand_id in doomed[first : first + _AT_ONCE]:
                own_hands.delete(ctx.db, hand_id)
    return len(extra)


@contextmanager
def _then_giving_way(ctx: Context) -> Iterator[None]:
    started = time.perf_counter()
    with ctx.writing():
        yield
    time.sleep(time.perf_counter() - started)  # the lock has no queue


def delete_all(ctx: Context, learner_id: str) -> None:
    for made, _ in hand_imports.of_learner(ctx.db, learner_id):
        delete_import(ctx, made.id)
