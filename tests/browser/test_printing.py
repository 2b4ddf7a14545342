import re

from tests.browser.looking import sign_up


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
