"""A result belongs to the class, whatever its student does."""

import pytest

from tests.classroom.school import RIGHT, answer_all, press, rows
from tests.tools.support import PASSWORD, run_command, sql
from tests.web.reviewing import finish


@pytest.fixture
def failed(school, ann):
    exam = school.assign("exam")
    answer_all(ann.get(exam).submit(), "2", "none", "2")
    return exam


def test_leaving_and_joining_again_erases_nothing(school, teacher, ann, failed):
    assert "keeps your name, scores and dates" in ann.get(school.room).text
    press(ann.get(school.room), "leave")
    [row] = rows(teacher.get(failed), "#standings")
    assert row[:3] == ["Ann Left on 5 Jan 2026", "Finished", "✕ 33%"]
    assert rows(teacher.get(school.room), "#gradebook") == [[row[0], "✕ 33%"]]
    assert "Their answer" not in school.work_of(failed, "Ann").text
    ann.get(f"/join?code={school.code}").submit()
    assert ann.get(failed).submit().status == 400
    assert school.standing(failed, "Ann") == ["Finished", "✕ 33%", "1/3", "1"]


def test_a_deleted_account_leaves_only_its_name_scores_and_dates(app, school, ann, failed):
    finish(press(ann.get(school.assign_review()), "start"))
    answer_all(ann.get(school.assign()).submit(), "2")
    [before], [(learner_id,)] = school.download(), sql(app, "SELECT learner_id FROM members")
    page = ann.get("/account/delete")
    assert "keeps your name, scores and dates in its gradebook" in page.text
    page.submit(current=PASSWORD)

    [after] = school.download()
    kept = {name: value for name, value in before.items() if "Exam" in name or "Daily" in name}
    assert len(kept) == 11 and kept.items() <= after.items()
    assert after["Left the class"] == "Left on 5 Jan 2026"
    tables = [name for (name,) in sql(app, "SELECT name FROM sqlite_master WHERE type = 'table'")]
    stored = {name: str(sql(app, f"SELECT * FROM {name}")) for name in tables}
    assert [name for name in tables if learner_id in stored[name]] == []
    assert [name for name in tables if "'Ann'" in stored[name]] == ["former_members"]
    assert stored["answers"] == stored["runs"] == "[]"

    school.enrol("Ann")
    assert [bool(line["Left the class"]) for line in school.download()] == [False, True]
    press(school.roster, "erase")
    for table in ("former_members", "results", "kept_days"):
        assert sql(app, f"SELECT * FROM {table}") == []


def test_someone_with_no_result_leaves_nothing(app, school, ann):
    answer_all(ann.get(school.assign()).submit(), "2")
    page = ann.get("/account/delete")
    assert "keeps your name" not in page.text
    page.submit(current=PASSWORD)
    assert school.download() == [] == sql(app, "SELECT * FROM results")


def test_weeks_of_homework_after_leaving_are_not_held_against_anyone(school, teacher, ann, clock):
    homework = school.assign_review(days=1)
    finish(press(ann.get(homework), "start"))
    press(ann.get(school.room), "leave")
    clock.advance(days=30)
    assert "Weeks met: 1 of 1" in teacher.get(homework).text


def test_a_teacher_is_told_that_the_gradebook_goes_and_can_take_it(school, teacher, failed):
    page = teacher.get("/account/delete")
    assert "gradebooks go for good" in page.text and '"Ann"' in page.follow("Dealers").html
    [row] = teacher.export()["classes"][0]["gradebook"]
    [result] = row["assignments"][0]["results"]
    assert (row["name"], result["marks"], result["score"]) == ("Ann", 1, 33.3)


def test_unfinished_practice_is_listed_for_its_student(school, teacher, ann):
    practice = school.assign()
    for _ in range(3):
        school.assign(due="2026-02-01T12:00")
    answer_all(ann.get(practice).submit(), *RIGHT)
    answer_all(ann.get(practice).submit(), "2")
    assert "1 of 3 answered" in ann.get("/").text
    press(teacher.get(practice), "withdraw")
    assert "1 of 3 answered" in ann.get("/classes").text
    assert "Which tier" in ann.get("/classes").follow("Week three").follow("Carry on").text


@pytest.mark.parametrize("came_by", ["issued", "joined"])
def test_where_sign_ups_are_closed_a_student_makes_no_class_and_no_accounts(
    app, school, teacher, me, tmp_path, came_by
):
    if came_by == "issued":
        me.sign_in(*school.issue(names="Ann").popitem())
    student = me if came_by == "issued" else school.enrol("Ann")
    form = student.get("/classes")
    grid = form.submit("#new", name="Mine").follow("Invite").submit("#list", names="Bob")
    press(student.get(school.room), "leave")
    app.config["SIGN_UPS"] = False
    assert not student.get("/classes").soup.select("#new")
    assert form.submit("#new", name="Another").status == grid.submit().status == 403
    assert list(school.issue(names="Cy")) == ["Cy"]
    assert run_command("make-teacher", "ann", "--data-dir", tmp_path / "data")[0] == 0
    assert grid.submit().status == 200
