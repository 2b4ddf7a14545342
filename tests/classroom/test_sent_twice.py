"""A form that is sent again makes nothing more, while a new form with the same words does."""

import pytest

from tests.classroom.school import LESSON, items, press
from tests.tools.support import sql


@pytest.mark.parametrize(
    "way", ["assign", "class", "lesson", "import", "duplicate", "shared", "chapter"]
)
def test_one_form_makes_one_thing(app, school, teacher, way):
    link = press(teacher.get(school.lesson), "share").soup.select_one("#link")["value"]
    table, address, form, fields = {
        "assign": ("assignments", school.room, "#assign", {}),
        "class": ("classes", "/classes", "#new", {"name": "Two"}),
        "lesson": ("lessons", "/lessons", "#new", {"title": "Two"}),
        "import": ("lessons", "/lessons/import", "#reading", {"action": "save"}),
        "duplicate": ("lessons", school.lesson, "form:has([value=copy])", {"action": "copy"}),
        "shared": ("lessons", link, "form:has([value=copy])", {"action": "copy"}),
        "chapter": ("lessons", "/lessons", ".rows form", {}),
    }[way]
    [(before,)] = sql(app, f"SELECT count(*) FROM {table}")
    for made in (1, 2):
        page = teacher.get(address)
        page = page.submit("#source", cells=LESSON) if way == "import" else page
        assert page.submit(form, **fields).url == page.submit(form, **fields).url
        assert sql(app, f"SELECT count(*) FROM {table}") == [(before + made,)]


def test_one_form_changed_makes_another_thing(school, teacher):
    page = teacher.get(school.room)
    assert page.submit("#assign", mode="exam").url != page.submit("#assign", mode="practice").url


def test_an_item_is_saved_once(school, teacher):
    for copies in (1, 2):
        form = teacher.get(f"{school.lesson}/items/note")
        press(form, "again", note="# New")
        assert items(press(form, "save", note="# New"))[4:] == ["New"] * copies
    form = teacher.get(f"{school.lesson}/items/1")
    first, second = (press(form, "save", note="# Edited") for _ in range(2))
    assert (second.status, items(second)) == (200, items(first))
