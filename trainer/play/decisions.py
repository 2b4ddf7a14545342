"""What each of a seat's decisions in a hand cost, by the coach's values."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from trainer.coach.hands import action_for, choice_of, spot_of
from trainer.coach.spots import Choice, Spot, Untrained, unknown_cards
from trainer.coach.strategy import estimate_all
from trainer.coach.values import Result, Values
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

    @property
    def result(self) -> Result | None:
        return self.values.result(self.choice) if self.values else None

    @property
    def cost(self) -> float:
        """What the learner is charged, wherever the decision is shown or added up."""
        return self.values.charge(self.choice) if self.values else 0

    @property
    def margin(self) -> float:
        return self.values.margins[self.choice] if self.values else 0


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
    found = iter(estimate_all([each.spot for each in decisions if each.spot]))
    return [_valued(each, next(found)) if each.spot else each for each in decisions]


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


def _valued(decision: Decision, values: Values) -> Decision:
    prices = [Priced(decision.options[choice], value) for choice, value in values.of.items()]
    return decision._replace(values=values, prices=prices)
