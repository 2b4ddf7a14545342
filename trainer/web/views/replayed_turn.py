"""The coach's word at the learner's turn in a hand that is stepped through."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from flask import request

from trainer.drills.shared.decisions.decision import as_detail
from trainer.play.coaching import Coaching, seen_from
from trainer.play.decisions import Decision
from trainer.play.moments import Moment
from trainer.services.odds import Busy, table_coaching, valued_in_turn
from trainer.stud.cards import Seat
from trainer.stud.rules import STANDARD
from trainer.stud.stakes import THIRD, Setup
from trainer.text import InputError


class ReplayedTurn(NamedTuple):
    decision: Decision
    coaching: Coaching | None = None
    is_awaited: bool = False  # whether the page should ask again, with `values` in its address


def by_step(
    steps: Sequence[Moment], own_seat: Seat | None, decisions: Sequence[Decision]
) -> dict[int, Decision]:
    """Each under the number, from 1, of the step just before it."""
    turns = [at for at, step in enumerate(steps) if step.seat == own_seat and own_seat in step.bets]
    return dict(zip(turns, decisions, strict=True))


def replayed_turn(decision: Decision, setup: Setup) -> ReplayedTurn:
    """A later street's values take long, so unless they are known they follow the cards."""
    is_slow = decision.spot and not decision.values and decision.street > THIRD
    if is_slow and "values" not in request.args:
        return ReplayedTurn(decision, is_awaited=True)
    try:
        decision = valued_in_turn(decision)
        return ReplayedTurn(decision, _coaching(decision, setup))
    except Busy:
        return ReplayedTurn(decision, is_awaited=True)


def _coaching(decision: Decision, setup: Setup) -> Coaching | None:
    """The table is written from the learner's seat, so a tie may need breaking by suit instead."""
    if decision.table and decision.spot and decision.values:
        for rules in setup.rules, STANDARD:
            with suppress(InputError):
                found = table_coaching(
                    decision.table, setup.game, rules, as_detail(decision.values)
                )
                return seen_from(found, decision.spot.seat, len(setup.stacks))
    return None
