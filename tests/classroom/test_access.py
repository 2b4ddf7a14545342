"""Every route, tried by people to whom its lesson, class and answers do not belong."""

import pytest

from tests.classroom.school import answer_all, import_lesson, person
from tests.tools.support import Visitor, sql

OWNED = {"lesson_id", "class_id", "assignment_id", "student_id", "run_id", "answer_id"}
OWNED |= {"homework_id"}
PUBLIC = {"drill": "tier", "name": "deal", "filename": "icon.svg", "token": "unshared"}
# The live quiz and imported hands have tests of their own for these.
LIVE = {"code": "12345678", "quiz_id": "none", "player_id": "none"}
HANDS = {"import_id": "none", "habit_id": "none", "hand_id": 1, "session_id": "none"}
DETAILS = {"number": 1, "position": 1, "kind": "note"}
ACTIONS = (
    *("settings", "share", "unshare", "copy", "delete", "remove-1", "save", "check"),
    *("assign", "rename", "new-code", "issue", "reset", "reset-all", "remove"),
    *("deadline", "withdraw", "extend", "retake", "review", "stop"),
    *("opening", "limit", "more-time", "take-back-time"),
)
# Pages that a member of the class has a version of.
A_STUDENTS = {"classes.show", "assignments.show", "homework.show"}
TABLES = ("lessons", "classes", "members", "issued_accounts", "assignments", "allowances")
RESULTS = ("attempts", "answers", "homework", "homework_days")


def everything(app):
    learners = sql(app, "SELECT id, name, password_hash FROM learners WHERE name IS NOT NULL")
    tables = [sql(app, f"SELECT * FROM {table}") for table in (*TABLES, *RESULTS)]
    return learners, tables


@pytest.fixture
def ids(app, school):
    assignment = school.assign("exam", "2026-01-06T12:00")
    owner = Visitor(app)
    owner.sign_in("Secretive", school.issue(names="Secretive")["Secretive"])
    answer_all(owner.get(assignment).submit(), "3", "none", "2")
    [(run_id, student_id)] = sql(app, "SELECT id, learner_id FROM runs")
    last = {"lesson_id": school.lesson, "class_id": school.room, "assignment_id": assignment}
    last["homework_id"] = school.assign_review()
    named = {name: address.rpartition("/")[2] for name, address in last.items()}
    return {**named, "run_id": run_id, "student_id": student_id, "answer_id": 1}


def intruder(app, school, role):
    if role == "stranger":
        return Visitor(app)
    if role == "student":
        return school.enrol("Classmate")
    rival = person(app, "Rival")
    import_lesson(rival, "drill\nlow")
    rival.get("/classes").submit("#new", name="Theirs")
    return rival


def routes(app, ids):
    """A route with a new kind of argument fails here until it is listed above."""
    values = {**PUBLIC, **LIVE, **HANDS, **DETAILS, **ids}
    for rule in app.url_map.iter_rules():
        yield rule, rule.build({name: values[name] for name in rule.arguments})[1]


@pytest.mark.parametrize("role", ["stranger", "student", "another teacher"])
def test_nothing_is_readable_or_changeable_that_is_not_ones_own(app, school, ids, role):
    visitor = intruder(app, school, role)
    secrets = ["Secretive", school.code, ids["run_id"], ids["lesson_id"], "What now?"]
    secrets += [] if role == "student" else ["Dealers", "Week three"]
    token = visitor.get("/settings").soup.select_one("[name=csrf_token]")["value"]
    form = {
        **{"csrf_token": token, "revision": "1", "kind": "note", "note": "x", "answer": "1"},
        **{"title": "x", "name": "x", "names": "x", "rules": "cardroom", "pass_mark": "5"},
        **{"days": "2", "drill": "low", "minutes": "5", "opens": "2026-01-06T00:00"},
        **{"due": "2026-02-01T00:00", "lesson": ids["lesson_id"], "student": ids["student_id"]},
    }
    before = everything(app)
    for rule, address in routes(app, ids):
        is_owned = bool(rule.arguments & OWNED)
        pages = [visitor.get(address)] if "GET" in rule.methods else []
        if is_owned and "POST" in rule.methods:
            pages += [visitor.post(address, {**form, "action": action}) for action in ACTIONS]
        for page in pages:
            if is_owned and not (role == "student" and rule.endpoint in A_STUDENTS):
                assert page.status in (403, 404) or page.url.startswith("/sign-in"), address
            # A page may repeat its own address, in a link to another language.
            assert [s for s in secrets if s in page.html and s not in address] == [], address
    assert everything(app) == before


def test_the_addresses_tried_are_real(app, school, ids):
    teaching = {"lesson_id", "class_id", "assignment_id", "homework_id"}
    for rule, address in routes(app, ids):
        if rule.arguments & teaching:
            assert school.teacher.get(address).status == 200, address
    assert school.teacher.get(f"/runs/{ids['run_id']}").status == 404


def test_anothers_lesson_or_student_cannot_be_used_in_ones_own_class(app, school, ids):
    rival = intruder(app, school, "another teacher")
    room = rival.get("/classes").follow("Theirs")
    assert room.submit("#assign", lesson=ids["lesson_id"]).status == 404
    own = room.submit("#assign").url
    before = everything(app)
    assert rival.get(f"{own}/students/{ids['student_id']}").status == 404
    roster = room.follow("Invite and manage students")
    for action in ("reset", "remove"):
        assert roster.submit("#list", action=action, student=ids["student_id"]).status == 404
    assert everything(app) == before
