"""The daily review."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import date
from random import Random

from trainer.drills.base import Level, Question, Skill
from trainer.drills.dealing import deal_skill
from trainer.drills.registry import dealt_drill, drill_ids, skill_named
from trainer.services.context import Context
from trainer.services.runs.kind import Begun, Plan, Recipe, RunKind, Step, conditions_of
from trainer.services.visitors import Visitor
from trainer.store import answers, derived, homework, reviews, runs
from trainer.stud.rules import RULE_SETS
from trainer.study import earlier_rules
from trainer.study.agenda import Entry, Reason, SkillState, agenda, skill_states, syllabus
from trainer.study.log import Answered, Run, Turn
from trainer.study.settings import REVIEW_SIZES, Settings
from trainer.study.sitting import Sitting
from trainer.text import InputError, Message, msg

_RULE = 2  # a plan without one is under `earlier_rules`
_EXTRA_SKILLS = 8
_LEAST_SKILLS_IN_DRILLS = 5


class Review(RunKind):
    name = "review"

    def plan(self, ctx: Context, me: Visitor, run_id: str, recipe: Recipe) -> Plan:
        states = [each for each in my_skills(ctx, me) if each.schedule.rated_on != me.today]
        chosen = agenda(states, me.today, at_least=_EXTRA_SKILLS if recipe["extra"] else 0)
        return _plan(me.settings, chosen) | _leaks_games(ctx, me, chosen)

    def title(self, run: Run) -> Message:
        return msg("Daily review")

    def length(self, ctx: Context, run: Run) -> int:
        return run.answered + sum(questions_left(ctx, run).values())

    def turn(self, ctx: Context, run: Run, rng: Random) -> Turn | None:
        return _sitting(ctx, run).next_turn(rng)

    def step(self, ctx: Context, run: Run) -> Step | None:
        rng = ctx.dealer(run.id, run.answered)
        if (turn := self.turn(ctx, run, rng)) is None:
            return None
        rules, level = RULE_SETS[run.plan["rules"]], entries(run)[turn.skill].level
        skill, conditions = skill_named(turn.skill), conditions_of(run.plan)
        games = run.plan.get("leaks", {}).get(turn.skill, run.plan["games"])
        return Step(deal_skill(skill, rng, games, rules, level, conditions), turn.role)

    def after_answer(self, ctx: Context, run: Run, answer: Answered) -> None:
        _note_if_finished(ctx, run._replace(answered=answer.position), answer.study_day)


class DrillReview(Review):
    """A review of chosen drills, as a teacher assigns it."""

    name = "drill-review"

    def title(self, run: Run) -> Message:
        return msg("Homework review")

    def plan(self, ctx: Context, me: Visitor, run_id: str, recipe: Recipe) -> Plan:
        others = tuple(drill for drill in drill_ids() if drill not in recipe["drills"])
        settings = replace(me.settings, drills_off=others)
        if {skill.drill for skill in syllabus(settings)} != set(recipe["drills"]):
            settings = replace(settings, games=Settings().games)  # one is of a game switched off
        states = _states(ctx, me, syllabus(settings))
        chosen = agenda(states, me.today, at_least=_LEAST_SKILLS_IN_DRILLS)
        return _plan(settings, chosen) | _leaks_games(ctx, me, chosen)


REVIEW, DRILL_REVIEW = Review(), DrillReview()


def _plan(settings: Settings, chosen: list[Entry]) -> Plan:
    return {
        "rule": _RULE,
        "agenda": chosen[: settings.review_size],
        "drills": sorted({skill.drill for skill in syllabus(settings)}),
        "size": settings.review_size,
        "games": settings.games,
        "rules": settings.rules,
        "opponents": settings.opponents,
    }


def _leaks_games(ctx: Context, me: Visitor, chosen: list[Entry]) -> Plan:
    """A leak is asked about in the game that it is in."""
    games = reviews.games_of_leaks(ctx.db, me.id)
    leaks = [each.skill for each in chosen if each.reason is Reason.LEAK and each.skill in games]
    return {"leaks": {skill: [games[skill]] for skill in leaks}}


def my_skills(ctx: Context, me: Visitor) -> list[SkillState]:
    """Those that are switched on, basics first."""
    return _states(ctx, me, syllabus(me.settings))


def _states(ctx: Context, me: Visitor, skills: list[Skill]) -> list[SkillState]:
    schedules, records = derived.schedules(ctx.db, me.id), derived.track_records(ctx.db, me.id)
    leaks = reviews.leaks(ctx.db, me.id)
    for skill, game in reviews.games_of_leaks(ctx.db, me.id).items():
        if game not in me.settings.games:
            leaks.pop(skill, None)
    return skill_states(skills, schedules, records, leaks, me.today)


def entries(run: Run) -> dict[str, Entry]:
    """Why each skill is in this review."""
    return {stored[0]: Entry.restore(stored) for stored in run.plan["agenda"]}


def _sitting(ctx: Context, run: Run) -> Sitting | earlier_rules.Sitting:
    planned, size, answered = entries(run), run.plan["size"], answers.results(ctx.db, run)
    if "rule" not in run.plan:
        return earlier_rules.Sitting(list(planned), size, answered)
    placed = run.plan.get("placed", ())
    return Sitting([each for each in planned.values() if each.skill not in placed], size, answered)


def questions_left(ctx: Context, run: Run) -> dict[str, int]:
    """Of each skill, if all are answered rightly."""
    return _sitting(ctx, run).left()


def results_before(ctx: Context, run: Run, answer: Answered) -> list[bool]:
    """Of the same skill in this review."""
    before = answers.results(ctx.db, run._replace(answered=answer.position - 1))
    return [right for skill, right in before if skill == answer.skill]


def _note_if_finished(ctx: Context, run: Run, day: date) -> None:
    if not questions_left(ctx, run):
        reviews.note_finished(ctx.db, run.id, day, run.plan.get("drills", ()))
        count_as_homework(ctx, run.learner_id, run.started_on)


def leave_out(ctx: Context, answer: Answered, skills: Collection[str]) -> None:
    """Within a transaction: this answer placed these skills, so a review under way drops them."""
    run = runs.latest(ctx.db, answer.learner_id, REVIEW.name, answer.study_day)
    if run and run.started_on == answer.study_day and questions_left(ctx, run):
        plan = run.plan | {"placed": [*run.plan.get("placed", ()), *skills]}
        runs.save_plan(ctx.db, run.id, plan)
        _note_if_finished(ctx, run._replace(plan=plan), answer.study_day)


def new_skills(ctx: Context, run: Run) -> list[Skill]:
    """Those that it has taught or is going to."""
    taken = {skill for skill, _ in answers.results(ctx.db, run)} | set(questions_left(ctx, run))
    return [
        skill_named(each.skill)
        for each in entries(run).values()
        if each.is_new and each.skill in taken
    ]


def _after(ctx: Context, me: Visitor, latest: Run | None, *, extra: bool) -> Begun:
    # Every tab and device works out the same id, so they share one review.
    run_id = ctx.digest("review", me.id, latest and latest.id)
    # Taken if someone else answered at its address, or it was begun under a wrong clock.
    while (taken := runs.by_id(ctx.db, run_id)) and (
        taken.learner_id != me.id or taken.started_on > me.today
    ):
        run_id = ctx.digest("review", me.id, run_id)
    return REVIEW.begin(ctx, me, run_id, {"extra": extra})


def todays(ctx: Context, me: Visitor) -> Begun:
    latest = runs.latest(ctx.db, me.id, REVIEW.name, me.today)
    if latest and latest.started_on >= me.today:
        return Begun(latest)
    return _after(ctx, me, latest, extra=False)


def in_drills(ctx: Context, me: Visitor, drills: Collection[str]) -> Begun:
    """Today's review of these drills alone, whatever is switched off. It always has questions."""
    chosen = sorted({dealt_drill(name).id for name in drills})
    if not chosen:
        raise InputError("no-drills", msg("Choose at least one drill."))
    run_id = ctx.digest(DRILL_REVIEW.name, me.id, me.today, *chosen)
    while (taken := runs.by_id(ctx.db, run_id)) and taken.learner_id != me.id:
        run_id = ctx.digest(DRILL_REVIEW.name, me.id, run_id)
    return Begun(taken) if taken else DRILL_REVIEW.begin(ctx, me, run_id, {"drills": chosen})


def days_finished(
    ctx: Context, learner_id: str, drills: Collection[str], first: date, last: date
) -> set[date]:
    """The study days, from `first` to `last`, whose review of these drills was finished.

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
    """Within a transaction: the skills that real play shows to be weak, in place of any before.

    Each has the one game in which it is weak, or None for both. It is due until a review rates it.
    With `renew`, so is one that a review has already rated.
    """
    reviews.set_leaks(ctx.db, learner_id, skills, renew=renew)


def extra_review(ctx: Context, me: Visitor) -> Begun | None:
    """Of skills that are not due yet. None while today's is unfinished, or if there are none."""
    begun = _after(ctx, me, runs.latest(ctx.db, me.id, REVIEW.name, me.today), extra=True)
    return (
        begun if begun.run.plan["agenda"] and not questions_left(ctx, todays(ctx, me).run) else None
    )


def worked_examples(ctx: Context, run: Run) -> list[tuple[Skill, Question]]:
    """One of each skill that is new in this review."""
    how = run.plan["games"], RULE_SETS[run.plan["rules"]], Level.EASY, conditions_of(run.plan)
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
