"""A learner's preferences."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from trainer.drills.base import Drill
from trainer.drills.dealing import ALL_GAMES
from trainer.drills.registry import all_drills
from trainer.drills.tracks import Track
from trainer.stud.conditions import TableKind
from trainer.stud.rules import STANDARD, Game

THEMES = ("auto", "light", "dark")
REVIEW_SIZES = range(12, 201)  # the least leaves room to mix two skills


@dataclass(frozen=True)
class Settings:
    rules: str = STANDARD.id
    opponents: str = TableKind.LOW_STAKES_RAKE.value  # and whether there is a rake
    four_colour: bool = False
    theme: str = "auto"
    shortcuts: bool = True
    time_zone: str = ""  # empty follows the browser
    review_size: int = 30
    games: tuple[str, ...] = tuple(game.value for game in Track.STUD.games)
    drills_off: tuple[str, ...] = ()  # of the first track
    drills_on: tuple[str, ...] = ()  # of the tracks that are offered

    @property
    def table_kind(self) -> TableKind:
        return TableKind(self.opponents)

    @property
    def quiz_game(self) -> str:
        """What a quiz's choice of game starts at."""
        return "" if set(self.games) <= set(Track.STUD.games) else ALL_GAMES

    def has_drill(self, drill: Drill) -> bool:
        if drill.track.is_offered:
            return drill.id in self.drills_on
        return drill.id not in self.drills_off

    def with_drills(self, chosen: Collection[str]) -> "Settings":
        """With these drills on, and all others off."""
        offered = [drill.id for drill in all_drills() if drill.track.is_offered]
        usual = [drill.id for drill in all_drills() if not drill.track.is_offered]
        return replace(
            self,
            drills_off=tuple(sorted(id for id in usual if id not in chosen)),
            drills_on=tuple(id for id in offered if id in chosen),
        )

    def with_games(self, chosen: Collection[str]) -> "Settings":
        return replace(self, games=tuple(game.value for game in Game if game in chosen))

    def has_taken(self, track: Track) -> bool:
        drills = (drill for drill in all_drills() if drill.track is track)
        has_game = any(game in self.games for game in track.games)
        return not track.is_offered or has_game or any(map(self.has_drill, drills))

    def taking(self, track: Track) -> "Settings":
        """With the track's games and drills added to the review."""
        on = [drill.id for drill in all_drills() if drill.track is track or self.has_drill(drill)]
        return self.with_drills(on).with_games([*self.games, *track.games])

    def changed(self) -> dict[str, Any]:
        """Only what differs from the defaults, which is all that is stored."""
        return {
            field.name: getattr(self, field.name)
            for field in fields(self)
            if getattr(self, field.name) != field.default
        }

    @classmethod
    def restore(cls, stored: Mapping[str, Any]) -> "Settings":
        values: dict[str, Any] = {
            name: tuple(value) if isinstance(value, list) else value
            for name, value in stored.items()
        }
        return cls(**values)
