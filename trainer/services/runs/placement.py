"""The placement quiz: show that you know a skill, and the review skips teaching it."""

from trainer.drills.base import Level
from trainer.drills.dealing import deal_skill
from trainer.drills.registry import drill_named, skill_named
from trainer.services.context import Context, new_id
from trainer.services.runs.kind import Begun, Plan, Recipe, RunKind, Step
from trainer.services.runs.reviews import my_schedules
from trainer.services.visitors import Visitor
from trainer.store import answers
from trainer.stud.rules import RULE_SETS
from trainer.study.log import Role, Run
from trainer.study.rating import placement_rating
from trainer.study.sitting import placement_turns, results_by_skill
from trainer.text import Message, msg

_CHOSEN_AMONG = 8  # the first turns left, so that basics come early but in no guessable order


class Placement(RunKind):
    name = "placement"

    def plan(self, ctx: Context, me: Visitor, run_id: str, recipe: Recipe) -> Plan:
        new = [each.skill for each in my_schedules(ctx, me) if each.is_new]
        skills = [skill for skill in new if recipe["drill"] in (None, skill_named(skill).drill)]
        return {"skills": skills, "games": me.settings.games, "rules": me.rules.id}

    def title(self, run: Run) -> Message:
        return msg("Placement quiz")

    def length(self, ctx: Context, run: Run) -> int:
        return run.answered + len(placement_turns(_results(ctx, run)))

    def step(self, ctx: Context, run: Run) -> Step | None:
        turns, rng = placement_turns(_results(ctx, run)), ctx.dealer(run.id, run.answered)
        if not turns:
            return None
        skill, rules = skill_named(rng.choice(turns[:_CHOSEN_AMONG])), RULE_SETS[run.plan["rules"]]
        return Step(deal_skill(skill, rng, run.plan["games"], rules, Level.HARD), Role.PLACEMENT)


PLACEMENT = Placement()


def _results(ctx: Context, run: Run) -> dict[str, list[bool]]:
    return results_by_skill(run.plan["skills"], answers.results(ctx.db, run))


def start(ctx: Context, me: Visitor, drill: str = "") -> Begun | None:
    """Of one drill, or of all. None if none of those skills is new."""
    begun = PLACEMENT.begin(ctx, me, new_id(), {"drill": drill_named(drill).id if drill else None})
    return begun if begun.run.plan["skills"] else None


def skills_placed(ctx: Context, run: Run) -> int:
    return sum(placement_rating(results) is not None for results in _results(ctx, run).values())
