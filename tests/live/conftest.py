import pytest

from tests.live.rooms import Room
from tests.teaching.school import School


@pytest.fixture
def school(app):
    return School(app)


@pytest.fixture
def room(school):
    """The lobby of a quiz of `LESSON`."""
    return Room.of(school)
