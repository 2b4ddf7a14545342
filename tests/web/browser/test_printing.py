import re
from contextlib import closing
from datetime import UTC, datetime
from random import Random

from playwright.sync_api import expect

from tests.tools.benchmarks.gradebook import add_class
from tests.web.browser.looking import PHONE, assert_fits, sign_up
from trainer.store import learners
from trainer.store.database import connect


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


def test_thirty_students_and_twenty_assignments_fit_a_laptop_and_a_page(page, shared_server):
    sign_up(page, "Form tutor")
    with closing(connect(shared_server.data_dir / "stud-trainer.db")) as db, db.conn:
        db.execute("BEGIN IMMEDIATE")
        students = [f"Aleksandra Petrova-Dimitrova {number}" for number in range(30)]
        for name in students:
            learners.add_account(db, name, name, "", datetime.now(UTC))
        add_class(db, "wide", learners.by_name(db, "Form tutor").id, students, 20, Random(0))
    page.set_viewport_size({"width": 1366, "height": 768})
    page.goto("/classes/wide")
    headings, last_row = page.locator("#gradebook thead a"), page.locator("#gradebook tr").last
    last_row.evaluate("row => row.scrollIntoView(false)")
    expect(headings).to_have_count(20)
    for each in (headings.last, last_row.locator("th"), last_row.locator("a").last):
        expect(each).to_be_in_viewport(ratio=0.95)
    page.set_viewport_size(PHONE)
    last_row.locator("a").last.scroll_into_view_if_needed()
    expect(last_row.locator("th")).to_be_in_viewport(ratio=0.9)
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 980, "height": 740})  # US Letter, the narrower in landscape
    assert_fits(page)
