"""The list of a learner's hands, and reading its filters from the address."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any, TypeVar

from flask import render_template, request, url_for

from trainer.coach.kinds import HandKind
from trainer.drills.figures import signed_small_bets, small_bets
from trainer.files.cells import whole_number
from trainer.own_hands.listing import Line, Order, Scope, Selection, Source
from trainer.own_hands.situations import Habit
from trainer.own_hands.wording import choices_in, habit_words
from trainer.services.errors import NotFound
from trainer.stud.names import STREET_NAMES
from trainer.stud.rules import Game
from trainer.text import msg
from trainer.web.addresses import own_address

T = TypeVar("T")

PAGE_LENGTH = 50
_LAST_PAGE = 10**6

_ORDERS = {
    Order.COST: msg("Costliest first"),
    Order.NEWEST: msg("Newest first"),
    Order.OLDEST: msg("Oldest first"),
    Order.WON: msg("Biggest wins first"),
    Order.LOST: msg("Biggest losses first"),
    Order.GAME: msg("By game"),
    Order.STREET: msg("By street"),
    Order.START: msg("By kind of start"),
}
_COSTS = {0.01: msg("With a mistake")} | {
    least: msg("{cost} or more", cost=Decimal(str(least))) for least in (0.3, 1, 2)
}
SOURCES = {Source.IMPORTED: msg("Imported"), Source.PLAYED: msg("Played here")}
# Each field of the filter form, with the name of each choice.
_FILTERS: dict[str, Mapping[Any, object]] = {
    "cost": _COSTS,
    "game": {game: game.label for game in Game},
    "street": STREET_NAMES,
    "start": {kind: kind.label for kind in HandKind},
    "source": SOURCES,
}
FORMATS: dict[str, object] = {
    "small_bets": small_bets,
    "signed": signed_small_bets,
    "street_names": STREET_NAMES,
}


def _chosen(name: str, choices: Mapping[T, object]) -> T | None:
    return next((each for each in choices if str(each) == request.args.get(name)), None)


def scope_asked_for() -> Scope:
    return Scope(_chosen("game", _FILTERS["game"]), _chosen("source", SOURCES))


def habit_named(habit_id: str) -> Habit:
    try:
        habit = Habit.named(habit_id)
    except ValueError:
        raise NotFound from None
    if habit.choice not in choices_in(habit.situation):
        raise NotFound
    return habit


def selection_asked_for() -> Selection:
    """A value that the form does not offer filters nothing."""
    cost, game, street, kind, source = (_chosen(*each) for each in _FILTERS.items())
    leak = request.args.get("leak")
    habit, import_id = habit_named(leak) if leak else None, request.args.get("import") or None
    order = _chosen("sort", _ORDERS) or Order.COST
    return Selection(order, cost, game, street, kind, habit, import_id, source)


def page_asked_for() -> int:
    return min(max(whole_number(request.args.get("page", "")) or 1, 1), _LAST_PAGE)


def list_page(selection: Selection, lines: Sequence[Line], total: int, page: int) -> str:
    names = ("sort", *_FILTERS, "leak", "import")
    kept: dict[str, Any] = {name: request.args[name] for name in names if request.args.get(name)}
    return render_template(
        "hands/list.html",
        lines=lines,
        total=total,
        first=(page - 1) * PAGE_LENGTH + 1,
        kept=kept,
        orders=list(_ORDERS.items()),
        filters={
            name: [("", msg("Any")), *((str(value), label) for value, label in choices.items())]
            for name, choices in _FILTERS.items()
        },
        habit=selection.habit and habit_words(selection.habit),
        here=own_address(),
        earlier=url_for("hands.listed", page=page - 1, **kept) if page > 1 else None,
        later=url_for("hands.listed", page=page + 1, **kept)
        if page * PAGE_LENGTH < total
        else None,
        **FORMATS,
    )
