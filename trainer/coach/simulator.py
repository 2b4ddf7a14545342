"""Thousands of hands played in step: fixed limit, deep stacks and the standard rules.

Money is in small bets. All tables are on the same street, and each takes one turn at a time.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

import numpy as np

from trainer.coach import masks
from trainer.coach.masks import CARD_BITS, Array
from trainer.coach.public import FOLD, NOBODY, RAISE, SEATS, Public
from trainer.coach.sight import Sight
from trainer.coach.spots import ANTES, BRING_INS, FLAGS_A_STREET, bet_size
from trainer.odds.evaluator import Evaluator
from trainer.odds.tables import ace_low
from trainer.stud.cards import DECK
from trainer.stud.rules import Game
from trainer.stud.stakes import SEVENTH, THIRD, Street

# From two seats to eight. Full tables are drilled most, and heads-up play is unlike the rest.
_SEAT_SHARES = (0.20, 0.10, 0.09, 0.10, 0.13, 0.12, 0.26)


class Deals(NamedTuple):
    """Each array's last axis is the table."""

    decks: Array  # places in DECK, in the order dealt
    seats: Array
    ante: Array
    bring_in: Array


def random_deals(
    rng: np.random.Generator,
    count: int,
    seats: int | None = None,
    stakes: tuple[float, float] | None = None,
) -> Deals:
    """Seats, and the ante and bring-in, vary from hand to hand unless they are given."""
    decks = rng.permuted(np.tile(np.arange(len(DECK), dtype=np.uint8), (count, 1)), axis=1).T
    sizes = np.full(count, seats) if seats else 2 + rng.choice(7, count, p=_SEAT_SHARES)
    ranges = [(amount, amount) for amount in stakes] if stakes else [ANTES, BRING_INS]
    ante, bring_in = (rng.uniform(*limits, count).astype(np.float32) for limits in ranges)
    return Deals(decks, sizes, ante, bring_in)


class Tables:
    def __init__(self, game: Game, deals: Deals) -> None:
        self.game, self._merits = game, masks.merits(game.opener.ranking)
        self.street: Street = THIRD
        self.decks, seats, ante, bring_in = deals
        live, count = seats > SEATS, len(seats)
        self.public = Public(
            ante=ante,
            bring_in=bring_in,
            pot=ante * seats.astype(np.float32),
            level=bring_in.copy(),
            bets_made=np.zeros(count, np.int32),
            actor=np.zeros(count, np.int32),
            brought_in=np.zeros(count, np.int32),
            opener=np.zeros(count, np.int32),
            aggressor=np.full(count, NOBODY, np.int32),
            boards=np.zeros(live.shape, np.uint64),
            doors=np.zeros(live.shape, np.int8),
            latest=np.zeros(live.shape, np.int8),
            live=live,
            waiting=np.zeros_like(live),
            bets=np.zeros(live.shape, np.float32),
            history=np.zeros(live.shape, np.int32),
        )
        self.cards = np.zeros((SEVENTH, *live.shape), np.uint8)  # by place in the hand, and seat
        self.down = np.zeros(live.shape, np.uint64)
        self.paid = ante * live
        self.deal = np.arange(count)  # which deck a table has, for copies share theirs
        self.dealt = np.zeros(count, np.int64)
        # Seats that use up a card even once they have folded, so that a fold moves no other's.
        self.reserved = np.zeros((len(SEATS), 1), np.bool_)

    def __len__(self) -> int:
        return len(self.deal)

    def turns(self, last_street: Street = SEVENTH) -> Iterator[Array]:
        """Deals each street, and yields the tables where someone is to act until none is left."""
        for street in range(self.street, last_street + 1):
            self.street = street
            if not self.public.waiting.any():  # or else the street is under way
                self._deal(np.flatnonzero(self.public.live.sum(axis=0, dtype=np.int8) > 1))
            while len(tables := np.flatnonzero(self.public.waiting.any(axis=0))):
                yield tables

    def sight(self, tables: Array) -> Sight:
        down = self.down[self.public.actor[tables], tables]
        return Sight(self.game, self.street, self.public.take(tables), down)

    def play(self, tables: Array, choices: Array) -> None:
        public = self.public
        seat, made = public.actor[tables], public.bets_made[tables]
        place = seat, tables
        stays, raises = choices != FOLD, choices == RAISE
        level = np.where(
            raises, (made + 1) * np.float32(bet_size(self.street)), public.level[tables]
        )
        level = level.astype(np.float32)
        cost = (level - public.bets[place]) * stays
        live, waiting = public.live.take(tables, axis=1), public.waiting.take(tables, axis=1)
        forced = (self.street == THIRD) & (made == 0) & (seat == public.brought_in[tables])
        flag = FLAGS_A_STREET * (self.street - THIRD) + 3 * raises + np.minimum(made, 2)
        public.history[place] |= (stays & (raises | ~forced)).astype(np.int32) << flag
        public.bets[place] += cost
        self.paid[place] += cost
        public.pot[tables] += cost
        public.level[tables], public.bets_made[tables] = level, made + raises
        public.aggressor[tables[raises]] = seat[raises]
        public.live[place] = stays
        others = live & (seat != SEATS)
        waiting = others & (waiting | raises) & (others.sum(axis=0, dtype=np.int8) + stays > 1)
        public.waiting[:, tables] = waiting
        public.actor[tables] = seat + np.where(waiting, SEATS - seat & 7, 8).min(axis=0) & 7

    def fork(self, tables: Array) -> Array:
        """Copies tables as they stand, with the same cards to come, and returns the copies."""

        def extended(field: Array) -> Array:
            return np.concatenate([field, field.take(tables, axis=-1)], axis=-1)

        self.public = Public(*map(extended, self.public))
        self.cards, self.down = extended(self.cards), extended(self.down)
        self.paid, self.deal = extended(self.paid), extended(self.deal)
        self.dealt = extended(self.dealt)
        return np.arange(len(self) - len(tables), len(self))

    def abandon(self, tables: Array) -> None:
        self.public.live[:, tables] = self.public.waiting[:, tables] = False

    def shares(self) -> Array:
        """Each seat's share of the pot, by seat and table, once the turns are over."""
        live = self.public.live
        shown = live & (live.sum(axis=0) > 1)
        values = Evaluator(self.game).rank(self.cards[:, shown])
        by_seat = np.zeros((2, *shown.shape), np.int32)
        by_seat[0, shown] = values.main + 1
        if values.low is not None:
            by_seat[1, shown] = values.low
        return np.where(shown, showdown_shares(*by_seat), live)

    def contested(self) -> Array:
        """The pot less a bet that nobody called, which is what rake is taken from."""
        second, most = np.sort(self.paid, axis=0)[-2:]
        pot: Array = self.public.pot - (most - second)
        return pot

    def winnings(self, rake: float = 0, cap: float = 0) -> Array:
        taken = np.minimum(rake * self.contested(), cap) if rake else 0
        won: Array = self.shares() * (self.public.pot - taken)
        return won

    def _deal(self, tables: Array) -> None:
        public = self.public
        live = public.live.take(tables, axis=1)
        if self.street == THIRD:
            self.down[:, tables] = self._draw(tables, live, 0) | self._draw(tables, live, 1)
        if self.street == SEVENTH:
            self.down[:, tables] |= self._draw(tables, live, SEVENTH - 1)
        else:
            public.boards[:, tables] |= self._draw(tables, live, self.street - 1)
            merits = self._merits.take(self.cards[self.street - 1][:, tables])
            public.latest[:, tables] = (merits // 4 + 1) * live
        if self.street == THIRD:
            public.doors[:] = public.latest
            opener = np.where(live, merits, len(DECK)).argmin(axis=0)
            public.brought_in[tables] = opener
        else:
            opener = self._best_board(tables, live)
            public.level[:] = public.bets_made[:] = public.bets[:] = 0
        public.actor[tables] = public.opener[tables] = opener
        public.waiting[:, tables] = live

    def _draw(self, tables: Array, live: Array, place: int) -> Array:
        """Gives each live seat a card, or all the same one if the deck is short."""
        dealt, order = self.dealt[tables], (live | self.reserved).cumsum(axis=0, dtype=np.int8)
        enough = dealt + order[-1] <= len(DECK)
        cards = self.decks[dealt + (order - 1) * (live & enough), self.deal[tables]]
        self.cards[place][:, tables] = cards
        self.dealt[tables] += order[-1]
        drawn: Array = CARD_BITS.take(cards) * live
        return drawn

    def _best_board(self, tables: Array, live: Array) -> Array:
        boards = masks.ranks_held(masks.by_suit(self.public.boards.take(tables, axis=1)))
        up = self._merits.take(self.cards[2 : min(self.street, SEVENTH - 1)].take(tables, axis=2))
        if self.game.opener.ranking.is_low:
            strength = -masks.pair_strength(masks.Held(*map(ace_low, boards)))
            up = len(DECK) - 1 - up
        else:
            strength = masks.pair_strength(boards)
        order = strength.astype(np.int64) * len(DECK) + up.max(axis=0)
        best: Array = np.where(live, order, order.min(initial=0) - 1).argmax(axis=0)
        return best


Player: TypeAlias = Callable[[Tables, Array], Array]  # each choice's chance at the given tables


def showdown_shares(highs: Array, lows: Array) -> Array:
    """By seat and table, from hands' values in that order. Zero is no hand, or no low."""
    high, low = _shares(highs), _shares(lows)
    return np.where(lows.any(axis=0), (high + low) / 2, high)


def _shares(values: Array) -> Array:
    best = (values == values.max(axis=0)) & (values > 0)
    shares: Array = best / np.maximum(best.sum(axis=0, dtype=np.float32), 1)
    return shares


def draw_choices(chances: Array, luck: Array) -> Array:
    """One choice a table, by its chances and a number from 0 to 1."""
    choices: Array = (luck >= chances[:, FOLD]).astype(np.int32) + (luck > 1 - chances[:, RAISE])
    return choices
