"""Guessing which columns hold the student's name."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.classroom.rosters.contents import Column, columns_below, most
from trainer.classroom.rosters.grid import Grid
from trainer.classroom.rosters.headings import Heading, heading_of
from trainer.classroom.rosters.vocabulary import STUDENT, words_of
from trainer.text import Message, msg

_MOST_PARTS = 3

_BY_CONTENTS = msg("No heading says that these are the students' names. Check that they are.")
_PERHAPS_PART = msg("This was taken for a part of the name. Untick it if it is something else.")
_ONLY_PART = msg("This is only a part of the name, and no other part was found.")
_ALSO_NAMES = msg("This column may hold names too. Check that the right ones are ticked.")
_NOT_NAMES = msg("The heading speaks of names, but the cells do not look like names.")


class ColumnGuess(NamedTuple):
    chosen: tuple[int, ...]
    doubts: dict[int, Message]


def guess_columns(grid: Grid, header: int | None) -> ColumnGuess:
    columns = [column for column in columns_below(grid.rows, header) if column.filled]
    headings = _headings(grid, header)
    wordy = [
        column
        for column in columns
        if column.holds_names or (headings[column.at] is Heading.PART and column.holds_initials)
    ]
    possible = [column for column in wordy if headings[column.at] is not Heading.OTHER]
    if headed := [column for column in possible if headings[column.at].names_student]:
        chosen, doubts = _by_headings(headed, headings)
        unknown = [column for column in possible if column not in headed]
        chosen = _with_unknown_columns(chosen, unknown, headings, doubts)
        if [headings[column.at] for column in chosen] == [Heading.NAME]:
            rivals = (column for column in wordy if column not in possible)
            doubts |= {each.at: _ALSO_NAMES for each in rivals if _is_likelier(each, chosen[0])}
        if [headings[each.at] for each in chosen] == [Heading.PART] and not doubts:
            doubts[chosen[0].at] = _ONLY_PART
    elif possible:
        chosen, doubts = _by_contents(possible, headings)
        if header is None and _needs_no_heading(chosen, columns, possible, grid):
            doubts = {}
    else:
        named = [column for column in columns if headings[column.at].names_student]
        chosen = (named or wordy or sorted(columns, key=_letters, reverse=True))[:1]
        doubts = {column.at: _NOT_NAMES if named else _BY_CONTENTS for column in chosen}
    return ColumnGuess(tuple(sorted(column.at for column in chosen)), doubts)


def _headings(grid: Grid, header: int | None) -> list[Heading]:
    if header is None:
        return [Heading.UNKNOWN] * len(grid.rows[0])
    row = grid.rows[header]
    headings = [heading_of(cell) for cell in row]
    if header and any(cell and row.count(cell) > 1 for cell in row):
        # A header of two rows, with “Student” and “Parent” each above a “Name”.
        above = ""
        for at, cell in enumerate(grid.rows[header - 1]):
            above = cell or above
            if heading_of(above) is Heading.OTHER and sum(map(bool, grid.rows[header - 1])) > 1:
                headings[at] = Heading.OTHER
    return headings


def _by_headings(
    headed: Sequence[Column], headings: Sequence[Heading]
) -> tuple[list[Column], dict[int, Message]]:
    """A column with the whole name if there is one, else the parts."""
    first = {tuple(words_of(column.heading)): column for column in reversed(headed)}
    distinct = [column for column in headed if column in first.values()]
    parts = [column for column in distinct if headings[column.at] is Heading.PART]
    others = sorted(
        (column for column in distinct if column not in parts),
        key=lambda column: (
            column.is_sparse or column.repeats,
            STUDENT.isdisjoint(words_of(column.heading)),
            headings[column.at] is not Heading.WHOLE,
        ),
    )
    wholes = [
        column
        for column in others
        if not column.is_sparse
        and (any(map(column.includes, parts)) or headings[column.at] is Heading.WHOLE)
    ]
    if parts and not wholes:  # beside a surname, “Name” is the given name
        plain = [each for each in others if len(parts) == 1 or not each.holds_full_names]
        chosen = parts + plain[:1]
    else:
        chosen = wholes[:1] if parts else others[:1]
    doubts = {
        column.at: _ALSO_NAMES
        for column in headed
        if column not in chosen and not _is_covered(column, chosen)
    }
    return chosen, doubts


def _is_likelier(other: Column, chosen: Column) -> bool:
    """Whatever its heading says, as when the headings are in the wrong order."""
    is_all_full = other.full_names == len(other.cells)
    return is_all_full and not other.repeats and chosen.full_names < 0.8 * len(chosen.cells)


def _is_covered(column: Column, chosen: Sequence[Column]) -> bool:
    """Whether it only repeats words of the chosen columns."""
    rows = zip(column.cells, *(each.cells for each in chosen), strict=True)
    return most(
        (set(words_of(cell)) <= set(words_of(" ".join(name))) for cell, *name in rows if cell), 0.7
    )


def _with_unknown_columns(
    chosen: list[Column],
    unknown: Sequence[Column],
    headings: Sequence[Heading],
    doubts: dict[int, Message],
) -> list[Column]:
    """A column whose heading is unknown may be the rest of the name, or the real one."""
    places = [column.at for column in chosen]
    lone = chosen[0] if len(chosen) == 1 else None
    is_partial = lone and (not lone.holds_full_names or headings[lone.at] is Heading.PART)
    is_sure = any(not STUDENT.isdisjoint(words_of(column.heading)) for column in chosen)
    for column in unknown:
        if _is_covered(column, chosen):
            continue
        is_beside = min(places) - 1 <= column.at <= max(places) + 1
        if is_partial and is_beside and not column.repeats and not column.holds_full_names:
            chosen = [*chosen, column]
            doubts[column.at] = _PERHAPS_PART
        elif (
            is_partial
            or headings[column.at] is Heading.PERHAPS
            or (is_beside and not column.heading)
            or (not column.repeats and (is_beside or (column.holds_full_names and not is_sure)))
        ):
            doubts[column.at] = _ALSO_NAMES
    return chosen


def _by_contents(
    possible: Sequence[Column], headings: Sequence[Heading]
) -> tuple[list[Column], dict[int, Message]]:
    """The first column in which every row differs, with the single words next to it."""
    varied = [column for column in possible if not column.repeats and not column.is_sparse]
    best = min(
        varied or possible,
        key=lambda column: (
            headings[column.at] is not Heading.PERHAPS,
            any(other.includes(column) for other in varied[:_MOST_PARTS]),
        ),
    )
    chosen, doubts = [best], {best.at: _BY_CONTENTS}
    for column in possible:
        if column is best or _is_covered(column, chosen):
            continue
        continues = column.at == chosen[-1].at + 1 and len(chosen) < _MOST_PARTS
        if continues and not best.holds_full_names and (len(chosen) == 1 or not column.repeats):
            chosen.append(column)
            doubts[column.at] = _PERHAPS_PART
        elif column in varied:
            doubts[column.at] = _ALSO_NAMES
    return chosen, doubts


def _needs_no_heading(
    chosen: Sequence[Column], columns: Sequence[Column], possible: Sequence[Column], grid: Grid
) -> bool:
    """A plain list of names, perhaps beside numbers or addresses, or typed as “Lee, Ann”."""
    if len(possible) == 1:
        return len(columns) == 1 or chosen[0].holds_full_names
    last = chosen[-1]
    return (
        grid.surname_first
        and len(chosen) == 2
        and not (last.repeats or last.is_sparse or last.holds_full_names)
    )


def _letters(column: Column) -> int:
    return sum(each.isalpha() for cell in column.cells for each in cell[:40])
