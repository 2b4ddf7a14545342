"""A first visit asks one thing, and a later one leads with what is to do."""

import pytest

from tests.own_hands.uploading import upload
from tests.tools.support import sql
from tests.web.reviewing import finish
from trainer.web.views.quizzes import READY_QUIZZES

MOST_CONTROLS = 8


def tasks(visitor):
    home = visitor.get("/")
    assert len(home.soup.select("main :is(a, button, summary)")) <= MOST_CONTROLS
    assert len(home.soup.select("main .primary")) <= 1
    assert home.has("main a[href='/rules/tiers']") and home.has("main a[href*='drill=tier']")
    return [each["data-task"] for each in home.soup.select("[data-task]")]


def test_each_answer_of_a_first_visit_is_one_tap_from_doing_something(app, me):
    assert tasks(me) == []
    home = me.get("/")
    assert home.follow("new to stud").soup.select_one(".run-title").text == "Hand rankings"
    assert home.follow("a player").question.drill == "third-street"
    assert home.follow("a teacher").has("#live")
    assert home.follow("Name the tier").question.drill == "tier"
    assert "Three games, one dealer" in home.submit("#offers", track="dealer").text
    assert "low wins" in home.submit("#offers", track="razz").text
    assert sql(app, "SELECT count(*) FROM learners") == [(0,)]


def test_someone_who_has_only_brought_hands_is_not_asked_where_to_start(me):
    upload(me, "observed.txt")
    assert tasks(me)[0] == "review"


def test_the_course_leads_for_a_sitting_and_then_what_is_due(me, clock):
    me.get("/course/checkpoint").next().answer_wrong()
    assert tasks(me) == ["chapter", "review"]
    clock.advance(days=1)
    assert tasks(me) == ["review", "chapter"]
    finish(me.get("/review"))
    assert tasks(me) == ["chapter"]


def test_a_player_who_is_up_to_date_is_not_sent_back_to_the_first_chapter(me):
    finish(me.get("/review"))
    assert tasks(me) == ["practice", "chapter"]
    assert me.get("/").follow("Practise some more").question


def test_a_leak_follows_the_review_that_it_makes_due(app, me):
    me.get("/drills/low").answer_right()
    sql(
        app,
        "INSERT INTO leaks (learner_id, skill, after_answer)"
        " SELECT id, 'low/wheel', 1 FROM learners",
    )
    assert tasks(me) == ["review", "leaks", "chapter"]


@pytest.mark.parametrize("quiz", READY_QUIZZES, ids=lambda quiz: "+".join(quiz.drills))
def test_each_card_of_the_drills_starts_ten_questions(me, quiz):
    link = me.get("/drills").soup.select(".tile a")[READY_QUIZZES.index(quiz)]
    page = me.get(link["href"])
    assert page.question.drill in quiz.drills and "1 of 10" in page.text
    assert quiz.game in (None, page.question.game)


@pytest.mark.parametrize("path", ["/drills", "/sprint"])
def test_the_options_are_folded_away_until_they_are_at_fault(me, path):
    main = me.get(path).soup.main
    for folded in main.select("details:not([open]) > div"):
        folded.extract()
    assert len(main.select("a, button, input, select, summary")) <= MOST_CONTROLS
    assert me.get({"/drills": "/quiz", "/sprint": "/sprint?seconds=1"}[path]).has("[open] form")
