"""Choosing what to deal: a skill from a drill, and a game for the skill."""

from collections.abc import Collection, Sequence
from random import Random

from trainer.drills.base import Drill, Level, Question, Skill
from trainer.drills.registry import drill_named
from trainer.drills.tracks import Track
from trainer.stud.conditions import STRONG_NO_RAKE, Conditions
from trainer.stud.rules import Game, Rules, game_named

# Practice of one skill is mixed with the drill's others, or repeating one answer would often win.
FOCUS_SHARE = 0.5
ALL_GAMES = "all"  # in place of a game's name, asks for a mix of all three


def games_of(skill: Skill) -> tuple[Game, ...]:
    if skill.only_in:
        return (skill.only_in,)
    drill = drill_named(skill.drill)
    return tuple([game for game in drill.games if game not in drill.games_apart])


def games_meant(name: str | None) -> tuple[Game, ...]:
    """The games that a quiz or lesson deals. With no name, none that has to be asked for."""
    if not name:
        return Track.STUD.games
    return tuple(Game) if name.strip().lower() == ALL_GAMES else (game_named(name),)


def name_of_games(games: Sequence[Game]) -> str:
    """The name that `games_meant` reads as these games."""
    if tuple(games) == Track.STUD.games:
        return ""
    return ALL_GAMES if games[1:] else games[0].value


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
    return rng.choice(_among(possible, games))


def _among(possible: Sequence[Game], wanted: Collection[str]) -> Sequence[Game]:
    """Those that are wanted, or else those that need not be asked for, or else all."""
    usual = [game for game in possible if game in Track.STUD.games]
    return [game for game in possible if game in wanted] or usual or possible


def skills_in(drill: Drill, games: Collection[str]) -> list[Skill]:
    """Those that the drill deals when it is asked for these games."""
    dealt = set(_among(drill.games, games))
    return [skill for skill in drill.skills if not dealt.isdisjoint(games_of(skill))]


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
    if focus and focus.only_in and focus.only_in not in games:
        games = [focus.only_in]
    if focus and rng.random() < FOCUS_SHARE:
        return deal_skill(focus, rng, games, rules, level, conditions)
    skills = [skill for skill in skills_in(drill, games) if skill is not focus]
    [skill] = rng.choices(skills, [skill.weight for skill in skills])
    return deal_skill(skill, rng, games, rules, level, conditions)
