"""Dealing a spot: a line that is really played, and hole cards that make it worth asking.

Most real decisions are easy folds. So the answer is chosen first, and then cards that have it.
"""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from trainer.coach.holes import hole_classes
from trainer.coach.kinds import HandKind, kind_of
from trainer.coach.strategy import estimate_holes
from trainer.drills.base import Level
from trainer.drills.decisions import skills
from trainer.drills.decisions.decision import CLOSE_WITHIN, RIGHT_WITHIN
from trainer.drills.decisions.lines import STAKES, Line, lines_by_skill
from trainer.drills.decisions.scene import Scene
from trainer.stud.rules import Game
from trainer.stud.starts import Start
from trainer.stud.table import Table

# These keep every fixed reply near half marks, a close answer being worth half a mark.
_FOLD_SHARE = 0.49
_CALL_SHARE = 0.35  # of the hands to play, where the line has any that should only call
_STRICT_SHARE = 0.5  # of the rest, where calling must be wrong if it can be, and not just close
# A little past each grade's limit, so that no verdict hangs on the last digit.
_NOT_RIGHT, _WRONG = RIGHT_WITHIN + 0.03, CLOSE_WITHIN + 0.03
_LINES_TO_TRY = 100
_LINES_BEFORE_EASING = 5  # after so many, a hand will do that may either call or raise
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


def proposed_tables(skill: str, game: Game, level: Level, rng: Random) -> Iterator[Table]:
    """All to fold or all to play, so that refusing some does not tilt the answers."""
    to_fold = rng.random() < _FOLD_SHARE
    for fold in to_fold, not to_fold:
        for tried, stakes in enumerate(rng.choices(STAKES, k=_LINES_TO_TRY)):
            if lines := lines_by_skill(game, stakes).get(skill):
                line = rng.choice(lines)
                candidates = _candidates(line, rng)
                ways = _to_fold(candidates, rng) if fold else _to_play(candidates, rng)
                if not fold and tried >= _LINES_BEFORE_EASING:
                    ways.append([each for each in candidates if each.folding > _WRONG])
                for wanted in ways:
                    fitting = [each for each in wanted if _tests(line.scene, each, skill)]
                    if start := _pick(fitting, game, level, rng):
                        first, second = rng.sample(start[:2], 2)
                        yield line.table((first, second))
                        break


def _candidates(line: Line, rng: Random) -> list[_Candidate]:
    door = line.scene.start.door
    holes = hole_classes(door, [door, *line.scene.showing]).random_examples(rng)
    return [
        _Candidate(Start(*hole, door), *[max(values) - value for value in values])
        for hole, values in zip(
            holes, estimate_holes(line.spot, holes).values.tolist(), strict=True
        )
    ]


def _to_fold(candidates: list[_Candidate], rng: Random) -> list[list[_Candidate]]:
    """Sets of hands that would do, from the most wanted to the least."""
    folds = [each for each in candidates if not each.folding and each.raising > _WRONG]
    return _not_to_call(folds, rng)


def _to_play(candidates: list[_Candidate], rng: Random) -> list[list[_Candidate]]:
    playable = [each for each in candidates if each.folding > _WRONG]
    raises = _not_to_call([each for each in playable if not each.raising], rng)
    calls = [each for each in playable if not each.calling and each.raising > _NOT_RIGHT]
    return [calls, *raises] if rng.random() < _CALL_SHARE else [*raises, calls]


def _not_to_call(candidates: list[_Candidate], rng: Random) -> list[list[_Candidate]]:
    limits = (_WRONG, _NOT_RIGHT) if rng.random() < _STRICT_SHARE else (_NOT_RIGHT,)
    return [[each for each in candidates if each.calling > limit] for limit in limits]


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
