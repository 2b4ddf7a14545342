"""Stud Hi-Lo, as the coach sees it: all that it sees in stud, and the lows."""

import numpy as np

from trainer.coach import masks
from trainer.coach.games.profile import Habits, Profile
from trainer.coach.games.rows import COUNTS, thousandths
from trainer.coach.games.stud import high_inputs, high_strengths
from trainer.coach.masks import ACE, LOW, LOWS, ONLY, TOP, WHEEL, Array, count_of
from trainer.coach.sight import Sight
from trainer.coach.strengths import Strength
from trainer.stud.stakes import SEVENTH, THIRD, Street

_LOW_TOPS = np.array([[0b11111], [0b111111], [0b1111111]], np.uint16)  # five-, six-, seven-high


def _inputs(sight: Sight) -> list[Array]:
    rows = high_inputs(sight) + _own_low(sight)
    return rows + (_low_doors(sight) if sight.street == THIRD else _low_boards(sight))


def _own_low(sight: Sight) -> list[Array]:
    ranks = sight.held.once
    low = LOW.take(ranks)
    count = np.bitwise_count(low)
    return [
        count >= COUNTS[1:],
        (count >= 3) & (low <= _LOW_TOPS),
        (count == 5) * thousandths(np.log(256 / np.maximum(low, 1))),
        (count == COUNTS[2:4]) * sight.outs(~ranks & LOWS),
        (count >= 3) * sight.outs(~ranks & WHEEL),
        masks.RUN_LENGTH.take(ranks & LOWS),
        sight.outs(ACE),
    ]


def _low_doors(sight: Sight) -> list[Array]:
    to_come = sight.others ^ sight.entered
    groups = np.array([sight.boards_of(sight.entered), sight.boards_of(to_come)])
    return [
        count_of(LOWS, groups),
        count_of(~LOWS & 0x1FFF, groups),
        ONLY.take(sight.doors[:3]) & LOWS > 0,
        sight.outs(LOWS),
    ]


def _low_boards(sight: Sight) -> list[Array]:
    ranks = np.bitwise_or.reduce(masks.by_suit(sight.boards))
    lows, own = LOW.take(ranks), LOW.take(sight.held.once)
    count = np.bitwise_count(lows)
    return [
        count,
        count[:3] >= 3,
        TOP.take(lows),
        ranks[:3] & ACE > 0,
        ONLY.take(sight.doors[:3]) & LOWS > 0,
        masks.RUN_LENGTH.take(ranks[:3] & LOWS),
        sight.outs(~ranks[1:3] & LOWS) * sight.present[1:3],
        (TOP.take(own) - TOP.take(lows[1:3])) * (count[1:3] >= 2),
        (np.bitwise_count(own) == 5) & (own < lows[1:3] | 0b111),
    ]


def _strengths(cards: Array, street: Street) -> dict[Strength, Array]:
    high = high_strengths(cards, street)
    lows = np.bitwise_count(masks.ranks_held(masks.by_suit(cards)).once & LOWS)
    two_pair = high[Strength.TWO_PAIR] | high[Strength.TRIPS] | high[Strength.STRAIGHT_UP]
    return {
        Strength.PAIR: high[Strength.SMALL_PAIR],
        Strength.LOW_DRAW: (lows >= min(street, 4)) & (street < SEVENTH),
        Strength.TWO_PAIR_UP: two_pair,
        Strength.MADE_LOW: lows >= 5,
        Strength.BOTH_WAYS: (lows >= 5) & two_pair,
    }


PROFILE = Profile(
    _inputs,
    Habits(0.545, (0.559, 0.53, 0.55, 0.58, 0.66), (0.603, 0.69, 0.74, 0.8, 0.88)),
    _strengths,
)
