"""A spot after third street in a player's terms: the cards, who is in, and the price."""

from collections.abc import Collection
from typing import NamedTuple

from trainer.coach.spots import Spot, bet_size
from trainer.stud.cards import DECK, Card, Seat
from trainer.stud.stakes import SEVENTH, Street


class Scene(NamedTuple):
    """Money is in small bets."""

    spot: Spot
    stand_ins: Collection[Card] = ()  # for forgotten door cards, which nobody has seen

    @property
    def street(self) -> Street:
        return self.spot.street

    @property
    def is_river(self) -> bool:
        return self.street == SEVENTH

    @property
    def faces_bet(self) -> bool:
        return self.spot.bets_made > 0

    @property
    def board(self) -> tuple[Card, ...]:
        return self.spot.boards[self.spot.seat - 1]

    @property
    def cards(self) -> tuple[Card, ...]:
        """The seat's own, with its latest up card last."""
        return *self.spot.hole, *self.board

    @property
    def rivals(self) -> dict[Seat, tuple[Card, ...]]:
        """The board of each opponent still in."""
        spot = self.spot
        return {seat: spot.boards[seat - 1] for seat in spot.live if seat != spot.seat}

    @property
    def behind(self) -> list[Seat]:
        """The opponents who have a turn to come even if the seat only checks or calls."""
        return [seat for seat in self.rivals if self.spot.betting.waiting[seat - 1]]

    @property
    def bettor(self) -> Seat | None:
        """Who made the bet that the seat faces."""
        return self.spot.betting.aggressor if self.faces_bet else None

    @property
    def gone(self) -> set[Card]:
        """The others' up cards, folded ones too."""
        return set(self.spot.seen).difference(self.cards, self.stand_ins)

    @property
    def unseen(self) -> int:
        return len(DECK) - len(self.cards) - len(self.gone)

    @property
    def called_pot(self) -> float:
        """Once all who are in have called."""
        betting = self.spot.betting
        return betting.pot + sum(betting.level - betting.bets[seat - 1] for seat in self.spot.live)

    @property
    def price(self) -> float:
        """The share of the pot that pays for this call, if all call. It is to the hundredth."""
        return round(self.spot.to_call / self.called_pot, 2)

    @property
    def price_to_the_end(self) -> float:
        """The same, with one more bet from everyone on each street to come."""
        to_come = sum(map(bet_size, range(self.street + 1, SEVENTH + 1)))
        pot = self.called_pot + to_come * len(self.spot.live)
        return round((self.spot.to_call + to_come) / pot, 2)

    @property
    def risk(self) -> float:
        """What a bet or raise puts in."""
        return self.spot.to_call + bet_size(self.street)

    @property
    def bluffs_price(self) -> float:
        """How often a bet or raise must win at once, if it can win no other way."""
        return round(self.risk / (self.spot.pot + self.risk), 2)
