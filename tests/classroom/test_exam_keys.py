"""Sitting an exam does not reveal its key while others may still sit it."""

from tests.classroom.school import RIGHT, answer_all, import_lesson, press, to_question
from trainer.classroom.exposure import dealt_afresh, fingerprint, fingerprints
from trainer.lessons.course import chapters
from trainer.lessons.lesson import Item, Lesson

DUE, LATER = "2026-01-06T12:00", "2026-01-09T12:00"


def results(student):
    return [answer["result"] for answer in student.answers()]


def test_with_no_deadline_the_verdicts_wait_for_the_teacher(school, teacher, ann, clock):
    exam, bob = school.assign("exam"), school.enrol("Bob")
    end = answer_all(ann.get(exam).submit(), *RIGHT)
    clock.advance(days=90)
    assert "Handed in" in ann.get(end.url).text and "until you release" in teacher.get(exam).text
    sitting = answer_all(bob.get(exam).submit(), "3")
    press(teacher.get(exam), "release")
    assert "You scored 3 out of 3" in ann.get(end.url).text and results(bob) == []
    assert "You scored 2 out of 3" in answer_all(sitting, *RIGHT[1:]).text


def test_one_students_extension_holds_everyones_verdicts_until_it_is_used(school, ann, clock):
    exam, bob = school.assign("exam", DUE), school.enrol("Bob")
    answer_all(ann.get(exam).submit(), *RIGHT)
    press(school.work_of(exam, "Bob"), "extend", due=LATER)
    clock.advance(days=2)
    assert results(ann) == []
    answer_all(bob.get(exam).submit(), *RIGHT)
    assert results(ann) == results(bob) == ["right"] * 3


def test_clearing_the_deadline_of_a_closed_exam_hides_no_result(school, teacher, ann, clock):
    exam, bob = school.assign("exam", DUE), school.enrol("Bob")
    answer_all(ann.get(exam).submit(), *RIGHT)
    third = answer_all(bob.get(exam).submit(), *RIGHT[:2])
    clock.advance(days=2)
    press(teacher.get(exam), "deadline", due="")  # neither has looked since it closed
    assert results(ann) == ["right"] * 3 and results(bob) == []
    assert school.standing(exam, "Bob") == ["Under way 2 of 3 answered", "✕ 67%", "2/3", "1"]
    assert "Handed in" in answer_all(third, RIGHT[2]).text
    assert school.standing(exam, "Bob") == ["Finished", "✓ 100%", "3/3", "1"]


def test_whoever_is_sitting_keeps_their_marks_and_sees_no_key(school, teacher, ann):
    link = press(teacher.get(school.lesson), "share").soup.select_one("#link")["value"]
    practice, exam = school.assign(), school.assign_released_exam()
    summary = answer_all(ann.get(exam).submit(), "3", "none", "2")
    shared = answer_all(press(ann.get(link), "start"), "2")
    twin = ann.get("/answers/1/twin").answer_right()
    other = ann.get("/drills/low").answer_wrong()
    press(school.work_of(exam, "Ann"), "retake")
    retake = ann.get(exam).submit()

    assert "You scored 0 out of 3" in ann.get(summary.url).text and "0%" in ann.get(exam).text
    assert "another look" not in ann.get(summary.url).text
    for page in (
        *(ann.get(f"{summary.url}/{position}") for position in (1, 2, 3)),
        *(ann.get(url) for url in (link, "/answers/2/retry", "/answers/2/twin", twin.url)),
        ann.get(link.replace("/lessons/shared/", "/live/start?shared=")),
        shared.answer("high-pair"),
        to_question(ann.get(practice).submit()),
    ):
        assert "hidden until you hand that in" in page.text and not page.soup.select(".stage")
    assert len(ann.get("/progress/mistakes").soup.select(".mistakes > li")) == 1
    assert ann.get(other.url).result == "wrong"
    exported = [(each["result"], each["answer"], each["expected"]) for each in ann.answers()]
    assert exported[:4] == [("wrong", None, None)] * 3 + [("right", None, None)]

    answer_all(retake, *RIGHT)
    assert ann.get(f"{summary.url}/1").result == "wrong" and ann.answers()[0]["expected"] == "2"


def test_whoever_is_sitting_a_chapter_can_neither_copy_it_nor_host_it(school, teacher, ann):
    copy = "form[action='/course/bring-in']"
    teacher.get("/lessons").submit(copy)
    ann.get(school.assign("exam")).submit()
    for page in (ann.get("/lessons").submit(copy), ann.get("/live/start?chapter=bring-in")):
        assert "hidden until you hand that in" in page.text
    assert ann.export()["lessons"] == []


def test_a_result_that_is_erased_shows_its_student_no_key(school, teacher, ann):
    exam = school.assign("exam", DUE)
    answer_all(ann.get(exam).submit(), *RIGHT)
    press(ann.get(school.room), "leave")
    press(school.roster, "erase")
    assert results(ann) == []


def test_a_teacher_is_offered_fresh_deals_for_questions_that_are_open(school, teacher, ann):
    exam = school.assign("exam")
    assert not teacher.get(exam).soup.select("[data-exposed]")
    school.assign("practice")
    assert "key to 3 questions" in teacher.get(exam).text
    dealt = press(teacher.get(exam), "fresh")
    assert "key to 1 question," in dealt.text and "cannot be dealt afresh" in dealt.text
    tables = set()
    for student in (ann, school.enrol("Bob")):
        first = to_question(student.get(exam).submit())
        tables.add(first.question.table)
        assert first.question.skill == "bring-in/suit-tie"
        answer_all(to_question(first.answer_right()).answer_right(), "1")
    assert len(tables) == 2 and school.standing(exam, "Bob")[1] == "✓ 100%"
    assert "From before an edit" not in teacher.get(exam).text
    press(teacher.get(exam), "exact")
    page = to_question(school.enrol("Cy").get(exam).submit())
    assert page.soup.select_one("form[data-drill]")["data-table"] == "Kd / 7c / 7d"


def test_so_is_one_who_sets_a_chapter_or_reopens_a_shown_exam(school, teacher, ann, clock):
    exam = school.assign("exam", DUE)
    answer_all(ann.get(exam).submit(), *RIGHT)
    clock.advance(days=2)
    assert press(teacher.get(exam), "deadline", due=LATER).soup.select("[data-exposed] button")
    teacher.get("/lessons").submit("form[action='/course/bring-in']")
    assert teacher.get(school.assign("exam")).soup.select("[data-exposed] button")


def test_fresh_deals_keep_every_chapters_length_and_leave_only_its_opinions():
    for lesson in chapters().values():
        fresh = dealt_afresh(lesson)
        opinions = lesson._replace(items=tuple(e for e in lesson.items if e.is_opinion))
        assert (fresh.length, fingerprints(fresh)) == (lesson.length, fingerprints(opinions))


def test_a_lessons_question_is_known_again_as_it_is_asked():
    own_key = Item("third-street", "(Ks 3h) 9d / 2c / Ah completes", count=1, own_answer="call")
    for lesson in (*chapters().values(), Lesson(items=(own_key,))):
        asked = [each.exact(lesson.rules) for each in lesson.items if each.count and each.table]
        assert set(map(fingerprint, asked)) == fingerprints(lesson)


def test_an_exam_that_ends_with_a_note_is_handed_in_after_it(school, teacher, ann):
    import_lesson(teacher, "drill,table,note\nbring-in,Kd / 7c,\n,,Thank you.")
    exam = school.assign("exam")
    note = ann.get(exam).submit().answer("2")
    assert "Thank you" in note.text and "Handed in" in note.next().text
