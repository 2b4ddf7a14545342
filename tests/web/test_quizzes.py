import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.tools.support import Visitor, right_values, sql
from trainer.drills.registry import drill_ids


@pytest.mark.parametrize("drill", drill_ids())
def test_each_drill_leads_straight_to_a_question_and_grades_it(me, drill):
    page = me.get(f"/drills/{drill}")
    assert page.question.drill == drill
    feedback = page.answer_right()
    assert feedback.result == "right"
    assert feedback.next().answer_wrong().result == "wrong"


def test_a_quiz_ends_in_a_summary_that_reopens_each_miss(me):
    first = me.get("/quiz?drill=tier&drill=low&count=2")
    miss = first.answer_wrong()
    summary = miss.next().answer_right().next()
    assert "1 out of 2" in summary.text
    [link] = summary.soup.select(".rows a")
    assert link["href"] == miss.url
    assert {answer["drill"] for answer in me.answers()} == {"tier", "low"}


def test_an_answer_is_logged_whole(me, clock):
    page = me.get("/drills/bring-in?rules=seat-order&game=stud8")
    clock.advance(seconds=4)
    page.answer_right()
    [answer] = me.answers()
    assert answer["table"] == page.soup.select_one("[data-table]")["data-table"]
    assert (answer["game"], answer["rules"], answer["milliseconds"]) == (
        "stud8",
        "seat-order",
        4000,
    )
    assert (answer["answered_at"], answer["study_day"]) == (
        "2026-01-05T12:00:04.000+00:00",
        "2026-01-05",
    )


def test_sending_a_form_again_shows_the_first_verdict(me):
    page = me.get("/drills/tier")
    second_tab = me.get(page.url)
    assert page.answer_wrong().result == "wrong"
    assert page.answer_right().result == "wrong"
    assert second_tab.answer_right().result == "wrong"
    assert me.get(page.url).result == "wrong"
    assert len(me.answers()) == 1


def test_simultaneous_copies_of_an_answer_count_once(app, me):
    page = me.get("/drills/tier")
    form = {tag["name"]: tag["value"] for tag in page.soup.select("form[data-drill] input")}

    def send(answer):
        tab = Visitor(app)
        tab.client.set_cookie(*me.cookie)
        return tab.post(page.url, {**form, "answer": answer}).result

    with ThreadPoolExecutor(8) as pool:
        results = set(pool.map(send, ["unknown", *right_values(page.question)] * 8))
    assert results == {answer["result"] for answer in me.answers()}
    assert sql(app, "SELECT answered FROM runs") == [(1,)]


def test_a_question_looks_the_same_whatever_its_answer(me):
    def without_cards(page):
        page.soup.select_one(".table").decompose()
        return re.sub(r'(action|href|data-table)="[^"]*"|value="[\w.-]{30,}"', "", str(page.soup))

    pages = [me.get("/drills/tier") for _ in range(12)]
    assert len({tuple(right_values(page.question)) for page in pages}) > 1
    assert not any(re.search("deciding|stamp", page.html) for page in pages)
    assert len(set(map(without_cards, pages))) == 1


def test_an_answer_for_other_cards_is_not_graded(me):
    other = me.get("/drills/tier").soup.select_one("[name=ticket]")["value"]
    for ticket in (other, "", "й.й"):
        page = me.get("/drills/tier").submit("form[data-drill]", ticket=ticket, answer="none")
        assert (page.status, page.result) == (409, None)
    assert me.answers() == []


def test_picking_four_cards_asks_again_and_keeps_them(me):
    page = me.get("/drills/low")
    four = [box["value"] for box in page.soup.select("[type=checkbox]")][:4]
    again = page.answer(*four)
    assert "Pick exactly 5 cards" in again.text
    assert [box["value"] for box in again.soup.select("[checked]")] == four
    assert me.answers() == []


def test_a_later_question_cannot_be_seen_early(me):
    second = me.get("/drills/tier").answer_right().next()
    assert me.get(second.url[:-1] + "5").url == second.url


def test_a_run_is_private_but_its_first_address_deals_a_friend_their_own(app, me):
    page = me.get("/drills/tier")
    feedback = page.answer_right()
    friend = Visitor(app)
    assert friend.get(feedback.url).status == 404
    assert friend.get(page.url).answer_right().result == "right"
    assert len(me.answers()) == len(friend.answers()) == 1


def test_a_visitor_who_never_answers_leaves_nothing_stored(app, me):
    for path in ("/", "/drills/tier", "/quiz?drill=low&count=5", "/progress/export.json"):
        me.get(path)
    me.get("/settings").submit(rules="cardroom")
    assert sql(app, "SELECT 1 FROM learners UNION SELECT 1 FROM runs") == []


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("", "at least one"),
        ("drill=tier&count=0", "1 to 200"),
        ("drill=tier&count=²", "1 to 200"),
        ("drill=<b>", "“<b>”"),
        ("drill=tier&skill=low/nine", "another drill"),
    ],
)
def test_a_bad_quiz_request_names_the_cause(me, query, named):
    page = me.get(f"/quiz?{query}")
    assert page.status == 400
    assert named in page.text


def test_the_count_is_kept_after_an_error(me):
    page = me.get("/quiz?count=25")
    assert "Choose at least one drill" in page.text
    assert page.soup.select_one("#count")["value"] == "25"


@pytest.mark.parametrize(("asked", "rules"), [("", "seat-order"), ("cardroom", "cardroom")])
def test_another_round_follows_the_settings_unless_its_address_named_the_rules(me, asked, rules):
    summary = me.get(f"/drills/bring-in?count=1&rules={asked}").answer_right().next()
    me.get("/settings").submit(rules="seat-order")
    assert me.get(summary.url).follow("Another round").question.rules.id == rules
