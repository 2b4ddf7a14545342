"""Quizzes and endless practice."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from trainer.drills.base import Level, Question
from trainer.drills.dealing import deal_drill, games_meant, name_of_games
from trainer.drills.registry import dealt_drill, drill_named, skill_named
from trainer.drills.widgets import DONT_KNOW
from trainer.services.context import Context, new_id
from trainer.services.runs.kind import (
    OFFERED_FOR,
    Begun,
    DealtPlan,
    RunKind,
    Step,
    Unfinished,
)
from trainer.services.visitors import Visitor
from trainer.store import runs
from trainer.stud.rules import rules_named
from trainer.study.log import Answered, Role, Run
from trainer.text import InputError, Message, msg

MAX_QUESTIONS = 200
TIME_LIMITS = range(2, 301)
_MOST_OFFERED = 3


@dataclass(frozen=True, kw_only=True)
class DrillsPlan(DealtPlan):
    """The plan of a run in which some drills take turns."""

    drills: Sequence[str]
    skill: str | None = None
    game: str | None = None
    asked_rules: str | None = None  # if the address named them, in place of the learner's settings


@dataclass(frozen=True, kw_only=True)
class QuizPlan(DrillsPlan):
    count: int | None = None  # None is endless
    seconds: int | None = None  # for each question
    untimed: bool = False  # the limit is turned off, but is kept to explain earlier answers


class SoloQuiz(RunKind[QuizPlan]):
    name = "quiz"
    plan_type = QuizPlan

    def title(self, run: Run[QuizPlan]) -> Message:
        drills = run.plan.drills
        return drill_named(drills[0]).title if len(drills) == 1 else msg("Mixed quiz")

    def length(self, ctx: Context, run: Run[QuizPlan]) -> int | None:
        return run.plan.count

    def step(self, ctx: Context, run: Run[QuizPlan]) -> Step | None:
        if run.answered == run.plan.count:
            return None
        role = Role.HURRIED if self.time_limit(run) else Role.PRACTICE
        return Step(next_question(ctx, run), role)

    def time_limit(self, run: Run[QuizPlan]) -> int | None:
        return None if run.plan.untimed else run.plan.seconds

    def ran_out_of_time(self, run: Run[QuizPlan], answer: Answered) -> bool:
        was_unanswered = answer.role is Role.HURRIED and answer.response == DONT_KNOW
        return was_unanswered and answer.milliseconds >= 1000 * (run.plan.seconds or 0)


QUIZ = SoloQuiz()


def start(
    ctx: Context,
    me: Visitor,
    drills: Sequence[str],
    *,
    count: str = "",
    seconds: str = "",
    skill: str = "",
    game: str = "",
    rules: str = "",
) -> Begun[QuizPlan]:
    """Begin a quiz from options as typed. With no count, it is endless."""
    plan = QuizPlan(
        **vars(drills_plan(me, drills, skill=skill, game=game, rules=rules)),
        count=_question_count(count) if count else None,
        seconds=_seconds_allowed(seconds) if seconds else None,
    )
    return QUIZ.begin(ctx, me, new_id(), plan)


def drills_plan(
    me: Visitor, drills: Sequence[str], *, skill: str = "", game: str = "", rules: str = ""
) -> DrillsPlan:
    """Check options as typed, and return what `next_question` needs."""
    if not drills:
        raise InputError("no-drills", msg("Choose at least one drill."))
    chosen = [dealt_drill(name).id for name in drills]
    focus = skill_named(skill) if skill else None
    if focus and list(drills) != [focus.drill]:
        message = msg("The skill “{skill}” belongs to another drill.", skill=focus.id)
        raise InputError("unknown-skill", message)
    return DrillsPlan(
        drills=chosen,
        skill=focus.id if focus else None,
        game=name_of_games(games_meant(game)) or None,
        rules=rules_named(rules or me.settings.rules).id,
        opponents=me.settings.opponents,
        asked_rules=rules_named(rules).id if rules else None,
    )


def next_question(ctx: Context, run: Run[DrillsPlan], level: Level = Level.NORMAL) -> Question:
    plan, drills = run.plan, run.plan.drills
    # In each lap every drill comes up once.
    lap, place = divmod(run.answered, len(drills))
    drill = drill_named(ctx.dealer("lap", run.id, lap).sample(drills, len(drills))[place])
    games = games_meant(plan.game)
    focus = skill_named(plan.skill) if plan.skill else None
    rng = ctx.dealer(run.id, run.answered)
    return deal_drill(drill, rng, games, plan.rule_set, level, focus, plan.conditions)


def turn_limit_off(ctx: Context, me: Visitor, run: Run[QuizPlan]) -> Begun[QuizPlan]:
    """Turn it off for the rest of the quiz, the question in hand included."""
    plan = replace(run.plan, untimed=True)
    if not run.answered:
        return QUIZ.begin(ctx, me, run.id, plan)
    with ctx.writing() as db:
        runs.save_plan(db, run.id, plan)
    return Begun(run)


def unfinished(ctx: Context, me: Visitor) -> list[Unfinished]:
    """Return the latest few quizzes to carry on with."""
    if not me.stored:
        return []
    found = runs.short_of_count(
        ctx.db, me.id, QUIZ.name, QuizPlan, me.today - OFFERED_FOR, _MOST_OFFERED
    )
    return [Unfinished(QUIZ.title(run), run, run.plan.count or 0) for run in found]


def _question_count(text: str) -> int:
    if not (text.isdecimal() and len(text) < 9 and 1 <= int(text) <= MAX_QUESTIONS):
        message = msg("A quiz has from 1 to {most} questions.", most=MAX_QUESTIONS)
        raise InputError("bad-count", message)
    return int(text)


def _seconds_allowed(text: str) -> int:
    if text not in map(str, TIME_LIMITS):
        least, most = TIME_LIMITS[0], TIME_LIMITS[-1]
        message = msg("A time limit is from {least} to {most} seconds.", least=least, most=most)
        raise InputError("bad-seconds", message)
    return int(text)
