"""Keeping the grades of a learner's hands those of today's coach, at the learner's table."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from trainer.own_hands.grading import (
    GradedHand,
    graded_hand,
    grader,
    heros_decisions,
    with_third_street_values,
    with_values,
)
from trainer.own_hands.listing import Scope
from trainer.own_hands.report import leaks_of
from trainer.services.background import Steps
from trainer.services.context import Context
from trainer.services.runs.kinds.reviews import set_leaks
from trainer.services.visitors import Visitor
from trainer.store import hand_grades, learners, own_hands
from trainer.store.own_hands import Kept
from trainer.stud.conditions import Opponents
from trainer.stud.rules import Game
from trainer.stud.stakes import THIRD
from trainer.study.agenda import syllabus

# What a request waits for. Any more is left to a job.
SHORT_JOB = 200  # hands
SLOW_AT_ONCE = 30  # decisions after third street, each of which takes tens of milliseconds
_BATCH = 100  # hands
_LEAKS_FOR_REVIEW = 3


def job_name(learner_id: str) -> str:
    return f"grading {learner_id}"


def grader_of(me: Visitor) -> str:
    return grader(me.settings.table_kind.conditions.opponents)


def catch_up(ctx: Context, learner_id: str, *, are_new: bool = False) -> None:
    """Grade any hands that need it: a few before returning, and the rest in the background.

    That covers new weights, other opponents, a newly picked seat and an import that was cut short.
    """
    name, stale = job_name(learner_id), _count_stale(ctx, learner_id, Scope())
    if not stale or name in ctx.background.names():
        return

    def run(*, is_short: bool) -> None:
        job = partial(
            _grade, learner_id=learner_id, scope=Scope(), are_new=are_new, is_short=is_short
        )
        ctx.run_job(name, job, is_short=is_short)

    if stale <= SHORT_JOB:
        run(is_short=True)
    if _count_stale(ctx, learner_id, Scope()) and ctx.background.has_room():
        run(is_short=False)


def catch_up_session(ctx: Context, learner_id: str, session_id: str) -> int:
    """Grade a session's hands in the background, and return how many are left.

    It has a job of its own, so that it does not wait for a long import.
    """
    scope, name = Scope(import_id=session_id), f"session of {learner_id}"
    stale = _count_stale(ctx, learner_id, scope)
    if stale and name not in ctx.background.names() and ctx.background.has_room():
        job = partial(_grade, learner_id=learner_id, scope=scope, are_new=False, is_short=False)
        ctx.run_job(name, job, is_short=False)
    return stale


def grade_if_quick(ctx: Context, learner_id: str, hand_id: int) -> None:
    """Within a transaction, grade a hand whose decisions were all on third street."""
    opponents, kept = _opponents(ctx, learner_id), own_hands.by_id(ctx.db, learner_id, hand_id)
    assert opponents and kept
    recorded = kept.recorded()
    decisions = heros_decisions(recorded, opponents)
    if all(each.street == THIRD for each in decisions):
        [decisions] = with_third_street_values([decisions])
        hand_grades.save(ctx.db, kept, grader(opponents), graded_hand(recorded, decisions))


def _opponents(ctx: Context, learner_id: str) -> Opponents | None:
    """None once the learner is deleted, or has signed in to another account."""
    learner = learners.by_id(ctx.db, learner_id)
    return learner.settings.table_kind.conditions.opponents if learner else None


def _count_stale(ctx: Context, learner_id: str, scope: Scope) -> int:
    opponents = _opponents(ctx, learner_id)
    return hand_grades.count_stale(ctx.db, learner_id, grader(opponents), scope) if opponents else 0


def _grade(ctx: Context, learner_id: str, scope: Scope, are_new: bool, is_short: bool) -> Steps:
    """What is stale is looked up again and again, since hands and the setting may change."""
    if opponents := _opponents(ctx, learner_id):
        with ctx.writing() as db:  # a hand played here has its own table, whatever the setting
            names = grader(opponents.other), grader(opponents)
            hand_grades.rename_grader_of_played(db, learner_id, *names)
    while (opponents := _opponents(ctx, learner_id)) and (
        hand_ids := hand_grades.stale(ctx.db, learner_id, grader(opponents), scope, _BATCH)
    ):
        graded, unsaved = [], 0
        for done in _graded_hands(ctx, learner_id, hand_ids, opponents):
            if done:
                kept, grades, slow = done
                graded.append((kept, grades))
                unsaved += slow
            if unsaved >= SLOW_AT_ONCE:
                _save(ctx, graded, opponents)
                if is_short:
                    return
                graded, unsaved = [], 0
            yield
        _save(ctx, graded, opponents)
    tell_review(ctx, learner_id, renew=are_new)


def _graded_hands(
    ctx: Context, learner_id: str, hand_ids: Sequence[int], opponents: Opponents
) -> Iterator[tuple[Kept, GradedHand, int] | None]:
    """Each with how many slow decisions it had. None is only a chance to pause."""
    read = []
    for hand_id in hand_ids:
        if kept := own_hands.by_id(ctx.db, learner_id, hand_id):
            recorded = kept.recorded()
            read.append((kept, recorded, heros_decisions(recorded, opponents)))
        yield None
    hands = with_third_street_values([decisions for _, _, decisions in read])
    for (kept, recorded, _), decisions in zip(read, hands, strict=True):
        slow = [at for at, each in enumerate(decisions) if each.spot and not each.values]
        for at in slow:
            decisions[at] = with_values(decisions[at])
            yield None
        if recorded.hero:  # or it has just been taken back
            yield kept, graded_hand(recorded, decisions), len(slow)


def _save(ctx: Context, graded: Sequence[tuple[Kept, GradedHand]], opponents: Opponents) -> None:
    with ctx.writing() as db:
        for kept, grades in graded:
            hand_grades.save(db, kept, grader(opponents), grades)


def tell_review(ctx: Context, learner_id: str, *, renew: bool) -> None:
    """Bring the skills of the worst leaks forward; with `renew`, even those already reviewed."""
    if not (learner := learners.by_id(ctx.db, learner_id)):
        return
    settings, games_on = learner.settings, learner.settings.games
    opponents, skills_on = settings.table_kind.conditions.opponents, syllabus(settings)
    leaks = leaks_of(hand_grades.habit_totals(ctx.db, learner_id, grader(opponents)))
    games: dict[str, set[Game]] = defaultdict(set)
    habits = [leak.habit for leak in leaks if leak.is_clear]
    # A leak whose game or drill is off waits for it to be taken, and displaces no other.
    for habit in sorted(habits, key=lambda h: h.game not in games_on or h.skill not in skills_on):
        game, skill = habit.game, habit.skill
        if skill and (game in games_on or skill.id not in games):
            games[skill.id].add(game)
    worst = {
        skill: min(where) if len(where) == 1 else None
        for skill, where in list(games.items())[:_LEAKS_FOR_REVIEW]
    }
    with ctx.writing() as db:
        if learners.by_id(db, learner_id):
            set_leaks(ctx, learner_id, worst, renew=renew)
