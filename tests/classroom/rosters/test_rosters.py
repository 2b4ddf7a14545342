from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.classroom.rosters.registers import AWKWARD, CLEAN, EN
from tests.lessons.making import as_xlsx
from tests.tools.support import json_lines, run_command
from trainer.classroom.rosters.grid import column_letter, read_grid
from trainer.classroom.rosters.roster import Layout, read_roster, roster_of
from trainer.text import InputError

FILES = Path(__file__).parent / "lists"
EXPORTS = Path(__file__).parent / "exports"


@pytest.mark.parametrize(
    "source",
    [
        "Students\nNo,Name,Email\n1,Ann Lee,a@b.c\n2,Bob Ray,b@b.c",
        "Students,,\nEmail,Name,Group\na@b.c,Ann Lee,A\nb@b.c,Bob Ray,A",
        "Students,Year 7,2026\nNo,Name\n1,Ann Lee\n2,Bob Ray",
        "Students\t\nSeat\tName\n1\tAnn Lee\n2\tBob Ray",
        "Ученици\n№;Име\n1;Ann Lee\n2;Bob Ray",
        "Students\nName\nAnn Lee\nBob Ray",
        "Students\n1,Ann Lee\n2,Bob Ray",
        as_xlsx([["Students"], ["No", "Name"], ["1", "Ann Lee"], ["2", "Bob Ray"]]),
        "First,Last,Email\nAnn,Lee,a@b.c\nBob,Ray,b@b.c",
        "Student,Name\n123,Ann Lee\n124,Bob Ray",
        "Name (as on your card),Email\nAnn Lee,a@b.c\nBob Ray,b@b.c\nAnn Lee,a@b.c",
        "Name\tSeen\nAnn Lee\t3/04/26, 7:02, PM\nBob Ray\t3/04/26, 7:02, PM",
        "Name,Role,Class\nAnn Lee,Student,Class 7\nBob Ray,Pupil,Class 7\n\n\n,Prefect,",
        "Ann Lee, Bob Ray",
        "Ann Lee; Bob Ray;",
        "1. Ann Lee\n2) Bob Ray",
        "- Ann Lee\n• Bob Ray",
        "Name\n1. Ann Lee (a@b.c)\n2. Bob Ray b@b.c",
        'Ann Lee <a@b.c>\n"Bob Ray" <b@b.c>',
        '"Ann Lee" <a@b.c>, Bob Ray <b@b.c>',
    ],
    ids=lambda source: repr(source)[: 8 if isinstance(source, bytes) else 30],
)
def test_only_the_names_are_taken(source):
    assert read_roster(source).names == ["Ann Lee", "Bob Ray"]


@pytest.mark.parametrize(
    ("source", "names"),
    [
        ("Ann Lee, Bob Ray, Cy Young", ["Ann Lee", "Bob Ray", "Cy Young"]),
        ("Ann Lee, Bob Ray, Cy,\nDi, Ed", ["Ann Lee", "Bob Ray", "Cy", "Di", "Ed"]),
        ("Ann, Bob, Cy", ["Ann", "Bob", "Cy"]),
        ("Pupil A, Pupil B, Pupil C", ["Pupil A", "Pupil B", "Pupil C"]),
        ("Ученик А\nУченик Б\nУченик И", ["Ученик А", "Ученик Б", "Ученик И"]),
        ("Student\nStudent 1\nStudent 2", ["Student 1", "Student 2"]),
        ("Lee, Ann", ["Lee Ann"]),
        ("Lee, Ann\nDe Luca, Ana Maria", ["Lee Ann", "De Luca Ana Maria"]),
        ("Ann Lee 2\n1024\na@b.c", ["Ann Lee 2", "1024", "a@b.c"]),
    ],
)
def test_a_line_is_one_name_or_several(source, names):
    assert read_roster(source).names == names


def doubts_of(roster):
    in_rows = [entry.doubt for entry in roster.entries.values() if entry.doubt]
    return [*roster.grid.doubts, *roster.column_doubts.values(), *in_rows]


@pytest.mark.parametrize(("source", "names"), CLEAN.values(), ids=CLEAN)
def test_an_ordinary_register_is_right_and_raises_no_doubt(source, names):
    roster = read_roster(source)
    assert (roster.names, doubts_of(roster)) == (names, [])


@pytest.mark.parametrize(("source", "names"), AWKWARD.values(), ids=AWKWARD)
def test_an_awkward_register_is_right_or_in_doubt(source, names):
    roster = read_roster(source)
    assert roster.names == names or doubts_of(roster)


@pytest.mark.parametrize(
    "case", json_lines((FILES / "expected.jsonl").read_text("utf-8")), ids=lambda c: c["file"]
)
def test_roster_check_gives_the_names_of_a_saved_file(case):
    status, output, _ = run_command("roster", "check", FILES / case["file"], "--json")
    [result] = json_lines(output)
    assert (status, result["names"], result["problems"]) == (0, case["names"], [])


@pytest.mark.parametrize(
    ("text", "status", "row", "cause"),
    [
        ("Name,Role\nAnn Lee,Student\nJo Ward,Teacher\nBob Ray,Student", 0, 3, "staff"),
        ("Nr,Vārds\n1,Ann Lee\n2,Bob Ray", 0, 1, "Column B: No heading"),
        ("Ann Lee\nBob Ray\nAnn Lee", 2, 3, "twice"),
        ('Ann\n"Bob', 2, 2, "quotation mark"),
        ("", 2, None, "no names"),
        ("Ann Lee\n" * 301, 2, None, "at most 300 rows"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_roster_check_places_a_problem_and_fails_only_on_a_fault(
    tmp_path, text, status, row, cause
):
    (file := tmp_path / "list.csv").write_text(text, "utf-8")
    actual, output, _ = run_command("roster", "check", file, "--json", "--encoding", "utf-8")
    [problem] = json_lines(output)[0]["problems"]
    assert (actual, problem["row"]) == (status, row) and cause in problem["message"]
    assert cause in run_command("roster", "check", file, "--encoding", "utf-8")[2]


@pytest.mark.parametrize(
    "case", json_lines((EXPORTS / "expected.jsonl").read_text("utf-8")), ids=lambda c: c["file"]
)
def test_what_other_programs_export_gives_its_students(case):
    assert read_roster((EXPORTS / case["file"]).read_bytes()).names == case["names"]


@pytest.mark.parametrize("pupils", range(1, 13))
def test_commas_in_times_never_outvote_the_tabs(pupils):
    lines = (EXPORTS / "tabs-with-commas.csv").read_text("utf-16").splitlines()
    names = [line.partition("\t")[0] for line in lines[11 : 11 + pupils]]
    assert set(read_roster("\n".join(lines[: 11 + pupils])).names) - {"Tess Marlow"} == set(names)


def test_someone_who_is_only_in_a_second_table_is_pointed_out():
    roster = read_roster("Name,Email\nAnn Lee,a@b.c\n\nName,Phone\nAnn Lee,12\nBob Ray,34")
    assert roster.names == ["Ann Lee"]
    assert [entry.name for entry in roster.entries.values() if entry.doubt] == ["Bob Ray"]


def test_the_teachers_layout_replaces_the_guess_and_its_doubts():
    grid = read_grid(AWKWARD["unknown parent first"][0])
    roster = roster_of(grid, Layout(header=0, columns=(1,)))
    assert (roster.names, doubts_of(roster)) == (EN, [])


def test_columns_are_lettered_as_in_a_spreadsheet():
    assert [column_letter(at) for at in (0, 25, 26, 199)] == ["A", "Z", "AA", "GR"]


CELLS = ["", "", "Name", "Surname", "Students", "Email", "Ann", "Ann Lee", "1", "1.", "a@b.c", "|"]


@settings(max_examples=100, deadline=None)
@given(
    st.lists(
        st.lists(st.sampled_from(CELLS) | st.text('aЯ1 .,:@"(-', max_size=3), max_size=4),
        max_size=5,
    ),
    st.sampled_from(",\t"),
    st.none() | st.builds(Layout, st.none() | st.integers(0, 5), st.tuples(st.integers(0, 4))),
)
def test_any_cells_give_names_or_a_reason(rows, separator, layout):
    try:
        roster = roster_of(read_grid("\n".join(map(separator.join, rows))), layout)
    except InputError as error:
        assert error.code in ("name-count", "bad-row")
    else:
        assert all(roster.names) and roster.header not in roster.entries
