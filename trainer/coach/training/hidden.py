"""What the critic is told beyond a player's inputs: the opponents' down cards."""

import numpy as np

from trainer.coach import masks
from trainer.coach.games.rows import odds_of, stacked, thousandths
from trainer.coach.masks import TOP, Array
from trainer.coach.network import scale_of
from trainer.coach.outlook import matchup, outlook_of
from trainer.coach.sight import Sight

_MARKS = [1, 10, 14, 21, 26, 29, 35]  # levels of an outlook


def hidden_inputs(sight: Sight, down: Array) -> Array:
    """By input and table. `down` is by seat and table."""
    public = sight.public
    seats, tables = np.nonzero(sight.others)
    every_hand = down | public.boards
    unseen = (masks.WHOLE_DECK ^ np.bitwise_or.reduce(every_hand))[tables]
    cards = every_hand[seats, tables]
    theirs = outlook_of(sight.game, cards, unseen)
    true = matchup(sight.outlook.of(tables), theirs)
    believed = matchup(theirs, sight.board_outlooks.of(0).of(tables))
    suits = masks.by_suit(cards)
    held = masks.ranks_held(suits)
    chances = [true.share, believed.share, *true.halves, *believed.halves, theirs.main.T[_MARKS]]
    each = [
        *map(thousandths, chances),
        odds_of(believed.share),
        TOP.take(held.twice),
        np.bitwise_count(suits).max(axis=0),
        masks.count_of(held.once, unseen),
        public.waiting[seats, tables],
        sight.entered[seats, tables],
        np.ones(len(cards), np.int8),
    ]
    if theirs.low is not None:
        each.append(thousandths(theirs.low.T[[0, 4]]))
    # The last column is for a seat that is not there.
    by_opponent = np.pad(stacked(each), ((0, 0), (0, 1)))
    columns, shares = np.full(down.shape, -1), np.ones(down.shape, np.float32)
    columns[seats, tables], shares[seats, tables] = np.arange(len(cards)), true.share

    against_all = shares.prod(axis=0)
    totals = [against_all, against_all * public.pot / scale_of(public.pot)]
    totals.append(np.where(sight.entered, shares, 1).prod(axis=0))
    chief = columns.take(sight.places[1:3])
    # Whoever else has the best hand is the one most likely to stay in.
    shares.put(sight.places[1:3], 1)
    columns.put(sight.places[1:3], -1)
    best_other = shares.argmin(axis=0), sight.tables
    shares[best_other] = 1
    totals.append(shares.min(axis=0))
    described = [by_opponent.take(each, axis=1) for each in (*chief, columns[best_other])]
    return stacked([*map(thousandths, totals), *described])
