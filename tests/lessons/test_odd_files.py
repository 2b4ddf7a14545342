"""Lessons as spreadsheets rewrite them."""

from datetime import date, timedelta
from pathlib import Path

import openpyxl
import pytest

from tests.lessons.making import problems_of, saved
from tests.tools.support import run_command
from trainer.files.cells import clean
from trainer.lessons.choices import matching_choice
from trainer.lessons.files import read_file
from trainer.web.views.notes import note_parts

FILES = Path(__file__).parent / "odd-files"


@pytest.mark.parametrize(
    ("name", "questions"),
    [
        ("curly-key.csv", [("opinion", "Don't call")]),
        ("formatted-answers.xlsx", [("opinion", "50%"), ("opinion", "$4"), ("opinion", "3:1")]),
        ("merged-drill.xlsx", [("tier", "")] * 3),
        ("dropdown-and-borders.xlsx", [("tier", "")]),
        ("duration-cell.xlsx", [("tier", "")]),
    ],
)
def test_every_row_is_read_as_its_question(name, questions):
    reading = read_file((FILES / name).read_bytes(), name)
    assert problems_of(reading) == []
    assert [(item.drill, item.answer) for item in reading.lesson.items] == questions


@pytest.mark.parametrize(
    ("answer", "choices", "chosen"),
    [
        ("50.00%", "25%|50%", "50%"),
        ("0,125", "12.5%|50%", "12.5%"),
        ("0.07000000000000001", "7%|8%", "7%"),
        ("$4.00", "$2|$4", "$4"),
        ("1000", "$100|$1,000", "$1,000"),
        ("3:01:00 AM", "2:1|3:1", "3:1"),
        ("“Yes” – always", '"Yes" - always|No', '"Yes" - always'),
        ("0.5", "50%|0.5", "0.5"),
        ("4", "$4|€4", None),
        ("2026-01-02", "1/2|2/1", None),
        ("50", "25%|50%", None),
        ("Raise", "None|Call", None),
    ],
)
def test_an_answer_is_the_only_choice_that_means_the_same(answer, choices, chosen):
    assert matching_choice(answer, choices.split("|")) == chosen


@pytest.mark.parametrize(
    ("cell", "chosen"), [(timedelta(hours=25, minutes=1), "25:1"), (date(2026, 2, 4), "2/4")]
)
def test_odds_and_stakes_survive_becoming_a_duration_and_a_date(cell, chosen):
    book = openpyxl.Workbook()
    book.active.append(["drill", "answer", "choices", "note"])
    book.active.append(["opinion", cell, "25:1|2/4|3/6", "Which?"])
    assert read_file(saved(book), "a.xlsx").lesson.items[0].answer == chosen


def test_a_merge_over_empty_rows_adds_no_question():
    book = openpyxl.Workbook()
    for row in (["drill", "count"], ["tier", 2], [], [], ["low", 1]):
        book.active.append(row)
    book.active.merge_cells("A2:A4")
    assert [item.drill for item in read_file(saved(book), "a.xlsx").lesson.items] == ["tier", "low"]


@pytest.mark.parametrize(
    ("note", "title"),
    [("# Title #\nx", "Title"), ("## Title ###  \nx", "Title"), ("# C#\nx", "C#")],
)
def test_a_heading_loses_its_closing_marks(app, note, title):
    with app.test_request_context():
        assert note_parts(note) == (title, "x")


def test_long_text_is_normalised_whole():
    assert clean("и\u0306од " * 500) == ("йод " * 500).strip()
    assert clean("я" * 1000) == "я" * 1000


def test_equity_refuses_more_deals_than_its_limit():
    status, _, errors = run_command("equity", "AsAhKd / QcQd7s", "--deals", "100000001")
    assert status == 2 and "100000000" in errors
