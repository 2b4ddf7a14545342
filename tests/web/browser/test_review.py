from playwright.sync_api import expect

from tests.tools.support import right_values
from tests.web.browser.looking import answer_by_keyboard, assert_accessible, press, shown_question


def test_a_whole_review_and_then_the_progress_page(page):
    for path in ("/progress", "/review/settings", "/review/examples"):
        page.goto(path)
        assert_accessible(page)
    press(page, "Enter")
    assert_accessible(page)
    answer_by_keyboard(page, ["unknown"])
    assert_accessible(page)
    press(page, "t")
    expect(page.get_by_role("img", name="the changed card")).to_have_count(1)
    assert_accessible(page)
    while page.locator("form[data-drill]").count():
        answer_by_keyboard(page, right_values(shown_question(page)))
        press(page, "Enter")
    expect(page.get_by_text("Today's review is done")).to_be_visible()
    assert_accessible(page)

    page.get_by_role("link", name="See my progress").click()
    # Four skills of two questions, and the twin of the miss.
    expect(page.locator(".figures")).to_contain_text("Answers9")
    expect(page.locator("#improving")).to_contain_text("88%")  # the twin is left out
    expect(page.get_by_role("img", name="You studied on 1 day")).to_be_visible()
    assert_accessible(page)
    for path in ("/progress/mistakes", "/"):
        page.goto(path)
        assert_accessible(page)
