"""A file or a paste as a rectangle of cells."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from trainer.classroom.rosters.cells import bare, could_be_name, most
from trainer.classroom.rosters.vocabulary import heading_of
from trainer.files.decoding import naming_encoding
from trainer.files.sheets import HEADER_WITHIN, Rows, load, read_sheet
from trainer.files.workbooks import MAX_COLUMNS
from trainer.text import InputError, Message, msg

MAX_ROWS = 300  # a full class, with room for titles and for rows to untick

_BRACKETED_ADDRESS = re.compile(r"<[^<>@]+@[^<>]+>")
_DRAWN_GAP = re.compile(r"\|| {3,}")


class Grid(NamedTuple):
    rows: Rows  # all of one length
    encoding: str | None = None  # a workbook or a paste has none
    doubts: Sequence[Message] = ()
    surname_first: bool = False  # typed as “Lee, Ann”, which the comma has split in two


def read_grid(source: bytes | str, encoding: str | None = None) -> Grid:
    content, used = load(source, encoding)
    with naming_encoding(used):
        rows, _, doubts = read_sheet(content, _header_score, _regularity)
        _check_length(rows)
        if isinstance(content, str) and (drawn := _drawn_table(rows)):
            rows = drawn
        elif isinstance(content, str) and "\t" not in content and (names := _run_on_names(rows)):
            if sum(map(any, rows)) > 1 and "@" not in content:
                doubts = [msg("Each line was read as several names.")]
            rows = [[name] for name in names]
            _check_length(rows)
    width = max(map(width_of, rows), default=0)
    rows = [[*row[:width], *[""] * (width - len(row))] for row in rows]
    is_typed = isinstance(content, str) and content.count(", ") >= sum(map(any, rows)) - 1 > 0
    return Grid(rows, used, doubts, surname_first=is_typed and width == 2)


def width_of(row: Sequence[str]) -> int:
    return max((at + 1 for at, cell in enumerate(row) if cell), default=0)


def column_letter(at: int) -> str:
    """Name a column as a spreadsheet does: A for 0, and AA after Z."""
    before, last = divmod(at, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)


def _check_length(rows: Rows) -> None:
    if sum(map(any, rows)) > MAX_ROWS:
        message = msg(
            "A list may have at most {most} rows. Keep only those of this class.", most=MAX_ROWS
        )
        raise InputError("too-large", message)


def _header_score(row: Sequence[str]) -> int:
    headings = [heading_of(cell) for cell in row if cell]
    return sum(each.is_known for each in headings) * any(each.names_student for each in headings)


def _regularity(rows: Rows) -> tuple[int, int, int]:
    """The right separator splits most lines: into a header, and into the same number of cells."""
    widths = [len(row) for row in rows if len(row) > 1 and not _BRACKETED_ADDRESS.search(row[0])]
    alike, half = max(map(widths.count, widths), default=0), sum(map(any, rows)) / 2
    header = max(map(_header_score, rows), default=0)
    return header * (len(widths) >= half), alike * (alike >= half), header


def _drawn_table(rows: Rows) -> Rows:
    """Return the cells, if the columns are drawn with bars or lined up with spaces."""
    if any(any(row[1:]) for row in rows):
        return []
    split = [_DRAWN_GAP.split("".join(row).strip("|"), MAX_COLUMNS) for row in rows]
    if not most((len(cells) > 1 for cells in split if any(cells)), 0.7):
        return []
    return [[cell.strip() if cell.strip("-: ") else "" for cell in cells] for cells in split]


def _run_on_names(rows: Rows) -> list[str]:
    """Return the names, if they follow each other along the lines as in a sentence or an email."""
    lines = [", ".join(row) for row in rows if any(row)]
    if any(len(_BRACKETED_ADDRESS.findall(line)) > 1 for line in lines):
        recipients = (each for line in lines for each in _BRACKETED_ADDRESS.split(line))
        return [name for each in recipients if (name := each.strip(' ,;"').replace('"', ""))]
    if any(sum(heading_of(cell).is_known for cell in row) > 1 for row in rows[:HEADER_WITHIN]):
        return []
    parts = [[cell for cell in row if cell] for row in rows if any(row)]
    cells = [cell for line in parts for cell in line]
    if not all(map(could_be_name, cells)):
        return []
    full_names = [sum(" " in bare(cell) for cell in line) for line in parts]
    if len(parts) == 1:
        return cells if len(cells) > 2 or full_names[0] > 1 else []
    # Two parts among other lines are more likely “García López, Ana María”.
    has_several = any(
        len(line) > 2 and full > 1 for line, full in zip(parts, full_names, strict=True)
    )
    is_table = most((len(row) == len(rows[0]) and row[-1] for row in rows if any(row)), 0.7)
    return cells if has_several and not is_table else []
