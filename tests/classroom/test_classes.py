import csv
import io

import pytest

from tests.classroom.school import (
    RIGHT,
    answer_all,
    import_lesson,
    person,
    press,
    rows,
    sign_ins,
    to_question,
    upload,
)
from tests.lessons.making import as_xlsx
from tests.tools.support import PASSWORD, Visitor, sql
from trainer.classroom.rosters.roster import read_roster
from trainer.drills.registry import all_drills
from trainer.services.teaching import classes
from trainer.web.site import site_of


def test_a_student_is_told_what_the_teacher_sees_before_joining(school, me):
    page = me.get(f"/join?code= {school.code.lower().replace('-', ' ')}")
    assert "Your teacher sees your name" in page.text
    page = page.follow("Sign up").submit(name="Ann", password=PASSWORD).follow("I have saved it")
    assert "Ann" not in school.roster.text
    assert page.submit().url == school.room and "Ann" in school.roster.text


def test_a_changed_code_no_longer_works_and_members_stay(school, me):
    old, ann = school.code, school.enrol("Ann")
    press(school.roster, "new-code")
    assert me.get(f"/join?code={old}").status == 404
    assert me.get(f"/join?code={school.code}").status == ann.get(school.room).status == 200


@pytest.mark.parametrize(
    "source",
    [
        "Иван Петров\r\n\r\n  Ann   Lee \r\n",
        "Иван Петров\nAnn Lee".encode("cp1251"),
        "1;Иван;Петров;ip@example.org\n2;Ann;Lee;".encode("utf-16"),
        "Class 7\n№,Име,Фамилия,Град\n1,Иван,Петров,София\n2,Ann,Lee,Varna".encode(),
        as_xlsx([["Name", "Age"], ["Иван Петров", "19"], ["Ann Lee", "20"]]),
    ],
    ids=["pasted", "windows-1251", "no header", "register", "xlsx"],
)
def test_a_list_of_names_is_read_however_it_was_saved(source):
    assert read_roster(source).names == ["Иван Петров", "Ann Lee"]


def test_a_list_of_names_gives_sign_ins_that_work(app, school):
    app.config["SIGN_UPS"] = False
    sheet = school.issue(file=upload("Мария\ncoach".encode("cp1251"), "names.txt"))
    assert list(sheet) == ["Мария", "coach 2"]
    for name, password in sheet.items():
        student = Visitor(app)
        student.sign_in(name, password)
        assert student.get(school.room).url == school.room
    assert list(school.issue(names="мария\ncoach\nNew")) == ["New"]


@pytest.mark.parametrize(
    ("names", "cause"),
    [("", "no names"), ("a\n" * 301, "at most 300 rows")],
)
def test_a_bad_list_is_refused_and_kept(school, names, cause):
    page = school.roster.submit("#list", names=names)
    assert page.status == 400 and cause in page.text
    assert page.soup.select_one("#names").text.strip() == names.strip()


def test_a_full_class_takes_nobody_else(app, school, monkeypatch):
    monkeypatch.setattr(classes, "MAX_STUDENTS", 1)
    school.enrol("Ann")
    assert "at most 1" in person(app, "Bob").get(f"/join?code={school.code}").submit().text
    assert "at most 1" in school.roster.submit("#list", names="Cy").text


def test_a_teacher_resets_only_passwords_of_accounts_they_created(app, school, me):
    old = school.issue(names="Issued")["Issued"]
    me.sign_in("Issued", old)
    other = person(app, "Other").get("/classes").submit("#new", name="Theirs")
    roster = other.follow("Invite and manage students")
    me.get(f"/join?code={roster.soup.select_one('[data-code]').text}").submit()
    refused = other.visitor.get(roster.url).submit(".roster form", action="reset")
    assert refused.status == 400 and me.export()["name"] == "Issued"

    new = sign_ins(press(school.roster, "reset"))["Issued"]
    assert me.export()["name"] is None
    assert (me.sign_in("Issued", old).status, me.sign_in("Issued", new).status) == (400, 200)


@pytest.fixture
def answered(school):
    assignment = school.assign()
    work = {"=Ann": ("3", "high-pair", "2"), "Борис": ("3", "none", "1"), "Cy": ("1", *RIGHT[1:])}
    for name, responses in work.items():
        student = school.enrol(name)
        student.get("/drills/low").answer_wrong()
        answer_all(student.get(assignment).submit(), *responses)
    answer_all(student.get(assignment).submit(), *RIGHT)
    school.enrol("Di")
    return assignment


def test_the_gradebook_shows_first_attempts_by_skill_and_by_question(school, teacher, answered):
    page = teacher.get(answered)
    skills = [each.text for each in page.soup.select(".heat-map thead th")]
    assert skills == ["Student", "Tied door cards", "The author's opinion", "High pair or low"]
    assert (
        rows(page, ".heat-map")
        == rows(teacher.get(school.room), ".heat-map")
        == [
            ["Whole class", "0%", "67%", "67%"],
            ["=Ann", "0/1", "0/1", "1/1"],
            ["Cy", "0/1", "1/1", "1/1"],
            ["Di", "", "", ""],
            ["Борис", "0/1", "1/1", "0/1"],
        ]
    )
    first = " ".join(page.soup.select_one(".finding").text.split())
    assert (
        "0 of 3 right Commonest wrong answer (2×): Seat 3 Mixed up the order of the suits" in first
    )
    tables = school.work_of(answered, "Борис").soup.select("[data-verdict]")
    assert [each["data-verdict"] for each in tables] == ["wrong", "wrong", "right"]
    assert "Their answer: Nothing" in tables[1].text


def test_the_gradebook_downloads_with_cyrillic_and_no_formulas(school, teacher, answered):
    teacher.get(school.lesson).submit("#settings", title="@SUM(A1)")
    data = teacher.client.get(f"{school.room}/gradebook.csv").data
    assert data.startswith(b"\xef\xbb\xbf")
    header, *table = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    assert header[1] == "'@SUM(A1): status"
    assert [row[:7] for row in table] == [
        ["'=Ann", "Finished", "33.3", "1", "3", "No", "1"],
        ["Cy", "Finished", "100", "3", "3", "Yes", "2"],
        ["Di", "Not started", "", "", "", "", "0"],
        ["Борис", "Finished", "33.3", "1", "3", "No", "1"],
    ]


def test_the_gradebook_explains_misses_in_every_drill(school, teacher):
    import_lesson(teacher, "drill\n" + "\n".join(drill.id for drill in all_drills()))
    assignment = school.assign()
    page = school.enrol("Ann").get(assignment).submit()
    for _ in all_drills():
        page = to_question(page)
        offered = [each["value"] or "1" for each in page.soup.select("[name=answer]")]
        count = -1 if page.has(".boxes") else 5 if page.has(".pick") else 1
        page = page.answer(*offered[:count])
    assert len(teacher.get(assignment).soup.select(".finding .figure")) == len(all_drills())
    assert len(school.work_of(assignment, "Ann").soup.select(".table")) == len(all_drills())


def test_no_page_scans_other_learners_answers(app, school, teacher, answered):
    store, statements = site_of(app).store, []
    connection = store.acquire()
    connection.conn.set_trace_callback(statements.append)
    store.release(connection)
    for address in (school.room, answered, f"{school.room}/gradebook.csv", "/course"):
        teacher.get(address)
    queries = {each for each in statements if each.startswith("SELECT")}
    steps = {row[3] for query in queries for row in sql(app, f"EXPLAIN QUERY PLAN {query}")}
    assert any("answers" in step for step in steps)
    assert [step for step in steps if step.startswith("SCAN") and "VIRTUAL" not in step] == []


def test_ones_own_data_holds_lessons_and_classes_and_a_teachers_their_results(
    school, teacher, answered
):
    data, students = teacher.export(), school.enrol("Eve").export()
    assert "Борис" not in str(students) and students["lessons"] == []
    assert [(each["name"], each["role"]) for each in students["classes"]] == [
        ("Dealers", "student")
    ]
    assert data["lessons"][0]["items"][1]["table"] == "Kd / 7c / 7d"
    assert [lesson["title"] for lesson in data["lessons"]] == ["Week three"]
    [group] = data["classes"]
    assert (group["role"], group["assignments"][0]["title"]) == ("teacher", "Week three")
    assert "Борис" in [row["name"] for row in group["gradebook"]] and data["answers"] == []
