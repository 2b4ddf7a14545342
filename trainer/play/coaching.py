"""The coach's word on seat 1's turn at a written table, on any street."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from trainer.coach.hands import spot_of
from trainer.coach.likely_hands import equity_against_all
from trainer.coach.spots import Choice, Spot, unknown_cards
from trainer.coach.values import Values
from trainer.drills.base import Explanation
from trainer.drills.figures import Figures
from trainer.drills.registry import drill_named
from trainer.drills.shared.decisions.decision import stored_values
from trainer.drills.shared.decisions.reading import equity_in_words
from trainer.drills.shared.decisions.valued import refuse_dead_cards
from trainer.stud.cards import Card, Seat
from trainer.stud.rules import Game, Rules
from trainer.stud.stakes import THIRD
from trainer.stud.table import Table, face_up
from trainer.stud.written_betting import learners_turn
from trainer.text import Message


class Coaching(NamedTuple):
    headline: Message
    reasons: list[Message]  # the deciding one first
    figures: Figures
    values: Values


def coachs_spot(table: Table, game: Game, rules: Rules) -> Spot:
    """The spot, or an error that says why the coach has no values for it. It is cheap."""
    betting = learners_turn(table, game, rules)
    refuse_dead_cards(table)
    spot = spot_of(betting.hand(), table.conditions)
    # What a bet says of a hand depends on the door card.
    has_bet = any(table.live[seat].has_acted for seat in betting.stand_ins if seat in table.live)
    if has_bet or not spot.hole:
        raise unknown_cards()
    return spot


def coaching_at(table: Table, game: Game, rules: Rules, detail: str = "") -> Coaching:
    """`detail` holds values that were worked out before, as in a question."""
    spot, stand_ins = coachs_spot(table, game, rules), learners_turn(table, game, rules).stand_ins
    drill = drill_named("third-street" if spot.street == THIRD else "later-street")
    posed = _with_doors(table, stand_ins) if spot.street == THIRD else table
    question = drill.fixed(drill.pose(posed, game, rules)._replace(detail=detail))
    explanation, values = drill.explain(question), stored_values(question.detail)
    unseen = set(stand_ins.values())
    reasons = [each for each in explanation.reasons if unseen.isdisjoint(_cards_in(each))]
    figures = _with_equity(explanation, spot, values)
    return Coaching(explanation.headline, reasons, figures, values)


def _with_doors(table: Table, doors: Mapping[Seat, Card]) -> Table:
    """The drill takes a forgotten door card only from a seat that has folded."""
    holdings = [
        held._replace(dealt=face_up([doors[seat]]).dealt, ranks=())
        if seat in doors and not held.folded
        else held
        for seat, held in table.seats.items()
    ]
    return table._replace(holdings=tuple(holdings))


def _with_equity(explanation: Explanation, spot: Spot, values: Values) -> Figures:
    figures = explanation.figures
    assert figures
    if spot.street == THIRD or not (equity := equity_against_all(spot)):
        return figures
    return figures._replace(
        equity=equity_in_words(equity, spot.game, folds=values.best is Choice.FOLD)
    )


def _cards_in(value: object) -> Iterator[Card]:
    """Those that a message names."""
    if isinstance(value, Card):
        yield value
    elif isinstance(value, Message):
        yield from _cards_in([*value.values.values()])
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _cards_in(each)


def seen_from(coaching: Coaching, own_seat: Seat, seats: int) -> Coaching:
    """With the seats numbered as in a hand where the learner is not the first."""

    def number(seat: Seat) -> Seat:
        return (seat + own_seat - 2) % seats + 1

    stories = [each._replace(seat=number(each.seat)) for each in coaching.figures.stories]
    return coaching._replace(
        reasons=[_renumbered(each, number) for each in coaching.reasons],
        figures=coaching.figures._replace(stories=stories),
    )


def _renumbered(message: Message, number: Callable[[Seat], Seat]) -> Message:
    def changed(name: str, value: object) -> object:
        if isinstance(value, Message):
            return _renumbered(value, number)
        if isinstance(value, list):
            return [changed(name, each) for each in value]
        return number(value) if name == "seat" and isinstance(value, int) else value

    return message._replace(values={name: changed(name, it) for name, it in message.values.items()})
