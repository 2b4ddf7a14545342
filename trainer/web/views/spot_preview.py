"""A third-street spot while it is being built: the table so far, and the coach's word on it."""

from typing import NamedTuple

from trainer.drills.base import Explanation
from trainer.drills.own_key import DECISIONS
from trainer.drills.registry import drill_named
from trainer.stud.rules import Game, Rules
from trainer.stud.table import Table
from trainer.text import InputError, Message
from trainer.web.views.betting import written_betting
from trainer.web.views.question import asked
from trainer.web.views.table import TableView, table_view


class SpotPreview(NamedTuple):
    table: TableView
    coach: Explanation | None = None
    why_no_values: Message | None = None


def spot_preview(table: Table, game: Game, rules: Rules) -> SpotPreview:
    drill = drill_named(DECISIONS)
    try:
        question = drill.pose(table, game, rules)
    except InputError as error:
        betting = written_betting(table, game, rules)
        view = table_view(table, own_seat=True, caption=game.label, betting=betting)
        return SpotPreview(view, why_no_values=error.message)
    shown = asked(question).table
    assert shown
    return SpotPreview(shown, drill.explain(question))
