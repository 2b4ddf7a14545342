"""What is kept of the coach's opinion of a hand, for lists and the report to add up."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from trainer.coach.accuracy import coach_digest
from trainer.coach.kinds import HandKind, kind_of
from trainer.coach.spots import Choice, Spot
from trainer.histories.records import Recorded
from trainer.leaks.situations import Habit
from trainer.play.decisions import Decision, unvalued_decisions
from trainer.stud.cards import Card
from trainer.stud.notation import format_table
from trainer.stud.options import Move
from trainer.stud.stakes import THIRD, Street
from trainer.stud.starts import Start
from trainer.stud.table import Table, as_dealt
from trainer.text import msg

METHOD = 2  # raise it with any change to how hands are graded, and all are graded again


class GradedDecision(NamedTuple):
    habit: Habit
    is_first: bool  # the hero's first chance to fold
    lost: float
    chances: Mapping[Choice, float]  # the coach's, in this very spot
    slip: float  # the chance that the coach too makes a choice that loses something
    cards: str | None  # of a mistake: the table on third street, and later the hero's cards


class GradedHand(NamedTuple):
    """Money is in small bets."""

    start: str  # in notation
    kind: HandKind | None
    street: Street  # of the dearest mistake, or else of the last decision
    net: float
    lost: float
    ungraded: int  # decisions outside what the coach knows
    decisions: Sequence[GradedDecision]


def grader() -> str:
    """Names today's coach and method. A hand graded under another name is stale."""
    return f"{METHOD}-{coach_digest()}"


def heros_decisions(recorded: Recorded) -> list[Decision]:
    """Without values yet, and none if there is no hero."""
    if recorded.hero is None:
        return []
    decisions = list(unvalued_decisions(recorded.hand, recorded.hero))
    if not recorded.is_bring_in_known and recorded.hand.openers.get(THIRD) == recorded.hero:
        caution = msg("The file does not give the size of the bring-in, so this has no value.")
        decisions[0] = decisions[0]._replace(spot=None, caution=caution)
    return decisions


def graded_hand(recorded: Recorded, decisions: Sequence[Decision]) -> GradedHand:
    """`decisions` are the hero's, with their values."""
    assert recorded.hero
    setup, start = recorded.hand.setup, recorded.start_of(recorded.hero)
    graded = [_graded(decision, decision.spot, recorded) for decision in decisions if decision.spot]
    dearest = max(graded, key=lambda each: each.lost, default=None)
    last_street = decisions[-1].street if decisions else THIRD
    known = [card for card in start if card]
    return GradedHand(
        start=_notation(start),
        kind=kind_of(Start(*known), setup.game) if len(known) == THIRD else None,
        street=dearest.habit.street if dearest and dearest.lost else last_street,
        net=recorded.players[recorded.hero - 1].net / setup.stakes.limit(THIRD).most,
        lost=sum(each.lost for each in graded),
        ungraded=sum(not each.spot and each.chosen.move is not Move.BRING_IN for each in decisions),
        decisions=graded,
    )


def _graded(decision: Decision, spot: Spot, recorded: Recorded) -> GradedDecision:
    habit, lost, cards = Habit.of(spot, decision.choice), decision.cost, None
    if lost:
        own = recorded.hand.cards_of(spot.seat)[: spot.street]
        cards = format_table(decision.table) if decision.table else _notation(own)
    values = decision.values
    assert values
    slip = sum(chance for choice, chance in values.chances.items() if values.charge(choice))
    return GradedDecision(habit, _is_first(spot), lost, values.chances, slip, cards)


def _is_first(spot: Spot) -> bool:
    if spot.street > THIRD or not spot.turns:
        return False
    opening, *later = spot.turns
    chosen = [opening, *later] if opening.choice is Choice.RAISE else later
    return all(turn.seat != spot.seat for turn in chosen)


def _notation(cards: Sequence[Card | None]) -> str:
    return format_table(Table((as_dealt(cards),)))
