"""The placement quiz: show that you know a skill, and the review skips teaching it."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from trainer.drills.base import Level
from trainer.drills.dealing import deal_skill
from trainer.drills.registry import drill_named, skill_named
from trainer.services.context import Context, new_id
from trainer.services.runs.kind import (
    OFFERED_FOR,
    Begun,
    DealtPlan,
    RunKind,
    Step,
    Unfinished,
)
from trainer.services.runs.kinds import reviews
from trainer.services.visitors import Visitor
from trainer.store import answers, derived, runs
from trainer.study.log import Answered, Json, Run, Storable, Turn
from trainer.study.placement import Groups, Placing, grouped
from trainer.text import Message, msg


@dataclass(frozen=True, kw_only=True)
class PlacementRecipe(Storable):
    drill: str | None = None  # None is all of them


@dataclass(frozen=True, kw_only=True)
class PlacementPlan(DealtPlan):
    groups: Groups
    games: Sequence[str]


class Placement(RunKind[PlacementPlan]):
    name = "placement"
    plan_type = PlacementPlan

    def plan(self, ctx: Context, me: Visitor, run_id: str, recipe: Json) -> PlacementPlan:
        drill = PlacementRecipe.restore(recipe).drill
        # A skill that the review has only begun on can still be placed, unless it was missed.
        skills = [
            skill_named(each.skill)
            for each in reviews.my_skills(ctx, me)
            if not (each.schedule.is_established or each.schedule.is_shaky or each.is_leak)
        ]
        return PlacementPlan(
            groups=grouped([skill for skill in skills if drill in (None, skill.drill)]),
            games=me.settings.games,
            rules=me.rules.id,
            opponents=me.settings.opponents,
        )

    def title(self, run: Run[PlacementPlan]) -> Message:
        return msg("Placement quiz")

    def length(self, ctx: Context, run: Run[PlacementPlan]) -> int:
        return run.answered + _placing(ctx, run).left

    def turn(self, ctx: Context, run: Run[PlacementPlan], rng: Random) -> Turn | None:
        return _placing(ctx, run).next_turn(rng)

    def step(self, ctx: Context, run: Run[PlacementPlan]) -> Step | None:
        rng = ctx.dealer(run.id, run.answered)
        if (turn := self.turn(ctx, run, rng)) is None:
            return None
        skill, plan = skill_named(turn.skill), run.plan
        question = deal_skill(skill, rng, plan.games, plan.rule_set, Level.HARD, plan.conditions)
        return Step(question, turn.role)

    def after_answer(self, ctx: Context, run: Run[PlacementPlan], answer: Answered) -> None:
        before = skills_placed(ctx, run)
        after = _placing(ctx, run._replace(answered=answer.position)).placed
        if placed := [skill for skill in after if skill not in before]:
            derived.place(ctx.db, answer, placed)
            reviews.leave_out(ctx, answer, placed)


PLACEMENT = Placement()


def _placing(ctx: Context, run: Run[PlacementPlan]) -> Placing:
    return Placing(run.plan.groups, answers.results(ctx.db, run))


def start(ctx: Context, me: Visitor, drill: str = "") -> Begun[PlacementPlan] | None:
    """Begin a quiz on one drill, or on all. Return None if none of those skills can be placed."""
    recipe = PlacementRecipe(drill=drill_named(drill).id if drill else None)
    begun = PLACEMENT.begin(ctx, me, new_id(), recipe)
    return begun if begun.run.plan.groups else None


def skills_placed(ctx: Context, run: Run[PlacementPlan]) -> list[str]:
    return derived.placed_in(ctx.db, run.id)


def unfinished(ctx: Context, me: Visitor) -> list[Unfinished]:
    """Return the latest placement quiz, if it was left halfway."""
    run = runs.latest(ctx.db, me.id, PLACEMENT.name, PlacementPlan, me.today)
    if run is None or run.started_on < me.today - OFFERED_FOR:
        return []
    length = PLACEMENT.length(ctx, run)
    return [Unfinished(PLACEMENT.title(run), run, length)] if run.answered < length else []
