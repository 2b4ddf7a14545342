"""Bulgarian and Russian run longer than English, and must still fit."""

import pytest
from playwright.sync_api import expect

from tests.web.browser.looking import PHONE, assert_fits, shown_question, sign_up
from trainer.drills.registry import drill_ids

pytestmark = pytest.mark.parametrize("locale", ["bg-BG", "ru-RU"])

PAGES = (
    *(
        "/",
        "/drills",
        "/rules",
        *("/rules/stud-order", "/rules/tiers", "/rules/razz"),
        "/course",
        "/course/deal",
        "/review/examples",
        "/review/settings",
    ),
    *("/progress", "/progress/mistakes", "/explore?table=AsAhKd/QcQd7s&game=stud8", "/play"),
    *("/play/worked", "/play/deal?players=8&questions=off", "/lessons", "/lessons/import"),
    *(
        "/classes",
        "/settings",
        "/charts",
        "/sprint",
        "/sprint?drill=tier",
        "/explore?table=(TsTd)5c/2d/8h+folded/Ks+completes",
    ),
)
# Words broken over two lines, titles and menus cut short, a table's labels under 12 px, and pinned
# buttons that take two rows.
UNTIDY = r"""() => {
    const found = [], range = document.createRange();
    const rows = (boxes) => new Set([...boxes].map((box) => Math.round(box.top))).size;
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        for (const word of texts.currentNode.data.matchAll(/\p{L}{2,}/gu)) {
            range.setStart(texts.currentNode, word.index);
            range.setEnd(texts.currentNode, word.index + word[0].length);
            if (rows(range.getClientRects()) > 1) found.push(word[0]);
        }
    }
    for (const title of document.querySelectorAll(".run-title, h1")) {
        if (title.scrollWidth > title.clientWidth + 1) found.push(title.textContent);
    }
    const ruler = document.createElement("canvas").getContext("2d");
    for (const menu of document.querySelectorAll("select")) {
        const style = getComputedStyle(menu), px = (name) => parseFloat(style[name]);
        const width = menu.clientWidth - px("paddingLeft") - px("paddingRight");
        const lines = Math.floor((menu.clientHeight - 2 * px("paddingTop")) / px("fontSize") / 1.2);
        const text = menu.selectedOptions[0].text;
        ruler.font = style.font;
        if (menu.clientWidth && ruler.measureText(text).width > width * lines) found.push(text);
    }
    for (const label of document.querySelectorAll(".felt :not(.card, .card *, .cards)")) {
        if (parseFloat(getComputedStyle(label).fontSize) < 12) found.push(label.textContent);
    }
    const pinned = [...document.querySelectorAll(".onward > .button")];
    if (rows(pinned.map((each) => each.getBoundingClientRect())) > 1) found.push("stacked");
    return found;
}"""
SPILLING = """[...document.querySelectorAll('.choice, .button')]
    .filter(each => each.scrollWidth > each.clientWidth + 1).map(each => each.textContent)"""


def test_questions_and_feedback_fit_a_phone(open_browser, locale):
    page = open_browser(viewport=PHONE, locale=locale)
    for drill in drill_ids():
        page.goto(f"/drills/{drill}")
        while drill == "tier" and len(shown_question(page).table.holdings) < 8:
            page.goto(f"/drills/{drill}")
        assert_fits(page)
        assert page.evaluate(SPILLING) == []
        for choice in page.locator(".choice:visible").all():
            expect(choice).to_be_in_viewport(ratio=1)
        page.locator(".dont-know").click()
        expect(page.locator("html:has([data-result])")).to_have_attribute("lang", locale[:2])
        assert_fits(page)
        assert page.evaluate(UNTIDY) == [], drill


def test_every_area_fits_a_phone_and_the_menu_a_laptop(open_browser, locale):
    page = open_browser(viewport=PHONE, locale=locale)
    page.goto("/review")
    page.locator(".dont-know").click()
    page.wait_for_selector("[data-result]")
    sign_up(page, "Константин Константинов")
    for path in PAGES:
        assert page.goto(path).ok
        assert_fits(page)
        assert page.evaluate(SPILLING) == [], path
        assert page.evaluate(UNTIDY) == [], path
    page.goto("/progress")
    expect(page.locator("#now .button")).to_be_in_viewport(ratio=1)
    for width in (1024, 1152, 1280):
        page.set_viewport_size({"width": width, "height": 700})
        assert_fits(page)
