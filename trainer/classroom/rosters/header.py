"""Guessing which row is the header."""

from collections.abc import Sequence

from trainer.classroom.rosters.contents import (
    Column,
    columns_below,
    could_be_name,
    is_figure,
    most,
    usual,
)
from trainer.classroom.rosters.headings import Heading, heading_of
from trainer.files.sheets import HEADER_WITHIN, Rows

_SAMPLE = 12  # rows below a heading that are enough to tell what its column holds


def guess_header(rows: Rows) -> int | None:
    candidates = [
        at
        for at, row in enumerate(rows[:HEADER_WITHIN])
        if any(row) and not any("@" in cell for cell in row)
    ]
    scores = {at: score for at in candidates if (score := _known_score(rows, at))}
    if scores:
        return max(scores, key=scores.__getitem__)
    width = usual(sum(map(bool, row)) for row in rows if any(row))
    wide = [at for at, row in enumerate(rows) if sum(map(bool, row)) >= max(width - 1, 2)]
    return next((at for at in wide[:3] if at in candidates and _stands_out(rows, at)), None)


def table_end(rows: Rows, header: int, columns: Sequence[int]) -> int:
    """The row where another table begins, with its title if it has one, or else the end."""
    for at in range(header + 2, len(rows)):
        has_no_name = any(heading_of(rows[at][column]).is_known for column in columns)
        if has_no_name and rows[at] != rows[header] and (_known_score(rows, at) or (0, 0))[1] > 1:
            return at if any(rows[at - 2]) else at - 1
    return len(rows)


def _sample(rows: Rows, header: int) -> list[Column]:
    return columns_below(rows[header : header + 1 + _SAMPLE], 0)


def _known_score(rows: Rows, at: int) -> tuple[bool, int] | None:
    """A header names the student above a column of names. The more it is known, the better."""
    headings = [heading_of(cell) for cell in rows[at]]
    if not any(each.names_student for each in headings):
        return None
    naming = {
        heading
        for heading, column in zip(headings, _sample(rows, at), strict=True)
        if heading.names_student and _could_head(column, is_first=not any(map(any, rows[:at])))
    }
    if not naming:
        return None
    return naming != {Heading.TITLE}, sum(each.is_known for each in headings)


def _could_head(column: Column, is_first: bool) -> bool:
    """Not so the “Student” of a column of roles."""
    return column.holds_names or (is_first and column.heading not in column.cells)


def _stands_out(rows: Rows, at: int) -> bool:
    """Whether it has words above numbers and addresses, or headings known for other things."""
    columns = [column for column in _sample(rows, at) if column.heading and column.filled]
    return most((not is_figure(column.heading) for column in columns), 0.4) and any(
        column.heading not in column.cells and _differs(column.heading, column.filled)
        for column in columns
    )


def _differs(heading: str, cells: Sequence[str]) -> bool:
    if is_figure(heading):
        return False
    if heading_of(heading) in (Heading.OTHER, Heading.PERHAPS):
        return not most(heading_of(cell) is heading_of(heading) for cell in cells)
    return could_be_name(heading) and most(map(is_figure, cells), 0.7)
