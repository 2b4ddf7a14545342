"""The chips that lie in front of each seat, for the `chips` macro to draw."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from trainer.stud.cards import Seat
from trainer.stud.stakes import FIFTH, Stakes
from trainer.stud.table import Act, Table
from trainer.stud.written_betting import Betting
from trainer.stud.written_pots import all_in_seats
from trainer.text import Message, msg
from trainer.web.views.betting import TurnView, betting_view

_VALUES = (5000, 1000, 500, 100, 25, 5, 1)  # chips.css has a colour for each
_PILE_HEIGHT, _MOST_PILES = 5, 3
_ALL_IN = msg("all-in")


class ChipsView(NamedTuple):
    amount: Decimal
    note: Message | None = None
    turns: Sequence[TurnView] = ()  # on this street

    @property
    def piles(self) -> list[list[int]]:
        """The value of each chip, from the bottom. The figure beside them is what counts."""
        left, chips = int(self.amount), list[int]()
        for value in _VALUES:
            count, left = divmod(left, value)
            chips += [value] * min(count, _PILE_HEIGHT * _MOST_PILES - len(chips))
        return [chips[at : at + _PILE_HEIGHT] for at in range(0, len(chips), _PILE_HEIGHT)]


def stakes_line(stakes: Stakes) -> Message:
    return msg(
        "Stakes {small}/{big}, bring-in {bring_in}",
        small=stakes.small_bet,
        big=stakes.amount(stakes.limit(FIFTH).most),
        bring_in=stakes.amount(stakes.bring_in),
    )


def paid_chips(table: Table) -> dict[Seat, ChipsView]:
    """Of the seats that say what they have paid."""
    paid = {seat: held.paid for seat, held in table.seats.items() if held.paid is not None}
    all_in = all_in_seats(table) if paid else []
    return {
        seat: ChipsView(Decimal(chips), _ALL_IN if seat in all_in else None)
        for seat, chips in paid.items()
    }


def street_chips(betting: Betting) -> dict[Seat, ChipsView]:
    """What each seat has bet on the present street, and by what actions."""
    turns, chips = betting_view(betting).turns, {}
    for seat, bet in betting.bets.items():
        now = [turn for turn in turns.get(seat, ()) if turn.street == betting.street]
        before = [turn.kind for turn in turns.get(seat, ()) if turn.street < betting.street]
        note = msg("to act") if seat == betting.to_act else None
        amount = Decimal(int(betting.stakes.amount(bet)))
        chips[seat] = ChipsView(amount, _ALL_IN if Act.ALL_IN in before else note, now)
    return chips
