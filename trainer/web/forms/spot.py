"""The form that builds a first decision from menus: a door card and an action for each seat."""

from typing import NamedTuple

from flask import request

from trainer.stud.cards import MAX_SEATS
from trainer.stud.notation import format_table, parse_table
from trainer.stud.order import bring_in
from trainer.stud.rules import Game, Rules
from trainer.stud.table import Table
from trainer.stud.written_betting import LEARNER
from trainer.text import InputError, msg


class SeatRow(NamedTuple):
    rank: str = ""  # empty for a seat with nobody in it
    suit: str = "s"
    act: str = ""


def rows_of(table: Table | None = None) -> list[SeatRow]:
    rows = [
        SeatRow(held.up[0].rank.letter, held.up[0].suit.letter, *held.acts[:1])
        for held in (table.holdings if table else ())
    ]
    return rows + [SeatRow()] * (MAX_SEATS - len(rows))


def sent_rows() -> list[SeatRow]:
    """Empty rows go last, so that a row's number is its seat's in any error."""
    own, *others = [
        SeatRow(*(request.args.get(f"{name}{seat}", "") for name in SeatRow._fields))
        for seat in range(1, MAX_SEATS + 1)
    ]
    return [own, *sorted(others, key=lambda row: not row.rank)]


def notation_of(rows: list[SeatRow], game: Game, rules: Rules) -> str:
    """A seat with no action has folded if its turn has come, and otherwise is still to act."""
    if not rows[0].rank:
        raise InputError("card-count", msg("Choose your own door card."))
    table = parse_table(" / ".join(f"{row.rank}{row.suit} {row.act}" for row in rows if row.rank))
    doors = {seat: held.up[0] for seat, held in table.seats.items() if held.up}
    first = bring_in(doors, game, rules) if doors else LEARNER
    holdings = [
        held._replace(folded=seat > first and not held.acts) for seat, held in table.seats.items()
    ]
    return format_table(table._replace(holdings=tuple(holdings)))
