"""What the course's notes and the rules page show."""

import pytest
from bs4 import BeautifulSoup

from trainer.web.views.notes import note_html


@pytest.mark.parametrize(
    ("notation", "down", "left"),
    [
        ("(6s Ah) 6d", ["six of spades, face down", "ace of hearts, face down"], "6 A 6"),
        ("(?? ??) Kd", ["face-down card"] * 2, "? ? K"),
        ("(K? ??) Kd", [], "(K? ??) K"),
    ],
)
def test_a_note_draws_down_cards_in_place_of_parentheses(app, notation, down, left):
    with app.test_request_context():
        app.preprocess_request()
        note = BeautifulSoup(note_html(f"`{notation}`"), "html.parser")
    assert [card["aria-label"] for card in note.select(".pip.down")] == down
    assert note.text.strip() == left


@pytest.mark.parametrize(("rules", "section"), [("standard", "suits"), ("seat-order", "ties")])
def test_tied_door_cards_illustrate_the_suits_only_where_suits_settle_them(me, rules, section):
    me.get("/settings").submit(rules=rules)
    examples = me.get("/rules").soup.select(".worked")
    [tied] = [each for each in examples if "tie for the lowest door card" in each.text]
    assert tied.find_previous("h3")["id"] == section
