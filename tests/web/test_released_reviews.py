"""Reviews stored by release e35b6d7.

`released/reviews.sql` is its database of two weeks' reviews, with one review and one placement
quiz under way. `reviews.json` has what that release showed, and what it then asked and stored.
"""

import json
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


def test_runs_under_way_end_by_their_own_rules_and_the_next_by_todays(app, me, clock):
    before = len(me.answers())
    assert me.get("/review").url in THEN["under_way"]
    for url, pattern in THEN["under_way"].items():
        results = iter(pattern)
        finish(me.get(url), knows=lambda _, results=results: next(results) == "y")
    asked = [[each["skill"], each["role"], each["result"]] for each in me.answers()[before:]]
    assert asked == THEN["went_on_to_ask"]
    assert_stored_and_rebuilt(app, THEN["schedules_after"])
    assert "Today's review is done" in me.get("/").text

    clock.advance(days=10)
    before = len(me.answers())
    finish(me.get("/review"))
    skills = [each["skill"] for each in me.answers()[before:]]
    assert skills.count("bring-in/lowest-card") == 1
    assert schedules(app)["bring-in/lowest-card"].rated_on == clock.now.date()
    assert_rebuilding_changes_nothing(site_of(app).store)
