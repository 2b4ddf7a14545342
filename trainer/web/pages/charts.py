"""The coach's action for every pair of hole cards in a spot."""

from urllib.parse import urlencode

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.drills.shared.decisions.chart import chart_of
from trainer.drills.shared.decisions.presets import PRESETS, STAKES, USUAL_STAKES
from trainer.stud.cards import RANKS, SUITS
from trainer.stud.conditions import TableKind, table_kind_named
from trainer.stud.notation import format_conditions, format_table, parse_table
from trainer.stud.rules import Game, game_named, rules_named
from trainer.stud.stakes_notation import format_stakes, parse_stakes
from trainer.stud.table import Table
from trainer.text import InputError
from trainer.web.addresses import see
from trainer.web.forms import spot as spot_form
from trainer.web.views.chart import chart_view, stakes_name
from trainer.web.visitor import visitor

blueprint = Blueprint("charts", __name__)


@blueprint.get("/charts")
def index() -> ResponseReturnValue:
    asked, from_menus, me = request.args, "rank1" in request.args, visitor()
    game, rules, typed = Game.STUD, me.rules, asked.get("table", "").strip()
    stakes = asked.get("stakes") or format_stakes(USUAL_STAKES)
    opponents = asked.get("opponents") or me.settings.opponents
    stakes_offered = {format_stakes(each): stakes_name(each) for each in STAKES}
    kinds = {kind.value: kind.label for kind in TableKind}
    chart, problem = None, None
    try:
        game = game_named(asked.get("game") or game)
        rules = rules_named(asked.get("rules") or rules.id)
        if from_menus:
            typed = spot_form.notation_of(spot_form.sent_rows(), game, rules)
        table = _in_full(typed or PRESETS[game][0].table, stakes, opponents)
        # The menus hold what is charted, so that changing a card changes nothing else.
        assert table.stakes
        stakes = format_stakes(table.stakes)
        opponents = TableKind.of(table.conditions) or format_conditions(table).strip()
        stakes_offered[stakes], kinds[opponents] = stakes_name(table.stakes), table.conditions.label
        chart = chart_of(table, game, rules)
    except InputError as error:
        problem = error.message
    carried = {"game": game, "rules": rules.id, "stakes": stakes, "opponents": opponents}

    def address(**changes: str) -> str:
        return f"{url_for('.index')}?{urlencode(carried | {'table': typed} | changes)}"

    if from_menus and chart:  # to an address that is short enough to share
        return see(address())
    page = render_template(
        "charts/index.html",
        carried=carried,
        address=address,
        typed=typed or PRESETS[game][0].table,
        view=chart and chart_view(chart),
        rows=spot_form.sent_rows() if from_menus else spot_form.rows_of(chart and chart.table),
        presets=PRESETS[game],
        games=list(Game),
        stakes_offered=stakes_offered,
        kinds=kinds,
        rank_choices=[(rank.letter, rank.face) for rank in reversed(RANKS)],
        suit_choices=[(suit.letter, suit.sign) for suit in reversed(SUITS)],
        problem=problem,
    )
    return page, 400 if problem else 200


def _in_full(typed: str, stakes: str, opponents: str) -> Table:
    """What is written in the table comes before what the menus say.

    The menu of opponents holds a kind's name, or the notation of conditions that have none.
    """
    table = parse_table(typed)
    if not table.stakes:
        table = table._replace(stakes=parse_stakes(stakes))
    if table.has_conditions:
        return table
    if opponents.startswith("|"):
        return parse_table(f"{format_table(table)} {opponents}")
    return table.with_conditions(table_kind_named(opponents).conditions)
