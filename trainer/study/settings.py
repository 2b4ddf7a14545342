"""A learner's preferences."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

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
    games: tuple[str, ...] = (Game.STUD.value, Game.STUD8.value)
    drills_off: tuple[str, ...] = ()  # so that a drill added later starts switched on

    @property
    def table_kind(self) -> TableKind:
        return TableKind(self.opponents)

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
