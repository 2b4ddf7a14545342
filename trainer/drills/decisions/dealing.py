"""Dealing a spot: a line that is really played, and hole cards that make it worth asking.

Most real decisions are easy folds. So the answer is chosen first, and then cards that have it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

from trainer.coach.holes import hole_classes
from trainer.coach.kinds import HandKind, kind_of
from trainer.coach.ranges import is_rarely_played
from trainer.coach.spots import Spot
from trainer.coach.strategy import estimate_holes
from trainer.coach.values import CLOSE_WITHIN, RIGHT_WITHIN
from trainer.drills.base import Level
from trainer.drills.decisions import skills
from trainer.drills.decisions.lines import STAKES, Line, lines_by_skill
from trainer.drills.decisions.scene import Scene
from trainer.stud.conditions import Conditions
from trainer.stud.notation import format_cards
from trainer.stud.rules import Game
from trainer.stud.stakes import Stakes
from trainer.stud.starts import Start
from trainer.stud.table import Table

# These keep every fixed reply near half marks, a close answer being worth half a mark.
_FOLD_SHARE = 0.5
_CALL_SHARE = 0.3  # of the hands to play, where the line has any that should only call
# A little past each grade's limit, so that no verdict hangs on the last digit.
_NOT_RIGHT, _WRONG = RIGHT_WITHIN + 0.03, CLOSE_WITHIN + 0.03
_LEAST_PLAYED = 0.025  # of its hands with which each opponent would have acted so
_PREMIUM = 1  # small bets that a start is worth before anyone has completed
_LINES_TO_TRY = 100
_LARGEST_BRING_IN = STAKES[0]  # half a small bet
_LINES_BEFORE_EASING = 3  # after so many, a hand will do that may either call or raise
# Easy hands are dealt less often. A line that offers nothing else is mostly passed over.
_WEIGHTS_TO_PLAY = {HandKind.TRIPS: 0.02, HandKind.ACES: 0.3}
_WEIGHTS_TO_FOLD = {HandKind.NOTHING: 0.35, HandKind.HIGH_CARDS: 0.6, HandKind.TWO_LOWS: 0.6}


class _Candidate(NamedTuple):
    """A start, and what each action would cost with it."""

    start: Start
    folding: float
    calling: float
    raising: float

    @property
    def gap(self) -> float:
        """Between folding and the better way to play."""
        return max(self.folding, min(self.calling, self.raising))


def proposed_tables(
    skill: str, game: Game, level: Level, rng: Random, conditions: Conditions
) -> Iterator[Table]:
    """All to fold or all to play, so that refusing some does not tilt the answers."""
    to_fold, to_call = rng.random() < _FOLD_SHARE, rng.random() < _CALL_SHARE
    for fold in to_fold, not to_fold:
        for tried, line in enumerate(_lines(skill, game, rng, conditions)):
            candidates = _candidates(line.spot)
            if fold:
                ways = _to_fold(candidates, wrong_to_call=bool(line.scene.bets))
            else:
                ways = _to_play(candidates, line.scene, to_call, tried >= _LINES_BEFORE_EASING)
            fitting = ([each for each in way if _tests(line.scene, each, skill)] for way in ways)
            yield from _table_of(line, fitting, level, rng)


def proposed_alone(skill: str, game: Game, rng: Random, conditions: Conditions) -> Iterator[Table]:
    """For a skill that is not mixed with others.

    In a pot that nobody has entered a call is seldom worse than close, so always calling would pay.
    First in, the folds are therefore those where a call is wrong, which takes a large bring-in. In
    a steal, the hands to play are those where a call is not right.
    """
    is_first_in = skill == skills.FIRST_IN.id
    if is_first_in or skill == skills.STEALING.id:
        to_fold = rng.random() < _FOLD_SHARE
        # The same stakes for either answer, or they would give it away.
        offered = [_LARGEST_BRING_IN] if is_first_in else STAKES
        for line in _lines(skill, game, rng, conditions, offered):
            candidates = _candidates(line.spot)
            if to_fold:
                ways = _to_fold(candidates, wrong_to_call=is_first_in)[:1]
            else:
                ways = _to_play(candidates, line.scene, to_call=False, eased=is_first_in)
            yield from _table_of(line, ways, Level.NORMAL, rng)
    yield from proposed_tables(skill, game, Level.NORMAL, rng, conditions)


def _table_of(
    line: Line, ways: Iterable[list[_Candidate]], level: Level, rng: Random
) -> Iterator[Table]:
    """One with a hand from the first set that offers one, or none."""
    start = next(filter(None, (_pick(each, line.spot.game, level, rng) for each in ways)), None)
    if start and not is_rarely_played(line.spot, _LEAST_PLAYED):
        first, second = rng.sample(start[:2], 2)
        yield line.table((first, second))


def _lines(
    skill: str, game: Game, rng: Random, conditions: Conditions, offered: Sequence[Stakes] = STAKES
) -> Iterator[Line]:
    for stakes in rng.choices(offered, k=_LINES_TO_TRY):
        if lines := lines_by_skill(game, stakes).get(skill):
            line = rng.choice(lines)
            yield line._replace(spot=replace(line.spot, conditions=conditions))


# A question is dealt twice: to show it, and again to check the answer to it.
@lru_cache(maxsize=64)
def _candidates(spot: Spot) -> list[_Candidate]:
    doors = [board[0] for board in spot.boards]
    door = doors[spot.seat - 1]
    holes = hole_classes(door, doors).random_examples(Random(format_cards(doors)))
    return [
        _Candidate(Start(*hole, door), *[max(values) - value for value in values])
        for hole, values in zip(holes, estimate_holes(spot, holes).values.tolist(), strict=True)
    ]


def _to_fold(candidates: list[_Candidate], wrong_to_call: bool) -> list[list[_Candidate]]:
    """Sets of hands that would do, from the most wanted to the least.

    To call a bring-in is seldom worse than close, so against a full bet a call is made wrong.
    """
    folds = [each for each in candidates if not each.folding and each.raising > _WRONG]
    limits = (_WRONG, _NOT_RIGHT) if wrong_to_call else (_NOT_RIGHT,)
    return [[each for each in folds if each.calling > limit] for limit in limits]


def _to_play(
    candidates: list[_Candidate], scene: Scene, to_call: bool, eased: bool
) -> list[list[_Candidate]]:
    playable = [each for each in candidates if each.folding > _WRONG]
    raises = [each for each in playable if not each.raising]
    ways = [[each for each in raises if each.calling > limit] for limit in (_WRONG, _NOT_RIGHT)]
    if to_call:
        # Slow play is a matter of balance, which one question cannot teach.
        calls = [each for each in playable if not each.calling and each.raising > _NOT_RIGHT]
        ways.insert(0, [each for each in calls if not _is_slow_play(scene, each)])
    if eased:
        ways.append([each for each in playable if each.raising <= RIGHT_WITHIN])
    return ways


def _is_slow_play(scene: Scene, candidate: _Candidate) -> bool:
    is_premium = not scene.bets and candidate.folding > _PREMIUM
    return is_premium or scene._replace(start=candidate.start).has_top_pair


def _tests(scene: Scene, candidate: _Candidate, skill: str) -> bool:
    if skill == skills.betting_skill(scene).id:
        return True
    scene = scene._replace(start=candidate.start)
    if skill == skills.DEAD_CARDS.id and not candidate.folding and not skills.is_dead(scene):
        return False
    return any(each.id == skill for each in skills.skills_of(scene))


def _pick(candidates: list[_Candidate], game: Game, level: Level, rng: Random) -> Start | None:
    """First a kind of hand, so that pairs and draws are not lost among the many weak starts."""
    by_kind = defaultdict(list)
    for each in candidates:
        by_kind[kind_of(each.start, game)].append(each)
    weights = [
        (_WEIGHTS_TO_PLAY if some[0].folding else _WEIGHTS_TO_FOLD).get(kind, 1)
        for kind, some in by_kind.items()
    ]
    if rng.random() >= sum(weights):
        return None
    [of_a_kind] = rng.choices(list(by_kind.values()), weights)
    # The more that are drawn, the nearer to the border the nearest of them lies.
    return min(rng.choices(of_a_kind, k=1 + 2 * level), key=lambda each: each.gap).start
