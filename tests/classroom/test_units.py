"""Planning a unit in one form, and keeping each of its assignments shut until its date."""

import pytest

from tests.classroom.school import RIGHT, answer_all, import_lesson, person, press, rows
from tests.tools.support import sql
from trainer.lessons.course import chapters

FIELDS = ("lesson", "mode", "opens", "due", "minutes")
TOMORROW, NEXT_WEEK = "2026-01-06T09:00", "2026-01-13T09:00"


def last_part(url):
    return url.rpartition("/")[2]


def send(page, *unit, **fields):
    filled = [(*row, *[""] * (len(FIELDS) - len(row))) for row in unit]
    columns = dict(zip(FIELDS, map(list, zip(*filled, strict=True)), strict=True))
    return page.submit("#unit", **columns, **fields)


def shown_rows(page):
    def value(control):
        chosen = control.select_one("[selected]") or control.select_one("option") or control
        return chosen["value"]

    return [
        tuple(value(row.select_one(f"[name={name}]")) for name in FIELDS)
        for row in page.soup.select(".unit > li")
    ]


def assigned(teacher):
    names = ("title", "exam", "opens_at", "due_at", "minutes")
    return [
        [tuple(each[name] for name in names) for each in group["assignments"]]
        for group in teacher.export()["classes"]
    ]


def test_a_unit_goes_to_each_class_once_in_the_teachers_time_zone(app, school, teacher, clock):
    teacher.client.set_cookie("tz", "Europe/Sofia")
    other = teacher.get("/classes").submit("#new", name="Evening").url
    both = {"class": [last_part(school.room), last_part(other)]}
    unit = [
        ("chapter:bring-in", "practice", "", TOMORROW),
        ("", "practice"),
        ("chapter:razz-hands", "practice", "2026-07-01", "2026-07-02"),
        (last_part(school.lesson), "exam", TOMORROW, NEXT_WEEK, "20"),
    ]
    form = teacher.get("/plan")
    assert send(form, *unit, **both).url == school.room
    clock.advance(days=2)  # so that its dates would now be refused
    assert send(form, *unit, **both).url == school.room
    first, razz = (chapters()[name].title for name in ("bring-in", "razz-hands"))
    each_class = [
        (first, False, None, "2026-01-06T07:00:00.000+00:00", None),
        (razz, False, "2026-06-30T21:00:00.000+00:00", "2026-07-02T20:59:00.000+00:00", None),
        ("Week three", True, "2026-01-06T07:00:00.000+00:00", "2026-01-13T07:00:00.000+00:00", 20),
    ]
    assert assigned(teacher) == [each_class, each_class]
    assert sql(app, "SELECT count(*) FROM lessons") == [(3,)]


def test_a_chapters_copy_is_used_again_until_it_is_edited_and_its_exam_deals_afresh(app, school):
    teacher, copies = school.teacher, "SELECT lesson_id, deals_fresh FROM assignments"
    send(teacher.get("/plan"), ("chapter:bring-in", "practice"), ("chapter:bring-in", "exam"))
    [(copy, _), _] = sql(app, copies)
    teacher.get(f"/lessons/{copy}").submit("#settings", pass_mark=5)
    teacher.get(school.room).submit("#assign", lesson="chapter:bring-in")
    assert [(id == copy, fresh) for id, fresh in sql(app, copies)] == [(1, 0), (1, 1), (0, 0)]


def test_each_faulty_row_is_told_why_and_nothing_is_made_or_lost(app, school, teacher):
    mine, empty = last_part(school.lesson), teacher.get("/lessons").submit("#new", title="New").url
    unit = {
        ("chapter:bring-in", "exam", TOMORROW, NEXT_WEEK, "20"): None,
        (mine, "practice", NEXT_WEEK, TOMORROW, ""): "must come after the opening",
        (mine, "exam", "2025-01-06T09:00", "", ""): "today or later",
        (mine, "exam", "", "soon", ""): "not a date",
        (mine, "practice", "", "", "20"): "Only an exam",
        (mine, "exam", "", "", "0"): "from 1 to 600",
        (mine, "exam", "", "", "2.5"): "whole number",
        ("", "practice", TOMORROW, "", ""): "Choose a chapter",
    }
    page = send(teacher.get("/plan"), *unit)
    assert (page.status, shown_rows(page)) == (400, list(unit))
    assert page.has("[name=class][checked]")
    for row, reason in zip(page.soup.select(".unit > li"), unit.values(), strict=True):
        assert reason in row.select_one(".problem").text if reason else not row.select(".problem")
    anothers = last_part(import_lesson(person(app, "Rival")).url)
    for lesson in (anothers, last_part(empty), "chapter:none"):
        assert send(page, (lesson, "exam")).has("[data-row='1']")
    assert "Tick at least one" in send(page, (mine, "exam"), **{"class": None}).text
    assert "at most 40 rows" in send(page, *[(mine, "exam")] * 41).text
    assert assigned(teacher) == [[]] and sql(app, "SELECT count(*) FROM lessons") == [(3,)]


def test_a_class_without_room_for_all_of_a_unit_gets_none(school, teacher, monkeypatch):
    monkeypatch.setattr("trainer.services.teaching.assigning.MAX_ASSIGNMENTS", 2)
    school.assign()
    page = send(teacher.get("/plan"), *[("chapter:bring-in", "practice")] * 2)
    assert "“Dealers” would have more than 2" in page.text
    assert len(assigned(teacher)[0]) == 1


def test_more_rows_and_weekly_dates_keep_what_was_typed(school, teacher):
    chapter, blank = "chapter:bring-in", ("", "practice", "", "", "")
    unit = [(chapter, "exam", "2026-03-24T09:00", "2026-03-27T18:00", "5"), blank]
    unit += [(chapter, "practice", "", "2026-04-10T12:00", ""), (chapter, "practice", "", "", "")]
    assert shown_rows(send(teacher.get("/plan"), *unit, action="more")) == [*unit, *[blank] * 3]
    assert shown_rows(send(teacher.get("/plan"), *unit, action="weekly"))[1:] == [
        blank,
        (chapter, "practice", "2026-03-31T09:00", "2026-04-10T12:00", ""),
        (chapter, "practice", "2026-04-07T09:00", "2026-04-17T12:00", ""),
    ]
    assert assigned(teacher) == [[]]


@pytest.mark.parametrize("mode", ["practice", "exam"])
def test_nothing_of_an_assignment_shows_before_its_date(app, school, teacher, ann, clock, mode):
    link = press(teacher.get(school.lesson), "share").soup.select_one("#link")["value"]
    outsider = person(app, "Ben")
    begun_outside = outsider.get(link).submit(action="start")
    url = teacher.get(school.room).submit("#assign", mode=mode, opens=TOMORROW).url
    token = {"csrf_token": ann.get("/settings").soup.select_one("[name=csrf_token]")["value"]}
    clock.advance(hours=20, minutes=59, seconds=59)
    addresses = ["/", "/classes", school.room, url, link, "/progress/export.json"]
    addresses += [f"/live/start?shared={last_part(link)}", f"{url}/marks", school.lesson]
    pages = [ann.get(address) for address in addresses]
    pages += [
        ann.post(to, token | {"action": do}) for to in (url, link) for do in ("start", "copy")
    ]
    for page in pages:
        assert not any(each in page.html for each in ("Week three", ">doors", "What now")), page.url
    assert "Opens 6 Jan 2026, 09:00" in ann.get(school.room).text
    assert sql(app, "SELECT count(*) FROM results") == [(0,)] and ann.export()["lessons"] == []
    assert "doors" in outsider.get(begun_outside.url).text
    assert rows(teacher.get(school.room), "#gradebook") == []
    clock.advance(seconds=1)
    assert all("Week three" in ann.get(each).html for each in ("/", school.room, link))
    answer_all(ann.get(url).submit(), *RIGHT)
    assert rows(teacher.get(school.room), "#gradebook") == [["Ann", "✓ 100%"]]


def test_the_date_can_be_moved_and_whoever_has_begun_keeps_the_assignment(school, teacher, ann):
    url, ben = (
        teacher.get(school.room).submit("#assign", opens=TOMORROW, due=NEXT_WEEK).url,
        school.enrol("Ben"),
    )
    for action, field in (("opening", {"opens": NEXT_WEEK}), ("deadline", {"due": TOMORROW})):
        assert "must come after" in press(teacher.get(url), action, **field).text
    press(teacher.get(url), "opening", opens="")
    answer_all(ann.get(url).submit(), *RIGHT)
    assert "can still open it" in press(teacher.get(url), "opening", opens=TOMORROW).text
    assert [each.get(url).has("[data-not-open]") for each in (ann, ben)] == [False, True]
    assert rows(teacher.get(school.room), "#gradebook") == [["Ann", "✓ 100%"], ["Ben", "–"]]
