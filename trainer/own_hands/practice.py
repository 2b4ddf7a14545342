"""Fresh deals for a leak: its game, street and betting, with either answer."""

from collections.abc import Collection
from random import Random

from trainer.coach.spots import Choice
from trainer.drills.base import Level, Question, Skill
from trainer.drills.catalog.later_street.dealing import dealt_table
from trainer.drills.registry import drill_named
from trainer.own_hands.situations import Habit
from trainer.stud.conditions import Conditions
from trainer.stud.rules import Rules
from trainer.stud.stakes import THIRD

_MOST_DEALS = 8  # on third street, where a skill may never have the answer that is wanted


def wanted_answers(
    habit: Habit, better: Collection[str], count: int, rng: Random
) -> list[Collection[str]]:
    """Return the answers that each deal may have, so that no one reply will do for all.

    In about half of them the habit's own choice is right. The rest have an answer that was
    `better` in the learner's own spots.
    """
    others = better or [choice for choice in Choice if choice is not habit.choice]
    with_own = (count + rng.randrange(2)) // 2
    return rng.sample([[habit.choice], others], count, counts=[with_own, count - with_own])


def fresh_question(
    habit: Habit,
    skill: Skill,
    answers: Collection[str],
    rules: Rules,
    conditions: Conditions,
    rng: Random,
) -> Question:
    drill, game = drill_named(skill.drill), habit.game
    if habit.street > THIRD:
        how = game, rules, Level.NORMAL, conditions, rng
        table = dealt_table(skill.id, *how, street=habit.street, answers=answers)
        return Question(drill.id, skill.id, table, game, rules)
    for _ in range(_MOST_DEALS):
        question = drill.deal(skill, rng, game, rules, Level.NORMAL, conditions)
        if drill.answer(question) in answers:
            break
    return question
