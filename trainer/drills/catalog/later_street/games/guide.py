"""What the drill must be told of a game, beyond its rules."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import NamedTuple

from trainer.coach.forecasts import Forecast
from trainer.coach.spots import Choice
from trainer.coach.strengths import Strength
from trainer.drills.base import Mistake, Skill
from trainer.drills.catalog.later_street.scene import Scene
from trainer.drills.shared.decisions.facts import roughly
from trainer.stud.cards import Card, Seat
from trainer.text import Message, msg


class Draw(NamedTuple):
    goal: Message  # such as "a flush"
    outs: Collection[Card]  # each makes it at once; some may be gone


class Threat(NamedTuple):
    """Something that an opponent may hold, and that the seat should fear."""

    name: Message  # such as "two pair or better"
    strengths: Collection[Strength]

    def chance(self, forecast: Forecast, seat: Seat) -> float:
        now = forecast.stages[seat][-1].chances
        return round(sum(now[strength] for strength in self.strengths), 2)


class Remark(NamedTuple):
    """A true sentence that speaks for the verdict."""

    sentence: Message
    cards: Collection[Card] = ()
    overlooked: Mistake | None = None  # the mistake of going on in spite of it


class Guide(ABC):
    @abstractmethod
    def skills(self, scene: Scene) -> Sequence[tuple[Skill, bool]]:
        """The game's own, each with whether the spot tests it."""

    @abstractmethod
    def is_drawing(self, scene: Scene) -> bool:
        """Whether the hand is played mainly for what it may become."""

    @abstractmethod
    def has_missed(self, scene: Scene) -> bool:
        """Whether seven cards have come to so little that a bet would be a bluff."""

    @abstractmethod
    def holding(self, scene: Scene) -> Message:
        """A sentence that says what the seat has."""

    @abstractmethod
    def draw(self, scene: Scene) -> Draw | None:
        """What the seat most wants from the next card."""

    @abstractmethod
    def threats(self, scene: Scene) -> Sequence[Threat]:
        """From the mildest."""

    @abstractmethod
    def remark(self, scene: Scene, forecast: Forecast, best: Choice) -> Remark | None:
        """What a player of this game would notice first, if it explains the best choice."""


def how_often(chance: float, low: float = 1) -> Message:
    """For the end of a sentence. A chance under `low` is said to be small."""
    if 0.01 <= chance < low:
        return msg("only {share} of the time", share=roughly(chance))
    return msg("{share} of the time", share=roughly(chance))


def gives_way(scene: Scene, best: Choice) -> bool:
    """Whether the choice is to put in nothing: a fold or a check."""
    return best is (Choice.FOLD if scene.faces_bet else Choice.CALL)
