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
from trainer.stud.cards import Card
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
_KIND_WEIGHTS = {HandKind.TRIPS: 0.1, HandKind.ACES: 0.4}  # these are seldom hard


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
        for stakes in rng.choices(STAKES, k=_LINES_TO_TRY):
            if lines := lines_by_skill(game, stakes).get(skill):
                line = rng.choice(lines)
                if hole := _hole_for(line, skill, level, rng, fold=fold):
                    yield line.table(hole)


def _hole_for(
    line: Line, skill: str, level: Level, rng: Random, *, fold: bool
) -> tuple[Card, Card] | None:
    door, game = line.scene.start.door, line.spot.game
    holes = hole_classes(door, [door, *line.scene.showing]).random_examples(rng)
    candidates = [
        _Candidate(Start(*hole, door), *(max(values) - value for value in values))
        for hole, values in zip(
            holes, estimate_holes(line.spot, holes).values.tolist(), strict=True
        )
    ]
    for wanted in _wanted(candidates, rng, fold=fold):
        by_kind = defaultdict(list)
        for each in wanted:
            if _tests(line.scene, each.start, skill, fold=fold):
                by_kind[kind_of(each.start, game)].append(each)
        if by_kind:
            [kind] = rng.choices(list(by_kind), [_KIND_WEIGHTS.get(kind, 1) for kind in by_kind])
            # The more that are drawn, the nearer to the border the nearest of them lies.
            drawn = rng.choices(by_kind[kind], k=1 + 2 * level)
            first, second = rng.sample(min(drawn, key=lambda each: each.gap).start[:2], 2)
            return first, second
    return None


def _wanted(candidates: list[_Candidate], rng: Random, *, fold: bool) -> list[list[_Candidate]]:
    """Those that would do, from the most wanted to the least."""
    if fold:
        fitting = [each for each in candidates if not each.folding and each.raising > _WRONG]
    else:
        fitting = [each for each in candidates if not each.raising and each.folding > _WRONG]
    limits = (_WRONG, _NOT_RIGHT) if rng.random() < _STRICT_SHARE else (_NOT_RIGHT,)
    ways = [[each for each in fitting if each.calling > limit] for limit in limits]
    if fold:
        return ways
    calls = [
        each
        for each in candidates
        if not each.calling and each.folding > _WRONG and each.raising > _NOT_RIGHT
    ]
    return [calls, *ways] if rng.random() < _CALL_SHARE else [*ways, calls]


def _tests(scene: Scene, start: Start, skill: str, *, fold: bool) -> bool:
    if skill == skills.betting_skill(scene).id:
        return True
    scene = scene._replace(start=start)
    if skill == skills.DEAD_CARDS.id and fold and not skills.is_dead(scene):
        return False
    return any(each.id == skill for each in skills.skills_of(scene))
