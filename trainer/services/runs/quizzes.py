"""Quizzes and endless practice."""

from collections.abc import Sequence
from datetime import timedelta

from trainer.drills.dealing import deal_drill
from trainer.drills.registry import drill_named, skill_named
from trainer.services.context import Context, new_id
from trainer.services.runs.kind import Begun, RunKind, Step
from trainer.services.visitors import Visitor
from trainer.store import runs
from trainer.stud.rules import RULE_SETS, Game, game_named, rules_named
from trainer.study.log import Run
from trainer.text import InputError, Message, msg

MAX_QUESTIONS = 200
_OFFERED_FOR = timedelta(days=30)
_MOST_OFFERED = 3


class Quiz(RunKind):
    name = "quiz"

    def title(self, run: Run) -> Message:
        drills = run.plan["drills"]
        return drill_named(drills[0]).title if len(drills) == 1 else msg("Mixed quiz")

    def length(self, ctx: Context, run: Run) -> int | None:
        count: int | None = run.plan["count"]
        return count

    def step(self, ctx: Context, run: Run) -> Step | None:
        plan, drills = run.plan, run.plan["drills"]
        if run.answered == plan["count"]:
            return None
        # In each lap every drill comes up once.
        lap, place = divmod(run.answered, len(drills))
        drill = drill_named(ctx.dealer("lap", run.id, lap).sample(drills, len(drills))[place])
        games = [Game(plan["game"])] if plan["game"] else list(Game)
        focus = skill_named(plan["skill"]) if plan["skill"] else None
        rng = ctx.dealer(run.id, run.answered)
        return Step(deal_drill(drill, rng, games, RULE_SETS[plan["rules"]], focus=focus))


QUIZ = Quiz()


def start(
    ctx: Context,
    me: Visitor,
    drills: Sequence[str],
    *,
    count: str = "",
    skill: str = "",
    game: str = "",
    rules: str = "",
) -> Begun:
    """The options are as typed. With no count, it is endless."""
    if not drills:
        raise InputError("no-drills", msg("Choose at least one drill."))
    focus = skill_named(skill) if skill else None
    if focus and list(drills) != [focus.drill]:
        message = msg("The skill “{skill}” belongs to another drill.", skill=focus.id)
        raise InputError("unknown-skill", message)
    recipe = {
        "drills": [drill_named(name).id for name in drills],
        "count": _question_count(count) if count else None,
        "skill": focus and focus.id,
        "game": game_named(game) if game else None,
        "rules": rules_named(rules or me.settings.rules).id,
        "asked_rules": rules_named(rules).id if rules else None,
    }
    return QUIZ.begin(ctx, me, new_id(), recipe)


def unfinished(ctx: Context, me: Visitor) -> list[tuple[Message, Run]]:
    """The latest few to carry on with, and their titles."""
    if not me.stored:
        return []
    found = runs.short_of_count(ctx.db, me.id, QUIZ.name, me.today - _OFFERED_FOR, _MOST_OFFERED)
    return [(QUIZ.title(run), run) for run in found]


def _question_count(text: str) -> int:
    if not (text.isdecimal() and len(text) < 9 and 1 <= int(text) <= MAX_QUESTIONS):
        message = msg("A quiz has from 1 to {most} questions.", most=MAX_QUESTIONS)
        raise InputError("bad-count", message)
    return int(text)
