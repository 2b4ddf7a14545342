"""No page is a dead end."""

import pytest

from tests.tools.support import PASSWORD, Visitor, sql
from tests.web.reviewing import finish


def test_the_menu_names_the_settings_once_signed_in(me):
    me.sign_up("ann")
    links = me.get("/").soup.select("#menu a[href='/settings']")
    assert "Settings" in [link.text for link in links]


@pytest.mark.parametrize(
    ("path", "links"), [("/", "[data-task=quiz]"), ("/drills", "#unfinished li")]
)
def test_a_quiz_is_linked_until_it_is_finished(me, path, links):
    question = me.get("/drills/tier?count=3").answer_right().next()
    me.get("/drills/low").answer_right()  # endless, so never unfinished
    [row] = me.get(path).soup.select(links)
    assert row.a["href"] == question.url and "1 of 3 answered" in row.text
    finish(question)
    assert not me.get(path).has(links)


@pytest.mark.parametrize("from_summary", [False, True])
def test_a_reopened_miss_leads_back_to_its_list(me, from_summary):
    feedback = me.get("/drills/bring-in?count=2").answer_wrong()
    assert feedback.soup.select("[data-back]") == []
    summary = feedback.next().answer_right().next()
    listing = summary if from_summary else me.get("/progress/mistakes")
    reopened = me.get(listing.soup.select_one("main .rows a, a.miss")["href"])
    assert reopened.result == "wrong"
    assert reopened.soup.select_one("[data-back]")["href"] == listing.url
    off_site = me.get(f"{feedback.url}?back=//example.com")
    assert off_site.soup.select_one("[data-back]")["href"] == summary.url


def test_a_review_that_another_answered_from_its_address_does_not_block_ones_own(app, me):
    Visitor(app).get(me.get("/review").url).answer_right()
    assert me.get("/review").answer_right().result == "right"


@pytest.mark.parametrize("cause", ["new password", "signed out"])
def test_a_device_that_is_signed_out_mid_run_signs_in_and_carries_on(app, me, cause):
    me.sign_up("ann")
    question = me.get("/drills/tier?count=3").answer_right().next()
    if cause == "signed out":
        question.submit("nav form")
    else:
        sql(app, "UPDATE learners SET sign_in_version = sign_in_version + 1")
    assert me.get(question.url).url.startswith("/sign-in")
    form = question.answer_right()
    assert "Sign in to carry on" in form.text
    again = form.submit(name="ann", password=PASSWORD)
    assert (again.url, again.question) == (question.url, question.question)
    assert again.answer_right().result == "right"


def test_a_stranger_to_a_run_is_told_nothing_but_may_sign_in_to_it(app, me):
    me.sign_up("ann")
    feedback = me.get("/drills/tier").answer_right()
    elsewhere = Visitor(app)
    refused = elsewhere.get(feedback.url)
    assert refused.status == 404
    form = elsewhere.get(refused.soup.select_one("main a[href^='/sign-in']")["href"])
    assert form.submit(name="ann", password=PASSWORD).result == "right"
