import re

from playwright.sync_api import expect

from tests.web.browser.looking import sign_up


def test_a_short_answer_key_prints_on_one_page(page):
    sign_up(page, "Teacher")
    page.goto("/lessons")
    page.locator("form[action='/course/deal']").evaluate("form => form.submit()")
    page.get_by_role("link", name="Worksheet").click()
    page.evaluate("window.print = () => {}")
    page.emulate_media(media="print")
    assert page.locator("#sheet").is_visible() and not page.locator("#key h2").is_visible()
    page.emulate_media(media="null")
    page.get_by_text("The key", exact=True).click()
    page.get_by_role("button", name="Print the key").click()
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1


def test_a_tables_labels_print_in_black_on_white(page):
    sign_up(page, "Teacher")
    page.goto("/lessons/import")
    page.fill("#cells", "table,note\n(9s 9h) 4d / 2c / Ac completes / 5h folded,Look.")
    page.locator("#source button").first.click()
    page.click("#reading [value=save]")
    page.get_by_role("link", name="Worksheet").click()
    page.emulate_media(media="print")
    for label in (".seat-act.bring-in", ".seat-note", ".in-pot"):
        expect(page.locator(label)).to_have_css("color", "rgb(0, 0, 0)")
        expect(page.locator(label)).to_have_css("background-color", "rgba(0, 0, 0, 0)")
