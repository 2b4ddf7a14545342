"""Drilling a leak: spots that the learner missed in real play, then fresh deals of that skill."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from trainer.drills.base import Question
from trainer.drills.dealing import deal_skill
from trainer.drills.registry import drill_named, skill_named
from trainer.own_hands.report import Example
from trainer.own_hands.situations import Habit
from trainer.services.context import Context, new_id
from trainer.services.errors import NotFound, found
from trainer.services.own_hands.grading import grader_of
from trainer.services.runs.kind import Begun, Plan, Recipe, RunKind, Step, conditions_of
from trainer.services.visitors import Visitor
from trainer.store import hand_grades, own_hands
from trainer.stud.notation import parse_table
from trainer.stud.rules import CARDROOM, RULE_SETS, Game
from trainer.study.log import Role, Run
from trainer.text import InputError, Message

OWN_SPOTS, FRESH_DEALS = 5, 5
_DRAWN_FROM = 20  # of the dearest mistakes, so that another round has others


class LeakDrill(RunKind):
    name = "leak"

    def plan(self, ctx: Context, me: Visitor, run_id: str, recipe: Recipe) -> Plan:
        """An address can be passed on, so it holds no cards, and is its owner's alone."""
        if recipe.get("owner") != _owner(ctx, me, run_id):
            raise NotFound
        habit = Habit.named(recipe["leak"])
        spots = [
            [hand_id, cards]
            for hand_id in recipe["hands"]
            if (cards := hand_grades.cards_of_mistake(ctx.db, me.id, hand_id, habit))
        ]
        return recipe | {"spots": spots}

    def title(self, run: Run) -> Message:
        return skill_named(run.plan["skill"]).name

    def length(self, ctx: Context, run: Run) -> int:
        return len(run.plan["spots"]) + int(run.plan["fresh"])

    def step(self, ctx: Context, run: Run) -> Step | None:
        plan = run.plan
        if run.answered == self.length(ctx, run):
            return None
        if is_own_spot(run, run.answered + 1):
            # The learner may just have read the answer, so it must not rate the skill.
            return Step(_own_question(plan, plan["spots"][run.answered][1]), Role.RETRY)
        skill, rng = skill_named(plan["skill"]), ctx.dealer(run.id, run.answered)
        rules, conditions = RULE_SETS[plan["rules"]], conditions_of(plan)
        return Step(deal_skill(skill, rng, [plan["game"]], rules, conditions=conditions))


LEAK = LeakDrill()


def start(ctx: Context, me: Visitor, habit: Habit) -> Begun:
    run_id, skill = new_id(), found(habit.situation.skill)
    recipe: Plan = {"leak": habit.id, "skill": skill.id, "game": habit.game.value}
    missed = hand_grades.mistakes(ctx.db, me.id, grader_of(me), habit, _DRAWN_FROM)
    ctx.dealer("leak", run_id).shuffle(missed)
    chosen = sorted(islice(_askable(recipe, missed), OWN_SPOTS), reverse=True)
    recipe |= {
        "owner": _owner(ctx, me, run_id),
        "hands": [each.hand_id for each in chosen],
        "fresh": FRESH_DEALS,
        "rules": me.rules.id,
        "opponents": me.settings.opponents,
    }
    return LEAK.begin(ctx, me, run_id, recipe)


def _owner(ctx: Context, me: Visitor, run_id: str) -> str:
    return ctx.digest("leak's owner", me.id, run_id)


def is_own_spot(run: Run, position: int) -> bool:
    return position <= len(run.plan["spots"])


def hand_behind(ctx: Context, run: Run, position: int) -> int | None:
    """The id of the hand that an own spot is from, unless it has been deleted."""
    hand_id: int = run.plan["spots"][position - 1][0]
    return hand_id if own_hands.by_id(ctx.db, run.learner_id, hand_id) else None


def _own_question(plan: Plan, cards: str) -> Question:
    drill = drill_named(skill_named(plan["skill"]).drill)
    question = drill.pose(parse_table(cards), Game(plan["game"]), CARDROOM)
    return question._replace(skill=plan["skill"])


def _askable(plan: Plan, missed: Iterable[Example]) -> Iterator[Example]:
    """A real spot may be one of which the coach is unsure."""
    for example in missed:
        with suppress(InputError):
            question = _own_question(plan, example.cards)
            drill_named(question.drill).check_askable(question)
            yield example
