"""What must hold for every drill in the registry."""

import pytest

from tests.drills import pool
from trainer.drills.registry import all_drills, drill_named, skill_named
from trainer.drills.widgets import OneChoice, OneSeat
from trainer.stud.notation import format_table, parse_table
from trainer.text import render
from trainer.web.views.rule_pages import PAGE_OF

SKILLS = [skill for drill in all_drills() for skill in drill.skills]


def by_id(value):
    return value.id


def deals(skill, each=8):
    """So many for each level and rule set."""
    each = 1 if skill.drill == "third-street" else each  # every deal asks the coach several times
    return pool.varied(skill, each * len(pool.SETTINGS))


def offered(widget):
    if isinstance(widget, OneChoice):
        return [option.value for option in widget.options]
    return [str(seat) for seat in widget.seats] if isinstance(widget, OneSeat) else []


@pytest.mark.parametrize("skill", SKILLS, ids=by_id)
def test_a_deal_reads_back_and_its_solution_is_graded_right(skill):
    drill = drill_named(skill.drill)
    for question in deals(skill):
        shown = drill.pose(
            parse_table(format_table(drill.visible(question))), question.game, question.rules
        )
        assert drill.answer(shown) == drill.answer(question)
        assert skill.id in drill.skills_tested(shown)
        response = drill.read_response(question, drill.right_response(question).split())
        assert drill.grade(question, response).verdict == "right"
        explanation = drill.explain(question)
        assert render([explanation.headline, *explanation.reasons]).endswith(".")
        assert set(explanation.cards) <= set(question.table.cards())
        assert explanation.rule in PAGE_OF


@pytest.mark.parametrize("skill", SKILLS, ids=by_id)
def test_every_other_choice_gets_a_named_misunderstanding(skill):
    drill = drill_named(skill.drill)
    for question in deals(skill, each=4):
        right, extra = {drill.right_response(question)}, drill.extra_output(question)
        if "values" in extra:  # actions of nearly equal value are all right
            right.update(extra["also"])
        for response in set(offered(drill.widget(question))) - right:
            grade = drill.grade(question, response)
            assert grade.verdict != "right"
            assert grade.mistake in drill.mistakes
            assert render(grade.note).endswith(".")


@pytest.mark.parametrize("drill", all_drills(), ids=by_id)
def test_a_drills_example_is_a_question_it_can_ask(drill):
    assert drill.pose(parse_table(drill.example)).skill in [skill.id for skill in drill.skills]


def test_tie_and_ace_skills_deal_ties_and_aces():
    for question in deals(skill_named("bring-in/suit-tie")):
        lowest, second, *_ = sorted(card.rank for card in question.table.cards())
        assert lowest == second
    for question in deals(skill_named("bring-in/ace-is-high")):
        assert "A" in format_table(question.table)
