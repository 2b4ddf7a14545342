"""Ways that the unseen cards of a spot may lie, as tables that are ready to be played on."""

from typing import NamedTuple

import numpy as np

from trainer.coach.holdings import PAIRS, fit_to_river, range_of
from trainer.coach.holes import places_of
from trainer.coach.masks import CARD_BITS, Array
from trainer.coach.public import public_of
from trainer.coach.simulator import Deals, Tables, showdown_shares
from trainer.coach.spots import Spot
from trainer.odds.deals import around, random_deals
from trainer.odds.evaluator import Evaluator
from trainer.stud.cards import DECK
from trainer.stud.stakes import SEVENTH

_POOL = 6  # deals drawn for each that is played; drawing is far cheaper than playing
_HOLE = 2  # cards
_LEAST_CHANCE = 1e-12


class Drawn(NamedTuple):
    """Deals that fit all that has happened. The last axis is the deal."""

    cards: Array  # those held, by place in the hand and seat still in
    stock: Array  # those to come
    worth: float  # in independent deals, since some are repeats

    def take(self, deals: Array) -> "Drawn":
        return Drawn(self.cards.take(deals, axis=-1), self.stock.take(deals, axis=-1), self.worth)


def cross_section(spot: Spot, count: int, rng: np.random.Generator) -> Drawn:
    """Deals spread evenly over a larger pool, in an order where neighbours have like showdowns."""
    pool = drawn_from_ranges(spot, _POOL * count, rng)
    return pool.take(_by_showdown(spot, pool)[rng.integers(_POOL) :: _POOL])


def drawn_from_ranges(spot: Spot, count: int, rng: np.random.Generator) -> Drawn:
    """The first seat is the one to act.

    Each opponent in turn draws from the cards that are left. The deals are then weighed by how
    well they fit its play, and drawn again by weight.
    """
    down = np.empty((_HOLE + (spot.street == SEVENTH), len(spot.live), count), np.uint8)
    down[:, 0] = places_of(spot.hole)[:, None]
    free = np.ones((count, len(DECK)), np.float32)
    free[:, places_of(spot.seen)] = 0
    deals, repeats = np.arange(count), 1 / count
    for place, seat in enumerate(spot.live[1:], start=1):
        down[:_HOLE, place], weights = _hole(range_of(spot, seat), free, rng)
        free[deals, down[:_HOLE, place]] = 0
        if spot.street == SEVENTH:
            last = places_of([spot.community]) if spot.community else _one_card(free, rng)
            down[-1, place], free[deals, last] = last, 0
            weights *= fit_to_river(spot, seat, CARD_BITS[down[:, place]].sum(axis=0))
        totals = weights.cumsum()
        kept = totals.searchsorted((deals + rng.random()) * totals[-1] / count).clip(max=count - 1)
        down, free = down.take(kept, axis=-1), free.take(kept, axis=0)
        repeats += (weights**2).sum() / totals[-1] ** 2 - 1 / count
    boards = np.transpose([places_of(spot.boards[seat - 1]) for seat in spot.live])
    cards = np.concatenate([down[:_HOLE], boards[..., None].repeat(count, axis=-1), down[_HOLE:]])
    return Drawn(cards, _stock(spot, down[:, 1:].reshape(-1, count), rng), 1 / repeats)


def _hole(chances: Array, free: Array, rng: np.random.Generator) -> tuple[Array, Array]:
    """Two free cards for each deal, and how much of the range the free cards allowed."""
    by_cards = np.zeros((len(DECK), len(DECK)), np.float32)
    # However many seats want the same few cards, each must be able to hold something.
    by_cards[*PAIRS] = by_cards[*PAIRS[::-1]] = chances + _LEAST_CHANCE
    firsts = free * (free @ by_cards)
    first = _one_card(firsts, rng)
    second = _one_card(free * by_cards.take(first, axis=0), rng)
    return np.array([first, second]), firsts.sum(axis=1, dtype=np.float64)


def _one_card(weights: Array, rng: np.random.Generator) -> Array:
    """For each deal, by weights that are by deal and card."""
    totals = weights.cumsum(axis=1)
    marks = (1 - rng.random((len(totals), 1), np.float32)) * totals[:, -1:]
    cards: Array = (totals >= marks).argmax(axis=1)
    return cards


def _stock(spot: Spot, hidden: Array, rng: np.random.Generator) -> Array:
    """As many cards as the hand can use, or all that the deck still has."""
    count, unseen = hidden.shape[1], np.setdiff1d(np.arange(len(DECK)), places_of(spot.seen))
    if spot.street == SEVENTH:
        return hidden[:0]
    undealt = len(unseen) - _HOLE * (len(spot.boards) - 1)
    needed, seed = min(len(spot.live) * (SEVENTH - spot.street), undealt), rng.integers(1 << 32)
    picks = np.hstack(list(random_deals(len(unseen) - len(hidden), needed, count, int(seed))))
    taken = unseen.searchsorted(hidden).astype(np.uint8)
    stock: Array = unseen[around(taken, picks)[len(taken) :]].astype(np.uint8)
    return stock


def shares_at_showdown(spot: Spot, drawn: Drawn, staying: Array | bool = True) -> Array | None:
    """The first seat's share of the pot in each deal, unless the deck runs short.

    `staying` is by seat still in and deal.
    """
    if not _is_enough(spot, drawn.stock):
        return None
    mains, lows = _final_values(spot, drawn)
    shares: Array = showdown_shares(mains * staying, lows * staying)[0]
    return shares


def _by_showdown(spot: Spot, drawn: Drawn) -> Array:
    """An order of the deals, by the first seat's share if all stay, then by the others' hands."""
    if not _is_enough(spot, drawn.stock):
        return np.arange(drawn.cards.shape[-1])
    mains, lows = _final_values(spot, drawn)
    share = (showdown_shares(mains, lows)[0] * 240).astype(np.uint8)
    return np.lexsort([mains[1:].max(axis=0), lows[1:].any(axis=0), share])


def _final_values(spot: Spot, drawn: Drawn) -> tuple[Array, Array]:
    """Each is by seat and deal, as `showdown_shares` takes them."""
    cards, stock, _ = drawn
    _, seats, count = cards.shape
    whole = np.concatenate([cards.reshape(spot.street, -1), stock.reshape(-1, seats * count)])
    main, low = Evaluator(spot.game).rank(whole)
    mains = main.reshape(seats, count) + 1
    return mains, np.zeros_like(mains) if low is None else low.reshape(seats, count)


def _is_enough(spot: Spot, stock: Array) -> bool:
    """Whether the deck can give every seat that is still in seven cards."""
    return len(stock) == len(spot.live) * (SEVENTH - spot.street)


def tables_at(spot: Spot, drawn: Drawn) -> Tables:
    """The spot once for each deal."""
    cards, stock, _ = drawn
    count, live = cards.shape[-1], np.array(spot.live) - 1
    public = public_of([spot]).take(np.zeros(count, np.intp))
    decks = np.pad(stock, ((len(DECK) - len(stock), 0), (0, 0)))
    seats = np.full(count, len(spot.boards))
    tables = Tables(spot.game, Deals(decks, seats, public.ante, public.bring_in))
    tables.street, tables.public = spot.street, public
    tables.cards[: spot.street, live] = cards
    tables.down[live] = CARD_BITS[cards[[0, 1, -1] if spot.street == SEVENTH else [0, 1]]].sum(
        axis=0
    )
    tables.paid[: len(spot.boards)] = np.array(spot.betting.paid)[:, None]
    tables.dealt[:] = len(DECK) - len(stock)
    tables.reserved[live] = _is_enough(spot, stock)
    return tables
