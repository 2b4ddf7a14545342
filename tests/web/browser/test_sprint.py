from playwright.sync_api import expect

from tests.tools.support import right_values
from tests.web.browser.looking import PHONE, assert_accessible, shown_question


def at(page, position):
    expect(page.locator("form[data-drill]")).to_have_attribute("data-position", str(position))


def test_by_touch_the_next_question_does_not_wait_for_the_server(open_browser):
    page = open_browser(viewport=PHONE, has_touch=True)
    with page.expect_request_finished(lambda request: "/ahead" in request.url):
        page.goto("/sprint?drill=bring-in&seconds=180")
    held = []
    page.route("**/runs/*/1?*", lambda route: held.append(route), times=1)
    [seat] = right_values(shown_question(page))
    page.locator(f'[name=answer][value="{seat}"]').tap()
    at(page, 2)
    expect(page.locator(".so-far strong")).to_have_text("0")

    held[0].abort()
    expect(page.get_by_role("alert")).to_contain_text("did not reach the server")
    at(page, 1)
    page.locator(f'[name=answer][value="{seat}"]').tap()
    expect(page.locator(".so-far strong")).to_have_text("1")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert_accessible(page)


def test_by_keyboard_to_the_end(page):
    page.goto("/sprint?drill=best-hand&seconds=60")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Pick exactly 5 cards")
    for position in (1, 2):
        for card in right_values(shown_question(page)):
            page.keyboard.press(page.locator(f'[value="{card}"]').get_attribute("data-key"))
        expect(page.locator("output")).to_have_text("5/5")
        page.keyboard.press("Enter")
        at(page, position + 1)
    while not page.locator(".time-up, [data-score]").count():
        page.keyboard.press("d")
        page.wait_for_timeout(100)
    expect(page.locator("[data-score]")).to_have_attribute("data-score", "2", timeout=30_000)
    assert_accessible(page)


def test_a_sprint_that_ends_offline_waits_to_show_its_score(page):
    page.clock.install()
    page.goto("/sprint?drill=bring-in&seconds=30")
    page.context.set_offline(True)
    page.clock.fast_forward(31_000)
    expect(page.get_by_text("when the connection is back")).to_be_visible()
    with page.expect_navigation() as navigation:
        page.context.set_offline(False)
        page.clock.fast_forward(2000)
    assert navigation.value.ok


def test_a_time_limit_shows_the_answer_when_it_runs_out(page):
    page.goto("/drills/bring-in?seconds=2")
    expect(page.locator("h1")).to_contain_text("Time ran out", timeout=30_000)
    with page.expect_navigation():
        page.keyboard.press("l")
    expect(page.locator("form[data-drill]:not([data-seconds-left])")).to_be_visible()
