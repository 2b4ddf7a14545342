from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb

import numpy as np
import pytest

from trainer.odds.deals import every_draw, random_deals
from trainer.odds.evaluator import Evaluator
from trainer.odds.tables import NO_LOW, high_categories
from trainer.stud.cards import DECK, RANKS, SUITS, Card
from trainer.stud.high import rank_high
from trainer.stud.low import rank_ace_to_five, rank_low
from trainer.stud.rules import Game

HANDS_BY_CATEGORY = [
    23_294_460,
    58_627_800,
    31_433_400,
    6_461_620,
    6_180_020,
    4_047_644,
    3_473_184,
    224_848,
    41_584,
]


def test_all_seven_card_hands_give_the_figures_in_the_rules():
    evaluator, five = Evaluator(Game.STUD8), every_draw(50, 5)
    highs, lows = np.zeros(len(high_categories()), int), np.zeros(57, int)
    for sixth, seventh in combinations(range(5, 52), 2):
        high, low = evaluator.rank(five[:, : comb(sixth, 5)], [DECK[sixth], DECK[seventh]])
        highs += np.bincount(high, minlength=len(highs))
        lows += np.bincount(low[low != NO_LOW], minlength=len(lows))
    assert (highs.sum(), np.count_nonzero(highs)) == (133_784_560, 4_824)
    assert np.bincount(high_categories(), highs).tolist() == HANDS_BY_CATEGORY
    assert (lows.sum(), np.count_nonzero(lows)) == (24_530_944, 56)
    assert lows[1:].tolist() == [376_320] * 35 + [495_104] * 15 + [630_272] * 5 + [781_824]


def every_kind_of_hand():
    """Every set of seven ranks with no flush, and every set of ranks that makes one."""
    for ranks in combinations_with_replacement(RANKS, 7):
        if max(Counter(ranks).values()) <= 4:
            yield [Card(rank, SUITS[place % 4]) for place, rank in enumerate(ranks)]
    for size in 5, 6, 7:
        for number, ranks in enumerate(combinations(RANKS, size)):
            suit, other = SUITS[number % 4], SUITS[number % 4 - 1]
            yield [Card(r, suit) for r in ranks] + [Card(r, other) for r in ranks[: 7 - size]]


def test_the_bulk_evaluator_orders_hands_exactly_as_the_engine_does():
    places = {card: place for place, card in enumerate(DECK)}
    columns = [[places[card] for card in hand] for hand in every_kind_of_hand()]
    drawn = np.hstack([np.array(columns, np.uint8).T, *random_deals(52, 7, 20_000, seed=1)])
    hands = [[DECK[place] for place in column] for column in drawn.T.tolist()]
    high, low = Evaluator(Game.STUD8).rank(drawn)

    highs = sorted(set(zip(map(rank_high, hands), high.tolist(), strict=True)))
    assert [value for _, value in highs] == sorted(set(high.tolist()))
    assert len({engine for engine, _ in highs}) == len(highs) == 4_824
    assert all(high_categories()[value] == engine.category for engine, value in highs)

    lows = set(zip(map(rank_low, hands), low.tolist(), strict=True))
    lows.remove((None, NO_LOW))
    assert [value for _, value in sorted(lows)] == list(range(56, 0, -1))

    razz = Evaluator(Game.RAZZ).rank(drawn).main.tolist()
    lows = sorted(set(zip(map(rank_ace_to_five, hands), razz, strict=True)))
    assert [value for _, value in lows] == list(range(len(dict(lows))))[::-1]


@pytest.mark.parametrize(("deck_size", "cards"), [(5, 3), (4, 4), (46, 2)])
def test_random_deals_are_all_equally_likely(deck_size, cards):
    deals = np.hstack(list(random_deals(deck_size, cards, 400_000, seed=3)))
    counts = Counter(map(tuple, deals.T.tolist()))
    assert all(len(set(deal)) == cards and max(deal) < deck_size for deal in counts)
    assert len(counts) == np.prod(range(deck_size - cards + 1, deck_size + 1))
    expected, freedom = 400_000 / len(counts), len(counts) - 1
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    assert abs(chi_squared - freedom) < 4 * (2 * freedom) ** 0.5
