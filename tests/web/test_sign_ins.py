"""Whose a name or a cookie is, and the page that shows a recovery code."""

import sqlite3
from contextlib import closing

import pytest

from tests.tools.record_format import FOLDER, load
from tests.tools.support import PASSWORD, Visitor, sql
from trainer.services import credentials
from trainer.store import learners
from trainer.store.database import NotSaved
from trainer.web import create_app
from trainer.web.site import site_of

TYPED_AS = [
    ("O’Neil", "O'Neil"),
    ("D'Arcy", "d´arcy"),
    ("Семён", "семен"),
    ("Петр", "Пётр"),
    ("Ana-Maria", "Ana–Maria"),
]


@pytest.fixture(autouse=True)
def _quick_hashes(monkeypatch):
    monkeypatch.setattr(credentials, "hash_password", credentials.hash_issued)


def name_of(visitor):
    return visitor.export()["name"]


def copy_of(app, visitor):
    copy = Visitor(app)
    copy.client.set_cookie(*visitor.cookie)
    return copy


def code_on(page):
    shown = page.soup.select_one("[data-recovery-code]")
    return shown and shown.text


def test_a_name_is_one_account_however_it_is_typed(app, me):
    for name, typed in TYPED_AS:
        Visitor(app).sign_up(name)
        assert "is taken" in Visitor(app).sign_up(typed).text
        me.sign_in(typed)
        assert name_of(me) == name
    assert learners.name_key("Андрей") != learners.name_key("Андреи")


def test_older_accounts_that_differ_only_so_both_stay(tmp_path, clock):
    names = [*TYPED_AS[0], *TYPED_AS[2], "Алёна"]
    with closing(sqlite3.connect(load(FOLDER / "003.sql", tmp_path / "stud-trainer.db"))) as db, db:
        db.executemany(
            "INSERT INTO learners (id, name, name_key, password_hash, sign_in_version, created_at)"
            " VALUES (?, ?, ?, ?, 1, '2026')",
            [(name, name, name.casefold(), credentials.hash_issued(PASSWORD)) for name in names],
        )
    app = create_app(tmp_path, clock=clock)
    with closing(site_of(app).store):
        me = Visitor(app)
        for typed, name in [*zip(names, names, strict=True), ("алена", "Алёна")]:
            me.sign_in(typed)
            assert name_of(me) == name


@pytest.mark.parametrize("is_from_before_devices", [False, True])
def test_signing_out_voids_copies_of_the_cookie_and_no_other_device(
    app, me, is_from_before_devices
):
    other = Visitor(app)
    me.sign_up("ann")
    other.sign_in("ann")
    if is_from_before_devices:
        for each in (me, other):
            with each.client.session_transaction() as session:
                del session["device"]
    used, unused = copy_of(app, me), copy_of(app, me)
    assert (name_of(me), name_of(used)) == ("ann", "ann")
    me.get("/settings").submit("nav form")
    assert [name_of(each) for each in (me, used, other)] == [None, None, "ann"]
    me.sign_in("ann")
    assert (name_of(me), name_of(unused)) == ("ann", None)


def test_signing_in_as_another_ends_the_first_sign_in(app, me):
    Visitor(app).sign_up("bob")
    me.sign_up("ann")
    copy = copy_of(app, me)
    me.sign_in("bob")
    assert (name_of(me), name_of(copy)) == ("bob", None)


def test_on_a_full_disk_the_browser_is_still_signed_out(me, monkeypatch):
    def fail(*_):
        raise NotSaved("database or disk is full")

    page = me.sign_up("ann")
    monkeypatch.setattr(learners, "end_sign_in", fail)
    assert "could not record it" in page.submit("nav form").text
    assert name_of(me) is None


@pytest.mark.parametrize("address", ["/sign-up", "/recover", "/account/recovery-code"])
def test_a_new_code_survives_reloading_another_language_and_a_second_click(app, me, address):
    fields = {"name": "ann", "password": PASSWORD, "current": PASSWORD}
    if address != "/sign-up":
        fields["code"] = code_on(me.sign_up("ann"))
    form = me.get(address)
    before_the_reply = copy_of(app, me)
    page = form.submit(**fields)
    code, stored = code_on(page), sql(app, "SELECT * FROM learners")
    in_bulgarian = page.url.partition("?")[0] + page.soup.select_one("footer [lang=bg]")["href"]
    again = [me.get(page.url), me.get(in_bulgarian), form.submit(**fields)]
    form.visitor = before_the_reply
    again.append(form.submit(**fields))
    assert [code_on(each) for each in again] == [code] * 4
    assert sql(app, "SELECT * FROM learners") == stored
    Visitor(app).get("/recover").submit(name="ann", code=code, password="a new password")
    assert me.sign_in("ann", "a new password").status == 200


def test_a_code_is_shown_only_to_its_owner_while_it_is_new_and_current(app, me, clock):
    first = me.sign_up("ann")
    other = Visitor(app)
    other.sign_up("bob")
    assert code_on(other.get(first.url)) is None
    second = me.get("/account/recovery-code").submit(current=PASSWORD)
    assert code_on(me.get(first.url)) is None
    with me.client.session_transaction() as session:
        kept = str(
            [dict(session), *(sql(app, f"SELECT * FROM {t}") for t in ("learners", "reveals"))]
        )
    assert code_on(second) not in kept and second.url.partition("token=")[2] not in kept
    clock.advance(minutes=14)
    assert code_on(me.get(second.url)) == code_on(second) != code_on(first)
    clock.advance(minutes=1)
    assert "no longer shown" in me.get(second.url).text
