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


class Endings(NamedTuple):
    tables: Tables  # neighbours have like showdowns
    pool: float  # how many equally likely deals the pool that they came from was worth


def likely_endings(spot: Spot, count: int, rng: np.random.Generator) -> Endings:
    """The first seat is the one to act. The tables are a fair cross-section of a larger pool."""
    cards, stock, weights = drawn_from_ranges(spot, _POOL * count, rng)
    order = _by_showdown(spot, cards, stock)
    totals = weights[order].cumsum()
    picked = order[np.searchsorted(totals, (np.arange(count) + rng.random()) * totals[-1] / count)]
    tables = tables_at(spot, cards.take(picked, axis=-1), stock.take(picked, axis=-1))
    return Endings(tables, totals[-1] ** 2 / (weights**2).sum())


def drawn_from_ranges(
    spot: Spot, count: int, rng: np.random.Generator
) -> tuple[Array, Array, Array]:
    """At most so many deals: the cards held, the cards to come, and each deal's weight.

    The cards held are by place in the hand, seat still in, and deal.
    """
    rivals, unseen = spot.live[1:], np.setdiff1d(np.arange(len(DECK)), places_of(spot.seen))
    holes = _holes(spot, count, rng)
    undealt = len(unseen) - _HOLE * (len(spot.boards) - 1)
    if spot.street < SEVENTH:
        needed = min(len(spot.live) * (SEVENTH - spot.street), undealt)
    else:
        needed = 0 if spot.community else len(rivals)
    count, seed = holes.shape[1], int(rng.integers(1 << 32))
    picks = np.hstack(list(random_deals(len(unseen) - len(holes), needed, count, seed)))
    taken = unseen.searchsorted(holes).astype(np.uint8)
    stock = unseen[around(taken, picks)[len(taken) :]].astype(np.uint8)

    cards = np.empty((spot.street, len(spot.live), count), np.uint8)
    own = places_of(spot.hole)[:, None]
    cards[:_HOLE, 0], cards[0, 1:], cards[1, 1:] = own[:_HOLE], holes[0::2], holes[1::2]
    boards = np.transpose([places_of(spot.boards[seat - 1]) for seat in spot.live])
    cards[_HOLE : _HOLE + len(boards)] = boards[..., None]
    weights = np.ones(count)
    if spot.street == SEVENTH:
        cards[-1, 0] = own[-1]
        cards[-1, 1:] = places_of([spot.community]) if spot.community else stock
        for place, seat in enumerate(rivals, start=1):
            weights *= fit_to_river(spot, seat, CARD_BITS[cards[[0, 1, -1], place]].sum(axis=0))
    return cards, stock[:0] if spot.street == SEVENTH else stock, weights


def _holes(spot: Spot, count: int, rng: np.random.Generator) -> Array:
    """Two rows for each opponent. Deals in which two of them drew one card are left out."""
    holes, taken = [], np.zeros(count, np.uint64)
    possible = np.ones(count, np.bool_)
    for seat in spot.live[1:]:
        holes.append(rng.choice(PAIRS, count, p=range_of(spot, seat), axis=1))
        bits = CARD_BITS[holes[-1]].sum(axis=0)
        possible &= taken & bits == 0
        taken |= bits
    return np.concatenate(holes)[:, possible]


def _by_showdown(spot: Spot, cards: Array, stock: Array) -> Array:
    """An order of the deals, by the first seat's share if all stay, then by the others' hands."""
    _, seats, count = cards.shape
    if not _is_enough(spot, stock):
        return np.arange(count)
    whole = np.concatenate([cards.reshape(spot.street, -1), stock.reshape(-1, seats * count)])
    high, low = Evaluator(lows=spot.game.splits_pot).rank(whole)
    highs = high.reshape(seats, count) + 1
    lows = np.zeros_like(highs) if low is None else low.reshape(seats, count)
    share = (showdown_shares(highs, lows)[0] * 240).astype(np.uint8)
    return np.lexsort([highs[1:].max(axis=0), lows[1:].any(axis=0), share])


def _is_enough(spot: Spot, stock: Array) -> bool:
    """Whether the deck can give every seat that is still in seven cards."""
    return len(stock) == len(spot.live) * (SEVENTH - spot.street)


def tables_at(spot: Spot, cards: Array, stock: Array) -> Tables:
    """The spot once for each deal, as `drawn_from_ranges` gives them."""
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
