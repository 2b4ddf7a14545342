"""What is kept of a quiz, and by whom."""

import csv
import json
from contextlib import closing

import pytest

from tests.classroom.live.rooms import Room, Snapshot, texts
from tests.classroom.school import answer_all, items, press, rows
from tests.tools.support import PASSWORD, sql

TABLES = ("quizzes", "lessons", "slides", "players", "replies", "addresses")
AWKWARD = "=1+1 <b>&"


@pytest.fixture(scope="module")
def _played_once(first_day):
    school, snapshot = first_day
    snapshot.restore()
    room = Room.of(school, **{"class": school.room.rpartition("/")[2]})
    school.enrol("Absent")
    maria, guest = room.join("", school.enrol("Maria")), room.join(AWKWARD)
    room.ask({maria: "3", guest: "2"})
    late = room.join("Late")
    room.ask({maria: "high-pair", late: "high-pair"})
    room.ask({maria: "2", guest: "2", late: "1"})
    room.step()
    with closing(Snapshot(school.app, school.teacher, maria, guest)) as snapshot:
        yield snapshot, (room, maria, guest)


@pytest.fixture
def played(school, _played_once):
    """A finished quiz, and its phones."""
    snapshot, people = _played_once
    snapshot.restore()
    return people


def test_the_report_and_its_spreadsheet(school, played):
    room, *_ = played
    report = room.report
    assert rows(report, "#results") == [
        [f"{AWKWARD} guest", "1/3", "✓Right", "–No answer", "✕Wrong"],
        ["Late guest", "2/2", "", "✓Right", "✓Right"],
        ["Maria", "1/3", "✕Wrong", "✓Right", "✕Wrong"],
    ]
    assert texts(report, ".live-question .figure") == ["50%", "67%", "33%"]
    assert texts(report, "#absent") == ["Of the class, these did not join as themselves: Absent."]
    sheet = list(csv.reader(report.follow("Download CSV").html.lstrip("\ufeff").splitlines()))
    assert sheet[0][:6] == [
        "Name",
        "Signed in",
        "Marks",
        "Out of",
        "Question 1",
        "Question 1: answer",
    ]
    assert sheet[1:] == [
        [f"'{AWKWARD}", "No", "1", "3", "Right", "Seat 2", "No answer", "", "Wrong", "Call"],
        ["Late", "No", "2", "2", "", "", "Right", "High pair", "Right", "Fold"],
        ["Maria", "Yes", "1", "3", "Wrong", "Seat 3", "Right", "High pair", "Wrong", "Call"],
    ]


def test_a_name_stays_text(school):
    room = Room.of(school, leaderboard="on")
    phone = room.join(AWKWARD)
    pages = [room.screen, phone.page, room.ask({phone: "2"}), room.remove(AWKWARD)]
    assert all(AWKWARD in page.soup.text and AWKWARD not in page.html for page in pages)


def test_it_is_kept_with_the_lesson_and_the_class(school, played):
    room, maria, _ = played
    lesson = school.teacher.get("/lessons").follow("Friday").url
    for address in ("/live", "/lessons", lesson, school.room):
        link = school.teacher.get(address).soup.select_one("#live-quizzes a")
        assert link["href"] == room.report.url and "3 people" in link.text
    assert not school.teacher.get(school.lesson).soup.select("#live-quizzes")
    assert not maria.get("/live").soup.select("#live-quizzes")
    press(school.teacher.get(school.room), "delete")
    assert len(rows(room.report, "#results")) == 3


def test_a_question_left_unanswered_is_among_those_missed(room):
    phones = [room.join(name) for name in "ABCD"]
    room.ask(dict.fromkeys(phones[:3], "2"))
    room.ask(dict.fromkeys(phones, "high-pair"))
    room.step(2)
    offered = room.report.soup.select("#assign [name=slide]")
    assert {box["value"]: box.has_attr("checked") for box in offered} == {"1": False, "3": True}
    assert "3 of 4 right · No answer: 1" in room.report.text


def test_what_was_missed_is_assigned_once(school, played):
    room, maria, _ = played
    report = room.report
    assignment = report.submit("#assign")
    assert report.submit("#assign").url == assignment.url
    editor = school.teacher.get("/lessons").follow("Missed in: Friday")
    assert len(items(editor)) == 5 and "2 fresh questions" in editor.text
    page = answer_all(maria.get(assignment.url).submit(), "2", "high-pair", "1")
    assert page.question.drill == "bring-in"
    assert [each["result"] for each in maria.answers()[-3:]] == ["right"] * 3


@pytest.mark.parametrize(
    ("fields", "problem"),
    [({"slide": None}, "Tick at least one"), ({"due": "2020-01-01"}, "must be in the future")],
)
def test_a_slip_in_assigning_leaves_no_lesson(school, played, fields, problem):
    assert problem in played[0].report.submit("#assign", **fields).text
    assert "Missed in" not in school.teacher.get("/lessons").text


def test_the_export_has_ones_quizzes_and_nobody_elses_name(school, played):
    [hosted] = school.teacher.export()["live_quizzes"]
    assert (hosted["title"], hosted["role"], hosted["people"]) == ("Friday", "host", 3)
    assert hosted["questions"][2]["answers"] == [
        {"answer": "2", "result": "wrong", "people": 2},
        {"answer": "1", "result": "right", "people": 1},
    ]
    assert "Maria" not in json.dumps(hosted)
    export = played[2].export()
    [joined] = export["live_quizzes"]
    assert joined["name"] == AWKWARD and {a["run"] for a in export["answers"]} == {joined["run"]}


def delete(room, with_account):
    if with_account:
        room.teacher.get("/settings").follow("Delete my data").submit(current=PASSWORD)
    else:
        press(room.report, "delete")


@pytest.mark.parametrize("with_account", [True, False])
def test_an_answer_that_is_in_outlives_a_quiz_deleted_before_its_reveal(room, with_account):
    phone = room.join("Ana")
    room.step()
    phone.answer("2")
    delete(room, with_account)
    assert [each["result"] for each in phone.answers()] == ["right"]


@pytest.mark.parametrize("with_account", [True, False])
def test_it_goes_with_the_teacher_and_players_keep_their_answers(app, school, played, with_account):
    room, maria, _ = played
    delete(room, with_account)
    assert [sql(app, f"SELECT * FROM live_{table}") for table in TABLES] == [[]] * len(TABLES)
    [first, _, _] = maria.answers()
    assert "You scored 1 out of 3" in maria.get(f"/runs/{first['run']}").text


def test_a_player_who_deletes_their_data_leaves_the_report(played):
    room, _, guest = played
    guest.get("/settings").follow("Delete my data").submit()
    assert [row[0] for row in rows(room.report, "#results")] == ["Late guest", "Maria"]
