import re

from trainer.drills.registry import drill_named
from trainer.lessons.lesson import Item
from trainer.stud.notation import parse_table
from trainer.stud.rules import CARDROOM, Game
from trainer.text import render
from trainer.web.views.question import asked
from trainer.web.views.slides import note_table

DRILL = drill_named("third-street")
LINE = "(Js 6d) Jh calls / Ks completes / 2c folded / 9s calls raises"
STAKES = " | stakes 30/60 ante 5 bring-in 10"


def turns_of(view):
    return [[f"{render(turn.word)} {turn.total}" for turn in seat.turns] for seat in view.seats]


def test_the_table_shows_who_did_what_the_pot_and_the_price(app):
    with app.test_request_context():
        question = asked(DRILL.pose(parse_table(LINE + STAKES), Game.STUD, CARDROOM))
        note = note_table(Item(table=LINE + STAKES, note="A note."))
    assert question.notation == LINE + STAKES
    for view in question.table, note:
        assert turns_of(view) == [
            ["calls 10"],
            ["completes 30"],
            ["bring-in 10"],
            ["calls 10", "raises 60"],
        ]
        assert (view.betting.pot, view.betting.price) == (130, 50)


def test_a_note_with_impossible_betting_shows_its_words_and_no_pot(app):
    with app.test_request_context():
        view = note_table(Item(table="Jh / Ks completes / 2c", note="A note."))
    assert (turns_of(view), view.betting.pot) == ([[], ["completes None"], []], None)


def test_feedback_prices_every_action_and_shows_the_range(me):
    page = me.get("/drills/third-street?game=stud8")
    while "completes" not in page.soup.select_one("form[data-drill]")["data-table"]:
        page = page.answer_right().next()
    question = page.question
    assert "likely-hands" not in page.html
    values = DRILL.extra_output(question)["values"]
    worst = min(values, key=values.get)
    feedback = page.answer(worst)
    assert feedback.result == "wrong"
    for action, value in values.items():
        shown = feedback.soup.select_one(f'[data-action="{action}"] td').text
        assert float(shown.replace("\N{MINUS SIGN}", "-")) == value
    chosen = feedback.soup.select_one(".action-values .chosen")
    assert chosen["data-action"] == worst
    assert chosen.select("td")[1].text == f"{max(values.values()) - values[worst]:.2f}"
    shares = re.findall(r"(\d+)%", feedback.soup.select_one(".range-key").text)
    assert sum(map(int, shares)) == 100
    assert "low-stakes opponents, with 5% rake capped at one small bet" in feedback.text
    assert (
        feedback.soup.select_one(".action-values caption").text == "Low-stakes opponents, 5% rake"
    )


def test_the_table_setting_leads_to_what_the_model_rests_on(me):
    link = me.get("/settings").soup.select_one("#your-table a")["href"]
    path, _, anchor = link.partition("#")
    assert "157 stud hands" in me.get(path).soup.find(id=anchor).find_next("p").text


def test_a_fold_is_never_shown_beside_equity_against_random_cards(me):
    feedback = me.get("/drills/play-or-fold").answer_right()
    assert not feedback.soup.select("[data-worth]")
    assert len(feedback.soup.select(".range-picture")) == 1
    assert len(feedback.soup.select(".seat-act.completes")) == 1
