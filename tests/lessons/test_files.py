import io
import zipfile

import openpyxl
import pytest

from tests.lessons.making import ROWS, as_text, as_xlsx, problems_of, saved
from tests.tools.support import json_lines, run_command
from trainer.files.csv_files import csv_bytes
from trainer.lessons.files import lesson_rows, read_lesson
from trainer.lessons.lesson import Item, Lesson
from trainer.stud.rules import SEAT_ORDER
from trainer.text import render

LESSON = Lesson(
    "Трета улица",
    items=(
        Item(note='- Най-ниската карта; "винаги", наистина\n- Второ'),
        Item("bring-in", "Kd / 7c / 7d", 1, note="Спатията е най-ниска."),
        Item("tier", "(As Ah) Kd", 1),
        Item("low", "", 5, "low/wheel"),
        Item("opinion", "", 1, answer="Пас", choices="Пас|Плащам", note="Какво правите?"),
    ),
)
TITLED = [["Table notes, week 3"], [], *ROWS]
SAVED_AS = {
    "clean": as_text(ROWS).encode(),
    "pasted": as_text(ROWS, "\t"),
    "semicolons": as_text(ROWS, ";").encode(),
    "declared separator": ("sep=;\n" + as_text(ROWS, ";")).encode(),
    "byte-order mark": as_text(ROWS).encode("utf-8-sig"),
    "utf-16": as_text(ROWS, "\t", "\r\n").encode("utf-16"),
    "utf-16 with no mark": as_text(ROWS).encode("utf-16-be"),
    "windows-1251": as_text(ROWS, ";", "\r\n").encode("cp1251"),
    "old mac line ends": as_text(ROWS, ",", "\r").encode(),
    "title rows": as_text(TITLED, ";").encode(),
    "empty rows": as_text([each for row in ROWS for each in (row, [], [""] * 7)]).encode(),
    "header case": as_text([[f" {name.upper()} " for name in ROWS[0]], *ROWS[1:]]).encode(),
    "extra columns": as_text([["x", *reversed(row), "y"] for row in ROWS]).encode(),
    "decimals": as_text([[c + ".0" * c.isdigit() for c in row] for row in ROWS]).encode(),
    "xlsx": as_xlsx(ROWS),
    "xlsx with title rows": as_xlsx(TITLED),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_files_as_people_save_them_give_the_same_lesson(way):
    reading = read_lesson(SAVED_AS[way])
    assert (problems_of(reading), reading.lesson) == ([], LESSON)


@pytest.mark.parametrize("save", [as_text, as_xlsx])
def test_every_problem_is_listed_by_the_row_that_a_spreadsheet_shows(save):
    rows = [
        [],
        ["drill", "table", "count", "answer", "note"],
        ["", "", "", "", "Two\nlines"],
        ["bring-in", "Kd / 7c / 7d", "", "3", ""],
        [],
        ["tier", "As As Kd", "", "", ""],
        ["omaha", "", "", "", ""],
        ["low", "", "2.5", "", ""],
        ["pass-mark", "", "", "", "120"],
    ]
    found = dict(problems_of(read_lesson(save(rows))))
    assert list(found) == [4, 6, 7, 8, 9]
    assert "Seat 2 brings it in with 7♣" in found[4] and "Suits break the tie" in found[4]
    assert "appears twice" in found[6] and "omaha" in found[7] and "2.5" in found[8]


@pytest.mark.parametrize(
    ("source", "row", "cause"),
    [
        ("", 1, "no header row"),
        ("drill,note", 1, "no notes or questions"),
        ("note,Note\na,b", 1, "Two columns"),
        ("drill,note\n,one, two", 2, "more cells than the header"),
        ("drill,table,note,\ntier,(As Ah) Kd,Aces, of course", 2, "more cells than the header"),
        ("note,,extra\nAces, of course", 2, "more cells than the header"),
        ('drill,note\n,a\n,"open\ntier,\n,"b"', 3, "quotation mark"),
        ("drill,table,count\ntier,As Ah Kd,3", 2, "asked once"),
        ("drill,count\ntier,1.000", 2, "whole number"),
        ("drill,count\ntier,101", 2, "1 to 100"),
        ("drill,answer\ntier,none", 2, "no table"),
        ("table,answer,note\nAs / Kd,2,Who?", 2, "names no drill"),
        ("drill,skill\ntier,low/wheel", 2, "has no skill"),
        ("drill,game\ntier,stud8", 2, "Seven Card Stud only"),
        ("skill,game\nfirst-to-act/hi-lo,stud", 2, "Stud Hi-Lo only"),
        ("skill,table\nbring-in/suit-tie,2c / 3c", 2, "tests bring-in/lowest-card"),
        ("drill,choices,answer,note\nopinion,a|b,c,Why?", 2, "not one of the choices"),
        ("drill,note\npass-mark,1", 2, "1% or 100%"),
        ("drill,note\nrules,standard\nrules,cardroom", 3, "another value"),
        ("note\n" + "x" * 5001, 2, "limit is 5000"),
        ("drill,count\n" + "tier,100\n" * 9, 7, "at most 500 questions"),
        ("note\n" + "a\n" * 600, 502, "at most 500 items"),
        ("note\n" + "a\n" * 2000, None, "at most 2000 rows"),
        (b"x" * 1_000_001, None, "at most 1 MB"),
        ('drill,note\n,"Rolled up" means trips', 2, "write a quotation mark twice"),
        (b"drill,note\nlow,a\0b\n", None, "not look like a text file"),
        (b"\xd0\xcf\x11\xe0\xa1", None, "old xls"),
        (as_xlsx([["drill", "count"], ["tier", "#N/A"]]), 2, "#N/A"),
        (b"PK\3\4 cut short", None, "damaged"),
    ],
    ids=lambda value: repr(value)[: 8 if isinstance(value, bytes) else 30],
)
def test_a_bad_or_ambiguous_file_says_why(source, row, cause):
    [(found, message)] = problems_of(read_lesson(source))
    assert found == row and cause in message


def test_the_rule_set_decides_answers_wherever_its_row_stands():
    text = "drill,table,answer,note\nbring-in,7d / 7c,1,\nrules,,,Seat order\nPass mark,,,0.85"
    reading = read_lesson(text)
    assert (reading.problems, reading.lesson[1:3]) == ([], (SEAT_ORDER, 85))


def repacked(data, name, change):
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(copy, "w", 8) as new:
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if name in part else old.read(part))
    return copy.getvalue()


def test_a_small_workbook_that_unpacks_large_is_refused():
    padded = repacked(as_xlsx(ROWS), "sheet1", lambda xml: xml + b" " * 5_000_000)
    cells = b"<sheetData><row>" + b'<c t="s"><v>0</v></c>' * 100 + b"</row>"
    sharing = io.BytesIO(
        repacked(as_xlsx(ROWS), "sheet1", lambda xml: xml.replace(b"<sheetData>", cells))
    )
    with zipfile.ZipFile(sharing, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/strings.xml", f"<sst><si><t>{'a' * 10**6}</t></si></sst>")
    repeated = sharing.getvalue()
    for data in (padded, repeated):
        assert "at most 5 MB" in problems_of(read_lesson(data))[0][1]


def test_a_far_cell_is_refused_unless_it_is_only_formatted():
    book = openpyxl.load_workbook(io.BytesIO(as_xlsx(ROWS)))
    book.active["XFD1048576"].number_format = "0%"
    assert read_lesson(saved(book)).lesson == LESSON
    book.active["XFD1048576"] = 1
    assert "at most 2000 rows" in problems_of(read_lesson(saved(book)))[0][1]


def test_the_sheet_with_the_lesson_is_found_and_named():
    book = openpyxl.load_workbook(io.BytesIO(as_xlsx(ROWS)))
    book.create_sheet("Cover", 0)["A1"] = "Note"
    reading = read_lesson(saved(book))
    assert reading.lesson == LESSON and "Only “Sheet” was read" in render(reading.notices)


@pytest.mark.parametrize(("language", "pass_mark"), [("en", 1), ("bg", 100), ("ru", 0)])
def test_export_then_import_gives_the_same_lesson(language, pass_mark):
    notes = tuple(Item(note=text) for text in ("=1+1", "'=x", "'quoted'", "note", "@a\n\n  b"))
    lesson = Lesson("+title", SEAT_ORDER, pass_mark, LESSON.items + notes)
    assert read_lesson(csv_bytes(lesson_rows(lesson), language))[:2] == (lesson, [])


def test_lesson_check_prints_the_engines_answers_and_the_problems(tmp_path):
    file = tmp_path / "lesson.csv"
    file.write_bytes(SAVED_AS["windows-1251"])
    status, output, _ = run_command("lesson", "check", file, "--json")
    [result] = json_lines(output)
    assert (status, result["problems"]) == (0, [])
    assert [(item["drill"], item["count"], item["answer"]) for item in result["items"]] == [
        (None, 0, None),
        ("bring-in", 1, 2),
        ("tier", 1, "high-pair"),
        ("low", 5, None),
        ("opinion", 1, "Пас"),
    ]

    file.write_text("drill,table,answer\nbring-in,2c / 3c,2")
    status, _, errors = run_command("lesson", "check", file)
    assert status == 2 and errors.startswith("Row 2: ")
    assert run_command("lesson", "check", tmp_path / "missing.csv")[0] == 2


def test_a_table_that_the_rule_of_thumb_leaves_open_cannot_be_set():
    reading = read_lesson(b"drill,table\nplay-or-fold,(6s 9h) 6d / 3c / Qd\n")
    assert [problem.row for problem in reading.problems] == [2]


def test_a_pasted_note_that_opens_with_a_quotation_keeps_it():
    # A spreadsheet quotes a copied cell only if it holds a tab or a line break.
    text = 'drill|note|\n|"Rolled up" means trips\n|"One\n""two""" |\n|A 5" stack\n|"A, b" or "c"'
    reading = read_lesson(text.replace("|", "\t"))
    notes = ['"Rolled up" means trips', 'One\n"two"', 'A 5" stack', '"A, b" or "c"']
    assert (reading.problems, [item.note for item in reading.lesson.items]) == ([], notes)
