"""What a student sees during an exam: its deadline, an old tab, and a full disk."""

import pytest

from tests.classroom.school import answer_all, import_lesson, press, to_question
from tests.tools.support import sql
from trainer.store import runs
from trainer.store.database import NotSaved


def time_left(page):
    return page.soup.select_one("[data-seconds-left]").text


def test_notes_and_questions_show_the_students_own_deadline(school, clock):
    ann, exam = school.enrol("Ann"), school.assign("exam", "2026-01-05T13:30")
    note = ann.get(exam).submit()
    clock.advance(minutes=65, seconds=30)
    question = to_question(note)
    assert (time_left(note), time_left(question)) == ("1:30:00", "0:24:30")
    for page in (note, question):
        assert page.soup.select_one("main time")["datetime"] == "2026-01-05T13:30:00+00:00"
    press(school.work_of(exam, "Ann"), "extend", due="2026-01-08T14:00")
    extended = ann.get(question.url)
    assert extended.soup.select_one("main time")["datetime"] == "2026-01-08T14:00:00+00:00"
    assert "Time left: 3 days" in extended.text


def test_an_exam_with_no_deadline_says_so(school):
    page = to_question(school.enrol("Ann").get(school.assign("exam")).submit())
    assert "No deadline" in page.text and "Time left" not in page.text


@pytest.mark.parametrize("sends_answer", [False, True])
def test_a_tab_far_behind_catches_up_in_one_step(school, sends_answer):
    lesson = import_lesson(school.teacher, "drill,table\n" + "bring-in,Kd / 7c / 7d\n" * 25)
    chosen = {"mode": "exam", "lesson": lesson.url.rpartition("/")[2]}
    exam = school.teacher.get(school.room).submit("#assign", **chosen).url
    ann = school.enrol("Ann")
    old_tab = ann.get(exam).submit()
    latest = answer_all(old_tab, *"2" * 23)
    caught_up = old_tab.answer("1") if sends_answer else ann.get(old_tab.url)
    assert latest.url.endswith("/24")
    assert (caught_up.url, len(caught_up.response.history)) == (latest.url, 1)


def test_a_full_disk_holds_up_only_an_exams_verdicts(app, school, clock, monkeypatch):
    def fail(*_):
        raise NotSaved("database or disk is full")

    ann, exam = school.enrol("Ann"), school.assign("exam", "2026-01-05T13:00")
    question = answer_all(ann.get(exam).submit(), "2")
    clock.advance(hours=2)
    with monkeypatch.context() as full:
        full.setattr(runs, "release", fail)
        for url in ("/", "/progress", "/progress/export.json", "/drills/tier", "/classes", exam):
            assert ann.get(url).status == 200, url
        for page in (ann.get(question.url), question.answer("high-pair")):
            assert "Handed in" in page.text and "scored" not in page.text
    assert sql(app, "SELECT answered, held FROM runs") == [(1, True)]
    assert "You scored 1 out of 3" in ann.get(question.url).text
