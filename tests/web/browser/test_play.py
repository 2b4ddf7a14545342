from itertools import combinations

from playwright.sync_api import expect

from tests.tools.support import right_values
from tests.web.browser.looking import (
    PHONE,
    answer_by_keyboard,
    assert_accessible,
    assert_fits,
    press,
    shown_question,
)
from trainer.histories.phh import read_phh
from trainer.resources import DATA
from trainer.stud.rules import Game


def test_a_hi_lo_hand_is_played_by_keyboard_to_its_showdown(page):
    page.goto("/play")
    assert_accessible(page)
    page.get_by_label("Stud Hi-Lo").check()
    page.get_by_text("Stakes and table").click()
    page.get_by_label("Players, counting you").select_option("5")
    page.get_by_label("Questions during the hand").select_option("on")
    page.get_by_role("button", name="Deal").click()
    page.wait_for_selector(".scene")
    assert_accessible(page)
    asked = []
    # Now and then every opponent folds. Enter then deals the next hand.
    while not (page.locator(".division").count() and asked[-1] == "showdown"):
        if page.locator("form[data-drill]").count():
            question = shown_question(page)
            asked.append(question.drill)
            answer_by_keyboard(page, right_values(question))
        elif page.locator(".moves").count():
            if len(asked) == 3:
                assert_accessible(page)
            press(page, "c")
        else:
            press(page, "Enter")

    assert asked[-7:] == ["bring-in", "hilo-start", *["first-to-act"] * 4, "showdown"]
    answers = page.request.get("/progress/export.json").json()["answers"]
    assert [answer["result"] for answer in answers] == ["right"] * len(asked)
    division = page.locator(".division").text_content()
    expect(page.locator("[data-awaited]")).to_have_count(0, timeout=60_000)
    expect(page.locator("#decisions [data-verdict]")).not_to_have_count(0)
    for summary in page.locator(".fold > summary").all():
        summary.click()
    assert_accessible(page)

    with page.expect_download() as download:
        page.get_by_role("link", name="Download as PHH").click()
    hand = read_phh(download.value.path().read_bytes()).hand
    assert (hand.setup.game, len(hand.setup.stacks)) == (Game.STUD8, 5)
    for seat, chips, _ in hand.settlement.pots[0].awards:
        assert f"Seat {seat} wins {hand.setup.stakes.amount(chips)} with" in division
    page.locator("[data-key=e]").click()
    expect(page.locator(".takings")).to_be_visible()
    assert_accessible(page)


def test_cards_move_unless_the_learner_prefers_that_they_do_not(page):
    page.goto("/play/deal")
    card = page.locator(".seat.own .card").first
    expect(card).to_have_css("animation-name", "dealt")
    page.emulate_media(reduced_motion="reduce")
    expect(card).to_have_css("animation-name", "none")


def test_eight_seats_and_the_choices_fit_a_phone_together_without_javascript(open_browser):
    page = open_browser(viewport=PHONE, java_script_enabled=False, reduced_motion="reduce")
    page.goto("/play/deal?game=stud&players=8&questions=off")
    expect(page.locator(".moves")).to_be_visible()
    while page.locator(".moves").count():
        boxes = [part.bounding_box() for part in page.locator(".pot, .seat, .move").all()]
        for box in boxes:
            assert 0 <= box["x"] <= PHONE["width"] - box["width"]
            assert 0 <= box["y"] <= PHONE["height"] - box["height"]
        for a, b in combinations(boxes, 2):
            apart_x = a["x"] >= b["x"] + b["width"] or b["x"] >= a["x"] + a["width"]
            apart_y = a["y"] >= b["y"] + b["height"] or b["y"] >= a["y"] + a["height"]
            assert apart_x or apart_y
        with page.expect_navigation():
            page.locator(".move[data-key=c]").click()
    expect(page.locator(".lesson b")).to_be_visible(timeout=60_000)
    lesson, button = (page.locator(part).bounding_box() for part in (".lesson", ".primary"))
    assert lesson["y"] + lesson["height"] <= button["y"] <= PHONE["height"] - button["height"]
    assert len(page.locator(".turn").inner_text().split()) <= 130


def test_an_uploaded_hand_is_stepped_through_with_the_arrow_keys(page):
    names = ["<img src=x>", "W" * 60, "Мария", "عمر"]
    text = f"players = {names!r}\n".encode() + (DATA / "hands" / "worked-hand.phh").read_bytes()
    page.goto("/hands")
    page.set_input_files("#file", {"name": "hand.phh", "mimeType": "text/plain", "buffer": text})
    page.click("#upload button")
    page.goto("/hands/list")
    page.click("[data-hand] a")
    expect(page.locator(".seat").first).to_contain_text("<img src=x>")
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        press(page, key)
    expect(page.locator(".told")).to_have_text("Seat 3 brings it in for 1.00.")
    assert_accessible(page)
    page.set_viewport_size(PHONE)
    page.get_by_role("link", name="Paying the pot").click()
    expect(page.locator(".told")).to_have_text("The pot is 48.00.")
    assert_fits(page)
