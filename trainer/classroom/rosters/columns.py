"""Guessing which row is the header, and which columns hold the student's name."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.classroom.rosters.cells import bare, could_be_name, is_figure, most
from trainer.classroom.rosters.grid import Grid
from trainer.classroom.rosters.vocabulary import STUDENT, Heading, heading_of, words_of
from trainer.files.sheets import HEADER_WITHIN, Rows
from trainer.text import Message, msg

_SAMPLE = 12  # cells that are enough to tell what a column holds

_BY_CONTENTS = msg("No heading says that these are the students' names. Check that they are.")
_PERHAPS_PART = msg("This was taken for a part of the name. Untick it if it is something else.")
_ONLY_PART = msg("This is only a part of the name, and no other part was found.")
_ALSO_NAMES = msg("This column may hold names too. Check that the right ones are ticked.")


class Column(NamedTuple):
    at: int
    title: str
    cells: Sequence[str]  # of every row below the header that is not empty

    @property
    def heading(self) -> Heading:
        return heading_of(self.title)

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def holds_names(self) -> bool:
        """Whether it has words that are not headings, as “Student, Student, Teacher” are."""
        sample = self.filled[:_SAMPLE]
        return most((could_be_name(cell) and not heading_of(cell).is_known for cell in sample), 0.4)

    @property
    def holds_full_names(self) -> bool:
        return most(" " in bare(cell) for cell in self.filled)

    @property
    def varies(self) -> bool:
        """Whether most rows have a value of their own, unlike a class or a teacher."""
        return len(set(self.filled)) > 0.6 * len(self.cells)

    def is_within(self, others: Sequence["Column"]) -> bool:
        """Whether it only repeats words of those columns."""
        rows = zip(self.cells, *(each.cells for each in others), strict=True)
        said = ((own, " ".join(theirs)) for own, *theirs in rows if own)
        return most((set(words_of(own)) <= set(words_of(theirs)) for own, theirs in said), 0.7)


def _columns(rows: Rows, header: int | None) -> list[Column]:
    body = [row for row in rows[0 if header is None else header + 1 :] if any(row)]
    titles = [""] * len(rows[0]) if header is None else rows[header]
    columns = (Column(at, title, [row[at] for row in body]) for at, title in enumerate(titles))
    return [column for column in columns if any(column.cells)]


def guess_header(rows: Rows) -> int | None:
    """Take the row with most known headings, of those that say “name” above some names.

    Failing that, take the table's first row if it says “name”, or has a word above figures.
    """
    below = {
        at: _columns(rows[at : at + 1 + _SAMPLE], 0)
        for at, row in enumerate(rows[:HEADER_WITHIN])
        if any(row) and not any("@" in cell for cell in row)
    }
    if naming := [
        at
        for at, columns in below.items()
        if any(each.heading.names_student and each.holds_names for each in columns)
    ]:
        return max(naming, key=lambda at: sum(heading_of(cell).is_known for cell in rows[at]))
    full = (at for at, columns in below.items() if sum(map(bool, rows[at])) >= len(columns) > 1)
    first = next(full, None)
    return first if first is not None and any(map(_is_headed, below[first])) else None


def _is_headed(column: Column) -> bool:
    is_word = could_be_name(column.title) or column.heading.is_known
    is_above_figures = is_word and most(map(is_figure, column.filled), 0.7)
    return is_above_figures or (column.heading.names_student and column.title not in column.cells)


def guess_columns(grid: Grid, header: int | None) -> tuple[tuple[int, ...], dict[int, Message]]:
    """Return the name's columns, and what is in doubt about any column."""
    columns = _columns(grid.rows, header)
    possible = [each for each in columns if each.holds_names and each.heading is not Heading.OTHER]
    doubts = {}
    if headed := [each for each in possible if each.heading.names_student]:
        chosen = _by_headings(headed)
    else:
        chosen = sorted(possible or columns, key=_unlikeliness)[:1]
        is_plain_list = len(columns) == 1 or (len(possible) == 1 and chosen[0].holds_full_names)
        if header is not None or not is_plain_list:
            doubts = {each.at: _BY_CONTENTS for each in chosen}
    if len(chosen) == 1:
        lone = chosen[0]
        if rest := _rest_of_name(lone, possible):
            chosen.append(rest)
            is_typed = grid.surname_first and header is None
            doubts = {} if is_typed else doubts | {rest.at: _PERHAPS_PART}
        elif lone.heading is Heading.PART:
            doubts[lone.at] = _ONLY_PART
    for each in possible:
        if (each.varies or each in headed) and not each.is_within(chosen):
            doubts[each.at] = _ALSO_NAMES
    return tuple(sorted(each.at for each in chosen)), doubts


def _unlikeliness(column: Column) -> tuple[bool, ...]:
    return not column.heading.names_student, not column.holds_names, not column.varies


def _by_headings(headed: Sequence[Column]) -> list[Column]:
    """Take a column with the whole name if there is one, and otherwise the parts."""
    first_of_each = {each.title: each for each in reversed(headed)}.values()
    parts = [each for each in first_of_each if each.heading is Heading.PART]
    names = sorted(
        (each for each in first_of_each if each.heading is Heading.NAME),
        key=lambda each: (not each.varies, STUDENT.isdisjoint(words_of(each.title)), each.at),
    )
    if wholes := [each for each in names if not parts or any(p.is_within([each]) for p in parts)]:
        return wholes[:1]
    # Beside a surname, “Name” is the given name.
    return parts + [each for each in names if len(parts) == 1 or not each.holds_full_names][:1]


def _rest_of_name(lone: Column, possible: Sequence[Column]) -> Column | None:
    """Return the next column, if each of the two has single words."""
    beside = next((each for each in possible if each.at == lone.at + 1 and each.varies), None)
    return beside if beside and not (lone.holds_full_names or beside.holds_full_names) else None
