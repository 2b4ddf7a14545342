"""Reading a list of students' names: pasted lines, or a register saved from a spreadsheet."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.lessons.cells import fold, one_line
from trainer.lessons.sheets import read_sheet
from trainer.text import Message

_HEADINGS = frozenset(
    map(
        fold,
        (
            *("name", "names", "full name", "student", "students", "student name"),
            *("first name", "given name", "last name", "family name", "surname"),
            *("име", "имена", "презиме", "фамилия", "име и фамилия", "ученик", "ученици"),
            *("имя", "отчество", "фио", "имя и фамилия", "ученики", "студент", "студенты"),
        ),
    )
)


class Roster(NamedTuple):
    names: list[str]
    encoding: str | None
    notices: Sequence[Message]


def _name_columns(row: Sequence[str]) -> list[int]:
    return [at for at, cell in enumerate(row) if len(cell) < 40 and fold(cell) in _HEADINGS]


def _could_be_name(cell: str) -> bool:
    return "@" not in cell and any(map(str.isalpha, cell))


def read_roster(source: bytes | str, encoding: str | None = None) -> Roster:
    """With no header, a row's name is all its cells except numbers and email addresses."""
    sheet = read_sheet(source, lambda row: len(_name_columns(row)), encoding)
    if sheet.header is None:
        rows = [_name_parts(row) for row in sheet.rows]
    else:
        columns = _name_columns(sheet.rows[sheet.header])
        below = sheet.rows[sheet.header + 1 :]
        rows = [[row[at] for at in columns if at < len(row)] for row in below]
    names = [one_line(" ".join(row)) for row in rows]
    return Roster([name for name in names if name], sheet.encoding, sheet.notices)


def _name_parts(row: Sequence[str]) -> list[str]:
    parts = [part.strip(' "') for cell in row for part in cell.replace(";", ",").split(",")]
    return list(filter(_could_be_name, parts)) or parts
