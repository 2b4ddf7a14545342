"""Any table, with its odds; and the equity that feedback fetches once it has been shown."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from trainer.drills.shared.shapes import check_start_table
from trainer.odds import equity
from trainer.services.odds import Busy, table_equity
from trainer.stud.conditions import table_kind_named
from trainer.stud.names import SUIT_NAMES
from trainer.stud.notation import parse_table
from trainer.stud.rules import RULE_SETS, Game, game_named, rules_named
from trainer.text import InputError, msg
from trainer.web.views.explore import against_best_door, findings
from trainer.web.visitor import visitor

blueprint = Blueprint("explore", __name__, url_prefix="/explore")

WORTH_SAMPLE = 50_000  # deals, for a margin under half a percent
EXAMPLES = (
    (msg("Aces against queens"), Game.STUD, "(As Ah) Kd / (Qc Qd) 7s"),
    (
        msg("A flush draw with dead cards"),
        Game.STUD,
        "(Ah 9h) 4h / Kc / 7h folded / Jh folded / 2h",
    ),
    (msg("Fifth street"), Game.STUD, "(As Ks) 9s 4s 7d / (Qh Qd) Jc 8h 2c | dead 3s Ts 6d"),
    (msg("Kings against a low draw"), Game.STUD8, "(Ks Kh) 9d / (Ac 2c) 5d"),
    (
        msg("Tens against a king's completion"),
        Game.STUD,
        "(Ts Td) 5c / 2d / 8h folded / Ks completes",
    ),
    (msg("Tens against any split kings"), Game.STUD, "(Ts Td) 5c / (K? ??) Ks"),
    (msg("Razz: a made eight against a draw"), Game.RAZZ, "(8c 7d) 6h 5s 4c / (Ac 2d) 3h 4s Kd"),
)


@blueprint.get("")
def index() -> ResponseReturnValue:
    typed = request.args.get("table", "")
    game, rules, found, problem = Game.STUD, visitor().rules, None, None
    kind = visitor().settings.table_kind
    try:
        kind = table_kind_named(request.args.get("opponents") or kind)
        game = game_named(request.args.get("game") or game)
        rules = rules_named(request.args.get("rules") or rules.id)
        if typed.strip():
            found = findings(parse_table(typed), game, rules, kind.conditions)
    except InputError as error:
        problem = error.message
    page = render_template(
        "explore/index.html",
        typed=typed,
        game=game,
        rules=rules,
        kind=kind,
        found=found,
        problem=problem,
        games=[(each, each.label) for each in Game],
        rule_sets=[(each.id, each.label) for each in RULE_SETS.values()],
        examples=EXAMPLES,
        suits=SUIT_NAMES,
        equity=equity,
    )
    return page, 400 if problem else 200


@blueprint.get("/worth")
def worth() -> ResponseReturnValue:
    """A piece of a page: the equity of the start in seat 1 against the strongest door card."""
    table = against_best_door(check_start_table(parse_table(request.args.get("table", ""))))
    if table is None:
        raise InputError("seat-count", msg("There is no live door card to compare this hand with."))
    try:
        result = table_equity(table, Game.STUD, WORTH_SAMPLE)
    except Busy:
        return "", 503, {"Retry-After": "1"}
    _, rival = table.live.values()
    return render_template("explore/worth_figures.html", result=result, door=rival.up[0])
