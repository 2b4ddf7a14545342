"""What a learner is shown of their hands: imports, the leak report, the list and one hand."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from trainer.histories.records import Recorded
from trainer.own_hands.grading import heros_decisions, with_kept_values
from trainer.own_hands.imports import Candidate, Import
from trainer.own_hands.listing import Line, Scope, Selection, Source
from trainer.own_hands.rake import conditions_of_hand
from trainer.own_hands.report import HabitTotals, LeakReport, report_of
from trainer.own_hands.situations import Habit
from trainer.own_hands.trend import Period, Trend, trend_of
from trainer.play.decisions import Decision, valued
from trainer.services.context import Context
from trainer.services.own_hands import grading, importing
from trainer.services.own_hands.grading import grader_of
from trainer.services.own_hands.keeping import own_hand, own_import
from trainer.services.runs.kinds.reviews import my_skills
from trainer.services.visitors import Visitor
from trainer.store import hand_grades, hand_imports, own_hands
from trainer.stud.cards import Seat
from trainer.stud.conditions import Conditions
from trainer.stud.rules import Game
from trainer.stud.stakes import THIRD

MOST_LEAKS = 10  # that the report shows
_MOST_CANDIDATES = 200


class ImportProgress(NamedTuple):
    made: Import
    is_running: bool  # being read, or graded
    to_grade: int
    has_picked: bool  # whether the learner has said who they were in any of its hands

    @property
    def was_cut_short(self) -> bool:
        return not self.is_running and not self.made.is_finished

    @property
    def share(self) -> float:
        """Reading is taken for one half of the work, and grading for the other."""
        if not self.made.is_finished:
            return self.made.share_read / 2
        return 1 - self.to_grade / max(self.made.outcome.added, self.to_grade, 1) / 2


class ImportLine(NamedTuple):
    made: Import
    is_running: bool
    hands: int
    unseated: int


class Overview(NamedTuple):
    imports: Sequence[ImportLine]
    to_grade: int  # hands that the report does not count yet
    games: Sequence[Game]
    sources: Sequence[Source]
    report: LeakReport | None  # None until a hand is graded
    trends: Mapping[Habit, Trend]  # of the leaks that are shown
    is_due_for_review: bool  # whether the review has a leak still to ask about


class Replay(NamedTuple):
    id: int
    recorded: Recorded
    decisions: Sequence[Decision]
    conditions: Conditions
    seats: Mapping[Seat, str]  # those that may be picked, with their names


def progress(ctx: Context, me: Visitor, import_id: str) -> ImportProgress:
    # In this order, or a job that ended in between would look cut short.
    running = ctx.background.names()
    made = own_import(ctx, me, import_id)
    if importing.job_name(import_id) not in running:
        grading.catch_up(ctx, me.id)
        running = ctx.background.names() | running
    to_grade = hand_grades.count_stale(ctx.db, me.id, grader_of(me))
    has_stale = made.is_finished and hand_grades.has_stale(ctx.db, import_id, grader_of(me))
    is_grading = has_stale and grading.job_name(me.id) in running
    is_running = is_grading or importing.job_name(import_id) in running
    return ImportProgress(made, is_running, to_grade, own_hands.has_picked(ctx.db, import_id))


def candidates(ctx: Context, me: Visitor, import_id: str) -> list[Candidate]:
    return own_hands.candidates(ctx.db, own_import(ctx, me, import_id).id, _MOST_CANDIDATES)


def overview(ctx: Context, me: Visitor, scope: Scope) -> Overview:
    imports = _imports(ctx, me)
    if not any(each.is_running for each in imports):  # which grades when it has read
        grading.catch_up(ctx, me.id)
    to_grade = hand_grades.count_stale(ctx.db, me.id, grader_of(me))
    totals = hand_grades.hand_totals(ctx.db, me.id, grader_of(me), scope)
    report, trends = None, {}
    if totals.hands or totals.left_out:
        habits = hand_grades.habit_totals(ctx.db, me.id, grader_of(me), scope)
        report = report_of(totals, habits)
        leaks = [leak.habit for leak in report.leaks[:MOST_LEAKS]]
        trends = _trends(ctx, me, scope, leaks, habits) if leaks else {}
    is_due = any(skill.is_leak for skill in my_skills(ctx, me))
    games, sources = hand_grades.games_and_sources(ctx.db, me.id)
    return Overview(imports, to_grade, games, sources, report, trends, is_due)


def _trends(
    ctx: Context, me: Visitor, scope: Scope, leaks: Sequence[Habit], habits: Sequence[HabitTotals]
) -> dict[Habit, Trend]:
    """Every choice in a leak's spots is a case, but only its own choice can be its mistake."""
    alike = {leak: {h.habit for h in habits if leak.shares_spots_with(h.habit)} for leak in leaks}
    rows = hand_grades.sittings(ctx.db, me.id, grader_of(me), scope, set().union(*alike.values()))
    trends = {}
    for leak in leaks:
        parts = [
            (import_id, period if habit.choice is leak.choice else period._replace(mistakes=0))
            for habit, import_id, period in rows
            if habit in alike[leak]
        ]
        by_sitting = groupby(parts, key=lambda part: (part[0], part[1].first))
        trends[leak] = trend_of([Period.joining([p for _, p in some]) for _, some in by_sitting])
    return trends


def _imports(ctx: Context, me: Visitor) -> list[ImportLine]:
    running, unseated = ctx.background.names(), own_hands.unseated(ctx.db, me.id)
    return [
        ImportLine(made, importing.job_name(made.id) in running, hands, unseated.get(made.id, 0))
        for made, hands in hand_imports.of_learner(ctx.db, me.id)
        if hands or (made.outcome.failed and not made.outcome.added) or not made.is_finished
    ]


def listed(
    ctx: Context, me: Visitor, selection: Selection, skip: int, most: int
) -> tuple[list[Line], int]:
    """Some of the selected hands, and how many there are in all."""
    return own_hands.listed(ctx.db, me.id, grader_of(me), selection, skip, most)


def replay(ctx: Context, me: Visitor, hand_id: int) -> Replay:
    """With the values that it was graded by, or if those are stale, only with third street's."""
    recorded = own_hand(ctx, me, hand_id).recorded()
    opponents = me.settings.table_kind.conditions.opponents
    decisions = heros_decisions(recorded, opponents)
    if kept := own_hands.kept_values(ctx.db, hand_id, grader_of(me)):
        decisions = with_kept_values(decisions, kept)
    else:
        decisions = [valued(each) if each.street == THIRD else each for each in decisions]
    conditions = conditions_of_hand(recorded, opponents)
    seats = own_hands.seats_to_pick(ctx.db, hand_id)
    return Replay(hand_id, recorded, decisions, conditions, seats)
