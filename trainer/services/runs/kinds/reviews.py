"""The daily review."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from random import Random
from typing import Self

from trainer.drills.base import Level, Question, Skill
from trainer.drills.dealing import deal_skill
from trainer.drills.registry import dealt_drill, skill_named
from trainer.services.context import Context
from trainer.services.runs.kind import Begun, DealtPlan, RunKind, Step
from trainer.services.visitors import Visitor
from trainer.store import answers, derived, homework, reviews, runs
from trainer.study.agenda import Entry, Reason, SkillState, agenda, skill_states, syllabus
from trainer.study.log import Answered, Json, Run, Storable, Turn
from trainer.study.settings import REVIEW_SIZES, Settings
from trainer.study.sitting import Sitting
from trainer.text import InputError, Message, msg

_EXTRA_SKILLS = 8
_LEAST_SKILLS_IN_DRILLS = 5


@dataclass(frozen=True, kw_only=True)
class ReviewRecipe(Storable):
    extra: bool = False  # whether it takes skills that are not due yet
    drills: Sequence[str] = ()  # those of a homework


@dataclass(frozen=True, kw_only=True)
class ReviewPlan(DealtPlan):
    agenda: Sequence[Entry]
    size: int  # the most questions that it asks
    games: Sequence[str]
    drills: Sequence[str] = ()  # all that it could draw on
    leaks: Mapping[str, Sequence[str]] = field(default_factory=dict)  # the games of each such skill
    placed: Sequence[str] = ()  # skills that it drops, since they were settled after it began

    @classmethod
    def restore(cls, stored: Json) -> Self:
        return super().restore({**stored, "agenda": list(map(Entry.restore, stored["agenda"]))})

    @property
    def entries(self) -> dict[str, Entry]:
        return {entry.skill: entry for entry in self.agenda}


class Review(RunKind[ReviewPlan]):
    name = "review"
    plan_type = ReviewPlan

    def plan(self, ctx: Context, me: Visitor, run_id: str, recipe: Json) -> ReviewPlan:
        states = [each for each in my_skills(ctx, me) if each.schedule.rated_on != me.today]
        at_least = _EXTRA_SKILLS if ReviewRecipe.restore(recipe).extra else 0
        return _plan(ctx, me, me.settings, agenda(states, me.today, at_least))

    def title(self, run: Run[ReviewPlan]) -> Message:
        return msg("Daily review")

    def length(self, ctx: Context, run: Run[ReviewPlan]) -> int:
        return run.answered + sum(questions_left(ctx, run).values())

    def turn(self, ctx: Context, run: Run[ReviewPlan], rng: Random) -> Turn | None:
        return _sitting(ctx, run).next_turn(rng)

    def step(self, ctx: Context, run: Run[ReviewPlan]) -> Step | None:
        rng = ctx.dealer(run.id, run.answered)
        if (turn := self.turn(ctx, run, rng)) is None:
            return None
        skill, plan = skill_named(turn.skill), run.plan
        games, level = plan.leaks.get(skill.id, plan.games), plan.entries[turn.skill].level
        return Step(deal_skill(skill, rng, games, plan.rule_set, level, plan.conditions), turn.role)

    def after_answer(self, ctx: Context, run: Run[ReviewPlan], answer: Answered) -> None:
        _note_if_finished(ctx, run._replace(answered=answer.position), answer.study_day)


class DrillReview(Review):
    """A review of chosen drills, as a teacher assigns it."""

    name = "drill-review"

    def title(self, run: Run[ReviewPlan]) -> Message:
        return msg("Homework review")

    def plan(self, ctx: Context, me: Visitor, run_id: str, recipe: Json) -> ReviewPlan:
        drills = ReviewRecipe.restore(recipe).drills
        settings = me.settings.with_drills(drills)
        if unasked := set(drills) - {skill.drill for skill in syllabus(settings)}:
            # These are of a game that is switched off.
            needed = [dealt_drill(name).games[0] for name in unasked]
            settings = settings.with_games([*settings.games, *Settings().games, *needed])
        states = _states(ctx, me, syllabus(settings))
        chosen = agenda(states, me.today, at_least=_LEAST_SKILLS_IN_DRILLS)
        return _plan(ctx, me, settings, chosen)


REVIEW, DRILL_REVIEW = Review(), DrillReview()


def _plan(ctx: Context, me: Visitor, settings: Settings, chosen: list[Entry]) -> ReviewPlan:
    games = reviews.games_of_leaks(ctx.db, me.id)
    leaks = [each.skill for each in chosen if each.reason is Reason.LEAK and each.skill in games]
    return ReviewPlan(
        agenda=chosen[: settings.review_size],
        drills=sorted({skill.drill for skill in syllabus(settings)}),
        size=settings.review_size,
        games=settings.games,
        rules=settings.rules,
        opponents=settings.opponents,
        leaks={skill: [games[skill]] for skill in leaks},
    )


def my_skills(ctx: Context, me: Visitor) -> list[SkillState]:
    """Return the skills that are switched on, basics first."""
    return _states(ctx, me, syllabus(me.settings))


def _states(ctx: Context, me: Visitor, skills: list[Skill]) -> list[SkillState]:
    schedules, records = derived.schedules(ctx.db, me.id), derived.track_records(ctx.db, me.id)
    leaks = reviews.leaks(ctx.db, me.id)
    for skill, game in reviews.games_of_leaks(ctx.db, me.id).items():
        if game not in me.settings.games:
            leaks.pop(skill, None)
    return skill_states(skills, schedules, records, leaks, me.today)


def _sitting(ctx: Context, run: Run[ReviewPlan]) -> Sitting:
    entries = [each for each in run.plan.agenda if each.skill not in run.plan.placed]
    return Sitting(entries, run.plan.size, answers.results(ctx.db, run))


def questions_left(ctx: Context, run: Run[ReviewPlan]) -> dict[str, int]:
    """Return how many questions each skill has left, if all are answered rightly."""
    return _sitting(ctx, run).left()


def results_before(ctx: Context, run: Run[ReviewPlan], answer: Answered) -> list[bool]:
    """Return whether each earlier answer on its skill in this review was right."""
    before = answers.results(ctx.db, run._replace(answered=answer.position - 1))
    return [right for skill, right in before if skill == answer.skill]


def _note_if_finished(ctx: Context, run: Run[ReviewPlan], day: date) -> None:
    if not questions_left(ctx, run):
        reviews.note_finished(ctx.db, run.id, day, run.plan.drills)
        count_as_homework(ctx, run.learner_id, run.started_on)


def leave_out(ctx: Context, answer: Answered, skills: Collection[str]) -> None:
    """Within a transaction: this answer placed these skills, so a review under way drops them."""
    run = runs.latest(ctx.db, answer.learner_id, REVIEW.name, ReviewPlan, answer.study_day)
    if run and run.started_on == answer.study_day and questions_left(ctx, run):
        plan = replace(run.plan, placed=[*run.plan.placed, *skills])
        runs.save_plan(ctx.db, run.id, plan)
        _note_if_finished(ctx, run._replace(plan=plan), answer.study_day)


def new_skills(ctx: Context, run: Run[ReviewPlan]) -> list[Skill]:
    """Return the skills that the review has taught or is going to."""
    taken = {skill for skill, _ in answers.results(ctx.db, run)} | set(questions_left(ctx, run))
    return [
        skill_named(each.skill) for each in run.plan.agenda if each.is_new and each.skill in taken
    ]


def _after(
    ctx: Context, me: Visitor, latest: Run[ReviewPlan] | None, *, extra: bool
) -> Begun[ReviewPlan]:
    # Every tab and device works out the same id, so they share one review.
    run_id = ctx.digest("review", me.id, latest and latest.id)
    # Taken if someone else answered at its address, or it was begun under a wrong clock.
    while (taken := runs.by_id(ctx.db, run_id, ReviewPlan)) and (
        taken.learner_id != me.id or taken.started_on > me.today
    ):
        run_id = ctx.digest("review", me.id, run_id)
    return REVIEW.begin(ctx, me, run_id, ReviewRecipe(extra=extra))


def todays(ctx: Context, me: Visitor) -> Begun[ReviewPlan]:
    latest = runs.latest(ctx.db, me.id, REVIEW.name, ReviewPlan, me.today)
    if latest and latest.started_on >= me.today:
        return Begun(latest)
    return _after(ctx, me, latest, extra=False)


def in_drills(ctx: Context, me: Visitor, drills: Collection[str]) -> Begun[ReviewPlan]:
    """Return today's review of these drills alone, even if they are switched off."""
    chosen = sorted({dealt_drill(name).id for name in drills})
    if not chosen:
        raise InputError("no-drills", msg("Choose at least one drill."))
    run_id = ctx.digest(DRILL_REVIEW.name, me.id, me.today, *chosen)
    while (taken := runs.by_id(ctx.db, run_id, ReviewPlan)) and taken.learner_id != me.id:
        run_id = ctx.digest(DRILL_REVIEW.name, me.id, run_id)
    recipe = ReviewRecipe(drills=chosen)
    return Begun(taken) if taken else DRILL_REVIEW.begin(ctx, me, run_id, recipe)


def days_finished(
    ctx: Context, learner_id: str, drills: Collection[str], first: date, last: date
) -> set[date]:
    """Return the study days, from `first` to `last`, whose review of these drills was finished.

    A review counts if it could draw on all of them and asked about at least one. It counts for
    the day that it was begun, if it was finished by the end of the next.
    """
    return {
        each.started_on
        for kind in (REVIEW, DRILL_REVIEW)
        for each in reviews.finished(ctx.db, learner_id, kind.name, first, last)
        if set(drills) <= set(each.drills)
        and (not drills or set(drills) & set(each.drills_asked))
        and (each.finished_on - each.started_on).days <= 1
    }


def count_as_homework(ctx: Context, learner_id: str, day: date) -> None:
    """Within a transaction: note the day for each of their homeworks whose review was finished."""
    for each in homework.set_to(ctx.db, learner_id):
        if day >= each.first_day and days_finished(ctx, learner_id, each.drills, day, day):
            homework.note_day(ctx.db, each.id, learner_id, day)


def set_leaks(
    ctx: Context, learner_id: str, skills: Mapping[str, str | None], *, renew: bool
) -> None:
    """Within a transaction, replace the skills that real play shows to be weak.

    Each has the one game in which it is weak, or None for several. It is due until a review rates
    it. With `renew`, so is one that a review has already rated.
    """
    reviews.set_leaks(ctx.db, learner_id, skills, renew=renew)


def extra_review(ctx: Context, me: Visitor) -> Begun[ReviewPlan] | None:
    """Begin a review of skills that are not due yet, if there are any and today's is finished."""
    begun = _after(
        ctx, me, runs.latest(ctx.db, me.id, REVIEW.name, ReviewPlan, me.today), extra=True
    )
    return begun if begun.run.plan.agenda and not questions_left(ctx, todays(ctx, me).run) else None


def worked_examples(ctx: Context, run: Run[ReviewPlan]) -> list[tuple[Skill, Question]]:
    """Deal an example of each skill that is new in this review."""
    how = run.plan.games, run.plan.rule_set, Level.EASY, run.plan.conditions
    return [
        (skill, deal_skill(skill, ctx.dealer("example", skill.id), *how))
        for skill in new_skills(ctx, run)
    ]


def checked_settings(chosen: Settings, size: str) -> Settings:
    if size not in map(str, REVIEW_SIZES):
        least, most = REVIEW_SIZES[0], REVIEW_SIZES[-1]
        message = msg("A review has from {least} to {most} questions.", least=least, most=most)
        raise InputError("bad-count", message)
    if not syllabus(chosen):
        raise InputError("no-drills", msg("Choose at least one game, and a drill of that game."))
    return replace(chosen, review_size=int(size))
