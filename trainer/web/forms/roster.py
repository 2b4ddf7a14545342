"""The form in which a teacher corrects a class list. It carries the file, so nothing is stored."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from flask import request

from trainer.classroom.rosters.grid import read_grid
from trainer.classroom.rosters.roster import Layout, Roster, read_roster, roster_of
from trainer.files.cells import whole_number
from trainer.files.sheets import is_text
from trainer.web.forms.fields import chosen_encoding, sent, unknown_action, upload
from trainer.web.forms.form import Form


@dataclass(frozen=True)
class GridForm(Form):
    """The `shown` fields say how the grid stood when the teacher began to correct it."""

    carried: str = ""
    pasted: bool = False
    header: int | None = None
    column: Sequence[int] = ()
    row: Sequence[int] = ()
    shown_encoding: str = ""
    shown_header: int | None = None
    shown_columns: str = ""
    shown_retyped: str = ""


class RosterForm(NamedTuple):
    source: bytes | str
    roster: Roster
    is_as_shown: bool  # so the teacher has seen every name that it now holds
    retyped: Collection[int] = ()  # rows

    @property
    def can_reread(self) -> bool:
        return isinstance(self.source, bytes) and is_text(self.source)

    @property
    def hidden_fields(self) -> dict[str, str]:
        data = self.source if isinstance(self.source, bytes) else self.source.encode()
        return {
            "carried": urlsafe_b64encode(data).decode(),
            "pasted": "yes" if isinstance(self.source, str) else "",
            "shown_encoding": chosen_encoding() or "",
            "shown_header": "" if self.roster.header is None else str(self.roster.header),
            "shown_columns": " ".join(map(str, self.roster.columns)),
            "shown_retyped": " ".join(map(str, self.retyped)),
        }


def first_guess() -> RosterForm:
    source = chosen[0] if (chosen := upload()) else sent("names")
    return RosterForm(source, read_roster(source, chosen_encoding()), is_as_shown=False)


def as_corrected() -> RosterForm:
    """A new encoding or header has the columns guessed afresh, unless they were changed too."""
    form = GridForm.posted()
    source = _carried(form)
    shown_layout = Layout(form.shown_header, _numbers(form.shown_columns))
    layout = Layout(form.header, tuple(form.column))
    shown = roster = roster_of(read_grid(source, form.shown_encoding or None), shown_layout)
    is_reread = form.shown_encoding != (chosen_encoding() or "")
    if is_reread or layout != shown_layout:
        grid = read_grid(source, chosen_encoding()) if is_reread else shown.grid
        wanted = layout._replace(columns=None) if layout.columns == shown.columns else layout
        roster = roster_of(grid, None if layout == shown_layout else wanted)
    ticks, names = _corrections(shown, set(form.row))
    # Whoever types a name in a row that was left out means it to be in.
    just_typed = names.keys() - _numbers(form.shown_retyped)
    taken_in = {
        row: True
        for row in just_typed
        if names[row].strip() and not (shown.entries[row].ticked or row in ticks)
    }
    is_as_shown = roster is shown and not taken_in
    return RosterForm(source, roster.corrected(ticks | taken_in, names), is_as_shown, list(names))


def _carried(form: GridForm) -> bytes | str:
    try:
        data = urlsafe_b64decode(form.carried)
        return data.decode() if form.pasted else data
    except ValueError:
        raise unknown_action() from None


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(number for number in map(whole_number, text.split()) if number is not None)


def _corrections(guessed: Roster, ticked: set[int]) -> tuple[dict[int, bool], dict[int, str]]:
    """Return the ticks and the names that differ from the guess."""
    entries = guessed.entries.items()
    ticks = {row: row in ticked for row, entry in entries if (row in ticked) != entry.ticked}
    typed = ((row, request.form.get(f"name-{row}", entry.name), entry) for row, entry in entries)
    return ticks, {row: name for row, name, entry in typed if name != entry.name}
