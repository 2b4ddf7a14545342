"""What everyone at a table can see, for many tables at once. Money is in small bets."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from trainer.coach.masks import Array, mask_of, merits
from trainer.coach.spots import MAX_BETS, Choice, Spot, bet_size
from trainer.stud.cards import DECK, MAX_SEATS, SUITS, Rank
from trainer.stud.rules import Game
from trainer.stud.stakes import Street

CHOICES = tuple(Choice)
FOLD, CALL, RAISE = range(3)
SEATS = np.arange(MAX_SEATS, dtype=np.int8)[:, None]
NOBODY = -1


class Public(NamedTuple):
    """Each array's last axis is the table. Seats count from 0; an empty one has no cards."""

    ante: Array
    bring_in: Array
    pot: Array
    level: Array  # what each seat must have in on this street to stay
    bets_made: Array  # on this street
    actor: Array
    brought_in: Array  # the seat that opened third street
    opener: Array  # of this street
    aggressor: Array  # the last to bet or raise on any street, or NOBODY
    # By seat.
    boards: Array  # sets of cards
    doors: Array  # each rank's standing in the game, from 1 for the worst to 13
    latest: Array  # the same for the last up card
    live: Array
    waiting: Array  # still to act if nobody raises
    bets: Array  # on this street
    history: Array

    def take(self, tables: Array) -> "Public":
        return Public(*[field.take(tables, axis=-1) for field in self])

    def to_call(self) -> Array:
        owed: Array = self.level - self.bets[self.actor, np.arange(len(self.actor))]
        return owed

    def put_in(self, street: Street) -> Array:
        """By table and choice: what it adds to the pot."""
        owed, raised_to = self.to_call(), (self.bets_made + 1) * bet_size(street)
        return np.stack([np.zeros_like(owed), owed, owed + raised_to - self.level], axis=1)

    def legal(self) -> Array:
        """By table and choice. Folding is left out for the bring-in and with nothing to call."""
        legal = np.ones((len(self.actor), 3), np.bool_)
        legal[:, FOLD] = (self.level > 0) & self.bets.any(axis=0)
        legal[:, RAISE] = self.bets_made < MAX_BETS
        return legal


@cache
def _standings(game: Game) -> dict[Rank, int]:
    found = merits(game.opener.ranking).tolist()
    return {card.rank: merit // len(SUITS) + 1 for card, merit in zip(DECK, found, strict=True)}


def public_of(spots: Sequence[Spot]) -> Public:
    money, numbers, by_seat, bets = [], [], [], []
    for spot in spots:
        betting, empty = spot.betting, [0] * (MAX_SEATS - len(spot.boards))
        money.append((spot.ante, spot.bring_in, betting.pot, betting.level))
        standing = _standings(spot.game)
        brought_in = spot.turns[0].seat if spot.turns else spot.seat
        seats = spot.seat, brought_in, betting.opener or spot.seat, betting.aggressor
        numbers.append((betting.bets_made, *[seat - 1 if seat else NOBODY for seat in seats]))
        fields: list[Sequence[int]] = [
            [mask_of(board) for board in spot.boards],
            [standing[board[0].rank] for board in spot.boards],
            [standing[board[-1].rank] for board in spot.boards],
            betting.live,
            betting.waiting,
            betting.history,
        ]
        by_seat.append([[*field, *empty] for field in fields])
        bets.append([*betting.bets, *empty])
    ante, bring_in, pot, level = np.array(money, np.float32).T
    bets_made, actor, first, opener, aggressor = np.array(numbers, np.int32).T
    boards, doors, latest, live, waiting, history = np.array(by_seat, np.uint64).transpose(1, 2, 0)
    return Public(
        ante=ante,
        bring_in=bring_in,
        pot=pot,
        level=level,
        bets_made=bets_made,
        actor=actor,
        brought_in=first,
        opener=opener,
        aggressor=aggressor,
        boards=boards,
        doors=doors.astype(np.int8),
        latest=latest.astype(np.int8),
        live=live > 0,
        waiting=waiting > 0,
        bets=np.array(bets, np.float32).T,
        history=history.astype(np.int32),
    )
