"""The parts of what is taught. Every learner has the first, and the others are offered."""

from enum import StrEnum

from trainer.stud.rules import Game
from trainer.text import Message, msg


class Track(StrEnum):
    """A track has its own chapters of the course, and brings games or drills to the review."""

    STUD = "stud"
    RAZZ = "razz"
    LATER_STREETS = "later-streets"
    DEALER = "dealer"

    @property
    def is_offered(self) -> bool:
        """Whether it is off until a learner takes it."""
        return self is not Track.STUD

    @property
    def games(self) -> tuple[Game, ...]:
        return _GAMES.get(self, ())

    @property
    def label(self) -> Message:
        return _LABELS[self]


_GAMES = {Track.STUD: (Game.STUD, Game.STUD8), Track.RAZZ: (Game.RAZZ,)}
_LABELS = {
    Track.STUD: msg("Seven Card Stud and Stud Hi-Lo"),
    Track.RAZZ: Game.RAZZ.label,
    Track.LATER_STREETS: msg("Playing the later streets"),
    Track.DEALER: msg("The dealer's job"),
}
