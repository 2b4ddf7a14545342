"""Which of a written hand's decisions the explore page shows, and the coach's word on it."""

from contextlib import suppress
from typing import NamedTuple

from trainer.coach.hands import choice_of, spot_of
from trainer.coach.spots import Choice
from trainer.files.cells import whole_number
from trainer.play.coaching import Coaching, coachs_spot
from trainer.services.odds import Busy, table_coaching
from trainer.stud.conditions import Conditions
from trainer.stud.earlier_turns import EarlierTurn, earlier_turns
from trainer.stud.rules import Game, Rules
from trainer.stud.stakes import DEFAULT_STAKES, THIRD, Street
from trainer.stud.table import Act, Table
from trainer.stud.turns import Need
from trainer.stud.written_betting import LEARNER, Betting, replay
from trainer.text import InputError, Message, msg
from trainer.web.views.betting import ACT_WORDS

_WORDS = ACT_WORDS | {Act.FOLD: msg("folded")}


class TurnLink(NamedTuple):
    number: int | None  # None for the hand as it stands
    street: Street
    word: Message
    is_shown: bool


class Advice(NamedTuple):
    """With only a `decision`, the coach could be asked about it."""

    table: Table  # as it stood at the turn shown
    decision: Table | None = None  # the same, with its stakes and conditions
    coaching: Coaching | None = None
    problem: Message | None = None
    busy: bool = False
    played: Choice | None = None
    turns: tuple[TurnLink, ...] = ()
    whole: Betting | None = None  # if the betting can be followed
    is_over: bool = False  # for seat 1


def advice_on(
    table: Table, game: Game, rules: Rules, conditions: Conditions, turn_asked_for: str
) -> Advice:
    """Conditions that are written in the table come before those given."""
    if not table.has_betting:
        decision = _as_decision(table, conditions)
        with suppress(InputError):
            if coachs_spot(decision, game, rules).street == THIRD:
                return Advice(table, decision)
        return Advice(table)
    try:
        whole = replay(table, game, rules)
    except InputError as error:
        return Advice(table, problem=error.message)
    earlier = list(earlier_turns(whole))
    has_no_turn = whole.to_act is None or LEARNER not in table.live
    number = _number(turn_asked_for, len(earlier)) or (len(earlier) if has_no_turn else 0)
    shown = earlier[number - 1] if number else None
    links = [
        TurnLink(at, each.turn.street, _WORDS[each.turn.act], at == number)
        for at, each in enumerate(earlier, start=1)
    ]
    if links and not has_no_turn:
        links.append(TurnLink(None, whole.street, msg("now"), not number))
    advice = _coached(shown.table if shown else table, shown, game, rules, conditions)
    is_over = LEARNER not in table.live or whole.hand().need in (Need.SHOWDOWN, Need.OVER)
    return advice._replace(turns=tuple(links), whole=whole, is_over=is_over)


def _number(typed: str, count: int) -> int:
    if typed and not 1 <= (whole_number(typed) or 0) <= count:
        raise InputError("bad-turn", msg("Seat 1 has had no such turn in this hand."))
    return whole_number(typed) or 0


def _as_decision(table: Table, conditions: Conditions) -> Table:
    decision = table._replace(stakes=table.stakes or DEFAULT_STAKES)
    return decision if table.has_conditions else decision.with_conditions(conditions)


def _coached(
    table: Table, earlier: EarlierTurn | None, game: Game, rules: Rules, conditions: Conditions
) -> Advice:
    decision = _as_decision(table, conditions)
    advice = Advice(decision, decision)
    try:
        if earlier:
            spot_of(earlier.hand)  # an all-in later on may show that a stack was short
            advice = advice._replace(played=_as_trained(earlier))
        return advice._replace(coaching=table_coaching(decision, game, rules))
    except InputError as error:
        return Advice(decision, problem=error.message)
    except Busy:
        return advice._replace(busy=True)


def _as_trained(earlier: EarlierTurn) -> Choice | None:
    """None for a double bet, whose value is not that of the usual one."""
    legal = earlier.hand.legal()
    is_double = legal.option_for(earlier.action) in legal.raises[1:]
    return None if is_double else choice_of(earlier.action)
