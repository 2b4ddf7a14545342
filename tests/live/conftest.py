"""These tests share one app, whose database is put back before each."""

import sqlite3
from contextlib import closing

import pytest

from tests.live.rooms import Room
from tests.support import Clock, no_queries_while_rendering
from tests.teaching.school import School
from trainer.web import create_app
from trainer.web.site import site_of

COOKIE = "stud_trainer"


@pytest.fixture(scope="package")
def _first_day(tmp_path_factory, compiled_templates):
    app = create_app(tmp_path_factory.mktemp("live"), clock=Clock())
    app.testing, app.jinja_env.bytecode_cache = True, compiled_templates
    school = School(app)
    with closing(site_of(app).store) as store, closing(sqlite3.connect(":memory:")) as saved:
        with store.connection() as db:
            db.conn.backup(saved)
        yield school, saved, school.teacher.client.get_cookie(COOKIE).value


@pytest.fixture
def school(_first_day):
    school, saved, cookie = _first_day
    site = site_of(school.app)
    with site.store.connection() as db:
        saved.backup(db.conn)
    site.clock.now = Clock().now
    school.teacher.client.set_cookie(COOKIE, cookie)
    with no_queries_while_rendering(school.app):
        yield school


@pytest.fixture
def app(school):
    return school.app


@pytest.fixture
def clock(app):
    return site_of(app).clock


@pytest.fixture
def room(school):
    """The lobby of a quiz of `LESSON`."""
    return Room.of(school)
