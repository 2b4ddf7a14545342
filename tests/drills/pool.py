"""Dealt questions that tests share, since some drills ask the coach several times for each."""

from functools import cache
from itertools import product
from random import Random

from trainer.drills.base import Level
from trainer.drills.dealing import deal_skill, games_of
from trainer.drills.registry import skill_named
from trainer.stud.conditions import STRONG_NO_RAKE
from trainer.stud.rules import RULE_SETS, STANDARD

SETTINGS = list(product(RULE_SETS.values(), Level))


@cache
def _dealt(skill_id, number, game, rules, level, conditions):
    rng = Random(f"{skill_id} {number}")
    return deal_skill(skill_named(skill_id), rng, [game], rules, level, conditions)


def varied(skill, count, game=None, conditions=STRONG_NO_RAKE):
    """Of each rule set and level in turn, and of the skill's games unless one is given."""
    games = [game] if game else games_of(skill)
    return [
        _dealt(skill.id, n, games[(n + n // 3) % len(games)], *SETTINGS[n % 9], conditions)
        for n in range(count)
    ]


def usual(skill, count):
    """As a quiz deals them."""
    games = games_of(skill)
    return [
        _dealt(skill.id, n, games[n % len(games)], STANDARD, Level.NORMAL, STRONG_NO_RAKE)
        for n in range(count)
    ]
