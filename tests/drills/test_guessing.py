"""In every drill of the registry, giving one answer every time scores little better than chance."""

from collections import Counter
from functools import cache
from math import ceil, sqrt
from random import Random
from statistics import fmean
from unittest.mock import patch

import pytest

from tests.drills import pool
from tests.drills.test_dealing import by_id, offered
from trainer.drills import dealing
from trainer.drills.base import Verdict
from trainer.drills.registry import all_drills, drill_named, skill_named
from trainer.drills.shared.decisions.valued import ValuedDrill
from trainer.lessons.lesson import Item, Lesson
from trainer.stud.rules import STANDARD, Game

SAMPLES = (36, 72, 144, 288, 576)
LEAST_OF_A_SKILL = 9
# The most that one answer may be right: in a whole drill, and in the practice of one skill.
FEW_CHOICES = (0.58, 0.62)  # two, or fold and two ways to play
MANY_CHOICES = (0.28, 0.38)
# A drill may be held to less. A new one needs no entry.
TIGHTER = {
    "tier": (0.15, 0.38),
    "bring-in": (0.26, 0.38),
    "first-to-act": (0.26, 0.38),
    "low": (0.26, 0.38),
    "best-hand": (0.02, 0.02),
    "hilo-start": (0.13, 0.32),
    "razz-start": (0.15, 0.32),
    "play-or-fold": (0.56, 0.58),
    "live-cards": (0.28, 0.33),
    "third-street": (0.55, 0.62),
}


def skills_dealt(drill, focus):
    """Each skill's share of a quiz."""
    rng = Random(1)
    with patch.object(dealing, "deal_skill", lambda skill, *_: skill.id):
        ids = [
            dealing.deal_drill(drill, rng, list(Game), STANDARD, focus=focus) for _ in range(500)
        ]
    return {skill: count / len(ids) for skill, count in Counter(ids).items()}


@cache
def responses(question):
    """How many are offered, and those that are right."""
    drill = drill_named(question.drill)
    choices = offered(drill.widget(question))  # none if cards or winners are picked
    if isinstance(drill, ValuedDrill):  # test_dealing holds its grades to these
        return len(choices), [drill.answer(question), *drill.extra_output(question)["also"]]
    tried = choices or [drill.right_response(question)]
    return len(choices), [r for r in tried if drill.grade(question, r).verdict is Verdict.RIGHT]


def best_fixed_answer(drill, focus, deals=None, samples=SAMPLES):
    """How often it is right, and its limit. Dealing stops once it is clearly under that.

    Each skill is sampled by itself, so that the practice of every other can use the same deals.
    """
    deals = deals or (pool.varied if isinstance(drill, ValuedDrill) else pool.usual)
    mix = skills_dealt(drill, focus)
    for sample in samples:
        right, limits, noise = Counter(), FEW_CHOICES, 0
        for skill, weight in mix.items():
            count = max(LEAST_OF_A_SKILL, ceil(weight * sample))
            noise += weight**2 / count
            for choices, right_ones in map(responses, deals(skill_named(skill), count)):
                limits = limits if choices in (2, 3) else MANY_CHOICES
                right.update(dict.fromkeys(right_ones, weight / count))
        share, limit = max(right.values()), TIGHTER.get(drill.id, limits)[bool(focus)]
        if share + 2 * sqrt(limit * (1 - limit) * noise) < limit:
            break
    return share, limit


@pytest.mark.parametrize("drill", all_drills(), ids=by_id)
def test_no_one_answer_pays_in_a_drill_or_in_any_of_its_skills(drill):
    for focus in (None, *drill.skills):
        share, limit = best_fixed_answer(drill, focus)
        assert share < limit, focus and focus.id


@pytest.mark.parametrize(("skill", "most"), [("first-in", 0.75), ("stealing", 0.55)])
def test_always_calling_is_marked_down_in_a_lesson_of_one_skill(skill, most):
    """First in, a call is as good as a completion with any hand worth playing."""
    drill, rng, marks = drill_named("third-street"), Random(1), {True: [], False: []}
    item = Item(drill.id, count=1, skill=f"{drill.id}/{skill}", game="stud")
    for _ in range(24):
        question = item.question(Lesson(), rng)
        assert item.skill in drill.skills_tested(question)
        marks[drill.answer(question) == "fold"].append(drill.grade(question, "call").verdict.mark)
    assert max(marks[True]) < 1
    # Weighing folds and the rest alike takes out the luck of the deal.
    assert fmean(map(fmean, marks.values())) <= most


def test_a_drill_that_favours_one_answer_is_caught():
    drill = drill_named("play-or-fold")

    def favouring_folds(skill, count):
        fair = pool.usual(skill, 2 * count)
        return [min(pair, key=drill.answer) for pair in zip(fair[::2], fair[1::2], strict=True)]

    share, limit = best_fixed_answer(drill, None, favouring_folds, samples=[72])
    assert share > limit
