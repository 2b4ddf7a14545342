"""Feedback is a verdict, one reason and the way on. The rest is folded away."""

import pytest

from tests.tools.support import right_values, wrong_values
from trainer.drills.registry import all_drills, drill_named
from trainer.stud.notation import parse_table
from trainer.text import render
from trainer.web.views.question import explained

MOST_WORDS = 130


def words_in_view(page):
    main = page.soup.main
    for hidden in main.select(".table, details:not([open]) > :not(summary)"):
        hidden.extract()
    return len(main.get_text(" ").split())


@pytest.mark.parametrize("drill", all_drills(), ids=lambda drill: drill.id)
def test_feedback_is_short_in_every_language(me, drill):
    for game in drill.games:
        page = me.get(f"/drills/{drill.id}?game={game}&lang=en")
        for values in (right_values, wrong_values):
            feedback = page.answer(*values(page.question))
            assert (feedback.result == "right") == (values is right_values)
            for language in ("bg", "ru", "en"):
                shown = me.get(f"{feedback.url}?lang={language}")
                assert len(shown.soup.select(".gist .reason")) == 1
                assert words_in_view(shown) <= MOST_WORDS, shown.text
            page = feedback.next()


@pytest.mark.parametrize("drill", ["side-pots", "betting"])
def test_a_miss_leads_with_its_misunderstanding_and_loses_no_reason(me, drill):
    page, asked = me.get(f"/drills/{drill}"), drill_named(drill)
    question, values = page.question, wrong_values(page.question)
    feedback = page.answer(*values)
    note = asked.grade(question, asked.read_response(question, values)).note
    assert feedback.soup.select_one(".gist .reason").text == render(note)
    whole = feedback.soup.select_one(".reply").text
    assert all(render(each) in whole for each in asked.explain(question).sentences())


@pytest.fixture
def reasons_after(app):
    def reasons(table, choice):
        question = drill_named("third-street").pose(parse_table(table))
        with app.test_request_context():
            return [render(each) for each in explained(question, choice).reasons]

    return reasons


def test_a_decision_is_told_a_reason_in_these_cards_before_general_advice(reasons_after):
    first, *_, last = reasons_after("(9s 4d) Jh / 2c / Ks completes", "call")
    assert "make no pair" in first and "need too much help" in last


def test_a_call_in_place_of_a_raise_is_told_why_to_raise_and_only_once(reasons_after):
    table = "(Ks 4d) Kh / 2c / 9s folded / 7d folded"
    first, *rest = reasons_after(table, "call")
    assert "Make worse hands pay" in first and "Make worse hands pay" not in " ".join(rest)
