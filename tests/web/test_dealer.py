"""The dealer's drills and test, through the site's forms."""

import pytest

from tests.classroom.live.rooms import Room, split
from tests.classroom.school import School, press, to_question
from tests.tools.support import json_lines, right_values, run_command

LESSON = "drill,table,answer\nside-pots,Kd paid 400 / 2c paid 700 / 7h paid 700,1 200; 600\n"


def typed(page):
    return [box["value"] for box in page.soup.select(".boxes [type=text]")]


@pytest.mark.parametrize("drill", ["betting", "side-pots", "payout"])
def test_nonsense_is_named_and_kept_and_costs_no_mark(me, drill):
    page = me.get(f"/drills/{drill}")
    boxes = [box["type"] == "text" for box in page.soup.select("input[name=answer]")]
    for text, named in ("<b>lots", "is not an amount"), ("-5", "below zero"), ("", ""):
        refused = page.answer(*(text if is_shown else 0 for is_shown in boxes))
        assert (refused.status, typed(refused)) == (400, [text] * sum(boxes))
        assert named in refused.soup.select_one("[role=alert]").text
    assert me.answers() == []
    assert refused.answer_right().result == "right"


def test_a_script_may_post_the_answer_as_one_list(me):
    page = me.get("/drills/payout")
    assert page.answer(", ".join(right_values(page.question))).result == "right"


def test_the_command_line_solves_what_it_deals():
    for drill in "betting", "side-pots", "payout":
        dealt = run_command("deal", drill, "--count", 9, "--game", "all", "--seed", 1, "--json")[1]
        solved = run_command("solve", "--batch", stdin=dealt.encode())[1]
        answers = [[line["answer"] for line in json_lines(text)] for text in (dealt, solved)]
        assert answers[0] == answers[1] and len(answers[0]) == 9


def test_a_room_counts_an_amount_once_however_it_was_typed(app):
    room = Room.of(School(app), LESSON)
    ann, bob, cyd = (room.join(name) for name in ("Ann", "Bob", "Cyd"))
    room.step()
    ann.answer("1 200", "600", "")
    bob.answer("1,200", "", "$600.00")
    assert typed(cyd.answer("1800x", "", "")) == ["1800x", "", ""]
    cyd.answer("1800", "", "")
    reveal = room.advance()
    assert split(reveal) == {"1200 600": 2, "1800": 1}
    assert "Missed a side pot" in reveal.text


def test_the_editor_audits_a_key(app):
    editor = School(app).teacher.get("/lessons").submit("#new", title="Pots")
    form = editor.follow("An exact question")
    table = "Kd paid 10 / 2c paid 4 folded / 7h paid 25 / 9s paid 25"
    assert "The main pot is 34" in press(form, "check", subject="side-pots", table=table).text
    assert (
        "has folded"
        in press(form, "save", subject="side-pots", table=f"{table} / 3c paid 30 folded").text
    )


def test_the_dealers_test_is_set_as_an_exam_and_passed(app):
    school = School(app)
    ann = school.enrol("Ann")
    copy = school.teacher.get("/lessons").submit('form[action="/course/dealers-test"]')
    lesson = copy.url.rpartition("/")[2]
    exam = school.teacher.get(school.room).submit("#assign", mode="exam", lesson=lesson).url
    page, asked = to_question(ann.get(exam).submit()), set()
    while page.question:
        asked.add((page.question.drill, page.question.game))
        page = to_question(page.answer_right())
    assert {drill for drill, _ in asked} == {
        "bring-in",
        "first-to-act",
        "betting",
        "side-pots",
        "payout",
    }
    assert {("payout", "razz"), ("first-to-act", "razz"), ("payout", "stud8")} <= asked
    assert "100%" in school.standing(exam, "Ann")[1]
