"""Odds and values for many people at once: bounded work, one at a time, and no queue.

A request that waited for its turn would hold one of the few threads that answers need, so it is
turned away at once instead, and its page asks again.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from threading import Lock

from trainer.odds.draws import LEAST_KNOWN, Chances, finishing_chances
from trainer.odds.equity import Equity, equity
from trainer.play.coaching import Coaching, coaching_at, coachs_spot
from trainer.play.decisions import Decision, valued
from trainer.stud.cards import Seat
from trainer.stud.rules import Game, Rules
from trainer.stud.table import Table

_computing = Lock()


class Busy(Exception):
    """Someone else's odds are being worked out."""


@contextmanager
def turn() -> Iterator[None]:
    if not _computing.acquire(blocking=False):
        raise Busy
    try:
        yield
    finally:
        _computing.release()


# A class that opens one shared address needs it worked out only once.
@lru_cache(maxsize=512)
def table_equity(table: Table, game: Game, budget: int) -> Equity:
    with turn():
        return equity(table, game, budget=budget)


@lru_cache(maxsize=512)
def table_chances(table: Table, game: Game) -> dict[Seat, Chances]:
    """For each live seat that has enough cards known, and some still unknown."""
    seats = [seat for seat in table.live if LEAST_KNOWN <= len(table.playable(seat)) < 7]
    if not seats:
        return {}
    with turn():
        return {
            seat: finishing_chances(table.playable(seat), table.cards(), game) for seat in seats
        }


@lru_cache(maxsize=128)
def table_coaching(table: Table, game: Game, rules: Rules, detail: str = "") -> Coaching:
    coachs_spot(table, game, rules)  # a spot that has no values need not wait to be told so
    with turn():
        return coaching_at(table, game, rules, detail)


def valued_in_turn(decision: Decision) -> Decision:
    if decision.values or not decision.spot:
        return decision
    with turn():
        return valued(decision)
