"""A class list as the grid that the teacher corrects."""

from collections.abc import Mapping
from typing import NamedTuple

from trainer.classroom.rosters.grid import column_letter
from trainer.classroom.rosters.roster import Roster
from trainer.classroom.rosters.rows import ListedName
from trainer.files.sheets import HEADER_WITHIN
from trainer.text import InputError, Message, msg
from trainer.text.errors import excerpt


class GridColumn(NamedTuple):
    at: int
    letter: str
    ticked: bool
    doubt: Message | None


class GridRow(NamedTuple):
    at: int
    cells: list[str]
    entry: ListedName | None  # the header has none
    fault: Message | None


class GridView(NamedTuple):
    columns: list[GridColumn]
    rows: list[GridRow]
    header_options: list[tuple[str, Message]]

    @property
    def doubtful_columns(self) -> list[GridColumn]:
        return [column for column in self.columns if column.doubt]

    @property
    def doubtful_rows(self) -> list[GridRow]:
        return [row for row in self.rows if row.fault or (row.entry and row.entry.doubt)]


def grid_view(roster: Roster, faults: Mapping[int, InputError]) -> GridView:
    """Empty rows and columns are left out, and the rest keep their numbers and letters."""
    filled = {at: row for at, row in enumerate(roster.grid.rows) if any(row)}
    columns = [
        GridColumn(at, column_letter(at), at in roster.columns, roster.column_doubts.get(at))
        for at, cells in enumerate(zip(*filled.values(), strict=True))
        if any(cells)
    ]
    rows = [
        GridRow(
            at,
            [excerpt(row[column.at].replace("\n", " ")) for column in columns],
            roster.entries.get(at),
            faults[at].message if at in faults else None,
        )
        for at, row in filled.items()
    ]
    options = [(str(row.at), _header_label(row)) for row in rows[:HEADER_WITHIN]]
    return GridView(columns, rows, [("", msg("There is no header")), *options])


def _header_label(row: GridRow) -> Message:
    opening = excerpt(", ".join(filter(None, row.cells)))
    return msg("Row {row}: {cells}", row=row.at + 1, cells=opening)
