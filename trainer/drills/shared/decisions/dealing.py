"""Dealing a spot: a line that is really played, and hole cards that make it worth asking.

Most real decisions are easy folds. So the answer is chosen first, and then cards that have it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import combinations, repeat
from random import Random
from typing import NamedTuple

from trainer.coach.kinds import HandKind, kind_of
from trainer.coach.spots import Choice, Spot
from trainer.coach.strategy import estimate_all
from trainer.coach.values import Result, Values
from trainer.drills.base import Level
from trainer.drills.shared.decisions import skills, what_if
from trainer.drills.shared.decisions.decision import overturns
from trainer.drills.shared.decisions.lines import some_lines, table_of
from trainer.drills.shared.decisions.needs import dead_cards, live_cards
from trainer.drills.shared.decisions.scene import Scene
from trainer.drills.shared.decisions.what_if import WhatIf
from trainer.stud.cards import DECK, Card, Rank
from trainer.stud.conditions import Conditions
from trainer.stud.low import is_low
from trainer.stud.rules import Game
from trainer.stud.stakes import Stakes
from trainer.stud.starts import Start
from trainer.stud.table import Table


class _Mix(NamedTuple):
    """How often a skill asks for each answer."""

    fold: float = 1
    call: float = 1
    bet: float = 1
    strict_tries: int = 18  # for a hand to play, before a second right answer will do


# A call of the bring-in costs so little that it is seldom worse than close, so it must seldom be
# right, or always calling would pay. First in, it is mostly as good as a completion.
_MIXES = {
    skills.FIRST_IN.id: _Mix(call=0.2, bet=0.35, strict_tries=0),
    skills.STEALING.id: _Mix(fold=0.8, call=0, strict_tries=2),
    skills.DEAD_CARDS.id: _Mix(call=0.9, bet=0.15, strict_tries=1),
    skills.JOINING.id: _Mix(call=0.5),
}
# How often each kind of hand is dealt, where it is not 1. Easy ones are rare.
_JUNK = (HandKind.NOTHING, HandKind.HIGH_CARDS, HandKind.TWO_LOWS)
_TO_FOLD = dict.fromkeys(_JUNK, 0.5)
_TO_FOLD_TO_A_BET = dict.fromkeys(_JUNK, 0.2)
_TO_PLAY = {HandKind.TRIPS: 0.05, HandKind.ACES: 0.5}
_HOLES = list(combinations(DECK, 2))
_LINES = (2, 4, 8, 8, 8, 8)  # tried together, in each attempt at an answer
_STARTS_OF_A_KIND = 3  # tried in each line
_MOST_CHANGED = 8
_MOST_ROUNDS = 30


class _Candidate(NamedTuple):
    spot: Spot
    stakes: Stakes
    kind: HandKind
    values: Values

    @property
    def gap(self) -> float:
        """Between the best action and the next."""
        return sorted(map(self.values.cost, self.values.of))[1]

    @property
    def weight(self) -> float:
        if self.values.best is not Choice.FOLD:
            return _TO_PLAY.get(self.kind, 1)
        return (_TO_FOLD_TO_A_BET if self.spot.bets_made else _TO_FOLD).get(self.kind, 1)


def proposed_tables(
    skill: str, game: Game, level: Level, rng: Random, conditions: Conditions
) -> Iterator[Table]:
    """Spots with a clear answer. An answer that the coach seldom gives makes way for another."""
    *shares, strict_tries = _MIXES.get(skill, _Mix())
    weights = {answer: share for answer, share in zip(Choice, shares, strict=True) if share}
    for number in range(_MOST_ROUNDS):
        for answer in sorted(weights, key=lambda each: rng.expovariate(weights[each])):
            for tries, count in enumerate(_LINES, start=number * len(_LINES)):
                is_hard = answer is Choice.FOLD and tries > 1
                stakes, lines = some_lines(skill, game, conditions, count, rng, is_hard=is_hard)
                found = _with_answer(_valued(lines, stakes, skill, answer, rng), skill, answer)
                alone = [each for each in found if not each.values.also]
                is_strict = answer is Choice.FOLD or tries < strict_tries
                if one := _pick(alone if alone or is_strict else found, level, rng):
                    yield table_of(one.spot, one.stakes)


def _valued(
    lines: list[Spot], stakes: Stakes, skill: str, answer: Choice, rng: Random
) -> list[_Candidate]:
    """A few starts of each kind, so that pairs and draws are not lost among the many weak ones."""
    spots, kinds, is_steal = [], [], skill == skills.STEALING.id
    for line in lines:
        scene = Scene.of(line)
        door, showing = scene.start.door, set(scene.showing)
        for kind, holes in _holes_by_kind(door, line.game).items():
            if is_steal and kind not in _JUNK:
                continue
            some = rng.sample(holes, min(_STARTS_OF_A_KIND, len(holes)))
            for hole in filter(showing.isdisjoint, some):
                if is_steal or _suits(scene._replace(start=Start(*hole, door)), skill, answer):
                    spots.append(replace(line, hole=hole[:: rng.choice((1, -1))]))
                    kinds.append(kind)
    return list(map(_Candidate, spots, repeat(stakes), kinds, estimate_all(spots)))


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
    elif not _is_sound(scene):
        return False
    elif answer is Choice.CALL and (scene.is_premium or _is_suited_low(scene)):
        return False  # slow play is a matter of balance, which one question cannot teach
    return any(each.id == skill for each in skills.skills_of(scene))


def _is_suited_low(scene: Scene) -> bool:
    return scene.draws_low and scene.start.suit is not None and not scene.bets


def _is_sound(scene: Scene) -> bool:
    """Whether a book would play such a hand, whatever a model of weak players may reward."""
    start = scene.start
    if scene.is_premium:
        return True
    if skills.is_dead(scene) or _is_outranked(scene):
        return False
    if not scene.hi_lo:
        return not scene.has_nothing or len(start.high_cards) >= (
            1 if scene.has_straight_draw else 3
        )
    if start.pair and start.kicker:
        return start.pair >= Rank.NINE or is_low(start.kicker.rank)
    return scene.draws_low or (start.suit is not None and len(scene.low_ranks) == 2)


def _is_outranked(scene: Scene) -> bool:
    """Whether a pair that plays for the high is under a door card that has bet.

    Against one bet, a kicker above that card or the bring-in's better price makes up for it.
    """
    pair, kicker = scene.start.pair, scene.start.kicker
    if not (pair and kicker and scene.bets) or (scene.hi_lo and is_low(pair)):
        return False
    door = scene.door_to_beat.rank
    return door > pair and (scene.bets > 1 or not (kicker.rank > door or scene.is_bring_in))


def _with_answer(found: list[_Candidate], skill: str, answer: Choice) -> list[_Candidate]:
    """Those that have it clearly, and for the reason that the skill is named for."""
    found = [each for each in found if _is_clear(each.values, answer, each.spot.bets_made)]
    if skill == skills.STEALING.id and answer is not Choice.FOLD:
        return _turned(found, what_if.first_to_act, to=[Choice.FOLD])
    if skill == skills.DEAD_CARDS.id:
        facts = dead_cards if answer is Choice.FOLD else live_cards
        others = [Choice.CALL, Choice.RAISE] if answer is Choice.FOLD else [Choice.FOLD]
        return _turned(found, lambda spot: next((f.what_if for f in facts(spot)), None), to=others)
    return found


def _is_clear(values: Values, answer: Choice, bets_made: int) -> bool:
    """A call of the bring-in may be close."""
    wrong = [Choice.FOLD]
    if answer is Choice.FOLD:
        wrong = [Choice.RAISE, Choice.CALL] if bets_made else [Choice.RAISE]
    is_wrong = all(values.result(choice) is Result.WRONG for choice in wrong)
    return is_wrong and values.best is answer and values.is_sure


def _turned(
    found: list[_Candidate], change: Callable[[Spot], WhatIf | None], to: list[Choice]
) -> list[_Candidate]:
    """Those whose answer the change turns into one of these. The narrowest wins turn first."""
    nearest = sorted(found, key=lambda each: min(map(each.values.cost, to)))
    tried = [
        (each, changed.spot) for each in nearest[:_MOST_CHANGED] if (changed := change(each.spot))
    ]
    after = zip(tried, estimate_all([spot for _, spot in tried]), strict=True)
    return [each for (each, _), at in after if at.best in to and overturns(at, each.values.best)]


def _pick(found: list[_Candidate], level: Level, rng: Random) -> _Candidate | None:
    by_kind = defaultdict(list)
    for each in found:
        by_kind[each.kind].append(each)
    shares = [of_a_kind[0].weight for of_a_kind in by_kind.values()]
    if rng.random() >= sum(shares):  # what offers only easy kinds is mostly passed over
        return None
    [of_a_kind] = rng.choices(list(by_kind.values()), shares)
    # The more that are drawn, the nearer to the border the nearest of them lies.
    return min(rng.choices(of_a_kind, k=1 + level), key=lambda each: each.gap)
