"""Finding drills and skills by id. A drill's module is imported only when it is needed."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from trainer.drills import catalog
from trainer.drills.base import Drill, Skill
from trainer.drills.opinion import OPINION, refuse_to_deal
from trainer.stud.rules import Game
from trainer.stud.stakes import THIRD, Street
from trainer.text import InputError, Listed, msg
from trainer.text.errors import excerpt


@cache
def drill_ids() -> tuple[str, ...]:
    return tuple(module.name.replace("_", "-") for module in iter_modules(catalog.__path__))


@cache
def drill_named(name: str) -> Drill:
    if name == OPINION.id:
        return OPINION
    if name not in drill_ids():
        message = msg(
            "There is no drill “{name}”. The drills are {known}.",
            name=excerpt(name),
            known=Listed(drill_ids()),
        )
        raise InputError("unknown-drill", message)
    drill: Drill = import_module(f"{catalog.__name__}.{name.replace('-', '_')}").DRILL
    return drill


def dealt_drill(name: str) -> Drill:
    """One that fresh questions can be asked of."""
    if name == OPINION.id:
        refuse_to_deal()
    return drill_named(name)


@cache
def all_drills() -> tuple[Drill, ...]:
    return tuple(sorted(map(drill_named, drill_ids()), key=lambda drill: drill.order))


@cache
def skill_named(name: str) -> Skill:
    drill = drill_named(name.partition("/")[0])
    for skill in drill.skills:
        if skill.id == name:
            return skill
    message = msg(
        "There is no skill “{name}”. That drill's skills are {known}.",
        name=excerpt(name),
        known=Listed([skill.id for skill in drill.skills]),
    )
    raise InputError("unknown-skill", message)


def opener_drill(street: Street) -> Drill:
    """The drill that asks who opens this street."""
    return drill_named("bring-in" if street == THIRD else "first-to-act")


def decision_drill(street: Street) -> Drill:
    """The drill that asks what to do on this street."""
    return drill_named("third-street" if street == THIRD else "later-street")


def start_drill(game: Game) -> Drill:
    """The drill that asks what a start is called in this game."""
    drills = map(drill_named, ("tier", "hilo-start", "razz-start"))
    return next(drill for drill in drills if game in drill.games)
