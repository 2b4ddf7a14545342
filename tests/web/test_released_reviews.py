"""Reviews stored by earlier releases.

`released/slips.sql` is a simulated month by fd6d3a3, with slips and a clock that ran ahead.
`released/reviews.sql` is e35b6d7's database of two weeks' reviews, with a review and a placement
quiz under way. `reviews.json` has what that release showed.
"""

import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from tests.tools.record_format import load, visitor_as
from tests.tools.support import sql
from tests.web.reviewing import assert_rebuilding_changes_nothing, finish, schedules
from trainer.web import create_app
from trainer.web.site import site_of

FOLDER = Path(__file__).with_name("released")
THEN = json.loads((FOLDER / "reviews.json").read_text(encoding="utf-8"))


@pytest.fixture
def app(tmp_path, clock):
    clock.now = datetime.fromisoformat(THEN["now"])
    load(FOLDER / "reviews.sql", tmp_path / "stud-trainer.db")
    app = create_app(tmp_path, clock=clock)
    with closing(site_of(app).store):
        yield app


@pytest.fixture
def me(app):
    return visitor_as(app, THEN["schedules"][0][0])


def assert_stored_and_rebuilt(app, rows):
    assert_rebuilding_changes_nothing(site_of(app).store)
    stored = sql(app, "SELECT * FROM schedules ORDER BY skill")
    assert [list(row) for row in stored] == [pytest.approx(row) for row in rows]


def test_schedules_mastery_and_the_streak_carry_over(app, me):
    assert_stored_and_rebuilt(app, THEN["schedules"])
    mastered = sorted(skill for skill, each in schedules(app).items() if each.is_lasting)
    assert mastered == THEN["mastered"] != []
    assert f"{THEN['streak']} days" in me.get("/progress").text


def test_a_finished_review_stays_finished(app, me):
    finished = sql(app, "SELECT id, answered FROM runs WHERE kind = 'review' ORDER BY rowid")[:-1]
    assert len(finished) > 3
    for run_id, answered in finished:
        assert not me.get(f"/runs/{run_id}/{answered + 1}").question


def test_runs_under_way_go_on_by_todays_rules(app, me, clock):
    assert me.get("/review").url in THEN["under_way"]
    for url in THEN["under_way"]:
        assert finish(me.get(url))[1] > 0
    assert "Today's review is done" in me.get("/").text
    assert schedules(app)["live-cards/unpaired"].is_established  # the placement quiz placed it
    assert_rebuilding_changes_nothing(site_of(app).store)

    clock.advance(days=10)
    before = len(me.answers())
    finish(me.get("/review"))
    skills = [each["skill"] for each in me.answers()[before:]]
    assert skills.count("bring-in/lowest-card") == 1
    assert schedules(app)["bring-in/lowest-card"].rated_on == clock.now.date()
    assert_rebuilding_changes_nothing(site_of(app).store)


def test_every_kind_of_rating_of_the_second_release_is_logged(tmp_path, clock):
    with closing(sqlite3.connect(load(FOLDER / "slips.sql", tmp_path / "stud-trainer.db"))) as db:
        before = db.execute("SELECT * FROM schedules ORDER BY skill").fetchall()
    app = create_app(tmp_path, clock=clock)
    with closing(site_of(app).store):
        assert_stored_and_rebuilt(app, list(map(list, before)))
        logged = {rating for (rating,) in sql(app, "SELECT rating FROM answers")}
    assert logged == {None, "again", "hard", "good", "missed"}
