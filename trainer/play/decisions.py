"""What each of a seat's decisions in a hand cost, by the coach's values."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from trainer.coach.accuracy import value_error
from trainer.coach.hands import action_for, choice_of, spot_of
from trainer.coach.spots import Choice, Spot, Untrained, unknown_cards
from trainer.coach.strategy import Estimate, estimate_all
from trainer.drills.base import Verdict
from trainer.drills.decisions.decision import Values
from trainer.stud.actions import BettingAction, Fold
from trainer.stud.cards import Seat
from trainer.stud.hand import Hand
from trainer.stud.options import Option
from trainer.stud.stakes import THIRD, Chips, Street
from trainer.stud.table import Table
from trainer.stud.third_street import table_at
from trainer.text import Message, msg


class Priced(NamedTuple):
    option: Option
    value: float  # in small bets


class Decision(NamedTuple):
    street: Street
    pot: Chips
    chosen: Option
    choice: Choice
    spot: Spot | None = None  # None where the coach was not trained
    options: Mapping[Choice, Option] = {}
    table: Table | None = None  # on third street, where the drill can explain it
    caution: Message | None = None
    # The rest come from the coach.
    values: Values | None = None
    prices: Sequence[Priced] = ()
    chances: Mapping[Choice, float] = {}  # how often it makes each choice
    verdict: Verdict | None = None  # None if there are no values, or they are too rough to tell
    error: float | None = None  # how far a later street's values may be out

    @property
    def cost(self) -> float:
        return self.values.cost(self.choice) if self.values else 0


def decisions_of(hand: Hand, seat: Seat) -> Iterator[Decision]:
    return iter(with_values(list(unvalued_decisions(hand, seat))))


def unvalued_decisions(hand: Hand, seat: Seat) -> Iterator[Decision]:
    before = Hand(hand.setup)
    for action in hand.log:
        if isinstance(action, BettingAction) and action.seat == seat:
            yield _unvalued(before, action)
            if isinstance(action, Fold):
                return
        before.act(action)


def with_values(decisions: Sequence[Decision]) -> list[Decision]:
    """They may be from many hands: the coach is far cheaper when asked for many spots at once."""
    batches: dict[object, dict[int, Spot]] = defaultdict(dict)
    for place, decision in enumerate(decisions):
        if spot := decision.spot:
            batches[spot.game, spot.street][place] = spot
    valued = list(decisions)
    for batch in batches.values():
        estimates = estimate_all(list(batch.values()))
        for row, (place, spot) in enumerate(batch.items()):
            valued[place] = _valued(decisions[place], spot, estimates[row])
    return valued


def _unvalued(before: Hand, action: BettingAction) -> Decision:
    legal, choice = before.legal(action.seat), choice_of(action)
    decision = Decision(before.street, before.pot, legal.option_for(action), choice)
    if before.actor is None:  # an up card that was not recorded hides who is to act
        return decision._replace(caution=unknown_cards().message)
    try:
        spot = spot_of(before)
    except Untrained as error:
        return decision._replace(caution=error.message)
    if not spot.hole:
        return decision._replace(caution=unknown_cards().message)
    if choice not in spot.choices or action_for(choice, legal) != action:
        return decision._replace(caution=msg("The coach was not trained on such a bet."))
    return decision._replace(
        spot=spot,
        options={each: legal.option_for(action_for(each, legal)) for each in spot.choices},
        # The notation has no way to ask what the bring-in should open for.
        table=table_at(before, legal.seat) if before.street == THIRD and legal.fold else None,
    )


def _valued(decision: Decision, spot: Spot, estimate: Estimate) -> Decision:
    values = Values.read(estimate)
    prices = [Priced(decision.options[choice], value) for choice, value in values.of.items()]
    decision = decision._replace(values=values, prices=prices, chances=estimate.chances)
    verdict = values.verdict(decision.choice)
    if decision.street == THIRD:
        caution = None if values.agreed else msg("The coach is unsure here.")
        return decision._replace(verdict=verdict, caution=caution)
    error_size = value_error(spot.game, decision.street)
    is_clear = verdict is Verdict.RIGHT or decision.cost > error_size
    return decision._replace(verdict=verdict if is_clear else None, error=error_size)
