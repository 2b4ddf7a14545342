"""Reading a list of students: pasted lines, or a register saved from a spreadsheet.

`grid` lays the file out in cells. `header`, `columns` and `rows` each make one guess, from the
`headings` and the `contents`, and say what they doubt. `roster` puts them together with whatever
the teacher has chosen in their place.
"""

from trainer.lessons.rosters.grid import Grid, column_letter, read_grid
from trainer.lessons.rosters.roster import Layout, Roster, read_roster, roster_of
from trainer.lessons.rosters.rows import Entry

__all__ = [
    "Entry",
    "Grid",
    "Layout",
    "Roster",
    "column_letter",
    "read_grid",
    "read_roster",
    "roster_of",
]
