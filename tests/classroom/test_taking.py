from tests.classroom.school import RIGHT, answer_all, import_lesson, items, press, to_question
from tests.tools.support import right_values, sql
from trainer.drills.tracks import Track
from trainer.lessons.course import chapters


def test_a_newcomer_is_sent_to_the_course_and_nothing_is_stored_until_they_answer(app, me):
    page = me.get("/").follow("new to stud")
    assert page.soup.h1.text == "Five of your seven"
    page = to_question(page)
    assert sql(app, "SELECT count(*) FROM learners") == [(0,)]
    page.answer_right()
    assert "1 of 7 answered" in me.get("/course").text

    me.sign_up("Ann")
    assert "2 of 7" in me.get("/").follow("Carry on").text


def test_carry_on_goes_to_the_chapter_under_way(me):
    for name, title in (("lows", "Hi-lo: making a low"), ("checkpoint", "Checkpoint")):
        me.get(f"/course/{name}").next().answer_right()
        for path in ("/", "/course"):
            assert title in me.get(path).follow("Carry on").soup.select_one(".run-title").text


def test_the_last_chapter_leads_on_to_one_that_was_left_out(me):
    page = to_the_end(me.get(f"/course/{list(chapters(Track.STUD))[-1]}"), rightly=False)
    assert "You have finished the course" not in page.text
    assert "Five of your seven" in page.follow("Next chapter").text


def test_the_whole_course_can_be_read_and_passed(me):
    page, notes = me.get("/course").follow("Start the course"), 0
    while page.url != "/course":
        notes += page.has("[data-note]")
        if page.has("form[data-drill]"):
            page = page.answer(*right_values(page.question))
        elif page.has("[rel=next]"):
            page = page.next()
        else:
            assert "Passed with 100%" in page.text
            assert ("You have finished the course" in page.text) != ("Next chapter" in page.text)
            page = page.follow("Next chapter" if "Next chapter" in page.text else "All chapters")
    assert "You passed every chapter." in page.text
    lessons = chapters(Track.STUD).values()
    assert notes == sum(item.kind == "note" for lesson in lessons for item in lesson.items)
    assert len(me.answers()) == sum(lesson.length for lesson in lessons)


def test_a_chapter_can_be_copied_to_teach_from(teacher):
    copy = teacher.get("/lessons").submit("form[action='/course/deal']")
    assert items(copy)[0] == "Seven cards each"


def test_editing_never_changes_an_attempt_begun_or_finished(school, teacher):
    assignment = school.assign()
    done, begun, later = map(school.enrol, ("Done", "Begun", "Later"))
    answer_all(done.get(assignment).submit(), *RIGHT)
    shown = to_question(begun.get(assignment).submit())

    editor = press(teacher.get(f"{school.lesson}/items/2"), "save", table="2c / 3c")
    press(editor, "remove-3").submit("#settings", pass_mark="100", rules="seat-order")

    assert "You scored 3 out of 3" in answer_all(shown, *RIGHT).text
    assert school.standing(assignment, "Done") == ["Finished", "✓ 100%", "3/3", "1"]
    assert "You scored 2 out of 2" in answer_all(later.get(assignment).submit(), "1", "1").text
    assert "From before an edit" in teacher.get(assignment).text


def test_practice_resumes_half_way_and_the_best_attempt_counts(school):
    assignment, ann = school.assign(), school.enrol("Ann")
    feedback = to_question(ann.get("/").follow("Week three").submit()).answer(3)
    assert feedback.result == "wrong"
    assert "1 of 3 answered" in ann.get("/").text
    summary = answer_all(ann.get(assignment).submit(), *RIGHT[1:])
    assert "That is 67%, and the pass mark is 70%" in summary.text
    answer_all(ann.get(assignment).submit(), *RIGHT)
    answer_all(ann.get(assignment).submit(), "1", "none", "2")
    assert school.standing(assignment, "Ann") == ["Finished", "✓ 100%", "3/3", "3"]


def test_a_note_cannot_be_read_before_its_turn(teacher):
    editor = import_lesson(teacher, "drill,table,note\n,,First\nlow,,\nlow,,\n,,Last")
    first = editor.follow("Preview as a student")
    assert "Last" not in teacher.get(first.url.replace("notes/1", "notes/4")).text
    feedback = to_question(to_question(first).answer_wrong()).answer_wrong()
    assert "Last" in feedback.next().text


def test_a_deadline_is_shown_in_each_persons_zone_and_late_practice_is_marked(school, clock):
    school.teacher.client.set_cookie("tz", "Europe/Sofia")
    assignment, ann = school.assign(due="2026-01-06T18:00"), school.enrol("Ann")
    ann.client.set_cookie("tz", "America/New_York")
    assert "6 Jan 2026, 18:00 (Europe/Sofia time)" in school.teacher.get(assignment).text
    assert "6 Jan 2026, 11:00 (America/New_York time)" in ann.get("/").text

    clock.advance(hours=27, minutes=59)
    assert school.standing(assignment, "Ann")[0] == "Not started"
    clock.advance(minutes=2)
    assert school.standing(assignment, "Ann")[0] == "Late, not started"
    answer_all(ann.get(assignment).submit(), *RIGHT)
    assert school.standing(assignment, "Ann")[0] == "Finished late"
    press(school.work_of(assignment, "Ann"), "extend", due="2026-01-07T18:00")
    assert school.standing(assignment, "Ann")[0] == "Finished Extended to 7 Jan 2026, 18:00"


def test_a_bad_deadline_is_refused_and_kept_in_the_form(school, teacher):
    for due in ("2026-01-05T11:00", "soon", "9999-12-31T23:59", "0001-01-01T00:00+05:00"):
        page = teacher.get(school.room).submit("#assign", due=due)
        assert (page.status, page.soup.select_one("#due")["value"]) == (400, due)


def test_the_home_page_leads_with_the_work_due_soonest_and_stays_short(school):
    later = [school.assign(due=f"2026-01-{day}T18:00") for day in (20, 21, 22)]
    soonest, ann = school.assign(due="2026-01-06T18:00"), school.enrol("Ann")
    school.assign_review()
    ann.get("/drills/tier?count=3").answer_wrong()
    home = ann.get("/").soup
    assert [link["href"] for link in home.select("[data-task] a")] == [soonest, *later]
    assert len(home.select("main :is(a, button)")) == 8
    assert school.teacher.get("/").has(".lead-task a[href='/teach']")


def to_the_end(page, *, rightly):
    while not page.has(".result"):
        answer = page.answer_right if rightly else page.answer_wrong
        page = answer() if page.question else page.next()
    return page


def test_after_a_failed_chapter_the_way_on_is_to_try_again(me):
    summary = to_the_end(me.get("/course/deal"), rightly=False)
    for page in (summary, me.get("/"), me.get("/course")):
        [main] = page.soup.select("main .primary")
        assert main["href"] == "/course/deal" and "Try again" in main.text
    [main] = to_the_end(me.get("/course/deal"), rightly=True).soup.select("main .primary")
    assert main["href"] == "/course/bring-in"
    # It goes on from there, though the chapter that is now the first was never taken.
    assert me.get("/").has(".lead-task a[href='/course/bring-in']")


def test_a_player_tests_out_of_a_chapter_without_its_notes(me):
    second = me.get("/course/draws").follow("Test out").answer_right().next()
    assert me.get("/course/draws/test").url == second.url
    assert "Passed with 100%" in to_the_end(second, rightly=True).text
    assert len(me.answers()) < chapters()["draws"].length
    assert me.get("/course").has("a[href='/course/draws'] .passed")

    failed = to_the_end(me.get("/course").follow("Test out"), rightly=False)
    assert failed.follow("Study the chapter").has("[data-note]")
    assert me.get("/course/dealers-test/test").status == 404
