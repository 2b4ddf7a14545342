"""The names in a grid: as guessed, or as the teacher has corrected the guess."""

from collections.abc import Mapping
from typing import NamedTuple

from trainer.classroom.rosters.columns import guess_columns, guess_header
from trainer.classroom.rosters.grid import Grid, read_grid
from trainer.classroom.rosters.rows import ListedName, guess_rows
from trainer.text import InputError, Message, msg


class Layout(NamedTuple):
    """Rows and columns count from 0."""

    header: int | None
    columns: tuple[int, ...] | None = None  # None leaves them to be guessed


class Roster(NamedTuple):
    grid: Grid
    header: int | None
    columns: tuple[int, ...]
    column_doubts: Mapping[int, Message]
    entries: Mapping[int, ListedName]  # by row

    @property
    def ticked(self) -> dict[int, str]:
        return {row: entry.name for row, entry in self.entries.items() if entry.ticked}

    @property
    def names(self) -> list[str]:
        return list(self.ticked.values())

    def corrected(self, ticks: Mapping[int, bool], names: Mapping[int, str]) -> "Roster":
        """A row that the teacher has ticked, unticked or retyped is no longer in doubt."""
        entries = {
            row: ListedName(names.get(row, entry.name), ticks.get(row, entry.ticked))
            if row in ticks or row in names
            else entry
            for row, entry in self.entries.items()
        }
        return self._replace(entries=entries)


def read_roster(source: bytes | str, encoding: str | None = None) -> Roster:
    return roster_of(read_grid(source, encoding))


def roster_of(grid: Grid, layout: Layout | None = None) -> Roster:
    if not any(map(any, grid.rows)):
        raise InputError("name-count", msg("There are no names in this list."))
    header, columns = layout or Layout(guess_header(grid.rows))
    if header is not None and header not in range(len(grid.rows)):
        header = None
    guessed, doubts = guess_columns(grid, header)
    if columns is not None:
        columns = tuple(at for at in range(len(grid.rows[0])) if at in columns)
    if not columns:
        columns = guessed
    elif columns != guessed:
        doubts = {}
    entries = guess_rows(grid.rows, header, columns) if columns else {}
    return Roster(grid, header, columns, doubts, entries)
