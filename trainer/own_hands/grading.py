"""What is kept of the coach's opinion of a hand, for lists and the report to add up."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from trainer.coach.kinds import HandKind, kind_of
from trainer.coach.spots import Choice, Spot
from trainer.coach.strategy import estimate, estimate_all
from trainer.coach.values import Result, Values
from trainer.coach.weights import coach_digest
from trainer.drills.shared.decisions.decision import as_detail, stored_values
from trainer.histories.records import Recorded
from trainer.own_hands.rake import conditions_of_hand
from trainer.own_hands.situations import Habit
from trainer.play.decisions import Decision, Ungraded, unvalued_decisions
from trainer.stud.cards import Card
from trainer.stud.conditions import Opponents
from trainer.stud.notation import format_table
from trainer.stud.options import Move
from trainer.stud.stakes import THIRD, Street
from trainer.stud.starts import Start
from trainer.stud.table import Table, as_dealt
from trainer.text import msg

METHOD = 4  # raise it with any change to how hands are graded, and all are graded again

ABSENT = Ungraded("absent", msg("You were sitting out or had timed out, so the room did this."))
_NO_BRING_IN = Ungraded(
    "untrained-unknown-bring-in",
    msg("The file does not give the size of the bring-in, so this has no value."),
)


class GradedDecision(NamedTuple):
    habit: Habit
    is_first: bool  # the hero's first chance to fold
    lost: float
    chances: Mapping[Choice, float]  # the coach's, in this very spot
    slip: float  # the chance that the coach too makes a choice that loses something
    cards: str | None  # of a mistake: its table, or the hero's cards where it has none


class GradedHand(NamedTuple):
    """Money is in small bets."""

    start: str  # in notation
    kind: HandKind | None
    street: Street  # of the dearest mistake, or else of the last decision
    net: float
    lost: float
    ungraded: int  # decisions outside what the coach knows
    unsure: int
    graded_share: float | None  # of its decisions; None if the hand belongs in no rate
    values: str  # for `with_kept_values`
    decisions: Sequence[GradedDecision]  # those that the report counts


def grader(opponents: Opponents) -> str:
    """Name today's coach, method and opponents. A hand graded under another name is stale."""
    return f"{METHOD}-{coach_digest()}-{opponents}"


def heros_decisions(recorded: Recorded, opponents: Opponents) -> list[Decision]:
    """Return the hero's decisions, not yet valued. A hand with no hero has none."""
    if recorded.hero is None:
        return []
    conditions = conditions_of_hand(recorded, opponents)
    decisions = list(unvalued_decisions(recorded.hand, recorded.hero, conditions))
    if not recorded.is_bring_in_known and recorded.hand.openers.get(THIRD) == recorded.hero:
        decisions[0] = decisions[0].without_values(_NO_BRING_IN)
    return [
        each.without_values(ABSENT) if each.place in recorded.automatic else each
        for each in decisions
    ]


def with_third_street_values(hands: Sequence[Sequence[Decision]]) -> list[list[Decision]]:
    """Value the third-street decisions of many hands at once, which is far cheaper."""

    def spot_on_third(decision: Decision) -> Spot | None:
        return decision.spot if decision.street == THIRD else None

    spots = [spot for decisions in hands for spot in map(spot_on_third, decisions) if spot]
    found = iter(estimate_all(spots))
    return [
        [each._replace(values=next(found)) if spot_on_third(each) else each for each in decisions]
        for decisions in hands
    ]


def with_values(decision: Decision) -> Decision:
    """Value a decision, without taking a place in the cache that pages use."""
    return decision._replace(values=estimate(decision.spot)) if decision.spot else decision


def with_kept_values(decisions: Sequence[Decision], kept: str) -> list[Decision]:
    """Give the decisions the very values that their hand was graded by."""
    return [
        each._replace(values=stored_values(detail) if detail else None)
        for each, detail in zip(decisions, json.loads(kept), strict=True)
    ]


def graded_hand(recorded: Recorded, decisions: Sequence[Decision]) -> GradedHand:
    """Sum up a hand from the hero's valued decisions."""
    assert recorded.hero
    setup, start = recorded.hand.setup, recorded.start_of(recorded.hero)
    graded = [
        _graded(each, each.spot, each.values, recorded)
        for each in decisions
        if each.spot and each.values
    ]
    dearest = max(graded, key=lambda each: each.lost, default=None)
    last_street = decisions[-1].street if decisions else THIRD
    known = [card for card in start if card]
    made = [each for each in decisions if each.ungraded is not ABSENT]
    ungraded = sum(not each.spot and each.chosen.move is not Move.BRING_IN for each in made)
    is_counted = recorded.hero in recorded.seen and bool(made or not decisions)
    return GradedHand(
        start=_notation(start),
        kind=kind_of(Start(*known), setup.game) if len(known) == THIRD else None,
        street=dearest.habit.street if dearest and dearest.lost else last_street,
        net=recorded.players[recorded.hero - 1].net / setup.stakes.limit(THIRD).most,
        lost=sum(each.lost for each in graded),
        ungraded=ungraded,
        unsure=sum(e.result is Result.UNSURE and e.chosen.move is not Move.BRING_IN for e in made),
        graded_share=len(graded) / (len(graded) + ungraded or 1) if is_counted else None,
        values=json.dumps([each.values and as_detail(each.values) for each in decisions]),
        decisions=graded if is_counted else (),
    )


def _graded(decision: Decision, spot: Spot, values: Values, recorded: Recorded) -> GradedDecision:
    habit, lost, cards = Habit.of(spot, decision.choice), decision.cost, None
    if lost:
        own = recorded.hand.cards_of(spot.seat)[: spot.street]
        cards = format_table(decision.table) if decision.table else _notation(own)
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
