"""What the seat to act makes of the table, for many tables at once."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from trainer.coach import masks
from trainer.coach.masks import TOP, Array
from trainer.coach.outlook import Matchup, Outlook, matchup, outlook_of
from trainer.coach.public import SEATS, Public, public_of
from trainer.coach.spots import FLAGS_A_STREET, Spot
from trainer.stud.rules import Game
from trainer.stud.stakes import THIRD, Street

RAISES = sum(0b111000 << FLAGS_A_STREET * street for street in range(5))  # in a seat's history


class Sight:
    """`down` is the set of the actor's cards that are not on its board.

    `seats` is the actor and then its three chief opponents, and most arrays follow that order.
    """

    def __init__(self, game: Game, street: Street, public: Public, down: Array) -> None:
        self.game, self.street, self.public = game, street, public
        self.tables = np.arange(len(down))
        self.others = public.live & (public.actor != SEATS)
        # The bring-in's forced bet says nothing about its cards, so it has no flag.
        self.entered = self.others & (public.history > 0)
        self.turn = SEATS - public.opener & 7
        self.seats = np.concatenate([public.actor[None], self._chief_opponents()])
        self.places = self.seats * len(down) + self.tables
        self.present = public.live.take(self.places)
        self.present[1:] &= self.seats[1:] != public.actor
        self.boards, self.doors = self.of_seats(public.boards), self.of_seats(public.doors)
        self.history = self.of_seats(public.history)
        self.cards = down | self.boards[0]
        self.unseen = masks.WHOLE_DECK ^ (down | np.bitwise_or.reduce(public.boards))
        self.unseen_suits = masks.by_suit(self.unseen)
        self.suits = masks.by_suit(self.cards)
        self.held = masks.ranks_held(self.suits)
        self.top = TOP.take(self.held.once)
        self.pair = TOP.take(np.where(self.held.thrice, self.held.thrice, self.held.twice))
        self.kicker = TOP.take(self.held.once ^ self.held.twice)

    @classmethod
    def of(cls, spots: Sequence[Spot], down: Array) -> "Sight":
        """Of one game and street. There is a spot for each set of down cards, or one for all."""
        public = public_of(spots).take(np.arange(len(down)) % len(spots))
        return cls(spots[0].game, spots[0].street, public, down)

    def _chief_opponents(self) -> Array:
        """The last to raise, then by raises made, by having entered or opened, and by door card."""
        public = self.public
        raises = np.bitwise_count(public.history & RAISES).astype(np.int32)
        marked = self.entered if self.street == THIRD else public.opener == SEATS
        weight = (raises + 16 * (public.aggressor == SEATS)) * 2 + marked
        order = ((weight * 16 + public.doors) * self.others) << 3 | self.turn
        order.sort(axis=0)
        seats: Array = order[:-4:-1] + public.opener & 7
        return seats

    @cached_property
    def outlook(self) -> Outlook:
        return outlook_of(self.game, self.cards, self.unseen)

    @cached_property
    def board_outlooks(self) -> Outlook:
        """With the down cards taken for any that the actor has not seen."""
        seated = int(self.present.any(axis=1).sum())  # heads-up, half the work is saved
        return outlook_of(self.game, self.boards[:seated], self.unseen)

    @cached_property
    def against_boards(self) -> Matchup:
        """By chief opponent. The figures for one who is not present mean nothing."""
        share, halves = matchup(self.outlook, self.board_outlooks.of(slice(1, None)))
        rows = np.arange(len(self.seats) - 1) % len(share)
        return Matchup(share[rows], [half[rows] for half in halves])

    def of_seats(self, field: Array) -> Array:
        picked: Array = field.take(self.places) * self.present
        return picked

    def boards_of(self, group: Array) -> Array:
        cards: Array = np.bitwise_or.reduce(self.public.boards * group)
        return cards

    def outs(self, ranks: Array | int) -> Array:
        return masks.count_of(ranks, self.unseen)
