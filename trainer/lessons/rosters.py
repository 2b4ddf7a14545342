"""Reading a list of students' names: pasted lines, or a register saved from a spreadsheet."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from trainer.lessons.cells import name_key, one_line
from trainer.lessons.sheets import Sheet, load, read_sheet
from trainer.text import Message
from trainer.text.decoding import naming_encoding


def _name_keys(*headings: str) -> frozenset[str]:
    return frozenset(map(name_key, headings))


# These may head a column, or be the title of the whole register.
_TITLES = _name_keys(
    "names", "students", "pupils", "имена", "ученици", "студенти", "ученики", "студенты"
)
_HEADINGS = _TITLES | _name_keys(
    *("name", "full name", "student", "student name", "pupil", "first", "last"),
    *("first name", "given name", "last name", "family name", "surname"),
    *("име", "презиме", "фамилия", "име и фамилия", "ученик"),
    *("имя", "отчество", "фио", "имя и фамилия", "студент"),
)
_OTHER_HEADINGS = _name_keys(
    *("no", "nr", "number", "id", "email", "group", "class", "role"),
    *("номер", "№ п/п", "имейл", "почта", "група", "группа", "клас", "класс"),
)
_LIST_MARK = re.compile(r"^(?:\d{1,3}[.)]|\d{1,3}\s|[-–*]\s|•)")
_ADDRESS = re.compile(r"(?<![^\s<(\[])[^\s<(\[@]+@\S+")
_BRACKETED_ADDRESS = re.compile(r"<[^<>@]+@[^<>]+>")


class Roster(NamedTuple):
    names: list[str]
    encoding: str | None
    notices: Sequence[Message]


def _headings(row: Sequence[str]) -> list[str]:
    return [name_key(cell) if cell and len(cell) < 40 else "" for cell in row]


def _header_score(row: Sequence[str]) -> int:
    """Known headings count most, then one that is no title, then the number of cells."""
    headings = set(_headings(row))
    if not (naming := headings & _HEADINGS):
        return 0
    known = len(naming) + len(headings & _OTHER_HEADINGS)
    return 100 * known + 10 * bool(naming - _TITLES) + min(sum(map(bool, row)), 9)


def read_roster(source: bytes | str, encoding: str | None = None) -> Roster:
    content, used = load(source, encoding)
    with naming_encoding(used):
        sheet = read_sheet(content, _header_score)
    return Roster(_names(sheet), used, sheet.notices)


def _names(sheet: Sheet) -> list[str]:
    header = [] if sheet.header is None else _headings(sheet.rows[sheet.header])
    rows = sheet.rows[0 if sheet.header is None else sheet.header + 1 :]
    if set(filter(None, header)) <= _TITLES and not any(header[1:]):
        people = _names_from_lines([",".join(row) for row in rows if any(row)])
    else:
        columns = [at for at, heading in enumerate(header) if heading in _HEADINGS]
        people = [_name_parts([row[at] for at in columns if at < len(row)]) for row in rows]
    names = [one_line(" ".join(parts)) for parts in people]
    return [name for name in names if name]


def _names_from_lines(lines: Sequence[str]) -> list[list[str]]:
    """A line is the parts of one name, unless it lists several, as a sentence or an email does."""
    if any(len(_BRACKETED_ADDRESS.findall(line)) > 1 for line in lines):
        return [_split_line(each) for line in lines for each in _BRACKETED_ADDRESS.split(line)]
    rows = [_split_line(line) for line in lines]
    if any(_holds_several_names(parts, is_only_line=len(rows) == 1) for parts in rows):
        return [[part] for parts in rows for part in parts]
    return rows


def _holds_several_names(parts: Sequence[str], is_only_line: bool) -> bool:
    """Two parts among other lines are more likely “García López, Ana María”."""
    signs = (len(parts) > 2, sum(" " in part for part in parts) > 1)
    return any(signs) if is_only_line else all(signs)


def _split_line(line: str) -> list[str]:
    return _name_parts([part.strip(' "') for part in re.split("[,;]", line)])


def _name_parts(cells: Sequence[str]) -> list[str]:
    """Without numbering and email addresses, unless there is nothing else."""
    bare = (_ADDRESS.sub("", _LIST_MARK.sub("", cell)) for cell in cells)
    parts = [
        part.rstrip(' "<([').strip() if "@" in cell else part.strip()
        for cell, part in zip(cells, bare, strict=True)
    ]
    return [part for part in parts if any(map(str.isalpha, part))] or list(filter(None, cells))
