"""A cookie is never replaced behind its owner's back, and a late request acts for nobody."""

import sqlite3
from contextlib import closing

import pytest

from tests.own_hands.uploading import file_of
from tests.tools.record_format import FOLDER, load
from tests.tools.support import PASSWORD, Visitor, sql
from trainer.services import accounts
from trainer.services.runs import answering
from trainer.web import create_app
from trainer.web.site import site_of


@pytest.mark.parametrize(
    ("method", "path", "headers"),
    [
        ("POST", "/settings?lang=bg", {}),
        ("POST", "/", {}),
        ("POST", "/nowhere", {}),
        ("GET", "/favicon.ico", {}),
        ("GET", "/healthz?lang=bg", {}),
        ("GET", "/", {"Sec-Fetch-Dest": "image"}),
        ("GET", "/review", {"Sec-Fetch-Dest": "empty"}),
    ],
)
def test_only_a_page_that_is_opened_gives_a_new_cookie(me, method, path, headers):
    assert "Set-Cookie" not in me.client.open(path, method=method, headers=headers).headers
    assert "Set-Cookie" in me.client.get("/", headers={"Sec-Fetch-Dest": "document"}).headers


@pytest.mark.parametrize("are_older", [False, True])
def test_two_sites_on_one_host_each_keep_their_guest(tmp_path, clock, are_older):
    apps = []
    for name in ("one", "other"):
        (tmp_path / name).mkdir()
        if are_older:
            path = load(FOLDER / "013.sql", tmp_path / name / "stud-trainer.db")
            with closing(sqlite3.connect(path)) as db, db:
                db.execute("UPDATE site SET value = ? WHERE name = 'secret'", [name])
        apps.append(create_app(tmp_path / name, clock=clock))
    names = {app.config["SESSION_COOKIE_NAME"] for app in apps}
    assert names == {"stud_trainer"} if are_older else len(names - {"stud_trainer"}) == 2

    browser = Visitor(apps[0])
    for app in apps * 2:
        browser.client.application = app
        browser.get("/drills/tier").answer_right()
    for app in apps:
        browser.client.application = app
        assert len(browser.answers()) == 2
        site_of(app).store.close()


LEAVING = {
    "sign in": lambda me: me.sign_in("ann"),
    "sign up": lambda me: me.sign_up("bob"),
    "delete": lambda me: me.get("/account/delete").submit(),
}
SENDING = {
    "/drills/tier": lambda page: page.answer_right(),
    "/hands": lambda page: page.submit("#upload", file=[file_of("stud-cash.txt")]),
    "/settings": lambda page: page.submit(rules="cardroom"),
}


def another_tab(app, me):
    tab = Visitor(app)
    tab.client.set_cookie(*me.cookie)
    return tab


def assert_acted_for_nobody(app, reply):
    assert reply.status == 409 and "you have signed in or out" in reply.text
    assert "Set-Cookie" not in reply.response.headers
    assert sql(app, "SELECT id FROM learners WHERE name IS NULL") == []


@pytest.mark.parametrize("is_stored", [False, True])
@pytest.mark.parametrize("path", SENDING)
@pytest.mark.parametrize("leaving", LEAVING)
def test_a_form_that_arrives_after_its_guest_has_left(app, me, leaving, path, is_stored):
    Visitor(app).sign_up("ann")
    if is_stored:
        me.get("/drills/low").answer_right()
    page = me.get(path)
    LEAVING[leaving](another_tab(app, me))
    assert_acted_for_nobody(app, SENDING[path](page))


@pytest.mark.parametrize("leaving", LEAVING)
def test_a_guest_who_leaves_while_their_answer_is_being_graded(app, me, leaving, monkeypatch):
    def leave_first(*given):
        with app.app_context():  # as on another thread, it has nothing of this request's
            LEAVING[leaving](tab)
        return submit(*given)

    Visitor(app).sign_up("ann")
    page = me.get("/drills/tier").answer_right().next()
    tab, submit = another_tab(app, me), answering.submit
    monkeypatch.setattr(answering, "submit", leave_first)
    assert_acted_for_nobody(app, page.submit("form[data-drill]", answer="unknown"))


def test_signing_in_takes_nothing_from_a_guest_who_has_just_signed_up(app, me, monkeypatch):
    def sign_up_first(*given):
        with app.app_context():
            tab.sign_up("bob")
        return by_password(*given)

    Visitor(app).sign_up("ann")
    me.get("/drills/tier").answer_right()
    tab, by_password = another_tab(app, me), accounts.sign_ins.by_password
    monkeypatch.setattr(accounts.sign_ins, "by_password", sign_up_first)
    me.sign_in("ann")
    assert (me.answers(), len(tab.answers())) == ([], 1)


def test_a_sign_in_whose_reply_was_lost_can_be_sent_again(app, me):
    Visitor(app).sign_up("ann")
    me.get("/drills/tier").answer_right()
    form = me.get("/sign-in")
    another_tab(app, me).sign_in("ann")
    form.submit(name="ann", password=PASSWORD)
    assert (me.export()["name"], len(me.answers())) == ("ann", 1)


@pytest.mark.parametrize("referrer", [{}, {"Referer": "https://localhost:8443/sign-up"}])
def test_a_form_over_https_needs_its_token_and_no_referrer(me, referrer):
    token = me.get("/sign-up").soup.select_one("[name=csrf_token]")["value"]
    for sent, status in (("forged", 400), (token, 303)):
        form = {"csrf_token": sent, "name": "ann", "password": PASSWORD}
        reply = me.client.post("https://localhost/sign-up", data=form, headers=referrer)
        assert reply.status_code == status
