"""Deleting many hands a few at a time, so that no answer waits long for the database."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from trainer.services.context import Context
from trainer.services.own_hands import room
from trainer.store import hand_imports, learners, own_hands

_AT_ONCE = 200  # hands


def delete_import(ctx: Context, import_id: str) -> None:
    """One that is under way stops."""
    deleted = _AT_ONCE
    while deleted == _AT_ONCE:
        with _then_giving_way(ctx):
            deleted = own_hands.delete_some(ctx.db, import_id, _AT_ONCE)
    with ctx.writing(erases=True) as db:
        hand_imports.delete(db, import_id)


def make_room_to_join(ctx: Context, guest_id: str, account_id: str) -> int:
    """Delete the guest's hands that the account cannot take. Returns how many had no room."""
    if not _is_guest(ctx, guest_id):
        return 0
    extra = own_hands.past_limit(ctx.db, guest_id, account_id, room.MOST_HANDS)
    doomed = [*own_hands.lesser_copies(ctx.db, guest_id, account_id), *extra]
    for first in range(0, len(doomed), _AT_ONCE):
        with _then_giving_way(ctx):
            if not _is_guest(ctx, guest_id):  # they have just signed up in another tab
                return 0
            for hand_id in doomed[first : first + _AT_ONCE]:
                own_hands.delete(ctx.db, hand_id)
    return len(extra)


def _is_guest(ctx: Context, learner_id: str) -> bool:
    learner = learners.by_id(ctx.db, learner_id)
    return learner is not None and not learner.name


@contextmanager
def _then_giving_way(ctx: Context) -> Iterator[None]:
    started = time.perf_counter()
    with ctx.writing():
        yield
    time.sleep(time.perf_counter() - started)  # the lock has no queue


def delete_all(ctx: Context, learner_id: str) -> None:
    for made, _ in hand_imports.of_learner(ctx.db, learner_id):
        delete_import(ctx, made.id)
