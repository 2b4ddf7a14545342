"""Choosing what to deal: a skill from a drill, and a game for the skill."""

from collections.abc import Collection
from random import Random

from trainer.drills.base import Drill, Level, Question, Skill
from trainer.drills.registry import drill_named
from trainer.stud.conditions import STRONG_NO_RAKE, Conditions
from trainer.stud.rules import Game, Rules

# Practice of one skill is mixed with the drill's others, or repeating one answer would often win.
FOCUS_SHARE = 0.5


def games_of(skill: Skill) -> tuple[Game, ...]:
    return (skill.only_in,) if skill.only_in else drill_named(skill.drill).games


def deal_skill(
    skill: Skill,
    rng: Random,
    games: Collection[str],
    rules: Rules,
    level: Level = Level.NORMAL,
    conditions: Conditions = STRONG_NO_RAKE,
) -> Question:
    """A question of exactly this skill, in one of `games` if the skill is part of any."""
    game = _game_for(skill, games, rng)
    return drill_named(skill.drill).deal(skill, rng, game, rules, level, conditions)


def _game_for(skill: Skill, games: Collection[str], rng: Random) -> Game:
    possible = games_of(skill)
    return rng.choice([game for game in possible if game in games] or possible)


def deal_drill(
    drill: Drill,
    rng: Random,
    games: Collection[Game],
    rules: Rules,
    level: Level = Level.NORMAL,
    focus: Skill | None = None,
    conditions: Conditions = STRONG_NO_RAKE,
) -> Question:
    """A question of any of the drill's skills, or of `focus` mixed with the others."""
    if focus and rng.random() < FOCUS_SHARE:
        return deal_skill(focus, rng, games, rules, level, conditions)
    skills = [
        skill
        for skill in drill.skills
        if skill is not focus and (skill.only_in is None or skill.only_in in games)
    ]
    [skill] = rng.choices(skills, [skill.weight for skill in skills])
    return deal_skill(skill, rng, games, rules, level, conditions)
