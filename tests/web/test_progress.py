import csv
import io
import re

import pytest

from tests.classroom.school import School
from tests.tools.support import transaction
from tests.web.reviewing import assert_rebuilding_changes_nothing, choose, finish
from trainer.files.csv_files import csv_bytes, escape_formula, unescape_formula
from trainer.store import answers
from trainer.web.site import site_of


def test_a_newcomer_is_told_what_to_do(me):
    assert me.get("/progress").follow("Start the review").next().question
    assert "No mistakes" in me.get("/progress/mistakes").text


def panel(visitor, name):
    return visitor.get("/progress").soup.select_one(f"#{name}")


def test_progress_adds_up_and_is_honest_about_a_few_answers(me, clock):
    for _ in range(3):
        page = me.get("/drills/bring-in")
        clock.advance(seconds=6)
        page.answer_right()
    while "trips" not in (page := me.get("/drills/tier")).question.skill:
        pass
    clock.advance(seconds=2)
    page.answer("none")
    me.get("/sprint?drill=bring-in").answer_right()  # counts as an answer, and in nothing else
    progress = me.get("/progress")
    assert [figure.text for figure in progress.soup.select(".figures dd")][::2] == ["1 day", "5"]
    assert [cell.text for cell in progress.soup.select(".figures-table td")] == ["4", "75%", "5"]
    assert progress.soup.select_one("#drill-bring-in .standing").text.split()[1:3] == [
        "100%",
        "6.0",
    ]
    assert progress.soup.select("#drill-bring-in [data-hurried]")
    assert "Too early to say" in progress.text and "None stands out" in progress.text
    assert "You mistook “Rolled-up trips" in progress.text
    assert "skill=tier/trips" in progress.soup.select_one("#drill-tier .spot a")["href"]
    assert all(chart["aria-label"] for chart in progress.soup.select("main svg[role=img]"))


def test_a_learner_who_stops_missing_sees_it(me):
    page = me.get("/drills/bring-in")
    for _ in range(16):
        page = page.answer_wrong().next()
    practice = me.get(panel(me, "weakness").select_one("a")["href"])
    assert practice.question.drill == "bring-in"
    for _ in range(44):
        page = page.answer_right().next()
    assert panel(me, "improving")["data-direction"] == "better"


def test_what_to_do_goes_from_the_review_to_mistakes_to_a_sprint(me):
    def follow_advice():
        return me.get(panel(me, "now").select_one(".primary")["href"])

    choose(me, ["bring-in"])
    missed = me.get("/drills/low?count=1")
    missed.answer_wrong()
    finish(follow_advice().next())
    retry = follow_advice()
    assert retry.question == missed.question
    retry.answer_right()
    assert follow_advice().url == "/sprint"


def test_only_a_right_answer_clears_a_mistake(me):
    def listed(query=""):
        return me.get(f"/progress/mistakes{query}").soup.select(".mistakes > li")

    me.get("/drills/low").answer_wrong()
    feedback = me.get("/drills/bring-in").answer_wrong()
    me.get("/drills/tier").answer_wrong()
    assert all(each.select(".card") and not each.select(".deciding, .stamp") for each in listed())
    assert (len(listed()), len(listed("?drill=low"))) == (3, 1)
    assert "Put right" not in me.get("/progress/mistakes").follow("Retry").answer_wrong().text
    assert len(listed()) == 3
    feedback.follow("Change one card").answer_right()
    assert listed("?drill=bring-in") == []
    first = me.get("/progress/mistakes").follow("Go through them all").answer_right()
    assert "Put right" in first.text
    summary = first.next().answer_wrong().next()
    assert len(listed()) == len(listed("?drill=low")) == 1
    last = summary.follow("Another round").answer_right().next()
    assert "No mistakes are left" in last.text and "Another round" not in last.text


def test_a_right_twin_of_a_wrong_retry_clears_the_mistake(me):
    me.get("/drills/bring-in").answer_wrong()
    retried = me.get("/progress/mistakes").follow("Retry").answer_wrong()
    retried.follow("Change one card").answer_right()
    assert "No mistakes" in me.get("/progress/mistakes").text


def test_retries_and_twins_are_in_no_accuracy(me):
    for _ in range(3):
        feedback = me.get("/drills/bring-in").answer_wrong()
    feedback.follow("Change one card").answer_right()
    finish(me.get("/progress/mistakes/retry"))
    page = me.get("/progress")
    assert set(re.findall(r"\d+%", page.soup.main.get_text(" "))) == {"0%"}
    assert page.soup.select(".figures dd")[2].text == "6"


def test_an_exam_under_way_shows_nowhere(app):
    school = School(app)
    exam, student = school.assign_released_exam(), school.enrol("Ann")
    student.get("/drills/low").answer_right()
    before = student.get("/progress").text
    page = student.get(exam).submit()
    while not page.question:
        page = page.next()
    page.answer_wrong()
    with transaction(site_of(app).store) as db:
        [(learner_id,)] = db.execute("SELECT learner_id FROM runs WHERE held")
        assert len(answers.latest(db, learner_id, 10)) == 1
    assert student.get("/progress").text == before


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
    back = retry.answer_right().next()
    assert back.url == oldest.url and not back.soup.select("a.miss")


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
        costs.append(0 if feedback.result == "right" else float(cost))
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
