"""Drilling a leak: spots that the learner missed in play, then fresh deals of that kind."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice

from trainer.drills.base import Question
from trainer.drills.registry import drill_named, skill_named
from trainer.own_hands.practice import fresh_question, wanted_answers
from trainer.own_hands.report import Example
from trainer.own_hands.situations import Habit
from trainer.services.context import Context, new_id
from trainer.services.errors import NotFound, found
from trainer.services.own_hands.grading import grader_of
from trainer.services.runs.kind import Begun, DealtPlan, RunKind, Step
from trainer.services.visitors import Visitor
from trainer.store import hand_grades, own_hands
from trainer.stud.notation import parse_table
from trainer.stud.rules import CARDROOM, RULE_SETS, Game
from trainer.study.log import Json, Role, Run
from trainer.text import InputError, Message

OWN_SPOTS, FRESH_DEALS = 5, 5
_DRAWN_FROM = 20  # of the dearest mistakes, so that another round has others


@dataclass(frozen=True, kw_only=True)
class LeakPlan(DealtPlan):
    """As a recipe it has no `spots`: an address can be passed on, so it holds no cards."""

    leak: str  # a habit's id
    skill: str
    game: str
    fresh: int  # how many deals follow the learner's own spots
    owner: str = ""  # a digest, so that the recipe is its owner's alone
    hands: Sequence[int] = ()
    spots: Sequence[tuple[int, str]] = ()  # a hand's id, and the table of its mistake
    spot_rules: Mapping[str, str] = field(default_factory=dict)  # by a hand's id
    better: Sequence[str] = ()  # the answers to those spots


class LeakDrill(RunKind[LeakPlan]):
    name = "leak"
    plan_type = LeakPlan

    def plan(self, ctx: Context, me: Visitor, run_id: str, recipe: Json) -> LeakPlan:
        plan = LeakPlan.restore(recipe)
        if plan.owner != _owner(ctx, me, run_id):
            raise NotFound
        habit = Habit.named(plan.leak)
        spots = [
            (hand_id, cards)
            for hand_id in plan.hands
            if (cards := hand_grades.cards_of_mistake(ctx.db, me.id, hand_id, habit))
        ]
        return replace(plan, spots=spots)

    def title(self, run: Run[LeakPlan]) -> Message:
        return skill_named(run.plan.skill).name

    def length(self, ctx: Context, run: Run[LeakPlan]) -> int:
        return len(run.plan.spots) + run.plan.fresh

    def step(self, ctx: Context, run: Run[LeakPlan]) -> Step | None:
        plan = run.plan
        if run.answered == self.length(ctx, run):
            return None
        if is_own_spot(run, run.answered + 1):
            # The learner may just have read the answer, so it must not rate the skill.
            return Step(_own_question(plan, *plan.spots[run.answered]), Role.RETRY)
        habit, rng = Habit.named(plan.leak), ctx.dealer(run.id, run.answered)
        wanted = wanted_answers(habit, plan.better, plan.fresh, ctx.dealer("answers", run.id))
        how = wanted[run.answered - len(plan.spots)], plan.rule_set, plan.conditions, rng
        return Step(fresh_question(habit, skill_named(plan.skill), *how))


LEAK = LeakDrill()


def start(ctx: Context, me: Visitor, habit: Habit) -> Begun[LeakPlan]:
    run_id = new_id()
    plan = LeakPlan(
        leak=habit.id,
        skill=found(habit.skill).id,
        game=habit.game.value,
        fresh=FRESH_DEALS,
        owner=_owner(ctx, me, run_id),
        rules=me.rules.id,
        opponents=me.settings.opponents,
    )
    missed = hand_grades.mistakes(ctx.db, me.id, grader_of(me), habit, _DRAWN_FROM)
    ctx.dealer("leak", run_id).shuffle(missed)
    plan = replace(plan, spot_rules=_rules_of(ctx, me, missed))
    chosen = sorted(islice(_askable(plan, missed), OWN_SPOTS), reverse=True)
    hands = [example.hand_id for example, _ in chosen]
    rules = {key: name for key, name in plan.spot_rules.items() if int(key) in hands}
    better = sorted({answer for _, answer in chosen} - {habit.choice})
    return LEAK.begin(ctx, me, run_id, replace(plan, hands=hands, spot_rules=rules, better=better))


def _rules_of(ctx: Context, me: Visitor, missed: Iterable[Example]) -> dict[str, str]:
    kept = filter(None, (own_hands.by_id(ctx.db, me.id, each.hand_id) for each in missed))
    return {str(each.id): each.recorded().hand.setup.rules.id for each in kept}


def _owner(ctx: Context, me: Visitor, run_id: str) -> str:
    return ctx.digest("leak's owner", me.id, run_id)


def is_own_spot(run: Run[LeakPlan], position: int) -> bool:
    return position <= len(run.plan.spots)


def hand_behind(ctx: Context, run: Run[LeakPlan], position: int) -> int | None:
    """Return the id of the hand that an own spot is from, unless it has been deleted."""
    hand_id = run.plan.spots[position - 1][0]
    return hand_id if own_hands.by_id(ctx.db, run.learner_id, hand_id) else None


def _own_question(plan: LeakPlan, hand_id: int, cards: str) -> Question:
    drill = drill_named(skill_named(plan.skill).drill)
    rules = RULE_SETS[plan.spot_rules.get(str(hand_id), CARDROOM.id)]
    return drill.pose(parse_table(cards), Game(plan.game), rules)._replace(skill=plan.skill)


def _askable(plan: LeakPlan, missed: Iterable[Example]) -> Iterator[tuple[Example, str]]:
    """Yield the mistakes of which the coach is sure enough to ask, each with its answer."""
    for example in missed:
        with suppress(InputError):
            question = _own_question(plan, example.hand_id, example.cards)
            drill = drill_named(question.drill)
            drill.check_askable(question)
            yield example, drill.right_response(question)
