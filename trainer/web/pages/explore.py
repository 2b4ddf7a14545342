"""Any table or hand, typed or tapped; and the equity that feedback fetches once it is shown."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.drills.shared.shapes import check_start_table
from trainer.files.cells import whole_number
from trainer.odds import equity
from trainer.services.odds import Busy, table_equity
from trainer.stud.cards import MAX_SEATS, MIN_SEATS
from trainer.stud.conditions import TableKind, table_kind_named
from trainer.stud.entry import Entry, Progress, WhichAction, WhichCard, WhoBroughtItIn, progress_of
from trainer.stud.names import STREET_NAMES, SUIT_NAMES
from trainer.stud.notation import parse_table
from trainer.stud.rules import RULE_SETS, Game, Rules, game_named, rules_named
from trainer.stud.stakes import DEFAULT_STAKES
from trainer.stud.stakes_notation import format_stakes, parse_stakes
from trainer.stud.table import Table
from trainer.text import InputError, Message, msg
from trainer.web.addresses import see
from trainer.web.views.entry import entry_addresses, entry_to_continue, entry_view, explore_address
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
    (
        msg("Nines against a paired king"),
        Game.STUD,
        "(9s 9d) 4h calls Jc calls 2d / ?? folded / 3c folded / Kd completes 7s bets Kh bets",
    ),
    (msg("Tens against any split kings"), Game.STUD, "(Ts Td) 5c / (K? ??) Ks"),
    (msg("Razz: a made eight against a draw"), Game.RAZZ, "(8c 7d) 6h 5s 4c / (Ac 2d) 3h 4s Kd"),
)
_SEAT_COUNTS = range(MIN_SEATS, MAX_SEATS + 1)
_ASKS = {WhichCard: "card", WhoBroughtItIn: "bring-in", WhichAction: "action"}


@dataclass
class _Menus:
    """The game, rules and table that the address asks for, or else the visitor's own."""

    game: Game = Game.STUD
    rules: Rules = field(default_factory=lambda: visitor().rules)
    kind: TableKind = field(default_factory=lambda: visitor().settings.table_kind)

    def read(self) -> None:
        self.kind = table_kind_named(request.args.get("opponents") or self.kind)
        self.game = game_named(request.args.get("game") or self.game)
        self.rules = rules_named(request.args.get("rules") or self.rules.id)

    def address(self, endpoint: str, **more: Any) -> str:
        return url_for(endpoint, game=self.game, rules=self.rules.id, opponents=self.kind, **more)

    def page(self, template: str, problem: Message | None, **more: object) -> tuple[str, int]:
        page = render_template(
            template,
            typed=request.args.get("table", ""),
            problem=problem,
            games=[(each, each.label) for each in Game],
            rule_sets=[(each.id, each.label) for each in RULE_SETS.values()],
            **vars(self),
            **more,
        )
        return page, 400 if problem else 200


@blueprint.get("")
def index() -> ResponseReturnValue:
    typed, menus, found, problem = request.args.get("table", ""), _Menus(), None, None
    try:
        menus.read()
        if typed.strip():
            turn, conditions = request.args.get("turn", ""), menus.kind.conditions
            found = findings(parse_table(typed), menus.game, menus.rules, conditions, turn)
    except InputError as error:
        problem = error.message
    entry = entry_to_continue(found.advice.whole) if found and found.advice.whole else None
    return menus.page(
        "explore/index.html",
        problem,
        found=found,
        page_url=partial(menus.address, ".index", table=typed),
        continue_url=entry and entry_addresses(menus.kind)(entry),
        examples=EXAMPLES,
        suits=SUIT_NAMES,
        equity=equity,
    )


@blueprint.get("/enter")
def enter() -> ResponseReturnValue:
    """One step of tapping in a hand. It values nothing."""
    menus, problem = _Menus(), None
    stakes = request.args.get("stakes", "").strip() or format_stakes(DEFAULT_STAKES)
    try:
        menus.read()
        if "seats" in request.args:
            return _next_step(progress_of(_entry_asked_for(menus, stakes)), menus)
    except InputError as error:
        problem = error.message
    return menus.page("explore/start.html", problem, stakes=stakes, seat_counts=_SEAT_COUNTS)


def _entry_asked_for(menus: _Menus, stakes: str) -> Entry:
    """Until there is a card to write, the stakes come apart from the table."""
    if (seats := whole_number(request.args["seats"]) or 0) not in _SEAT_COUNTS:
        raise InputError("seat-count", msg("A hand has two to eight seats."))
    if (typed := request.args.get("table", "")).strip():
        table = parse_table(typed)
    else:
        chosen = parse_stakes(stakes)
        table = Table((), stakes=None if chosen == DEFAULT_STAKES else chosen)
    return Entry(table, menus.game, menus.rules, seats)


def _next_step(progress: Progress, menus: _Menus) -> ResponseReturnValue:
    explore_url = explore_address(progress.entry, menus.kind)
    if not progress.asked:
        return see(explore_url)
    stakes = progress.entry.table.stakes
    return render_template(
        "explore/enter.html",
        progress=progress,
        asks=_ASKS[type(progress.asked)],
        view=entry_view(progress),
        address=entry_addresses(menus.kind),
        explore_url=explore_url,
        start_url=menus.address(".enter", stakes=stakes and format_stakes(stakes)),
        street_names=STREET_NAMES,
    )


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
