"""The coach's action for every pair of hole cards in a spot."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.drills.decisions.chart import chart_of
from trainer.drills.decisions.presets import PRESETS, STAKES, USUAL_STAKES
from trainer.stud.cards import RANKS, SUITS
from trainer.stud.notation import parse_table
from trainer.stud.rules import Game, Rules, game_named, rules_named
from trainer.stud.stakes_notation import format_stakes
from trainer.stud.table import Table
from trainer.text import InputError
from trainer.web import spot_form
from trainer.web.addresses import see
from trainer.web.views.chart import chart_view, stakes_name
from trainer.web.visitor import visitor

blueprint = Blueprint("charts", __name__)


@blueprint.get("/charts")
def index() -> ResponseReturnValue:
    asked, from_menus = request.args, "rank1" in request.args
    game, rules, typed = Game.STUD, visitor().rules, asked.get("table", "").strip()
    stakes, chart, problem = asked.get("stakes") or format_stakes(USUAL_STAKES), None, None
    try:
        game = game_named(asked.get("game") or game)
        rules = rules_named(asked.get("rules") or rules.id)
        if from_menus:
            typed = spot_form.notation_of(spot_form.sent_rows(), rules)
        typed = typed or PRESETS[game][0].table
        chart = chart_of(_with_stakes(typed, stakes), game, rules)
    except InputError as error:
        problem = error.message
    if from_menus and chart:  # to an address that is short enough to share
        return see(_address(typed, game, rules, stakes))
    page = render_template(
        "charts/index.html",
        game=game,
        rules=rules,
        typed=typed,
        stakes=stakes,
        view=chart and chart_view(chart),
        rows=spot_form.sent_rows() if from_menus else spot_form.rows_of(chart and chart.table),
        presets=PRESETS[game],
        games=list(Game),
        stakes_offered={format_stakes(each): stakes_name(each) for each in STAKES},
        rank_choices=[(rank.letter, rank.face) for rank in reversed(RANKS)],
        suit_choices=[(suit.letter, suit.sign) for suit in reversed(SUITS)],
        problem=problem,
    )
    return page, 400 if problem else 200


def _with_stakes(typed: str, stakes: str) -> Table:
    """Those written in the table come before those from the menu."""
    table = parse_table(typed)
    return table if table.stakes else parse_table(f"{typed} | stakes {stakes}")


def _address(typed: str, game: Game, rules: Rules, stakes: str) -> str:
    return url_for(".index", table=typed, game=game, rules=rules.id, stakes=stakes)
