"""A turn in the betting as the dealer sees it: this street's bets, and the engine's options."""

from functools import lru_cache
from typing import NamedTuple

from trainer.stud.actions import BettingAction
from trainer.stud.amounts import bad_amount
from trainer.stud.cards import Card, Seat
from trainer.stud.errors import IllegalAction
from trainer.stud.hand import Hand
from trainer.stud.options import Legal, Move, Option
from trainer.stud.reasons import Reason
from trainer.stud.rules import Game, Rules
from trainer.stud.stakes import FIFTH, FOURTH, Chips, Stakes, Street
from trainer.stud.table import Table
from trainer.stud.written_betting import Betting, replay
from trainer.text import msg

PARTIAL = (Reason.SHORT_BRING_IN, Reason.CALL_ALL_IN, Reason.SHORT_ALL_IN, Reason.FULL_ALL_IN)


class Bet(NamedTuple):
    """One turn that was taken, in whole chips."""

    option: Option
    total: Chips
    base: Chips  # the full bet before it
    size: Chips  # of the least full bet or raise at that moment

    @property
    def is_full(self) -> bool:
        is_bet = self.option.move in (Move.BET, Move.COMPLETE, Move.RAISE)
        return is_bet and self.option.reason is not Reason.SHORT_ALL_IN


class Situation(NamedTuple):
    """Its amounts are whole chips, even where the ante has cents."""

    betting: Betting
    legal: Legal
    made: tuple[Bet, ...]  # on this street

    def whole(self, chips: Chips) -> Chips:
        return _whole(self.betting.stakes, chips)

    @property
    def street(self) -> Street:
        return self.betting.street

    @property
    def level(self) -> Chips:
        return self.whole(self.legal.stay.least)

    @property
    def owed(self) -> Chips:
        return self.whole(self.betting.price)

    @property
    def totals(self) -> list[Chips]:
        """What the seat may bet or raise to."""
        return [self.whole(option.least) for option in self.legal.raises]

    @property
    def sizes(self) -> tuple[Chips, Chips]:
        """The small bet and the big bet."""
        stakes = self.betting.stakes
        return self.whole(stakes.limit(FOURTH).most), self.whole(stakes.limit(FIFTH).most)

    @property
    def full_bets(self) -> list[Bet]:
        return [bet for bet in self.made if bet.is_full]

    @property
    def base(self) -> Chips:
        return max((bet.total for bet in self.full_bets), default=0)

    @property
    def all_ins(self) -> list[Bet]:
        """Those for less than a whole call or bet, from the last full bet on."""
        start = max((at for at, bet in enumerate(self.made) if bet.is_full), default=0)
        return [bet for bet in self.made[start:] if bet.option.reason in PARTIAL]

    @property
    def open_pairs(self) -> dict[Seat, tuple[Card, ...]]:
        boards = {seat: held.up for seat, held in self.betting.table.seats.items()}
        return {
            seat: up
            for seat, up in boards.items()
            if self.street == FOURTH and up[1:] and up[0].rank is up[1].rank
        }


def _whole(stakes: Stakes, chips: Chips) -> Chips:
    amount = stakes.amount(chips)
    if amount % 1:
        message = msg(
            "This drill counts whole chips, and {amount} is not. Write larger stakes.",
            amount=amount,
        )
        raise bad_amount(message)
    return int(amount)


# Asking, grading and explaining a question all start here.
@lru_cache(maxsize=256)
def situation_at(table: Table, game: Game, rules: Rules) -> Situation:
    betting = replay(table, game, rules)
    if not betting.legal:
        message = msg("The betting on this street is over, so no seat is to act.")
        raise IllegalAction("hand-over", message)
    stakes = betting.stakes
    amounts = (stakes.bring_in, betting.small_bet, stakes.limit(FIFTH).most)
    _, small, big = (_whole(stakes, chips) for chips in amounts)
    size = small if betting.street < FIFTH else big
    hand, made, base = Hand(betting.setup), [], 0
    for action in betting.log:
        if hand.street == betting.street and isinstance(action, BettingAction):
            option = hand.legal().option_for(action)
            made.append(bet := Bet(option, _whole(stakes, option.least), base, size))
            if bet.is_full:
                size, base = big if bet.total - base >= big else size, bet.total
        hand.act(action)
    return Situation(betting, betting.legal, tuple(made))
