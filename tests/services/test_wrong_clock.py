"""One start with the clock a year ahead does no lasting harm."""

import sqlite3
import time
from contextlib import closing
from datetime import date, timedelta

import pytest

from tests.tools.support import Visitor, sql
from tests.web.reviewing import assert_rebuilding_changes_nothing, choose, finish, schedules
from trainer.services import upkeep
from trainer.text import InputError, msg
from trainer.web import create_app
from trainer.web.site import site_of

AHEAD = timedelta(days=370)


def restart(app, clock):
    """Returns the copies that pruning has left."""
    directory = site_of(app).store.path.parent
    site_of(create_app(directory, clock=clock)).store.close()
    return sorted(directory.glob("before-pruning-*.db"))


def test_the_study_day_and_the_review_come_back_with_the_clock(app, me, clock):
    choose(me, size=12)
    clock.now += AHEAD
    finish(me.get("/review"))
    misdated = set(schedules(app))
    clock.now -= AHEAD
    assert finish(me.get("/review"))[1] > 0
    assert me.answers()[-1]["study_day"] == "2026-01-05"
    assert sql(app, "SELECT last_study_day FROM learners") == [("2026-01-05",)]
    assert {schedules(app)[skill].rated_on for skill in misdated} == {date(2026, 1, 5)}
    assert me.get("/review").question is None  # done for today
    assert me.get("/progress").status == 200
    assert_rebuilding_changes_nothing(site_of(app).store)


@pytest.mark.parametrize("error", [AHEAD, -AHEAD], ids=["ahead", "behind"])
def test_a_guests_cookie_outlives_a_wrong_clock(me, monkeypatch, error):
    now = time.time()
    me.get("/drills/tier").answer_right()
    monkeypatch.setattr(time, "time", lambda: now + error.total_seconds())
    assert f"Max-Age={367 * 86400}" in me.get("/?lang=bg").response.headers["Set-Cookie"]
    assert len(me.answers()) == 1
    monkeypatch.setattr(time, "time", lambda: now)
    assert len(me.answers()) == 1


def test_a_sign_in_ends_after_a_year_unused(me, monkeypatch):
    now = time.time()
    me.sign_up("ann")
    monkeypatch.setattr(time, "time", lambda: now + AHEAD.total_seconds())
    assert me.export()["name"] is None


def test_wrong_passwords_from_the_future_lock_nobody_out(app, me, clock):
    Visitor(app).sign_up("ann")
    clock.now += AHEAD
    assert [me.sign_in("ann", "a guess").status for _ in range(9)][-1] == 429
    clock.now -= AHEAD
    assert me.sign_in("ann").status == 200


def test_guests_are_pruned_only_after_a_copy_which_is_kept_for_a_month(app, me, clock):
    me.get("/drills/tier").answer_right()
    assert restart(app, clock) == []
    clock.now += AHEAD
    [copy] = restart(app, clock)
    assert sql(app, "SELECT count(*) FROM answers") == [(0,)]
    with closing(sqlite3.connect(copy)) as kept:
        assert kept.execute("SELECT count(*) FROM answers").fetchall() == [(1,)]
    clock.advance(days=29)
    assert restart(app, clock) == [copy]
    clock.advance(days=2)
    assert restart(app, clock) == []


def test_daily_starts_make_one_copy_a_week(app, clock):
    for _ in range(2):
        Visitor(app).get("/drills/tier").answer_right()
        clock.advance(days=1)
    clock.advance(days=366)
    copies = []
    for days in (1, 7, 0):
        copies.append(len(restart(app, clock)))
        clock.advance(days=days)
    assert copies == [1, 1, 2]


def test_with_no_room_for_the_copy_the_server_starts_and_prunes_nobody(app, me, clock, monkeypatch):
    def fail(*_):
        raise InputError("unwritable", msg("No space left on device"))

    me.get("/drills/tier").answer_right()
    clock.now += AHEAD
    monkeypatch.setattr(upkeep, "back_up", fail)
    assert restart(app, clock) == []
    assert sql(app, "SELECT count(*) FROM answers") == [(1,)]
