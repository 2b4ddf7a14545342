import pytest

from tests.classroom.school import School


@pytest.fixture
def school(app):
    return School(app)


@pytest.fixture
def teacher(school):
    return school.teacher


@pytest.fixture
def ann(school):
    return school.enrol("Ann")
