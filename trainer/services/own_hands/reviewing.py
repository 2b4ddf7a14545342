"""What a learner is shown of their hands: imports, the leak report, the list and one hand."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from trainer.histories.records import Recorded
from trainer.leaks.grading import grader, heros_decisions
from trainer.leaks.imports import Candidate, Import
from trainer.leaks.listing import Line, Selection
from trainer.leaks.report import Report, report_of
from trainer.play.decisions import Decision, with_values
from trainer.services.context import Context
from trainer.services.own_hands import grading, importing
from trainer.services.own_hands.keeping import own_hand, own_import
from trainer.services.runs.reviews import my_skills
from trainer.services.visitors import Visitor
from trainer.store import hand_grades, hand_imports, own_hands
from trainer.stud.cards import Seat
from trainer.stud.rules import Game

_MOST_CANDIDATES = 200


class Progress(NamedTuple):
    made: Import
    is_running: bool
    to_grade: int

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
    report: Report | None  # None until a hand is graded
    is_due_for_review: bool  # whether the review has a leak still to ask about


class Replay(NamedTuple):
    id: int
    recorded: Recorded
    decisions: Sequence[Decision]
    seats: Mapping[Seat, str]  # those that may be picked, with their names


def progress(ctx: Context, me: Visitor, import_id: str) -> Progress:
    # In this order, or a job that ended in between would look cut short.
    is_running = importing.job_name(import_id) in ctx.background.names()
    made = own_import(ctx, me, import_id)
    return Progress(made, is_running, hand_grades.count_stale(ctx.db, me.id, grader()))


def candidates(ctx: Context, me: Visitor, import_id: str) -> list[Candidate]:
    return own_hands.candidates(ctx.db, own_import(ctx, me, import_id).id, _MOST_CANDIDATES)


def overview(ctx: Context, me: Visitor, game: Game | None) -> Overview:
    imports = _imports(ctx, me)
    if any(each.is_running for each in imports):  # it grades when it has read
        to_grade = hand_grades.count_stale(ctx.db, me.id, grader())
    else:
        to_grade = grading.catch_up(ctx, me.id)
    totals, report = hand_grades.hand_totals(ctx.db, me.id, grader(), game), None
    if totals.hands:
        report = report_of(totals, hand_grades.habit_totals(ctx.db, me.id, grader(), game))
    is_due = any(skill.is_leak for skill in my_skills(ctx, me))
    return Overview(imports, to_grade, hand_grades.games(ctx.db, me.id), report, is_due)


def _imports(ctx: Context, me: Visitor) -> list[ImportLine]:
    running, unseated = ctx.background.names(), own_hands.unseated(ctx.db, me.id)
    return [
        ImportLine(made, importing.job_name(made.id) in running, hands, unseated.get(made.id, 0))
        for made, hands in hand_imports.of_learner(ctx.db, me.id)
        if hands or not made.is_finished
    ]


def listed(
    ctx: Context, me: Visitor, selection: Selection, skip: int, most: int
) -> tuple[list[Line], int]:
    """Some of the selected hands, and how many there are in all."""
    return own_hands.listed(ctx.db, me.id, selection, skip, most)


def replay(ctx: Context, me: Visitor, hand_id: int) -> Replay:
    """The values are always today's."""
    recorded = own_hand(ctx, me, hand_id).recorded()
    decisions = with_values(heros_decisions(recorded))
    return Replay(hand_id, recorded, decisions, own_hands.seats_to_pick(ctx.db, hand_id))
