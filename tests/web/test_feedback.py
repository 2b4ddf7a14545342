"""Feedback is a verdict, one reason and the way on. The rest is folded away."""

from random import Random

import pytest

from tests.tools.support import right_values
from trainer.drills.registry import all_drills, drill_named
from trainer.text import render

MOST_WORDS = 130


def wrong_values(question):
    """A real attempt, which is told more than "I don't know" is."""
    drill, right, rng = drill_named(question.drill), right_values(question), Random(0)
    widget = drill.widget(question)
    if widget.kind == "amounts":
        return [
            str(int(value) + 100 * bool(int(value) or not at)) for at, value in enumerate(right)
        ]
    if widget.kind == "winners":
        half = "high" if widget.with_high else "low"
        tries = [[f"{half}-{seat}"] for seat in widget.seats]
    elif widget.kind == "cards":
        tries = [[card.code for card in rng.sample(widget.cards, 5)] for _ in range(20)]
    elif widget.kind == "seat":
        tries = [[str(seat)] for seat in question.table.live]
    else:
        tries = [[option.value] for option in reversed(widget.options)]
    grades = ((each, drill.grade(question, drill.read_response(question, each))) for each in tries)
    return next(each for each, grade in grades if grade.verdict != "right")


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


@pytest.mark.parametrize("drill", ["tier", "payout", "third-street"])
def test_no_reason_is_lost_or_said_twice(me, drill):
    page = me.get(f"/drills/{drill}")
    question, values = page.question, wrong_values(page.question)
    explanation = drill_named(drill).explain(question)
    said = page.answer(*values).soup.select(".gist .reason, details .reasons li")
    assert len(said) == 1 + len(explanation.reasons) + len(explanation.more)


def test_the_one_reason_of_a_miss_is_about_the_cards_and_not_general_advice(me):
    page = me.get("/drills/third-street")
    gist = page.answer(*wrong_values(page.question)).soup.select_one(".gist")
    assert "small bets" in gist.select_one(".yours").text and "On average" not in gist.text

    page = me.get("/drills/side-pots")
    values = wrong_values(page.question)
    note = drill_named("side-pots").grade(page.question, " ".join(values)).note
    assert page.answer(*values).soup.select_one(".gist .reason").text == render(note)
