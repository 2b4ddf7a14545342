"""The tallest tables still leave the verdict, its reason and the way on in view."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.tools.support import right_values, wrong_values
from tests.web.browser.looking import PHONE, answer_by_keyboard, press, shown_question, sign_up
from trainer.drills.base import Level
from trainer.drills.dealing import deal_drill
from trainer.drills.registry import drill_named
from trainer.stud.notation import format_table
from trainer.stud.rules import STANDARD, Game

PAYOUT = (
    "(Ac 2d) 3h 4s 7c Kd (Jh) paid 10 / 9h paid 2 folded / (Qs Qh) Qd 9c 8d 2h (3c) paid 25 / "
    "Th paid 4 folded / (As 2s) 3s 4d 7d Kc (Jc) paid 61 / 6c paid 7 folded / "
    "(Ks Kh) 5c 5d 6h 8s (Ts) paid 61 / Td paid 2 folded"
)
SIDE_POTS = " / ".join(f"{rank}c paid {min(int(rank), 8) * 45}" for rank in "23456789")
SHOWDOWN = (
    "(Ac 2d) 3h 4s 7c Kd (Jh) / (Qs Qh) Qd 9c 8d 2h (3c) / (As 2s) 3s 4d 7d Kc (Jc) / "
    "(Ks Kh) 5c 5d 6h 8s (Ts) / (Ah Ad) 9h 9d 6c Th (Td) / (2c 3d) 4c 5h 6d 8h (Js) / "
    "(4h 5s) 6s 7h 8c 9s (Tc) / Jd folded"
)
# Whether the element is wholly on the screen, with nothing drawn over its corners.
IS_SEEN = """element => {
    const {left, top, right, bottom} = element.getBoundingClientRect(), inset = 4;
    return [[left + inset, top + inset], [right - inset, bottom - inset]]
        .every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
}"""


def fullest(drill):
    rng, games = Random(0), [Game.STUD8]
    dealt = (deal_drill(drill_named(drill), rng, games, STANDARD, Level.HARD) for _ in range(5))
    tables = (question.table for question in dealt)
    return format_table(max(tables, key=lambda table: (len(table.live), len(table.holdings))))


def assert_seen(page, selector):
    assert page.locator(selector).count()
    for part in page.locator(selector).all():
        assert part.evaluate(IS_SEEN), (page.url, part.inner_text())


@pytest.mark.parametrize(
    "drill", ["payout", "side-pots", "showdown", "later-street", "third-street"]
)
def test_nothing_that_matters_needs_a_scroll_on_a_phone(open_browser, drill):
    written = {"payout": PAYOUT, "side-pots": SIDE_POTS, "showdown": SHOWDOWN}
    page, row = (
        open_browser(viewport=PHONE),
        f"{drill},stud8,{written.get(drill) or fullest(drill)}",
    )
    sign_up(page, "Teacher")
    page.goto("/lessons/import")
    page.fill("#cells", f"drill,game,table\n{row}\n{row}")
    page.locator("#source button").first.click()
    page.click("#reading [value=save]")
    page.get_by_role("link", name="Preview as a student").click()
    for values in (wrong_values, right_values):
        expect(page.locator("form[data-drill]")).to_be_visible()
        if drill in ("payout", "side-pots"):
            assert_seen(page, ".boxes [type=text], .choice")
        answer_by_keyboard(page, values(shown_question(page)))
        for language in ("en", "bg", "ru"):
            page.goto(f"{page.url.partition('?')[0]}?lang={language}")
            assert_seen(page, "h1, .gist, [rel=next]")
        press(page, "Enter")
