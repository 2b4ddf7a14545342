"""The addresses and the table of a hand that is being tapped in."""

from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlencode

from flask import url_for

from trainer.stud.conditions import TableKind
from trainer.stud.entry import Entry, Progress, WhoBroughtItIn, progress_of
from trainer.stud.notation import format_table
from trainer.stud.stakes import DEFAULT_STAKES, THIRD
from trainer.stud.stakes_notation import format_stakes
from trainer.stud.table import Holding, as_dealt, face_up
from trainer.stud.written_betting import Betting
from trainer.text import InputError, msg
from trainer.web.views.betting import betting_view
from trainer.web.views.table import TableView, table_view


def entry_addresses(kind: TableKind) -> Callable[[Entry], str]:
    """A page has an address for each card, so the path is found only once."""
    path = url_for("explore.enter")

    def address(entry: Entry) -> str:
        table = entry.table
        values = {
            "table": format_table(table) if table.holdings else None,
            "stakes": format_stakes(table.stakes) if table.stakes and not table.holdings else None,
            "seats": entry.seats,
        }
        return _address(path, values, entry, kind)

    return address


def explore_address(entry: Entry, kind: TableKind) -> str:
    """Where there are only folds, the stakes say that the table is about its betting."""
    table = entry.table
    table = table if table.has_betting else table._replace(stakes=DEFAULT_STAKES)
    return _address(url_for("explore.index"), {"table": format_table(table)}, entry, kind)


def _address(path: str, values: dict[str, str | int | None], entry: Entry, kind: TableKind) -> str:
    values = values | {"game": entry.game, "rules": entry.rules.id, "opponents": kind}
    return f"{path}?{urlencode({name: it for name, it in values.items() if it}, safe='()/?')}"


def entry_to_continue(betting: Betting) -> Entry | None:
    """A written hand as an entry, a step back if it is over. None if taps could not lead to it."""
    table, setup = betting.table, betting.setup
    entry = Entry(table, setup.game, setup.rules, len(table.holdings))
    with suppress(InputError):
        progress = progress_of(entry.with_bring_in(betting.bring_in))
        return progress.entry if progress.asked else progress.undone
    return None


def entry_view(progress: Progress) -> TableView:
    """A card that is not entered yet is drawn face down."""
    entry, asked, betting = progress.entry, progress.asked, progress.betting
    own, *others = entry.table.holdings or [Holding(())]
    if len(own.dealt) < THIRD:
        own = as_dealt([*own.known, None, None, None][:THIRD])
    forgotten = [seat for seat, held in enumerate(others, start=2) if not held.known]
    others += [face_up([None])] * (entry.seats - 1 - len(others))
    seat = None if not asked or isinstance(asked, WhoBroughtItIn) else asked.seat
    return table_view(
        entry.table._replace(holdings=(own, *others)),
        own_seat=True,
        states={seat: "active"} if seat else {},
        notes=dict.fromkeys(forgotten, msg("forgotten")),
        caption=entry.game.label,
        betting=betting and betting_view(betting),
    )
