"""Spots that were valued ahead, so that no learner waits for rollouts. `mining.py` finds them.

A bank is a text file for one game and kind of opponents. Its first line has a digest of the weights
and the number of batches mined. Each other line is an `Entry`, with tabs between its fields.
"""

import hashlib
import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from trainer.coach.forecasts import Chances, Forecast, Reply
from trainer.coach.spots import Choice, Spot
from trainer.coach.strengths import Stage, Strength
from trainer.coach.values import Values
from trainer.coach.weights import weights_file
from trainer.resources import DATA
from trainer.stud.cards import Seat
from trainer.stud.conditions import Opponents, TableKind
from trainer.stud.rules import Game
from trainer.stud.stakes import THIRD, Street

FOLDER = DATA / "later-street"
_CARD = re.compile("[2-9TJQKA][cdhs]")
# The table that each bank's values are for.
CONDITIONS = {
    Opponents.STRONG: TableKind.STRONG.conditions,
    Opponents.LOW_STAKES: TableKind.LOW_STAKES_RAKE.conditions,
}


class Entry(NamedTuple):
    """Figures are in hundredths, with spaces within a group and commas between groups."""

    key: str
    skills: str  # the names after the drill's id
    answer: str
    table: str  # in notation, without its conditions
    valued: str  # each legal choice's value and margin
    chances: str  # the `Chances`, and then each `Reply`
    ranges: str  # each opponent's stages, split by semicolons

    @classmethod
    def of(
        cls, spot: Spot, skills: Iterable[str], table: str, values: Values, forecast: Forecast
    ) -> "Entry":
        return cls(
            key_of(spot),
            " ".join(skill.partition("/")[2] for skill in skills),
            values.best.value,
            table,
            _written((values.of[choice], values.margins[choice]) for choice in spot.choices),
            _written([forecast.chances or (), *forecast.replies.values()]),
            ";".join(
                _written(stage.chances.values() for stage in stages)
                for stages in forecast.stages.values()
            ),
        )

    @property
    def street(self) -> Street:
        return len(_CARD.findall(self.table.partition("/")[0]))

    @property
    def gap(self) -> float:
        """Between the best choice and the next."""
        *_, second, best = sorted(value for value, _ in _read(self.valued))
        return best - second

    def values(self, spot: Spot) -> Values:
        values, margins = zip(*_read(self.valued), strict=True)
        of = dict(zip(spot.choices, values, strict=True))
        return Values(of, dict(zip(of, margins, strict=True)), {})

    def forecast(self, spot: Spot, strengths: Sequence[Strength]) -> Forecast:
        spot, (chances, *replies) = spot.in_standard_form(), _read(self.chances)
        plays: list[Choice] = [choice for choice in spot.choices if choice is not Choice.FOLD]
        stages = {
            seat: [
                Stage(street, choices, dict(zip(strengths, shares, strict=True)))
                for (street, choices), shares in zip(_steps(spot, seat), _read(text), strict=True)
            ]
            for seat, text in zip(spot.live[1:], self.ranges.split(";"), strict=True)
        }
        by_play = {play: Reply(*reply) for play, reply in zip(plays, replies, strict=True)}
        return Forecast(Chances(*chances), by_play, stages)


class Bank(NamedTuple):
    weights: str  # their digest
    batches: int
    strengths: Sequence[Strength]  # what each figure of a stage is the chance of
    entries: dict[str, Entry]  # by key

    @classmethod
    def read(cls, path: Path) -> "Bank":
        head, *rows = (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines())
        strengths = list(map(Strength, head[2].split()))
        return cls(head[0], int(head[1]), strengths, {row[0]: Entry(*row) for row in rows})

    def write(self, path: Path) -> None:
        head = self.weights, str(self.batches), " ".join(self.strengths)
        text = "".join("\t".join(row) + "\n" for row in (head, *self.entries.values()))
        unfinished = path.with_suffix(".new")
        unfinished.write_text(text, encoding="utf-8")
        unfinished.replace(path)


def bank_file(game: Game, opponents: Opponents, folder: Path = FOLDER) -> Path:
    return folder / f"{game}-{opponents}.tsv"


@cache
def bank_of(game: Game, opponents: Opponents) -> Bank:
    return Bank.read(bank_file(game, opponents))


@cache
def players_digest(game: Game) -> str:
    """Of the only weights that a later street's values depend on."""
    return hashlib.sha256(weights_file(game, "player").read_bytes()).hexdigest()[:12]


def key_of(spot: Spot) -> str:
    """The same under any renaming of suits or seats, and at any table."""
    spot = spot.in_standard_form()
    turns = [(turn.seat, turn.choice.value) for turn in spot.turns]
    text = repr((spot.ante, spot.bring_in, spot.hole, spot.boards, turns))
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def _steps(spot: Spot, seat: Seat) -> Iterable[tuple[Street, tuple[Choice, ...]]]:
    """Each stage's street and choices."""
    for street in range(THIRD, spot.street + 1):
        yield street, ()
        if choices := [t.choice for t in spot.turns if (t.seat, t.street) == (seat, street)]:
            yield street, tuple(choices)


def _written(groups: Iterable[Iterable[float]]) -> str:
    return ",".join(" ".join(str(round(100 * figure)) for figure in group) for group in groups)


def _read(text: str) -> list[list[float]]:
    return [[int(figure) / 100 for figure in group.split()] for group in text.split(",")]
