"""No result is lost, and what is shown agrees with what is decided."""

import csv
import io
import sqlite3
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.classroom.school import RIGHT, answer_all, confirm, import_lesson, press, rows
from tests.tools.record_format import FOLDER, load, visitor_as
from tests.tools.support import sql
from trainer.lessons.lesson import score_in_tenths, shown_score
from trainer.text import render
from trainer.web import create_app
from trainer.web.site import site_of

DUE, LATER = "2026-01-06T12:00", "2026-01-09T12:00"


def attempts(school, assignment):
    page = school.work_of(assignment, "Ann")
    return [" ".join(each.text.split()) for each in page.soup.select(".attempts li")]


def test_a_restart_after_an_extension_cannot_turn_88_per_cent_into_12(school, teacher, ann, clock):
    import_lesson(teacher, "drill,table\n" + "bring-in,Kd / 7c\n" * 8)
    exam = school.assign("exam", DUE)
    answer_all(ann.get(exam).submit(), *"2222222")
    clock.advance(days=2)
    ann.get("/")
    asking = press(school.work_of(exam, "Ann"), "extend", due=LATER)
    assert "first question for Ann" in asking.text
    assert ann.get(exam).submit().status == 400  # nothing has changed yet
    confirm(asking)
    answer_all(ann.get(exam).submit(), *"21111111")
    assert school.standing(exam, "Ann")[1:] == ["✓ 88%", "7/8", "2"]
    first, second = attempts(school, exam)
    assert "Counts ✓ 88%" in first and "✕ 12%" in second

    page = school.work_of(exam, "Ann")
    page.submit("#attempts", attempt=page.soup.select_one("button[name=attempt]")["value"])
    assert school.standing(exam, "Ann")[1] == "✕ 12%"
    assert "by the teacher's choice" in ann.get(exam).text and "88%" in ann.get(exam).text
    assert page.submit("#attempts", attempt="someone else's").status == 400
    page.submit("#attempts", attempt="")
    assert school.standing(exam, "Ann")[1] == "✓ 88%"


def test_a_pass_stands_while_a_retake_waits_and_after_it_is_left_blank(school, ann, clock):
    exam = school.assign("exam", DUE)
    assert (
        "no exam to take again"
        in school.work_of(exam, "Ann").submit("#grant", action="retake").text
    )
    answer_all(ann.get(exam).submit(), *RIGHT)
    press(school.work_of(exam, "Ann"), "retake")
    assert school.standing(exam, "Ann")[:2] == ["Finished Retake granted, not begun", "✓ 100%"]
    ann.get(exam).submit()
    clock.advance(days=2)
    assert school.standing(exam, "Ann") == ["Finished", "✓ 100%", "3/3", "2"]


def test_a_retake_asks_before_it_closes_an_exam_under_way(school, ann):
    exam = school.assign("exam")
    second = answer_all(ann.get(exam).submit(), "2")
    asking = press(school.work_of(exam, "Ann"), "retake")
    assert "closes the exam of Ann" in asking.text
    assert "Which tier" in ann.get(second.url).text
    confirm(asking)
    assert school.standing(exam, "Ann")[1] == "✕ 33%"


def test_an_earlier_deadline_asks_first_about_those_who_are_sitting_the_exam(school, teacher, ann):
    exam = school.assign("exam", LATER)
    school.enrol("Bob"), ann.get(exam).submit()
    asking = press(teacher.get(exam), "deadline", due=DUE)
    assert "under way, for Ann." in asking.text and "Due 9 Jan" in ann.get(exam).text
    confirm(asking)
    assert "Due 6 Jan" in ann.get(exam).text


def test_a_rule_set_under_which_a_questions_betting_is_illegal_is_refused(teacher):
    row = "third-street,(Js 3d) 8h / 2d / 2c / Ah completes"
    editor = import_lesson(teacher, f"drill,table\n{row}")
    refused = editor.submit("#settings", rules="seat-order")
    assert refused.status == 400 and "Item 1 cannot be asked" in refused.text
    assert "Standard rules" in teacher.get(editor.url).text


def test_someone_who_began_after_the_warning_is_named_in_a_new_one(school, teacher, ann):
    exam = school.assign("exam")
    ann.get(exam).submit()
    asking = press(teacher.get(exam), "withdraw")
    school.enrol("<Bob>").get(exam).submit()
    assert "closes the exam of <Bob> and Ann" in confirm(asking).text


def test_a_late_score_is_shown_as_late_beside_the_one_on_time(school, teacher, ann, clock):
    practice = school.assign("practice", DUE)
    answer_all(ann.get(practice).submit(), "3", *RIGHT[1:])
    clock.advance(days=2)
    answer_all(ann.get(practice).submit(), *RIGHT)
    [row] = rows(teacher.get(practice), "#standings")
    assert (row[1], row[2], row[-1]) == ("Finished late", "✓ 100%", "✕ 67%")
    assert ["late" in each for each in attempts(school, practice)] == [False, True]


def test_the_download_keeps_a_pass_on_time_beside_a_higher_late_score(school, teacher, ann, clock):
    teacher.get(school.lesson).submit("#settings", pass_mark=60)
    practice = school.assign("practice", DUE)
    answer_all(ann.get(practice).submit(), "3", *RIGHT[1:])
    clock.advance(days=2)
    answer_all(ann.get(practice).submit(), *RIGHT)
    [line] = school.download()
    names = "status", "score, %", "best score on time, %", "passed on time", "other results"
    assert [line[f"Week three: {name}"] for name in names] == [
        *("Finished late", "100", "66.7", "Yes"),
        "66.7% (Passed, Finished 2026-01-05 12:00)",
    ]


def test_a_withdrawn_assignment_keeps_its_results_and_its_lesson(school, teacher, ann):
    practice = school.assign()
    answer_all(ann.get(practice).submit(), *RIGHT)
    kept = press(teacher.get(practice), "withdraw").follow("Week three")
    assert rows(kept, "#standings")[0][2] == "✓ 100%"
    assert "gradebook of Dealers has results" in press(teacher.get(school.lesson), "delete").text
    download = kept.follow("Download the gradebook").html
    assert "Week three (withdrawn): score" in download and '"Ann","Finished","100"' in download
    press(kept, "reinstate")
    assert "100%" in ann.get(practice).text and not ann.get("/classes").soup.select("#earlier")


def test_two_of_three_is_never_shown_as_reaching_a_pass_mark_of_67(school, teacher, ann):
    teacher.get(school.lesson).submit("#settings", pass_mark=67)
    practice = school.assign()
    summary = answer_all(ann.get(practice).submit(), "3", *RIGHT[1:])
    assert "That is 66.7%, and the pass mark is 67%" in summary.text
    assert school.standing(practice, "Ann")[1] == "✕ 66.7%"


@given(st.integers(1, 500), st.integers(0, 1000), st.integers(0, 100))
def test_a_shown_score_reaches_the_pass_mark_exactly_when_it_passes(length, halves, pass_mark):
    marks = halves % (2 * length + 1) / 2
    shown = float(render(shown_score(marks, length, pass_mark)).rstrip("%"))
    passed = 100 * marks >= pass_mark * length
    assert (
        (shown >= pass_mark) == (score_in_tenths(marks, length, pass_mark) >= pass_mark) == passed
    )


def test_one_lesson_assigned_several_times_has_headings_that_differ(school, teacher, ann):
    school.assign(), school.assign("exam", LATER), school.assign()
    expected = [
        "Week three (Practice, 5 Jan 2026)",
        "Week three (Exam, 9 Jan 2026)",
        "Week three (Practice, 5 Jan 2026) #2",
    ]
    assert [
        each.text for each in teacher.get(school.room).soup.select(".sheet thead bdi")
    ] == expected
    header = next(csv.reader(io.StringIO(teacher.get(f"{school.room}/gradebook.csv").html)))
    assert header[1::7] == [f"{each}: status" for each in expected]


def test_a_new_rule_set_sets_apart_only_the_answers_that_it_changes(school, teacher, ann):
    lesson = import_lesson(teacher, "drill,table\nbring-in,Kd / 7c\nbring-in,7d / 7c\ntier,")
    practice = school.assign()
    answer_all(ann.get(practice).submit(), "2", "2", "unknown")
    lesson.submit("#settings", rules="seat-order")
    findings = [each.text.split("\n")[1] for each in teacher.get(practice).soup.select(".finding")]
    assert [each.strip() for each in findings] == [
        "100% 1 of 1 right",
        "No answers yet",
        "0% 0 of 1 right",
        "100% 1 of 1 right",
    ]


def test_a_class_shows_its_latest_twenty_assignments_first(school, teacher, ann):
    assigned = [school.assign() for _ in range(22)]

    def listed(page):
        return [link["href"] for link in page.soup.select(".work a")]

    latest = teacher.get(school.room)
    assert listed(latest) == assigned[2:]
    assert listed(latest.follow("Earlier assignments")) == assigned[:2]
    assert teacher.get(f"{school.room}?page=3").status == 404


@pytest.mark.parametrize(
    ("earlier", "latest", "counts"),
    [
        ((3, 70), (1, 70), "✓ 100%"),  # the latest counted, and the best now does
        ((2, 90), (1, 30), "✓ 33%"),  # a pass stays, although a fail scored more
        ((1, 30), (2, 90), "✕ 67%"),  # a score stays, although a pass scored less
    ],
)
def test_the_upgrade_lowers_no_score_and_takes_away_no_pass(
    tmp_path, clock, earlier, latest, counts
):
    with closing(sqlite3.connect(load(FOLDER / "003.sql", tmp_path / "stud-trainer.db"))) as db, db:
        [(exam,)] = db.execute("SELECT id FROM assignments WHERE is_exam")
        made = db.execute("SELECT run_id FROM attempts WHERE assignment_id NOT NULL").fetchall()
        for (run_id,), (marks, pass_mark) in zip(made, (earlier, latest), strict=True):
            db.execute("UPDATE runs SET marks = ?, held = 0 WHERE id = ?", [marks, run_id])
            db.execute(
                "UPDATE attempts SET assignment_id = ?, pass_mark = ?, finished_at = started_at"
                " WHERE run_id = ?",
                [exam, pass_mark, run_id],
            )
    app = create_app(tmp_path, clock=clock)
    with closing(site_of(app).store):
        [(teacher_id,)] = sql(app, "SELECT teacher_id FROM classes")
        assert (
            rows(visitor_as(app, teacher_id).get(f"/assignments/{exam}"), "#standings")[1][2]
            == counts
        )
