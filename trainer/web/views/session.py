"""The pages of a session against the computer: the table, and the session's end."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from flask import render_template, request, url_for

from trainer.drills.registry import drill_named
from trainer.own_hands.wording import session_words
from trainer.play.advice import deciding_reason, third_street_advice
from trainer.play.decisions import Decision
from trainer.play.moments import PAYING, Moment, moments, step_before
from trainer.play.played import PlayedHand
from trainer.play.questions import LEARNER
from trainer.play.results import held_by, rake_due, results
from trainer.services.own_hands.reviewing import Replay
from trainer.services.own_hands.sessions import HandCosts, Running, SessionSummary
from trainer.services.runs.kinds import hands
from trainer.stud.cards import Seat
from trainer.stud.hand import Hand
from trainer.stud.stakes import Setup, Street
from trainer.study.log import Run
from trainer.text import Message, msg
from trainer.web.addresses import run_url
from trainer.web.views.play import DECISION_HELPERS

_LAST_BEAT = 5  # later moves are shown with it, so that nobody waits for the table


class Lesson(NamedTuple):
    """The costliest mistake of a hand."""

    decision: Decision
    reason: Message | None


class Motion(NamedTuple):
    """What has changed on the table since the learner last acted, for the styles to move."""

    first_new_card: int  # its place in each hand, from 1; 0 if nothing was dealt
    states: dict[Seat, str]  # classes


def table_page(
    run: Run[hands.HandPlan],
    played: PlayedHand,
    ticket: str,
    running: Running,
    costs: HandCosts | None,
) -> str:
    """A reason takes time to find, so it is given only when the page is asked for with `why`."""
    hand, record, question = played.hand, run.plan.record, played.question
    wants_reason, is_valuing = "why" in request.args, bool(costs and costs.decisions is None)
    lesson = _lesson(costs, hand.setup, wants_reason)
    is_awaited = is_valuing or running.to_grade or (lesson and not wants_reason)
    is_coached = record.questions and not played.is_out
    return render_template(
        "play/hand.html",
        run=run,
        played=played,
        record=record,
        setup=hand.setup,
        own_seat=LEARNER,
        prompt=question and drill_named(question.drill).prompt(question),
        choices=hands.moves(played),
        ticket=ticket,
        held=held_by(hand, LEARNER),
        results=results(hand),
        advice=third_street_advice(hand, record.conditions) if is_coached else None,
        costs=costs,
        lesson=lesson,
        is_valuing=is_valuing,
        awaited=run_url("play.hand", run, why=1) if is_awaited else None,
        running=running,
        session_url=url_for("play.session", session_id=hands.session_of(run)),
        conditions=record.conditions,
        rake=rake_due(hand, record.conditions),
        win_words=_win_words,
        **_story(hand, is_asking=question is not None),
        **DECISION_HELPERS,
    )


def _story(hand: Hand, *, is_asking: bool) -> dict[str, object]:
    seen = moments(hand, LEARNER)
    if is_asking:
        seen[-1] = seen[-1]._replace(actor=None, why=None)  # who opens may be the question
    told = [moment for moment in seen if moment.stage is not PAYING]
    last_own = max((at for at, each in enumerate(told) if _is_own_bet(each)), default=0)
    recent = told[last_own + 1 :]
    return {
        "moments": told,
        "recent": recent,
        "paying": seen[len(told) :],
        "wins": [now for before, now in pairwise(seen) if now.won != before.won],
        "motion": _motion(told[last_own], recent, seen[-1], hand.street),
    }


def _win_words(win: Moment) -> Message:
    if win.seat != LEARNER:
        return win.sentence
    is_shown = "hand" in win.sentence.values
    words = (
        msg("You win {amount} with {hand}.") if is_shown else msg("You win {amount} uncontested.")
    )
    return words._replace(values=win.sentence.values)


def _is_own_bet(moment: Moment) -> bool:
    return moment.seat == LEARNER and LEARNER in moment.bets


def _lesson(costs: HandCosts | None, setup: Setup, wants_reason: bool) -> Lesson | None:
    decisions = costs.decisions or () if costs else ()
    worst = max(decisions, key=lambda each: each.cost, default=None)
    if not (worst and worst.cost):
        return None
    return Lesson(worst, deciding_reason(worst, setup) if wants_reason else None)


def _motion(start: Moment, since: Sequence[Moment], now: Moment, street: Street) -> Motion:
    """`start` is the learner's last bet, or else the first deal."""
    held_then = len(start.table.playable(LEARNER)) if _is_own_bet(start) else 0
    states = {now.actor: "active"} if now.actor else {}
    this_street = [each.seat for each in since if each.seat and each.stage == now.stage]
    for beat, seat in enumerate(this_street, start=1):
        states[seat] = f"moved beat-{min(beat, _LAST_BEAT)}"
    if held_then and (street > held_then or now.won):
        for seat in _who_paid([start, *since]):
            states[seat] = f"{states.get(seat, '')} paid"
    for seat in now.won:
        states[seat] = "winner"
    return Motion(held_then + 1 if street > held_then else 0, states)


def _who_paid(steps: Sequence[Moment]) -> list[Seat]:
    """Return the seats that put chips in on the street of the first step."""
    last = [each for each in steps if each.stage == steps[0].stage and each.bets][-1]
    return [seat for seat, bet in last.bets.items() if bet.total]


def summary_page(summary: SessionSummary) -> str:
    here = url_for("play.session", session_id=summary.made.id)

    def step_url(replay: Replay, decision: Decision) -> str:
        step = step_before(replay.recorded.hand, decision.place)
        return url_for("hands.hand", hand_id=replay.id, step=step, back=here)

    return render_template(
        "play/summary.html",
        summary=summary,
        awaited=here if summary.running.to_grade else None,
        step_url=step_url,
        session_words=session_words,
        **DECISION_HELPERS,
    )
