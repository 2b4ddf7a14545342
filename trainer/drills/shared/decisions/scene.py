"""A spot on third street in a player's terms: who is in, who is still to act, what is showing."""

from collections.abc import Collection
from typing import NamedTuple

from trainer.coach.entrants import entrants
from trainer.coach.spots import Choice, Spot
from trainer.stud.cards import Card, Rank, Seat
from trainer.stud.low import LOW_RANKS, is_low
from trainer.stud.outs import low_chance, outs_of
from trainer.stud.starts import Start, is_high


class Scene(NamedTuple):
    start: Start
    hi_lo: bool
    bets: int  # full bets so far: 1 after a completion
    is_bring_in: bool
    entered: dict[Seat, Card]  # opponents still in who chose to put money in, with their doors
    waiting: dict[Seat, Card]  # those who have not had a turn
    forced: dict[Seat, Card]  # the bring-in, while all that it has done is to post
    aggressor: Seat | None  # who made the last full bet
    showing: list[Card]  # every opponent's door card, folded or not

    @classmethod
    def of(cls, spot: Spot) -> "Scene":
        doors = {seat: board[0] for seat, board in enumerate(spot.boards, start=1)}
        own = doors.pop(spot.seat)
        live = {seat: door for seat, door in doors.items() if seat in spot.live}
        acted = {turn.seat for turn in spot.turns}
        entered = {seat: live[seat] for seat in entrants(spot)}
        raisers = [turn.seat for turn in spot.turns if turn.choice is Choice.RAISE]
        return cls(
            Start(spot.hole[0], spot.hole[1], own),
            spot.game.splits_pot,
            len(raisers),
            spot.turns[0].seat == spot.seat,
            entered,
            {seat: door for seat, door in live.items() if seat not in acted},
            {seat: door for seat, door in live.items() if seat in acted and seat not in entered},
            raisers[-1] if raisers else None,
            list(doors.values()),
        )

    @property
    def rivals(self) -> dict[Seat, Card]:
        """Every opponent still in."""
        return self.entered | self.waiting | self.forced

    @property
    def door_to_beat(self) -> Card:
        """The highest door card that has put in a full bet, or else of all still in."""
        return max((self.entered if self.bets else self.rivals).values())

    @property
    def low_doors(self) -> list[Card]:
        """Those still in, but for a bring-in that had no choice."""
        return highest_first([c for c in (self.entered | self.waiting).values() if is_low(c.rank)])

    @property
    def low_ranks(self) -> frozenset[Rank]:
        return self.start.ranks.intersection(LOW_RANKS)

    @property
    def draws_low(self) -> bool:
        return self.hi_lo and len(self.low_ranks) == 3

    @property
    def top_low(self) -> Card:
        """The worst card of a low draw."""
        return max(self.start, key=lambda card: card.rank.ace_low)

    @property
    def low_chance(self) -> float:
        return low_chance(self.start, self.showing)

    @property
    def flush_chance(self) -> float:
        return outs_of(self.start).chance(len(self.showing), len(self.suit_showing))

    @property
    def is_connected(self) -> bool:
        """Whether more than one straight would use all three cards. Only one uses A-2-3."""
        return len(self.start.straights) > 1

    @property
    def has_straight_draw(self) -> bool:
        return self.start.is_run and self.is_connected

    @property
    def has_nothing(self) -> bool:
        """No pair, and no draw that would be played for its own sake."""
        start = self.start
        return len(start.ranks) == 3 and start.suit is None and not self.draws_low

    @property
    def has_top_pair(self) -> bool:
        """Trips, or a pair that no door card still in is above."""
        pair = self.start.pair
        return self.start.is_trips or bool(pair and not above(pair, self.rivals))

    @property
    def is_premium(self) -> bool:
        """Trips, aces or, in high-only stud, a high pair that no door card still in is above."""
        pair = self.start.pair
        if pair and pair is not Rank.ACE:
            return not self.hi_lo and is_high(pair) and self.has_top_pair
        return self.has_top_pair

    def showing_of(self, ranks: Collection[Rank]) -> list[Card]:
        return highest_first([card for card in self.showing if card.rank in ranks])

    @property
    def suit_showing(self) -> list[Card]:
        """The cards in view that a three-flush needs."""
        return highest_first([card for card in self.showing if card.suit is self.start.suit])

    @property
    def lows_showing(self) -> list[Card]:
        """The cards in view that a low draw needs."""
        return self.showing_of(set(LOW_RANKS) - self.low_ranks)


def highest_first(cards: Collection[Card]) -> list[Card]:
    return sorted(cards, reverse=True)


def above(rank: Rank, doors: dict[Seat, Card]) -> list[Card]:
    return highest_first([door for door in doors.values() if door.rank > rank])
