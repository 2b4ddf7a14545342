import pytest

from tests.lessons.making import as_xlsx
from trainer.lessons.rosters import read_roster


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
        ("Lee, Ann", ["Lee Ann"]),
        ("Lee, Ann\nDe Luca, Ana Maria", ["Lee Ann", "De Luca Ana Maria"]),
        ("Ann Lee 2\n1024\na@b.c", ["Ann Lee 2", "1024", "a@b.c"]),
    ],
)
def test_a_line_is_one_name_or_several(source, names):
    assert read_roster(source).names == names
