"""Drilling a leak after third street."""

from random import Random

import pytest

from tests.own_hands.uploading import RIVERS, file_of, upload, wait_for_jobs
from trainer.drills.registry import drill_named
from trainer.own_hands.practice import fresh_question, wanted_answers
from trainer.own_hands.situations import Habit
from trainer.stud.conditions import TableKind
from trainer.stud.rules import STANDARD, Game


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize("table", [TableKind.STRONG, TableKind.LOW_STAKES_RAKE])
@pytest.mark.parametrize(
    ("leak", "better"),
    [
        *((f"{street}.facing-bet.any.call", "fold") for street in (4, 5, 6, 7)),
        *((f"{street}.unbet.any.call", "raise") for street in (4, 5, 6, 7)),
    ],
)
def test_fresh_deals_are_of_the_leaks_own_kind_and_have_both_answers(game, table, leak, better):
    habit, drill, rng = Habit.named(f"{game}.{leak}"), drill_named("later-street"), Random(leak)
    answers = []
    for wanted in wanted_answers(habit, [better], 5, rng):
        question = fresh_question(habit, habit.skill, wanted, STANDARD, table.conditions, rng)
        assert question.game is game and len(question.table.holdings[0].dealt) == habit.street
        assert ("fold" in drill.values(question).of) == ("facing" in leak)
        answers.append(drill.answer(question))
    assert sorted([answers.count("call"), answers.count(better)]) == [2, 3]


@pytest.mark.parametrize("game", Game)
def test_fresh_deals_on_third_street_have_both_answers_too(game):
    habit, rng = Habit.named(f"{game}.3.facing-completion.nothing.call"), Random(0)
    conditions = TableKind.LOW_STAKES_RAKE.conditions
    for wanted in ("fold", "call"):
        question = fresh_question(habit, habit.skill, [wanted], STANDARD, conditions, rng)
        assert (question.game, drill_named("third-street").answer(question)) == (game, wanted)


def test_a_river_leak_is_drilled_on_own_spots_at_their_own_cost_and_then_afresh(app, me):
    lost = [case["phh"] for case in RIVERS if (case["game"], case["kind"]) == ("stud", "lost")]
    page = upload(me, *(file_of(f"{n}.phh", text) for n, text in enumerate(lost[:3])))
    page.submit("#pick-player", player="1:")
    wait_for_jobs(app)
    page = me.get(me.get("/hands").soup.select_one("[data-leak^='stud.7'] .actions a")["href"])
    while page.question:
        page = page.answer("call").next()
    answers = me.answers()
    assert {each["skill"] for each in answers} == {"later-street/river-call"}
    assert [(each["role"], each["cost"]) for each in answers[:3]] == [("retry", 2)] * 3
    assert {each["expected"] for each in answers[3:]} == {"call", "fold"}
