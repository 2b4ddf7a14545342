from playwright.sync_api import expect

from tests.tools.support import right_values
from tests.web.browser.looking import (
    PHONE,
    answer_by_keyboard,
    assert_accessible,
    shown_question,
)


def tap_in(page, values):
    """Counts each amount out of the rack."""
    for box, value in zip(page.locator("input[name=answer]").all(), values, strict=False):
        left = int(value)
        if left:
            box.tap()
        for chip in 500, 100, 25, 5, 1:
            count, left = divmod(left, chip)
            for _ in range(count):
                page.locator(f'[data-adds="{chip}"]').tap()


def test_amounts_are_typed_with_no_pointer(page):
    page.goto("/drills/payout?game=stud8")
    assert_accessible(page)
    answer_by_keyboard(page, right_values(shown_question(page)))
    expect(page.locator("[data-result=right]")).to_be_visible()


def test_in_a_sprint_chips_are_tapped_and_nonsense_stays_on_its_question(open_browser):
    page = open_browser(viewport=PHONE, has_touch=True)
    page.goto("/sprint?drill=side-pots&seconds=180")
    form, first = page.locator("form[data-drill]"), page.get_by_label("Main pot")
    first.fill("lots")
    first.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Main pot: “lots” is not an amount")
    expect(first).to_have_value("lots")
    page.get_by_label("Empty the box").tap()
    tap_in(page, right_values(shown_question(page)))
    expect(form).to_have_attribute("data-position", "1")
    page.get_by_role("button", name="Done").tap()
    expect(page.locator(".so-far strong")).to_have_text("1")
    expect(form).to_have_attribute("data-position", "2")
