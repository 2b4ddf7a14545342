"""What each of a seat's decisions in a hand cost, by the coach's values."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from trainer.coach.accuracy import value_error
from trainer.coach.hands import action_for, choice_of, spot_of
from trainer.coach.spots import Untrained
from trainer.coach.strategy import estimate
from trainer.drills.base import Verdict
from trainer.drills.decisions.decision import Values
from trainer.stud.actions import BettingAction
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
    prices: Sequence[Priced] = ()  # empty where the coach was not trained
    cost: float = 0
    verdict: Verdict | None = None  # None if there are no values, or they are too rough to tell
    error: float | None = None  # how far a later street's values may be out
    caution: Message | None = None
    table: Table | None = None  # on third street, where the drill can explain it


def decisions_of(hand: Hand, seat: Seat) -> Iterator[Decision]:
    before = Hand(hand.setup)
    for action in hand.log:
        if isinstance(action, BettingAction) and action.seat == seat:
            yield _decision(before, action)
        before.act(action)


def _decision(before: Hand, action: BettingAction) -> Decision:
    legal, choice = before.legal(), choice_of(action)
    decision = Decision(before.street, before.pot, legal.option_for(action))
    try:
        values = Values.read(estimate(spot_of(before)))
    except Untrained as error:
        return decision._replace(caution=error.message)
    if choice not in values.of or action_for(choice, legal) != action:
        return decision._replace(caution=msg("The coach was not trained on such a bet."))
    prices = [Priced(legal.option_for(action_for(each, legal)), v) for each, v in values.of.items()]
    decision = decision._replace(prices=prices, cost=values.cost(choice))
    if before.street == THIRD:
        return decision._replace(
            verdict=values.verdict(choice),
            caution=None if values.agreed else msg("The coach is unsure here."),
            # The notation has no way to ask what the bring-in should open for.
            table=table_at(before, legal.seat) if legal.fold else None,
        )
    error_size = value_error(before.setup.game, before.street)
    verdict = values.verdict(choice)
    is_clear = verdict is Verdict.RIGHT or decision.cost > error_size
    return decision._replace(verdict=verdict if is_clear else None, error=error_size)
