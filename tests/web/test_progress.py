import csv
import io

import pytest

from tests.web.reviewing import assert_rebuilding_changes_nothing
from trainer.text.csv_files import csv_bytes, escape_formula, unescape_formula
from trainer.web.site import site_of


def test_a_newcomer_is_told_what_to_do(me):
    assert me.get("/progress").follow("Start the review").next().question
    assert "No mistakes" in me.get("/progress/mistakes").text


def test_progress_adds_up_and_a_weak_spot_is_one_click_from_practice(me, clock):
    for _ in range(3):
        page = me.get("/drills/bring-in")
        clock.advance(seconds=6)
        page.answer_right()
    while "trips" not in (page := me.get("/drills/tier")).question.skill:
        pass
    clock.advance(seconds=2)
    page.answer("none")
    progress = me.get("/progress")
    assert [figure.text for figure in progress.soup.select(".figures dd")][::2] == ["1 day", "4"]
    assert [cell.text for cell in progress.soup.select(".data td")] == ["4", "75%", "5"]
    assert "You mistook “Rolled-up trips" in progress.text
    practice = me.get(progress.soup.select_one(".spot a")["href"])
    assert "skill=tier/trips" in progress.soup.select_one(".spot a")["href"]
    assert practice.question.drill == "tier"
    assert all(chart["aria-label"] for chart in progress.soup.select("main svg[role=img]"))


def test_mistakes_come_in_pages_and_reopen_the_exact_table(me):
    page, tables = me.get("/drills/bring-in"), []
    for _ in range(21):
        tables.append(page.question.table)
        page = page.answer_wrong().next()
    oldest = me.get("/progress/mistakes").follow("Older mistakes")
    [link] = oldest.soup.select("a.miss")
    assert me.get(link["href"]).result == "wrong"
    retry = oldest.follow("Retry")
    assert retry.question.table == tables[0]
    assert retry.answer_right().next().url == oldest.url


def test_the_csv_holds_the_same_history_as_the_json(me):
    me.get("/drills/low").answer_right().next().answer_wrong()
    text = me.client.get("/progress/export.csv").data.decode("utf-8-sig")
    as_text = [{k: "" if v is None else str(v) for k, v in row.items()} for row in me.answers()]
    assert list(csv.DictReader(io.StringIO(text))) == as_text


@pytest.mark.parametrize("text", ["=1+1", "+1", "- a bullet", "@x", "\t=1", " =1", "'=1", "＝1"])
def test_a_cell_cannot_become_a_formula_and_comes_back_whole(text):
    assert escape_formula(text) == f"'{text}"
    assert unescape_formula(escape_formula(text)) == text


def test_a_csv_follows_the_languages_excel():
    assert csv_bytes([["Иван", 0.5, 2]], "en").decode() == '\ufeff"Иван","0.5",2\r\n'
    assert csv_bytes([["Иван", 0.5, 2]], "bg").decode() == '\ufeff"Иван";"0,5";2\r\n'


def test_progress_shows_the_small_bets_lost_per_hundred_decisions(app, me, clock):
    me.get("/drills/low").answer_right()
    assert not me.get("/progress").soup.select("[data-lost]")
    page, costs = me.get("/drills/third-street"), []
    for action in ("fold", "call", "fold", "call"):
        feedback = page.answer(action)
        cost = feedback.soup.select(".action-values .chosen td")[-1].text
        costs.append(0 if cost == "best" else float(cost))
        page = feedback.next()
        clock.advance(days=1)
    page.answer_wrong()  # "I don't know" is no decision
    assert [answer["cost"] for answer in me.answers()] == [None, *costs, None]
    shown = me.get("/progress")
    assert float(shown.soup.select_one("[data-lost]").text) == pytest.approx(
        25 * sum(costs), abs=0.51
    )
    assert "over 4 decisions" in shown.text
    assert_rebuilding_changes_nothing(site_of(app).store)
