import pytest
from playwright.sync_api import expect

from tests.tools.support import right_values
from tests.web.browser.looking import (
    PHONE,
    answer_by_keyboard,
    assert_accessible,
    assert_fits,
    press,
    shown_question,
    sign_up,
)

DRILLS = ("tier", "bring-in", "first-to-act", "low")


def exported(page):
    return page.request.get("/progress/export.json").json()


def test_a_quiz_by_keyboard_survives_signing_up_and_a_restart(page, server):
    page.goto(f"/quiz?count=10&drill={'&drill='.join(DRILLS)}")
    for position in range(10):
        answer_by_keyboard(page, right_values(shown_question(page)) if position else ["unknown"])
        press(page, "Enter")
    expect(page.locator("h1")).to_have_text("You scored 9 out of 10")
    assert_accessible(page)
    sign_up(page, "Мария")
    assert_accessible(page)
    page.goto("/")
    assert_accessible(page)

    assert server.stop() == 0
    server.start()

    data = exported(page)
    assert data["name"] == "Мария"
    assert [answer["result"] for answer in data["answers"]] == ["wrong"] + ["right"] * 9
    assert {answer["drill"] for answer in data["answers"]} == set(DRILLS)


def test_a_double_click_and_back_count_once(page):
    page.goto("/drills/tier")
    page.get_by_role("button", name="I don't know").dblclick()
    page.wait_for_selector("[data-result]")
    page.reload()
    page.go_back()
    expect(page.locator("[data-result=wrong]")).to_be_visible()
    assert len(exported(page)["answers"]) == 1


def test_a_question_works_without_javascript(open_browser):
    page = open_browser(java_script_enabled=False)
    page.goto("/drills/low")
    while (values := right_values(shown_question(page))) == ["none"]:
        page.goto("/drills/low")
    for value in values:
        page.check(f'[value="{value}"]')
    page.get_by_role("button", name="Check these cards").click()
    expect(page.locator("[data-result=right]")).to_be_visible()


def test_the_time_zone_comes_from_the_browser(open_browser):
    page = open_browser(timezone_id="Europe/Sofia")
    page.goto("/")
    page.goto("/settings")
    expect(page.locator("#time_zone option:checked")).to_contain_text("Europe/Sofia")


@pytest.mark.parametrize("drill", DRILLS[:3])
def test_eight_seats_and_the_choices_fit_a_phone_together(open_browser, drill):
    page = open_browser(viewport=PHONE)
    page.goto(f"/drills/{drill}")
    while len(shown_question(page).table.holdings) < 8:
        page.goto(f"/drills/{drill}")
    assert_fits(page)
    for part in page.locator("h1, .seat, [name=answer]").all():
        expect(part).to_be_in_viewport(ratio=1)
    boxes = [seat.bounding_box() for seat in page.locator(".seat").all()]
    for index, a in enumerate(boxes):
        for b in boxes[:index]:
            apart_x = a["x"] >= b["x"] + b["width"] or b["x"] >= a["x"] + a["width"]
            apart_y = a["y"] >= b["y"] + b["height"] or b["y"] >= a["y"] + a["height"]
            assert apart_x or apart_y


@pytest.mark.parametrize("drill", DRILLS)
def test_questions_and_feedback_are_accessible(page, drill):
    page.goto(f"/drills/{drill}?count=5")
    assert_accessible(page)
    with page.expect_navigation():
        page.locator("button[name=answer]").first.click()
    assert_accessible(page)


def test_the_other_pages_are_accessible(page):
    for path in ("/", "/drills", "/rules", "/settings", "/sign-in", "/sign-up", "/recover", "/no"):
        page.goto(path)
        page.evaluate("document.querySelectorAll('main details').forEach(each => each.open = true)")
        assert_accessible(page)
    sign_up(page, "A rather long name for a small phone bar")
    for path in ("/settings", "/account/password", "/account/recovery-code", "/account/delete"):
        page.goto(path)
        assert_accessible(page)
