"""Explanations, half marks and a teacher's own answer, in lesson files."""

import pytest

from tests.lessons.making import as_text, as_xlsx, problems_of
from tests.tools.support import json_lines, run_command
from trainer.drills.opinion import OPINION
from trainer.files.csv_files import csv_bytes
from trainer.lessons.files import lesson_rows, read_lesson
from trainer.lessons.lesson import Item, Lesson
from trainer.text import render

TRASH = "(Js 3d) 8h / 5s / 2c / Ah completes / Kd raises / 7c folded"
CAPPED = "(As Ad) Ah / 2c / Kc completes / Kd raises / Qs raises / Qh raises"
HEADER = ["drill", "table", "answer", "choices", "note", "Explanations", "Half marks", "own_answer"]
OPINION_ROW = ["opinion", "", "Fold", "Fold|Call|Raise", "Now?", "Behind.||Wild.", "call", ""]
OWN_KEY_ROW = ["third-street", TRASH, "", "", "They bluff.", "", "Fold", "Рейз"]
ITEMS = (
    Item("opinion", "", 1, "", "", "Fold", "Fold|Call|Raise", "Now?", "Behind.||Wild.", "Call", ""),
    Item("third-street", TRASH, 1, note="They bluff.", half_marks="fold", own_answer="raise"),
)


def row(**cells):
    names = ["drill", "table", "answer", "choices", "note", "explanations", "half", "own"]
    return [cells.get(name, "") for name in names]


def opinion(**cells):
    return row(**{"drill": "opinion", "answer": "a", "choices": "a|b|c", "note": "?", **cells})


@pytest.mark.parametrize("saved_as", [as_text, as_xlsx])
def test_the_columns_are_read_and_written_back(saved_as):
    reading = read_lesson(saved_as([HEADER, OPINION_ROW, OWN_KEY_ROW]))
    assert (reading.lesson.items, reading.problems, reading.notices) == (ITEMS, [], [])
    lesson = reading.lesson._replace(title="T")
    assert read_lesson(csv_bytes(lesson_rows(lesson), "ru"))[:3] == (lesson, [], [])
    assert Lesson.restore(lesson.stored()) == lesson


def test_a_lesson_that_was_downloaded_with_a_format_row_still_imports():
    reading = read_lesson(
        as_text([HEADER, row(drill="format", note="2"), OPINION_ROW, OWN_KEY_ROW])
    )
    assert (reading.lesson.items, reading.problems, reading.notices) == (ITEMS, [], [])


def test_a_lesson_that_needs_no_new_column_is_written_and_stored_without_them():
    lesson = Lesson("T", items=(ITEMS[0]._replace(explanations="", half_marks=""),))
    header, *rows = lesson_rows(lesson)
    assert ",".join(header) == "drill,table,count,skill,game,answer,choices,note"
    assert [(each[0], len(each)) for each in rows[2:]] == [("pass-mark", 8), ("opinion", 8)]
    detail = '{"asks": "Now?", "choices": ["Fold", "Call", "Raise"], "answer": 1}'
    assert lesson.items[0].exact(lesson.rules).detail == detail


def test_each_choice_earns_its_mark_and_its_explanation():
    worded, at_table = (item.exact(Lesson().rules) for item in ITEMS)
    grades = [OPINION.grade(worded, response) for response in "123"]
    assert [grade.verdict.mark for grade in grades] == [1, 0.5, 0]
    assert render(grades[2].note) == "Wild."
    grades = [OPINION.grade(at_table, response) for response in ("fold", "call", "raise")]
    assert [(grade.verdict.mark, grade.cost) for grade in grades] == [
        (0.5, None),
        (0, None),
        (1, None),
    ]


def test_half_marks_are_found_after_a_spreadsheet_has_made_them_a_number():
    cells = opinion(answer="25%", choices="25%|50%", half="0.5")
    assert read_lesson(as_text([HEADER, cells])).lesson.items[0].half_marks == "50%"


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        (opinion(explanations="x|y"), "do not match the choices: 2 against 3"),
        (opinion(explanations="w|x|y|z"), "do not match the choices: 4 against 3"),
        (opinion(explanations="x" * 501 + "||"), "the limit is 500"),
        (opinion(half="d"), "“d” is not one of the choices"),
        (opinion(half="A"), "cannot have half marks too"),
        (opinion(half="b|" * 9), "than there are choices"),
        (opinion(own="call"), "Only a third-street question with a table"),
        (row(note="Text", explanations="x"), "Only an opinion explains"),
        (row(drill="bring-in", table="Kd / 7c", own="1"), "Only a third-street question"),
        (row(drill="third-street", own="call"), "Only a third-street question with a table"),
        (row(drill="third-street", table=TRASH, half="call"), "sets half marks"),
        (row(drill="third-street", table=TRASH, own="wait"), "“wait” is not an action"),
        (row(drill="third-street", table=TRASH, own="call", answer="fold"), "Clear one of them"),
        (row(drill="third-street", table=TRASH, answer="raise"), "in a column “own-answer”"),
        (row(drill="third-street", table=CAPPED, own="raise"), "capped"),
        (row(drill="third-street", table="(As Ad) Ah / 2c / Kc", own="call"), "seat 3 is to act"),
    ],
)
def test_a_key_that_cannot_be_used_says_why(cells, said):
    [(number, message)] = problems_of(read_lesson(as_text([HEADER, cells, OPINION_ROW])))
    assert number == 2 and said in message


def test_an_own_key_needs_no_values_from_the_coach():
    cells = row(drill="third-street", table=f"{TRASH} | stakes 2/10 ante 1 bring-in 1", own="call")
    lesson = read_lesson(as_text([HEADER, cells])).lesson
    explanation = OPINION.explain(lesson.items[0].exact(lesson.rules))
    assert render(explanation.headline) == "The author's answer: Call 4"
    assert "estimate" not in render(explanation.reasons)


def test_an_opinions_impossible_betting_is_pointed_out():
    reading = read_lesson(as_text([HEADER, opinion(table="Jh / Ks completes / 2c")]))
    assert not reading.problems and "Seat 2 acts out of turn" in render(reading.notices[0])


def test_the_command_lists_them(tmp_path):
    (file := tmp_path / "a.csv").write_text(as_text([HEADER, OPINION_ROW, OWN_KEY_ROW]), "utf-8")
    [result] = json_lines(run_command("lesson", "check", file, "--json")[1])
    worded, at_table = result["items"]
    assert (worded["explanations"], worded["half_marks"]) == (["Behind.", "", "Wild."], ["Call"])
    assert (at_table["answer"], at_table["own_answer"]) == ("raise", "raise")
