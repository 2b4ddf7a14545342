"""Dealing a spot: a line that is really played, and hole cards that make it worth asking.

Most real decisions are easy folds. So the answer is chosen first, and then cards that have it.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random
from typing import NamedTuple

from trainer.coach.kinds import HandKind, kind_of
from trainer.coach.spots import Choice, Spot
from trainer.coach.strategy import estimate_holes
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

# The answers are equally likely, but for a call of the bring-in. That costs so little that it is
# seldom worse than close, so always calling would pay.
_CALL_WEIGHTS = {skills.FIRST_IN.id: 0.2, skills.STEALING.id: 0.001, skills.JOINING.id: 0.5}
_JUNK = (HandKind.NOTHING, HandKind.HIGH_CARDS, HandKind.TWO_LOWS)
# How often each kind of hand is dealt. Easy ones are rare, and junk is played only to steal.
_TO_FOLD = dict.fromkeys(HandKind, 1.0) | dict.fromkeys(_JUNK, 0.5)
_TO_CALL = {kind: 1.0 for kind in HandKind if kind not in _JUNK} | {HandKind.HIGH_CARDS: 0.3}
_TO_RAISE = _TO_CALL | {HandKind.TRIPS: 0.05, HandKind.ACES: 0.5}
_KINDS = {Choice.FOLD: _TO_FOLD, Choice.CALL: _TO_CALL, Choice.RAISE: _TO_RAISE}
_TO_STEAL = {kind: 1.0 if kind in _JUNK else 0.1 for kind in HandKind}
_HOLES = list(combinations(DECK, 2))
_STARTS_OF_A_KIND = 8  # tried in each line
_LINES_FOR_AN_ANSWER = 10
_STRICT_ROUNDS, _MOST_ROUNDS = 3, 30  # later rounds take any spot that can be asked


class _Candidate(NamedTuple):
    start: Start
    values: Values

    @property
    def gap(self) -> float:
        """Between the best action and the next."""
        return sorted(map(self.values.cost, self.values.of))[1]


class _Wanted(NamedTuple):
    skill: str
    answer: Choice
    level: Level
    is_strict: bool


def proposed_tables(
    skill: str, game: Game, level: Level, rng: Random, conditions: Conditions
) -> Iterator[Table]:
    """Spots with one right answer. An answer that the coach seldom gives makes way for another."""
    weights = {Choice.CALL: _CALL_WEIGHTS.get(skill, 1)}
    for number in range(_MOST_ROUNDS):
        for answer in sorted(Choice, key=lambda each: rng.expovariate(weights.get(each, 1))):
            wanted = _Wanted(skill, answer, level, number < _STRICT_ROUNDS)
            for _ in range(_LINES_FOR_AN_ANSWER):
                stakes, lines = session(rng.randrange(SESSIONS), game, conditions.opponents)
                if skill in lines:
                    line = replace(rng.choice(lines[skill]), conditions=conditions)
                    if start := _start_for(line, wanted, rng):
                        yield table_of(replace(line, hole=tuple(rng.sample(start[:2], 2))), stakes)


def _start_for(line: Spot, wanted: _Wanted, rng: Random) -> Start | None:
    """First a kind of hand, so that pairs and draws are not lost among the many weak starts."""
    scene, (skill, answer, level, is_strict) = Scene.of(line), wanted
    is_steal = is_strict and skill == skills.STEALING.id and answer is Choice.RAISE
    kinds = _TO_STEAL if is_steal else _KINDS[answer]
    starts = [
        start
        for start in _some_starts(scene, line.game, kinds, rng)
        if _suits(scene._replace(start=start), skill, answer)
    ]
    found = [each for each in _valued(line, starts) if each.values.best is answer]
    if is_strict:
        found = [each for each in found if _is_clear(each.values, scene)]
    if is_steal:
        found = _folded_in_an_early_seat(line, found)
    by_kind = defaultdict(list)
    for each in found:
        by_kind[kind_of(each.start, line.game)].append(each)
    weights = [kinds[kind] for kind in by_kind]
    if rng.random() >= sum(weights):  # a line that offers only rare kinds is mostly passed over
        return None
    [of_a_kind] = rng.choices(list(by_kind.values()), weights)
    # The more that are drawn, the nearer to the border the nearest of them lies.
    return min(rng.choices(of_a_kind, k=1 + level), key=lambda each: each.gap).start


def _some_starts(
    scene: Scene, game: Game, kinds: Mapping[HandKind, float], rng: Random
) -> Iterator[Start]:
    door, showing = scene.start.door, set(scene.showing)
    for kind, holes in _holes_by_kind(door, game).items():
        if kind in kinds:
            for hole in rng.sample(holes, min(len(holes), _STARTS_OF_A_KIND)):
                if showing.isdisjoint(hole):
                    yield Start(*hole, door)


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


def _valued(line: Spot, starts: list[Start]) -> list[_Candidate]:
    if not starts:
        return []
    estimates = estimate_holes(line, [start[:2] for start in starts])
    return [_Candidate(start, estimates[at]) for at, start in enumerate(starts)]


def _is_clear(values: Values, scene: Scene) -> bool:
    """One action is right, and playing or folding instead is wrong. A cheap call may be close."""
    wrong = [Choice.FOLD]
    if values.best is Choice.FOLD:
        wrong = [Choice.RAISE, Choice.CALL] if scene.bets else [Choice.RAISE]
    is_wrong = all(values.result(choice) is Result.WRONG for choice in wrong)
    return is_wrong and values.is_sure and not values.also


def _folded_in_an_early_seat(line: Spot, found: list[_Candidate]) -> list[_Candidate]:
    """The true steals among these."""
    if not (early := what_if.first_to_act(line)):
        return []
    there = _valued(early.spot, [each.start for each in found])
    return [
        each for each, moved in zip(found, there, strict=True) if moved.values.best is Choice.FOLD
    ]
