"""Drilling a leak: spots that the learner missed in real play, then fresh deals of that skill."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from trainer.drills.base import Question
from trainer.drills.dealing import deal_skill
from trainer.drills.registry import drill_named, skill_named
from trainer.leaks.grading import grader
from trainer.leaks.report import Example
from trainer.leaks.situations import Habit
from trainer.services.context import Context, new_id
from trainer.services.errors import found
from trainer.services.runs.kind import Begun, Plan, RunKind, Step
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
        return Step(deal_skill(skill, rng, [plan["game"]], RULE_SETS[plan["rules"]]))


LEAK = LeakDrill()


def start(ctx: Context, me: Visitor, habit: Habit) -> Begun:
    run_id, skill = new_id(), found(habit.situation.skill)
    recipe: Plan = {"leak": habit.id, "skill": skill.id, "game": habit.game.value}
    missed = hand_grades.mistakes(ctx.db, me.id, grader(), habit, _DRAWN_FROM)
    ctx.dealer("leak", run_id).shuffle(missed)
    chosen = sorted(islice(_askable(recipe, missed), OWN_SPOTS), reverse=True)
    spots = [[each.hand_id, each.cards] for each in chosen]
    recipe |= {"spots": spots, "fresh": FRESH_DEALS, "rules": me.rules.id}
    return LEAK.begin(ctx, me, run_id, recipe)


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
