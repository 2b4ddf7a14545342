"""A showdown's pots, settled, and what that comes to for each seat."""

from typing import NamedTuple, Self

from trainer.stud.cards import Seat
from trainer.stud.low import Low
from trainer.stud.rules import Game
from trainer.stud.settlement import SettledPot, Share
from trainer.stud.stakes import Chips
from trainer.stud.table import Table
from trainer.stud.written_pots import Pots, pots_of, settle_pots


class Payout(NamedTuple):
    table: Table
    game: Game
    pots: Pots
    settled: list[SettledPot]

    @classmethod
    def of(cls, table: Table, game: Game, pots: Pots | None = None) -> Self:
        """With the table's own pots, unless others are given."""
        pots = pots or pots_of(table)
        return cls(table, game, pots, settle_pots(pots, table, game))

    def parts(self, seat: Seat) -> list[Chips]:
        """Each share that the seat wins, and then any chips that go back to it."""
        won = [*(award for pot in self.settled for award in pot.awards), self.pots.returned]
        return [each.amount for each in won if each and each.seat == seat and each.amount]

    @property
    def amounts(self) -> list[Chips]:
        return [sum(self.parts(seat)) for seat in self.table.seats]

    @property
    def shares(self) -> list[Share]:
        return [share for pot in self.settled for share in pot.shares]

    @property
    def without_low(self) -> list[int]:
        """The places of the contested pots that are not halved only because they have no low."""
        return [
            place
            for place, pot in enumerate(self.settled)
            if self.game.splits_pot
            and len(pot.contenders) > 1
            and len(pot.shares) == 1
            and not pot.tied_low
        ]

    @property
    def low_winners(self) -> tuple[Seat, ...]:
        """Those of the main pot, which every low is in."""
        main = self.settled[0]
        is_low = main.tied_low or isinstance(main.shares[-1].hand, Low)
        return winners_of(main.shares[-1]) if is_low else ()


def winners_of(share: Share) -> tuple[Seat, ...]:
    """In the order that odd chips go."""
    return tuple([award.seat for award in share.awards])
