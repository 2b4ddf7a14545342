"""Keeping the grades of a learner's hands those of today's coach."""

from trainer.leaks.grading import graded_hand, grader, heros_decisions
from trainer.leaks.report import leaks_of
from trainer.play.decisions import with_values
from trainer.services.background import Steps
from trainer.services.context import Context
from trainer.services.runs.reviews import set_leaks
from trainer.store import hand_grades, learners, own_hands

SHORT_JOB = 200  # hands
_BATCH = 100  # hands
_LEAKS_FOR_REVIEW = 3


def job_name(learner_id: str) -> str:
    return f"grading {learner_id}"


def catch_up(ctx: Context, learner_id: str, *, are_new: bool = False) -> int:
    """Grade any hands that need it, at once if they are few. Returns how many are left.

    That covers new weights, a newly picked seat, and an import that was cut short.
    """
    stale = hand_grades.count_stale(ctx.db, learner_id, grader())
    if not stale or job_name(learner_id) in ctx.background.names():
        return stale
    ctx.run_job(
        job_name(learner_id),
        lambda own: grade_stale(own, learner_id, are_new=are_new),
        is_short=stale <= SHORT_JOB,
    )
    return hand_grades.count_stale(ctx.db, learner_id, grader())


def grade_stale(ctx: Context, learner_id: str, *, are_new: bool) -> Steps:
    stale = hand_grades.stale(ctx.db, learner_id, grader())
    for first in range(0, len(stale), _BATCH):
        yield from _grade(ctx, learner_id, stale[first : first + _BATCH])
    if stale:
        tell_review(ctx, learner_id, renew=are_new)


def _grade(ctx: Context, learner_id: str, hand_ids: list[int]) -> Steps:
    read = []
    for hand_id in hand_ids:
        if kept := own_hands.by_id(ctx.db, learner_id, hand_id):
            recorded = kept.recorded()
            read.append((kept, recorded, heros_decisions(recorded)))
        yield
    valued = iter(with_values([each for _, _, decisions in read for each in decisions]))
    graded = []
    for kept, recorded, decisions in read:
        yield
        graded.append((kept, graded_hand(recorded, [next(valued) for _ in decisions])))
    with ctx.writing() as db:
        for kept, grades in graded:
            hand_grades.save(db, kept, grader(), grades)


def tell_review(ctx: Context, learner_id: str, *, renew: bool) -> None:
    """Bring the skills of the worst leaks forward; with `renew`, even those already reviewed."""
    leaks = leaks_of(hand_grades.habit_totals(ctx.db, learner_id, grader()))
    skills = [leak.habit.situation.skill for leak in leaks if leak.is_clear]
    worst = list(dict.fromkeys(skill.id for skill in skills if skill))[:_LEAKS_FOR_REVIEW]
    with ctx.writing() as db:
        if learners.by_id(db, learner_id):
            set_leaks(ctx, learner_id, worst, renew=renew)
