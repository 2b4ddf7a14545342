"""A second tap or key press does nothing on the page that has just replaced the first."""

from playwright.sync_api import expect

from tests.web.browser.looking import PHONE, press, settle

HAND = "/play/deal?game=stud&players=8&questions=off"
COVER_THE_PAGE = "(link) => (link.style.cssText = 'position: fixed; inset: 0; z-index: 50')"
# Counts what reaches a control, and stops it there.
COUNT_CLICKS = """() => {
  window.clicks = 0;
  addEventListener("click", (event) => {
    if (!event.target.closest("a, button")) return;
    clicks += 1;
    event.preventDefault();
    event.stopPropagation();
  }, true);
}"""


def middle_of(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def at(page, position):
    expect(page.locator("form[data-drill]")).to_have_attribute("data-position", str(position))


def test_two_taps_make_one_move(open_browser):
    page = open_browser(guarded=True, viewport=PHONE, has_touch=True)
    page.goto(HAND)
    x, y = middle_of(page.locator(".move[data-key=c]"))
    with page.expect_navigation():
        page.touchscreen.tap(x, y)
    page.evaluate(COUNT_CLICKS)
    # Wherever this deal has put the next page's buttons, one is now under the finger.
    page.locator(".brand").evaluate(COVER_THE_PAGE)
    page.clock.run_for(350)
    page.touchscreen.tap(x + 15, y - 10)
    assert page.evaluate("clicks") == 0
    page.touchscreen.tap(x, y - 200)
    assert page.evaluate("clicks") == 1
    settle(page)
    page.touchscreen.tap(x, y)
    assert page.evaluate("clicks") == 2


def test_enter_pressed_twice_or_held_does_not_skip_the_feedback(open_browser):
    page = open_browser(guarded=True)
    page.goto("/drills/best-hand")
    for key in "12345":
        page.keyboard.press(key)
    press(page, "Enter")
    page.evaluate(COUNT_CLICKS)
    page.clock.run_for(350)
    page.keyboard.down("Enter")
    settle(page)
    page.keyboard.down("Enter")
    assert page.evaluate("clicks") == 0
    page.keyboard.up("Enter")
    page.keyboard.press("Enter")
    assert page.evaluate("clicks") == 1


def test_a_key_pressed_twice_answers_one_question_of_a_sprint(open_browser):
    page = open_browser(guarded=True)
    page.goto("/sprint?drill=bring-in&seconds=180")
    page.keyboard.press("1")
    at(page, 2)
    page.evaluate(COUNT_CLICKS)
    page.keyboard.press("1")
    assert page.evaluate("clicks") == 0
    settle(page)
    page.keyboard.press("1")
    assert page.evaluate("clicks") == 1


def test_a_key_meant_for_a_question_that_has_just_run_out_does_not_skip_its_answer(open_browser):
    page = open_browser(guarded=True)
    page.goto("/drills/best-hand?seconds=2")
    with page.expect_navigation():
        page.clock.fast_forward(2100)
    page.evaluate(COUNT_CLICKS)
    page.keyboard.press("Enter")
    page.mouse.click(*middle_of(page.locator("[rel=next]")))
    assert page.evaluate("clicks") == 0
    settle(page)
    page.keyboard.press("Enter")
    assert page.evaluate("clicks") == 1
