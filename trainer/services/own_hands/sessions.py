"""A session against the computer. It is kept as an import is, and its hands as own hands."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.own_hands.imports import Import
from trainer.own_hands.listing import Scope
from trainer.own_hands.report import HandTotals, Leak, costliest_habits
from trainer.play.decisions import Decision, decisions_of
from trainer.play.played import PlayedHand
from trainer.play.questions import LEARNER
from trainer.services.context import Context
from trainer.services.errors import NotFound
from trainer.services.own_hands import grading, reviewing, room
from trainer.services.own_hands.grading import grader_of
from trainer.services.own_hands.keeping import own_import
from trainer.services.own_hands.reviewing import Replay
from trainer.services.visitors import Visitor
from trainer.store import hand_grades, hand_imports, own_hands
from trainer.store.own_hands import NewHand
from trainer.text import Message

_HABITS_SHOWN, _MOST_PROVEN, _MISTAKES_SHOWN = 3, 3, 5


class Running(NamedTuple):
    """How a session stands. `totals` leaves out the hands that are still to be graded."""

    totals: HandTotals
    to_grade: int

    @property
    def hands(self) -> int:
        return self.totals.hands + self.to_grade


class HandCosts(NamedTuple):
    hand_id: int | None  # None if it is not among the learner's own hands
    decisions: Sequence[Decision] | None  # None while the coach is at work
    why_not_kept: Message | None = None


class SessionSummary(NamedTuple):
    made: Import
    running: Running
    last_run: str
    habits: Sequence[Leak] = ()  # those that cost most, whether or not they are proven leaks
    mistakes: Sequence[tuple[Replay, Decision]] = ()  # the costliest


def is_open_to(ctx: Context, learner_id: str, session_id: str) -> bool:
    """A session has no owner until its first hand is kept."""
    return hand_imports.owner(ctx.db, session_id) in (None, learner_id)


def keep(ctx: Context, learner_id: str, run_id: str, played: PlayedHand) -> None:
    """Within a transaction, add a hand in which the learner has nothing more to decide."""
    session_id = played.record.session or run_id
    if room.why_no_room(ctx, learner_id) or not is_open_to(ctx, learner_id, session_id):
        return
    hand_imports.begin_session(ctx.db, session_id, learner_id, ctx.now())
    hand_id = own_hands.add(ctx.db, learner_id, session_id, NewHand.of(played.recorded(run_id)))
    grading.grade_if_quick(ctx, learner_id, hand_id)


def running(ctx: Context, me: Visitor, session_id: str) -> Running:
    """It also sets the coach to work on whatever is left, without waiting."""
    to_grade = grading.catch_up_session(ctx, me.id, session_id)
    totals = hand_grades.hand_totals(ctx.db, me.id, grader_of(me), Scope(import_id=session_id))
    return Running(totals, to_grade)


def costs(ctx: Context, me: Visitor, run_id: str, played: PlayedHand) -> HandCosts:
    """A hand that was never kept, or has been deleted, is valued here and now."""
    if not (copy := own_hands.copy_of(ctx.db, me.id, run_id)):
        decisions = list(decisions_of(played.hand, LEARNER, played.record.conditions))
        return HandCosts(None, decisions, room.why_no_room(ctx, me.id))
    if not own_hands.kept_values(ctx.db, copy.id, grader_of(me)):
        return HandCosts(copy.id, None)
    return HandCosts(copy.id, reviewing.replay(ctx, me, copy.id).decisions)


def summary(ctx: Context, me: Visitor, session_id: str) -> SessionSummary:
    made, last_run = own_import(ctx, me, session_id), own_hands.last_identity(ctx.db, session_id)
    if not (made.is_played and last_run):
        raise NotFound
    so_far = running(ctx, me, session_id)
    if so_far.to_grade:
        return SessionSummary(made, so_far, last_run)
    grading.tell_review(ctx, me.id, renew=False)
    habits = hand_grades.habit_totals(ctx.db, me.id, grader_of(me), Scope(import_id=session_id))
    found = costliest_habits(habits)
    also_proven = [each for each in found[_HABITS_SHOWN:] if each.is_clear]
    costliest = [*found[:_HABITS_SHOWN], *also_proven[:_MOST_PROVEN]]
    return SessionSummary(made, so_far, last_run, costliest, _mistakes(ctx, me, session_id))


def _mistakes(ctx: Context, me: Visitor, session_id: str) -> list[tuple[Replay, Decision]]:
    hand_ids = hand_grades.with_worst_mistakes(ctx.db, session_id, _MISTAKES_SHOWN)
    replays = [reviewing.replay(ctx, me, hand_id) for hand_id in hand_ids]
    made = [(replay, each) for replay in replays for each in replay.decisions if each.cost]
    return sorted(made, key=lambda each: -each[1].cost)[:_MISTAKES_SHOWN]
