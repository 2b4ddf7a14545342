"""What is particular to each game, in a module of its own. A new one then needs only training."""

from functools import cache
from importlib import import_module

from trainer.coach.games.profile import Profile
from trainer.stud.rules import Game


@cache
def profile_of(game: Game) -> Profile:
    profile: Profile = import_module(f"{__name__}.{game}").PROFILE
    return profile
