"""These tests share one app, whose database is put back before each."""

from contextlib import closing

import pytest

from tests.classroom.live.rooms import Room, Snapshot
from tests.classroom.school import School
from tests.tools.support import Clock, no_queries_while_rendering
from trainer.web import create_app
from trainer.web.site import site_of


@pytest.fixture(scope="package")
def first_day(tmp_path_factory):
    app = create_app(tmp_path_factory.mktemp("live"), clock=Clock())
    app.testing = True
    with closing(site_of(app).store), no_queries_while_rendering(app):
        school = School(app)
        with closing(Snapshot(app, school.teacher)) as snapshot:
            yield school, snapshot


@pytest.fixture
def school(first_day):
    school, snapshot = first_day
    snapshot.restore()
    return school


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
