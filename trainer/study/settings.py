"""A learner's preferences."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from trainer.stud.rules import STANDARD

THEMES = ("auto", "light", "dark")


@dataclass(frozen=True)
class Settings:
    rules: str = STANDARD.id
    four_colour: bool = False
    theme: str = "auto"
    shortcuts: bool = True
    time_zone: str = ""  # empty follows the browser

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
