"""The page that steps through any hand: one played here, an uploaded one or the worked one."""

from collections.abc import Callable, Sequence

from flask import render_template, request

from trainer.play.moments import moments
from trainer.stud.cards import Seat
from trainer.stud.hand import Hand
from trainer.text import InputError, Message, msg


def step_through(
    hand: Hand,
    title: Message,
    step_url: Callable[[int], str],
    *,
    exit_url: str,
    seen_by: Seat | None = None,
    names: Sequence[str] = (),
    notices: Sequence[Message] = (),
) -> str:
    """Shows the step that the address names, or the first."""
    steps = moments(hand, seen_by)
    typed = request.args.get("step", "1")
    if not (typed.isdecimal() and len(typed) < 9 and 1 <= int(typed) <= len(steps)):
        message = msg("The steps of this hand are numbered from 1 to {last}.", last=len(steps))
        raise InputError("bad-step", message)
    return render_template(
        "play/steps.html",
        title=title,
        setup=hand.setup,
        moments=steps,
        step=int(typed),
        step_url=step_url,
        exit_url=exit_url,
        own_seat=seen_by,
        names=names,
        notices=notices,
    )
