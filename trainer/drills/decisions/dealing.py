"""Dealing a spot: a line that is really played, and hole cards that make it worth asking.

Most real decisions are easy folds. So the answer is chosen first, and then cards that have it.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations, product
from random import Random
from typing import NamedTuple, TypeVar

from trainer.coach.kinds import HandKind, kind_of
from trainer.coach.spots import Choice, Spot
from trainer.coach.strategy import estimate_all
from trainer.coach.values import Result, Values
from trainer.drills.base import Level
from trainer.drills.decisions import skills, what_if
from trainer.drills.decisions.lines import SESSIONS, session, table_of
from trainer.drills.decisions.scene import Scene
from trainer.stud.cards import DECK, Card, Rank
from trainer.stud.conditions import Conditions
from trainer.stud.low import is_low
from trainer.stud.rules import Game
from trainer.stud.starts import Start
from trainer.stud.table import Table

_Item = TypeVar("_Item")

# A raise is looked for most, since some skills have few. A call of the bring-in costs so little
# that it is seldom worse than close, so it must seldom be right, or always calling would pay.
_RAISE_WEIGHT = 1.3
_CALL_WEIGHTS = {skills.FIRST_IN.id: 0.2, skills.STEALING.id: 0.001, skills.JOINING.id: 0.5}
# How often each kind of hand is dealt, where it is not 1. Easy ones are rare.
_JUNK = (HandKind.NOTHING, HandKind.HIGH_CARDS, HandKind.TWO_LOWS)
_TO_FOLD = dict.fromkeys(_JUNK, 0.5)
_TO_PLAY = {HandKind.TRIPS: 0.05, HandKind.ACES: 0.5, HandKind.HIGH_CARDS: 0.3}
_TO_STEAL = dict.fromkeys(_JUNK, 10.0)
_HOLES = list(combinations(DECK, 2))
_LINES = (3, 9, 16, 16)  # tried together, in each attempt at an answer
_STARTS_OF_A_KIND = 3  # tried in each line
_STRICT_ROUNDS, _MOST_ROUNDS = 3, 30  # later rounds take any spot that can be asked


class _Candidate(NamedTuple):
    spot: Spot
    kind: HandKind
    values: Values

    @property
    def gap(self) -> float:
        """Between the best action and the next."""
        return sorted(map(self.values.cost, self.values.of))[1]


def proposed_tables(
    skill: str, game: Game, level: Level, rng: Random, conditions: Conditions
) -> Iterator[Table]:
    """Spots with one right answer. An answer that the coach seldom gives makes way for another."""
    weights = {
        Choice.FOLD: 1,
        Choice.CALL: _CALL_WEIGHTS.get(skill, 1),
        Choice.RAISE: _RAISE_WEIGHT,
    }
    for number in range(_MOST_ROUNDS):
        answers = sorted(Choice, key=lambda each: rng.expovariate(weights[each]))
        for answer, count in product(answers, _LINES):
            stakes, by_skill = session(rng.randrange(SESSIONS), game, conditions.opponents)
            lines = by_skill.get(skill, [])
            tried = [replace(line, conditions=conditions) for line in _some(lines, count, rng)]
            found = [
                each for each in _valued(tried, skill, answer, rng) if each.values.best is answer
            ]
            kinds = _TO_FOLD if answer is Choice.FOLD else _TO_PLAY
            if number < _STRICT_ROUNDS:
                found = list(filter(_is_clear, found))
                if skill == skills.STEALING.id and answer is not Choice.FOLD:
                    found, kinds = _true_steals(found), _TO_STEAL
            if spot := _pick(found, kinds, level, rng):
                yield table_of(spot, stakes)


def _some(items: Sequence[_Item], count: int, rng: Random) -> list[_Item]:
    return rng.sample(items, min(count, len(items)))


def _valued(lines: list[Spot], skill: str, answer: Choice, rng: Random) -> list[_Candidate]:
    """A few starts of each kind, so that pairs and draws are not lost among the many weak ones."""
    spots, kinds = [], []
    for line in lines:
        scene = Scene.of(line)
        door, showing = scene.start.door, set(scene.showing)
        for kind, holes in _holes_by_kind(door, line.game).items():
            for hole in filter(showing.isdisjoint, _some(holes, _STARTS_OF_A_KIND, rng)):
                if _suits(scene._replace(start=Start(*hole, door)), skill, answer):
                    spots.append(replace(line, hole=hole[:: rng.choice((1, -1))]))
                    kinds.append(kind)
    return list(map(_Candidate, spots, kinds, estimate_all(spots)))


@cache
def _holes_by_kind(door: Card, game: Game) -> dict[HandKind, list[tuple[Card, Card]]]:
    by_kind = defaultdict(list)
    for hole in _HOLES:
        if door not in hole:
            by_kind[kind_of(Start(*hole, door), game)].append(hole)
    return by_kind


def _suits(scene: Scene, skill: str, answer: Choice) -> bool:
    """Whether the hand is about this skill, and is one to teach this answer with."""
    if answer is Choice.FOLD:
        if skill == skills.DEAD_CARDS.id and not skills.is_dead(scene):
            return False
    elif not _is_sound(scene) and not (skill == skills.STEALING.id and answer is Choice.RAISE):
        return False
    elif answer is Choice.CALL and scene.is_premium:
        return False  # slow play is a matter of balance, which one question cannot teach
    return any(each.id == skill for each in skills.skills_of(scene))


def _is_sound(scene: Scene) -> bool:
    """Whether a book would play such a hand, whatever a model of weak players may reward."""
    start = scene.start
    if scene.is_premium:
        return True
    if skills.is_dead(scene):
        return False
    if not scene.hi_lo:
        return not scene.has_nothing or len(start.high_cards) >= (
            1 if scene.has_straight_draw else 3
        )
    if start.pair and start.kicker:
        return start.pair >= Rank.NINE or is_low(start.kicker.rank)
    return scene.draws_low or (start.suit is not None and len(scene.low_ranks) == 2)


def _is_clear(candidate: _Candidate) -> bool:
    """One action is right, and playing or folding instead is wrong. A cheap call may be close."""
    values, wrong = candidate.values, [Choice.FOLD]
    if values.best is Choice.FOLD:
        wrong = [Choice.RAISE, Choice.CALL] if candidate.spot.bets_made else [Choice.RAISE]
    is_wrong = all(values.result(choice) is Result.WRONG for choice in wrong)
    return is_wrong and values.is_sure and not values.also


def _true_steals(found: list[_Candidate]) -> list[_Candidate]:
    """Those whose hand would fold if it were first to act."""
    moved = [(each, early.spot) for each in found if (early := what_if.first_to_act(each.spot))]
    there = estimate_all([spot for _, spot in moved])
    return [each for (each, _), at in zip(moved, there, strict=True) if at.best is Choice.FOLD]


def _pick(
    found: list[_Candidate], weights: Mapping[HandKind, float], level: Level, rng: Random
) -> Spot | None:
    by_kind = defaultdict(list)
    for each in found:
        by_kind[each.kind].append(each)
    shares = [weights.get(kind, 1) for kind in by_kind]
    if rng.random() >= sum(shares):  # what offers only easy kinds is mostly passed over
        return None
    [of_a_kind] = rng.choices(list(by_kind.values()), shares)
    # The more that are drawn, the nearer to the border the nearest of them lies.
    return min(rng.choices(of_a_kind, k=1 + level), key=lambda each: each.gap).spot
