"""The lobby of played hands, and stepping through a hand."""

from collections.abc import Callable

from flask import render_template, request

from trainer.drills.dealing import ALL_GAMES
from trainer.drills.figures import signed_small_bets, small_bets
from trainer.play.choices import SEAT_COUNTS, Choices
from trainer.play.decisions import at_other_table, unvalued_decisions
from trainer.play.moments import moments, recorder_of
from trainer.services.runs.kinds.hands import Lobby
from trainer.stud.cards import Seat
from trainer.stud.conditions import Conditions
from trainer.stud.hand import Hand
from trainer.stud.names import STREET_NAMES
from trainer.stud.rules import Game
from trainer.text import InputError, Message, msg
from trainer.web.views.replayed_turn import by_step, replayed_turn

# What `play/decision.html` needs.
DECISION_HELPERS = {
    "small_bets": small_bets,
    "signed": signed_small_bets,
    "street_names": STREET_NAMES,
    "at_other_table": at_other_table,
}


def choices_asked_for(lobby: Lobby) -> Choices:
    """What the address asks for, and otherwise what the last hand had."""
    last = lobby.last_choices._asdict()
    return Choices(**{name: request.args.get(name) or value for name, value in last.items()})


def lobby_page(lobby: Lobby, deal_problem: Message | None = None) -> str:
    return render_template(
        "play/index.html",
        chosen=choices_asked_for(lobby),
        seat_choices=[(count, count) for count in SEAT_COUNTS],
        games=list(Game),
        all_games=ALL_GAMES,
        lobby=lobby,
        deal_problem=deal_problem,
    )


def step_asked_for(last: int, otherwise: int = 1) -> int:
    typed = request.args.get("step", str(otherwise))
    if not (typed.isdecimal() and len(typed) < 9 and 1 <= int(typed) <= last):
        message = msg("The steps of this hand are numbered from 1 to {last}.", last=last)
        raise InputError("bad-step", message)
    return int(typed)


def step_through(
    hand: Hand,
    title: Message,
    step_url: Callable[[int], str],
    *,
    exit_url: str,
    seen_by: Seat | None = None,
    conditions: Conditions | None = None,
) -> str:
    """Shows the step that the address names, or the first. `conditions` bring in the coach."""
    face_up = seen_by is None and request.args.get("cards") == "all"
    steps = moments(hand, seen_by or recorder_of(hand), face_up=face_up)
    shown, turn = step_asked_for(len(steps)), None
    if seen_by and conditions:
        decisions = by_step(steps, seen_by, [*unvalued_decisions(hand, seen_by, conditions)])
        turn = replayed_turn(decisions[shown], hand.setup) if shown in decisions else None
    return render_template(
        "play/steps.html",
        title=title,
        setup=hand.setup,
        moments=steps,
        step=shown,
        turn=turn,
        step_url=lambda step, up=face_up: step_url(step) + ("&cards=all" if up else ""),
        face_up=face_up,
        exit_url=exit_url,
        own_seat=seen_by,
        names=(),
        **DECISION_HELPERS,
    )
