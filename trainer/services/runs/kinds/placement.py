"""The placement quiz: show that you know a skill, and the review skips teaching it."""

from random import Random

from trainer.drills.base import Level
from trainer.drills.dealing import deal_skill
from trainer.drills.registry import drill_named, skill_named
from trainer.services.context import Context, new_id
from trainer.services.runs.kind import (
    OFFERED_FOR,
    Begun,
    Plan,
    Recipe,
    RunKind,
    Step,
    Unfinished,
    conditions_of,
)
from trainer.services.runs.kinds import reviews
from trainer.services.visitors import Visitor
from trainer.store import answers, derived, runs
from trainer.stud.rules import RULE_SETS
from trainer.study import earlier_rules
from trainer.study.log import Answered, Run, Turn
from trainer.study.placement import Placing, grouped
from trainer.text import Message, msg


class Placement(RunKind):
    name = "placement"

    def plan(self, ctx: Context, me: Visitor, run_id: str, recipe: Recipe) -> Plan:
        # A skill that the review has only begun on can still be placed, unless it was missed.
        skills = [
            skill_named(each.skill)
            for each in reviews.my_skills(ctx, me)
            if not (each.schedule.is_established or each.schedule.is_shaky or each.is_leak)
        ]
        groups = grouped([skill for skill in skills if recipe["drill"] in (None, skill.drill)])
        return {
            "groups": groups,
            "games": me.settings.games,
            "rules": me.rules.id,
            "opponents": me.settings.opponents,
        }

    def title(self, run: Run) -> Message:
        return msg("Placement quiz")

    def length(self, ctx: Context, run: Run) -> int:
        return run.answered + _placing(ctx, run).left

    def turn(self, ctx: Context, run: Run, rng: Random) -> Turn | None:
        return _placing(ctx, run).next_turn(rng)

    def step(self, ctx: Context, run: Run) -> Step | None:
        rng = ctx.dealer(run.id, run.answered)
        if (turn := self.turn(ctx, run, rng)) is None:
            return None
        skill, rules = skill_named(turn.skill), RULE_SETS[run.plan["rules"]]
        games, conditions = run.plan["games"], conditions_of(run.plan)
        return Step(deal_skill(skill, rng, games, rules, Level.HARD, conditions), turn.role)

    def after_answer(self, ctx: Context, run: Run, answer: Answered) -> None:
        before = skills_placed(ctx, run)
        after = skills_placed(ctx, run._replace(answered=answer.position))
        if placed := [skill for skill in after if skill not in before]:
            derived.place(ctx.db, answer, placed)
            reviews.leave_out(ctx, answer, placed)


PLACEMENT = Placement()


def _placing(ctx: Context, run: Run) -> Placing | earlier_rules.Placing:
    answered = answers.results(ctx.db, run)
    if "groups" in run.plan:
        return Placing(run.plan["groups"], answered)
    return earlier_rules.Placing(run.plan["skills"], answered)


def start(ctx: Context, me: Visitor, drill: str = "") -> Begun | None:
    """Of one drill, or of all. None if none of those skills can be placed."""
    begun = PLACEMENT.begin(ctx, me, new_id(), {"drill": drill_named(drill).id if drill else None})
    return begun if begun.run.plan["groups"] else None


def skills_placed(ctx: Context, run: Run) -> list[str]:
    return _placing(ctx, run).placed


def unfinished(ctx: Context, me: Visitor) -> list[Unfinished]:
    """The latest placement quiz, if it was left halfway."""
    run = runs.latest(ctx.db, me.id, PLACEMENT.name, me.today)
    if run is None or run.started_on < me.today - OFFERED_FOR:
        return []
    length = PLACEMENT.length(ctx, run)
    return [Unfinished(PLACEMENT.title(run), run, length)] if run.answered < length else []
