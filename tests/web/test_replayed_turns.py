"""The reason and the ranges at the learner's turns in a hand that is stepped through."""

import re

import pytest

from tests.own_hands.uploading import upload
from tests.tools.support import Visitor
from tests.web.test_explore import texts
from tests.web.test_play import _opponents_who_stay, deal, pages_to_the_end  # noqa: F401
from trainer.services import odds

# Seat 3 calls a paired king down with nines, and seat 2 has folded.
HAND = """variant = "F7S"
antes = [2, 2, 2]
bring_in = 10
small_bet = 20
big_bet = 40
starting_stacks = [2000, 2000, 2000]
actions = [
  "d dh p1 {holes}Kd", "d dh p2 ????3c", "d dh p3 9s9d4h", "p2 pb", "p3 cc", "p1 cbr 20", "p2 f",
  "p3 cc", "d dh p1 7s", "d dh p3 Jc", "p1 cbr 20", "p3 cc", "d dh p1 Kh", "d dh p3 2d",
  "p1 cbr 40", "p3 f",
]
"""


def turns_of(me, holes="????"):
    upload(me, text=HAND.format(holes=holes))
    page = me.get(me.get("/hands/list").soup.select_one("[data-hand] a")["href"])
    if page.has(".seat-choice"):
        page = page.submit(".seat-choice", seat="3")
    return [link["href"] for link in page.soup.select("#decisions strong a")]


def test_each_turn_has_the_ranges_of_the_seats_still_in_under_their_own_numbers(me):
    first, *later = map(me.get, turns_of(me))
    assert not first.has(".range-picture")  # only the bring-in has put money in
    steps = []
    for page in later:
        [picture] = page.soup.select("#decision .range-picture")
        assert picture["data-seat"] == "1" and "Seat 1 probably holds" in picture.text
        assert set(re.findall(r"[Ss]eat (\d)", *texts(page, "[data-reason]"))) <= {"1"}
        steps.append(len(picture.select("tr")))
    assert steps == [2, 4, 6]  # a card and a bet on each street so far
    assert texts(later[-1], "[data-reason] strong") == ["The best play is to fold."]


def test_the_opponents_hole_cards_change_nothing(me, app):
    shown = [
        texts(each.get(turns_of(each, holes)[-1]), "#decision")
        for each, holes in ((me, "KsKc"), (Visitor(app), "5c6h"))
    ]
    assert shown[0] == shown[1] != []


def test_at_another_table_only_the_turn_shown_is_valued_and_after_its_cards(me, monkeypatch):
    *_, last = turns_of(me)
    me.get("/settings").submit(opponents="strong")
    asked, valued = [], odds.valued
    monkeypatch.setattr(odds, "valued", lambda decision: asked.append(decision) or valued(decision))
    page = me.get(last)
    assert not asked and not page.has("#decision .prices") and "Open a turn" in page.text
    with odds.turn():
        assert page.follow("Show the values").has("[data-awaited]")
    page = page.follow("Show the values")
    assert [decision.street for decision in asked] == [5]
    assert page.has("#decision .prices") and page.has("#decision .range-picture")
    assert "Strong opponents, no rake" in page.soup.select_one("#decision").text


@pytest.mark.parametrize("game", ["stud8", "razz"])
def test_a_played_hand_has_them_too(me, game):
    *_, end = pages_to_the_end(deal(me, game=game, players=2, questions="off"))
    page = me.get(f"{end.url}?step=1").follow("Fourth street")
    while not page.has("#decision"):
        page = page.next()
    page = page.follow("Show the values")
    assert [each["data-seat"] for each in page.soup.select(".range-picture")] == ["2"]
    assert page.has("[data-reason]")
