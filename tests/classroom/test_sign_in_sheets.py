"""A sheet of sign-ins can be reloaded, and its form sent again, with nothing changed."""

import re

import pytest

from tests.classroom.school import press, sign_ins
from tests.tools.support import Visitor, sql
from trainer.services import credentials


@pytest.mark.parametrize("action", ["issue", "reset", "reset-all"])
def test_reloading_or_sending_the_form_again_changes_nothing(app, school, teacher, action):
    if action == "issue":
        form = school.roster.submit("#list", names="Ann\nBob")
    else:
        school.issue(names="Ann\nBob")
        form = school.roster
    sheet = press(form, action)
    shown, stored = sign_ins(sheet), sql(app, "SELECT * FROM learners")
    assert len(set(shown.values())) == (1 if action == "reset" else 2)
    for again in (teacher.get(sheet.url), teacher.get(f"{sheet.url}&lang=ru"), press(form, action)):
        assert sign_ins(again) == shown
    assert sql(app, "SELECT * FROM learners") == stored
    assert shown["Ann"] not in str([stored, sql(app, "SELECT * FROM reveals")])
    assert Visitor(app).sign_in("Ann", shown["Ann"]).status == 200


def test_a_changed_password_is_left_out_and_not_reset_by_an_old_form(
    app, school, teacher, me, clock
):
    school.issue(names="Ann\nBob")
    form = school.roster
    sheet = press(form, "reset-all")
    shown = sign_ins(sheet)
    me.sign_in("Ann", shown["Ann"])
    me.get("/account/password").submit(current=shown["Ann"], password="her own password")
    clock.advance(minutes=59)
    again = press(form, "reset-all")
    assert sign_ins(again) == {"Bob": shown["Bob"]} and "have been changed: Ann." in again.text
    assert me.export()["name"] == "Ann" and me.get(sheet.url).status == 404
    clock.advance(minutes=1)
    assert sign_ins(press(form, "reset-all")) == {}
    assert Visitor(app).sign_in("Bob", shown["Bob"]).status == 200


def test_an_issued_password_is_long_and_only_a_wrong_guess_costs_a_slow_hash(
    school, me, monkeypatch
):
    password = school.issue(names="Ann")["Ann"]
    assert re.fullmatch(r"[a-z2-9]{4}(-[a-z2-9]{4}){3}", password)
    check, methods = credentials.check_password_hash, []

    def noting_the_method(known, typed):
        methods.append(known.partition(":")[0])
        return check(known, typed)

    monkeypatch.setattr(credentials, "check_password_hash", noting_the_method)
    assert me.sign_in("Ann", password).status == 200 and "scrypt" not in methods
    assert me.sign_in("Ann", password[:-1]).status == 400 and "scrypt" in methods
