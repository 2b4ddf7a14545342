"""In every drill of the registry, giving one answer every time scores little better than chance."""

from collections import Counter
from math import sqrt
from random import Random
from statistics import fmean

import pytest

from tests.drills.test_dealing import by_id, offered
from trainer.drills.base import Verdict
from trainer.drills.dealing import deal_drill
from trainer.drills.registry import all_drills, drill_named
from trainer.lessons.lesson import Item, Lesson
from trainer.stud.rules import STANDARD, Game

BATCH = 50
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
    "play-or-fold": (0.56, 0.58),
    "live-cards": (0.28, 0.33),
    "third-street": (0.55, 0.62),
}


def best_fixed_answer(drill, focus, most_deals=600):
    """How often it is right, and its limit. Dealing stops once it is clearly under that."""
    rng, right, limits = Random(1), Counter(), FEW_CHOICES
    for dealt in range(BATCH, most_deals + 1, BATCH):
        for _ in range(BATCH):
            question = deal_drill(drill, rng, list(Game), STANDARD, focus=focus)
            choices = offered(drill.widget(question))  # none if cards or winners are picked
            if len(choices) not in (2, 3):
                limits = MANY_CHOICES
            for response in choices or [drill.right_response(question)]:
                right[response] += drill.grade(question, response).verdict is Verdict.RIGHT
        share, limit = max(right.values()) / dealt, TIGHTER.get(drill.id, limits)[bool(focus)]
        if share + 2 * sqrt(limit * (1 - limit) / dealt) < limit:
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


def test_a_drill_that_favours_one_answer_is_caught(monkeypatch):
    drill = drill_named("play-or-fold")
    fair_deal = drill.deal

    def favouring_folds(*args):
        return min((fair_deal(*args) for _ in range(2)), key=drill.answer)

    monkeypatch.setattr(drill, "deal", favouring_folds)
    share, limit = best_fixed_answer(drill, None, most_deals=100)
    assert share > limit
