import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.tools.support import right_values
from tests.web.browser.looking import (
    PHONE,
    answer_by_keyboard,
    assert_accessible,
    assert_fits,
    shown_question,
)
from trainer.stud.names import card_name
from trainer.text import render

DRILLS = ("best-hand", "showdown", "hilo-start", "play-or-fold", "live-cards", "stronger-start")
DRILLS += ("third-street", "later-street")


@pytest.mark.parametrize("drill", DRILLS)
def test_a_question_is_accessible_and_answered_by_keyboard(page, drill):
    page.goto(f"/drills/{drill}")
    assert_accessible(page)
    answer_by_keyboard(page, right_values(shown_question(page)))
    expect(page.locator("[data-result=right]")).to_be_visible()
    assert_accessible(page)


def test_folded_cards_go_out_of_sight_before_the_question_without_javascript(open_browser):
    page = open_browser(java_script_enabled=False, viewport=PHONE)
    page.goto("/drills/live-cards")
    question = shown_question(page)
    folded = [held.up[0] for held in question.table.holdings if held.folded]
    cards = [page.get_by_role("img", name=render(card_name(card)), exact=True) for card in folded]
    answer = page.get_by_role("button", name=right_values(question)[0], exact=True)
    assert [card.count() for card in cards] == [1] * len(folded) != []
    assert answer.count() == page.locator(".seat.folded:visible").count() == 0

    page.get_by_text("Watch them fold").click()

    assert [card.count() for card in cards] == [0] * len(folded)
    expect(answer).to_be_in_viewport(ratio=1)
    answer.click()
    expect(page.locator("[data-result=right]")).to_be_visible()


def test_four_whole_hands_and_both_halves_fit_a_phone_together(open_browser):
    page = open_browser(viewport=PHONE)
    page.goto("/drills/showdown?game=stud8")
    while len(shown_question(page).table.holdings) < 4:
        page.goto("/drills/showdown?game=stud8")
    assert_fits(page)
    for part in page.locator("h1, .seat, .choice").all():
        expect(part).to_be_in_viewport(ratio=1)
    for a, b in combinations([seat.bounding_box() for seat in page.locator(".seat").all()], 2):
        assert a["y"] + a["height"] <= b["y"]


def test_the_tier_chart_prints_on_one_page(page):
    page.goto("/rules#tiers")
    page.wait_for_url("**/rules/tiers#tiers")
    page.evaluate("() => { window.print = () => {}; }")
    for paper in ("A4", "Letter"):
        page.get_by_role("button", name="Print the tier chart").click()
        margin = dict.fromkeys(("top", "right", "bottom", "left"), "12mm")
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper, margin=margin))) == 1


@pytest.mark.parametrize(("scripts", "then"), [(True, []), (False, ["Space"])])
def test_enter_on_watch_them_fold_sends_no_answer(open_browser, scripts, then):
    page, sent = open_browser(java_script_enabled=scripts), []
    page.goto("/drills/live-cards")
    page.on("request", lambda request: request.method == "POST" and sent.append(request.post_data))
    page.locator("#watched").focus()
    for key in ["Enter", *then]:
        page.keyboard.press(key)
    page.locator(".count [value='1']").click()
    page.wait_for_selector("[data-result]")
    assert [data.rpartition("&")[2] for data in sent] == ["answer=1"]
