"""A spot on third street in a player's terms: who is in, who is still to act, what is showing."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from trainer.coach.entrants import entrants
from trainer.coach.spots import Choice, Spot
from trainer.stud.cards import Card, Rank, Seat
from trainer.stud.low import LOW_RANKS, is_low
from trainer.stud.outs import low_chance
from trainer.stud.starts import Start

FEW_RIVALS = 3


class Scene(NamedTuple):
    spot: Spot
    start: Start
    bets: int  # full bets so far: 1 after a completion
    is_bring_in: bool
    entered: dict[Seat, Card]  # opponents still in who chose to put money in, with their doors
    waiting: dict[Seat, Card]  # those who have not had a turn
    forced: dict[Seat, Card]  # the bring-in, while all that it has done is to post
    aggressor: Seat | None  # who made the last full bet
    showing: list[Card]  # every opponent's door card that is known, folded or not

    @classmethod
    def of(cls, spot: Spot, forgotten: Collection[Seat] = ()) -> "Scene":
        """The spot has stand-ins for the `forgotten` seats' door cards. The scene has none."""
        doors = {seat: up[0] for seat, up in enumerate(spot.boards, 1) if seat not in forgotten}
        own = doors.pop(spot.seat)
        live = {seat: door for seat, door in doors.items() if seat in spot.live}
        acted = {turn.seat for turn in spot.turns}
        entered = {seat: live[seat] for seat in entrants(spot)}
        raisers = [turn.seat for turn in spot.turns if turn.choice is Choice.RAISE]
        return cls(
            spot,
            Start(spot.hole[0], spot.hole[1], own),
            len(raisers),
            spot.turns[0].seat == spot.seat,
            entered,
            {seat: door for seat, door in live.items() if seat not in acted},
            {seat: door for seat, door in live.items() if seat in acted and seat not in entered},
            raisers[-1] if raisers else None,
            list(doors.values()),
        )

    def with_hole(self, hole: tuple[Card, Card]) -> "Scene":
        start = Start(*hole, self.start.door)
        return self._replace(spot=replace(self.spot, hole=hole), start=start)

    @property
    def rivals(self) -> dict[Seat, Card]:
        """Every opponent still in."""
        return self.entered | self.waiting | self.forced

    @property
    def folded(self) -> list[Card]:
        rivals = self.rivals.values()
        return [door for door in self.showing if door not in rivals]

    @property
    def knows_every_door(self) -> bool:
        return len(self.showing) == len(self.spot.boards) - 1

    @property
    def door_to_beat(self) -> Card:
        """The best door card that has put in a full bet, or else of all still in."""
        doors = self.entered if self.bets else self.rivals
        return max(doors.values(), key=self.spot.game.opener.ranking.merit)

    @property
    def low_doors(self) -> list[Card]:
        """Those still in, but for a bring-in that had no choice."""
        return highest_first([c for c in (self.entered | self.waiting).values() if is_low(c.rank)])

    @property
    def low_ranks(self) -> frozenset[Rank]:
        return self.start.ranks.intersection(LOW_RANKS)

    @property
    def top_low(self) -> Card:
        """The highest card of the start, with the ace low."""
        return max(self.start, key=lambda card: card.rank.ace_low)

    @property
    def low_chance(self) -> float:
        return low_chance(self.start, self.showing)

    @property
    def lows_showing(self) -> list[Card]:
        """The cards in view that a low draw needs."""
        return self.showing_of(set(LOW_RANKS) - self.low_ranks)

    def showing_of(self, ranks: Collection[Rank]) -> list[Card]:
        return highest_first([card for card in self.showing if card.rank in ranks])


def highest_first(cards: Collection[Card]) -> list[Card]:
    return sorted(cards, reverse=True)


def above(rank: Rank, doors: dict[Seat, Card]) -> list[Card]:
    return highest_first([door for door in doors.values() if door.rank > rank])
