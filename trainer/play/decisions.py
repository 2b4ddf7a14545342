"""What each of a seat's decisions in a hand cost, by the coach's values."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from trainer.coach.hands import action_for, choice_of, spot_of
from trainer.coach.spots import Choice, Spot, Untrained, unknown_cards
from trainer.coach.strategy import estimate
from trainer.coach.values import Result, Values
from trainer.stud.actions import BettingAction, Fold
from trainer.stud.cards import Seat
from trainer.stud.conditions import Conditions
from trainer.stud.hand import Hand
from trainer.stud.options import Option
from trainer.stud.stakes import THIRD, Chips, Street
from trainer.stud.table import Table
from trainer.stud.written_seats import table_at
from trainer.text import Message, msg


class Priced(NamedTuple):
    option: Option
    value: float  # in small bets


class Ungraded(NamedTuple):
    """Why a decision has no values. The code is public."""

    code: str
    message: Message

    @classmethod
    def by(cls, error: Untrained) -> "Ungraded":
        return cls(error.code, error.message)


class Decision(NamedTuple):
    place: int  # in the hand's log
    street: Street
    pot: Chips
    chosen: Option
    choice: Choice
    ungraded: Ungraded | None = None
    spot: Spot | None = None  # None if it is ungraded
    options: Mapping[Choice, Option] = {}
    table: Table | None = None  # for a drill to explain or ask
    values: Values | None = None  # once the coach has been asked

    @property
    def prices(self) -> list[Priced]:
        values = self.values.of if self.values else {}
        return [Priced(self.options[choice], value) for choice, value in values.items()]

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

    def without_values(self, why: Ungraded) -> "Decision":
        return self._replace(ungraded=why, spot=None, table=None, values=None)


class OtherTable(NamedTuple):
    """Another verdict on a choice, against the other kind of opponents."""

    conditions: Conditions
    result: Result
    best: Option


def decisions_of(hand: Hand, seat: Seat, conditions: Conditions) -> Iterator[Decision]:
    """Each is valued only when it is reached."""
    return map(valued, unvalued_decisions(hand, seat, conditions))


def unvalued_decisions(hand: Hand, seat: Seat, conditions: Conditions) -> Iterator[Decision]:
    before = Hand(hand.setup)
    for action in hand.log:
        if isinstance(action, BettingAction) and action.seat == seat:
            yield _unvalued(before, action, conditions)
            if isinstance(action, Fold):
                return
        before.act(action)


def valued(decision: Decision) -> Decision:
    return decision._replace(values=values_at(decision.spot)) if decision.spot else decision


# A later street's values take long, and a hand's page is opened again and again.
@lru_cache(maxsize=512)
def values_at(spot: Spot) -> Values:
    return estimate(spot)


def at_other_table(decision: Decision) -> OtherTable | None:
    """On third street, where the coach is sure at both tables and they disagree."""
    spot = decision.spot
    if not spot or decision.street != THIRD:
        return None
    conditions = spot.conditions._replace(opponents=spot.conditions.opponents.other)
    values = values_at(replace(spot, conditions=conditions))
    result = values.result(decision.choice)
    if result is decision.result or Result.UNSURE in (result, decision.result):
        return None
    return OtherTable(conditions, result, decision.options[values.best])


def _unvalued(before: Hand, action: BettingAction, conditions: Conditions) -> Decision:
    legal, choice = before.legal(action.seat), choice_of(action)
    chosen = legal.option_for(action)
    decision = Decision(len(before.log), before.street, before.pot, chosen, choice)
    try:
        # An up card that was not recorded hides who is to act.
        if before.actor is None or not (spot := spot_of(before, conditions)).hole:
            raise unknown_cards()
        if choice not in spot.choices or action_for(choice, legal) != action:
            raise Untrained("untrained-bet", msg("The coach was not trained on such a bet."))
    except Untrained as error:
        return decision.without_values(Ungraded.by(error))
    # The notation has no way to ask what the bring-in should open for.
    return decision._replace(
        spot=spot,
        options={each: legal.option_for(action_for(each, legal)) for each in spot.choices},
        table=table_at(before, legal.seat).with_conditions(conditions) if legal.fold else None,
    )
