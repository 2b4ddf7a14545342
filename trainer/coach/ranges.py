"""What an opponent's actions on third street make likely, and a start's equity against that.

The strategy gives the chance that a seat would have acted as it did with each pair of hole cards.
Those weights, less the cards in view, are its range.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import prod
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from trainer.coach.entrants import chosen_turns, entrants
from trainer.coach.holdings import chances_with
from trainer.coach.holes import HoleClasses, hole_classes, places_of
from trainer.coach.kinds import HandKind, kind_of
from trainer.coach.masks import mask_of
from trainer.coach.spots import Choice, Spot, Turn
from trainer.odds.deals import around, random_deals
from trainer.odds.evaluator import Evaluator
from trainer.odds.outcomes import OutcomeCounts
from trainer.odds.tables import Bytes
from trainer.stud.cards import DECK, Card, Seat
from trainer.stud.starts import Start

Weights: TypeAlias = NDArray[np.float64]

DEALS = 4000  # for a margin of at most 1.6%
_TO_COME = 4
_NEGLIGIBLE = 1e-5
# A line is rare if strong players take one seat's part in it, or all of them, less often than this.
_RARE_FOR_ONE, _RARE_FOR_ALL = 0.005, 0.0001


@dataclass(frozen=True, eq=False)
class Range:
    seat: Seat
    door: Card
    frequency: float  # the share of its starts with which the seat would have played this way
    starts: dict[Start, float]  # an example of each class of start, with the class's chance
    kinds: dict[HandKind, float]  # the likeliest first
    dealt: dict[HandKind, float]  # the same before it acted, when it could hold any two cards
    pairs: Bytes  # as in `HoleClasses`
    weights: Weights  # the chance of each pair

    def chance(self, fits: Callable[[Start], bool]) -> float:
        """That the seat's start passes a test of its ranks, or of being a three-flush."""
        return sum(chance for start, chance in self.starts.items() if fits(start))


class RangeEquity(NamedTuple):
    share: float  # of the pot, if all stay to the end
    scoop: float
    margin: float  # half the share's 95% interval


def opponent_range(spot: Spot, seat: Seat) -> Range:
    """As the seat to act sees it. Its own hole cards, if known, are taken out."""
    classes, chances = _chances_of_play(replace(spot, hole=()), seat)
    weights = chances[classes.class_of]
    frequency = float(weights.mean())
    possible = ~np.isin(classes.pairs, places_of(spot.hole)).any(axis=0)
    weights[~possible] = 0
    weights /= weights.sum()
    door = spot.boards[seat - 1][0]
    after = np.bincount(classes.class_of, weights).tolist()
    before = np.bincount(classes.class_of, possible / possible.sum()).tolist()
    starts = {}
    kinds: dict[HandKind, float] = defaultdict(float)
    dealt: dict[HandKind, float] = defaultdict(float)
    for hole, chance, chance_before in zip(classes.examples, after, before, strict=True):
        kind = kind_of(start := Start(*hole, door), spot.game)
        dealt[kind] += chance_before
        if chance > _NEGLIGIBLE:
            starts[start] = chance
            kinds[kind] += chance
    likeliest = dict(sorted(kinds.items(), key=lambda kind: -kind[1]))
    return Range(seat, door, frequency, starts, likeliest, dict(dealt), classes.pairs, weights)


def opponent_ranges(spot: Spot) -> list[Range]:
    return [opponent_range(spot, seat) for seat in entrants(spot)]


def is_rarely_played(spot: Spot, least: float = _RARE_FOR_ONE) -> bool:
    """Whether training seldom reached this betting, so that its values are in doubt."""
    plays = [_chances_of_play(replace(spot, hole=()), seat) for seat in entrants(spot)]
    shares = [float(chances[classes.class_of].mean()) for classes, chances in plays]
    return min(shares, default=1) < least or prod(shares) < _RARE_FOR_ALL


def equity_against(spot: Spot, ranges: Sequence[Range], deals: int = DEALS) -> RangeEquity | None:
    """Of the seat to act, against these opponents alone. None if the deck cannot supply them."""
    doors = [board[0] for board in spot.boards]
    seen = [*spot.hole, *doors]
    to_draw = _TO_COME * (1 + len(ranges))
    left = len(DECK) - len(seen) - 2 * len(ranges)
    if left < to_draw:
        return None
    holes = _distinct_holes(ranges, deals)
    taken = np.concatenate([holes, places_of(seen)[:, None].repeat(holes.shape[1], axis=1)])
    picks = np.concatenate(list(random_deals(left, to_draw, holes.shape[1], seed=0)), axis=1)
    own, *theirs = np.split(around(taken, picks)[len(taken) :], 1 + len(ranges))
    evaluator, counts = Evaluator(spot.game), OutcomeCounts(1 + len(ranges))
    hands = [evaluator.rank(own, [*spot.hole, doors[spot.seat - 1]])]
    for each, hole, drawn in zip(ranges, np.split(holes, len(ranges)), theirs, strict=True):
        hands.append(evaluator.rank(np.concatenate([hole, drawn]), [each.door]))
    counts.add(hands)
    summary = counts.summary()
    return RangeEquity(summary.shares[0], summary.scoop[0], summary.margin)


def chance_all_fold(spot: Spot) -> float:
    """That a completion wins the pot at once, where nobody has entered yet."""
    seats = len(spot.boards)
    behind = sorted(set(spot.live) - {spot.seat}, key=lambda seat: (seat - spot.seat) % seats)
    turns = (Turn(spot.seat, Choice.RAISE), *(Turn(seat, Choice.FOLD) for seat in behind))
    folded_around, chance = replace(spot, hole=(), turns=spot.turns + turns), 1.0
    for seat in behind:
        classes, chances = _chances_of_play(folded_around, seat)
        possible = ~np.isin(classes.pairs, places_of(spot.hole)).any(axis=0)
        chance *= float(chances[classes.class_of[possible]].mean())
    return chance


# The network is most of the work, and a line is asked about again with other hole cards.
@lru_cache(maxsize=256)
def _chances_of_play(line: Spot, seat: Seat) -> tuple[HoleClasses, Weights]:
    """For each class of hole cards, the chance that the seat would have acted as it did."""
    doors = [board[0] for board in line.boards]
    classes = hole_classes(doors[seat - 1], doors)
    down = np.array([mask_of(hole) for hole in classes.examples], np.uint64)
    chances = np.ones(len(down))
    for index in chosen_turns(line):
        if (turn := line.turns[index]).seat == seat:
            chances *= chances_with(line.before(index), down)[:, list(Choice).index(turn.choice)]
    return classes, chances


def _distinct_holes(ranges: Sequence[Range], deals: int) -> Bytes:
    """Two rows for each range. Deals in which two seats drew the same card are left out."""
    rng = np.random.default_rng(0)
    drawn = [rng.choice(each.pairs, deals, p=each.weights, axis=1) for each in ranges]
    holes: Bytes = np.concatenate(drawn)
    return holes[:, np.diff(np.sort(holes, axis=0), axis=0).all(axis=0)]
