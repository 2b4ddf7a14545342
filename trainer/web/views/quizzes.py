"""The quizzes that are ready to start."""

from collections.abc import Sequence
from typing import NamedTuple

from flask import url_for

from trainer.drills.tracks import Track
from trainer.stud.rules import Game
from trainer.text import Message, msg

USUAL_COUNT = 10


class ReadyQuiz(NamedTuple):
    title: Message
    about: Message
    cards: str  # for its picture
    drills: Sequence[str]
    game: str | None = None  # None follows the learner's settings

    def url(self, usual_game: str) -> str:
        game = self.game or usual_game or None
        return url_for("drills.start_quiz", drill=self.drills, count=USUAL_COUNT, game=game)


TIERS = ReadyQuiz(
    msg("Starting hands"), msg("Name the tier of your first three cards."), "As Ah Kd", ["tier"]
)
_READING = ["bring-in", "first-to-act", "best-hand", "showdown"]
READY_QUIZZES = (
    TIERS,
    ReadyQuiz(msg("Read the table"), msg("Who opens, and who wins."), "4c 4d Ks", _READING),
    ReadyQuiz(
        msg("Fold, call or raise"),
        msg("Make the decision, and see what it is worth."),
        "Js Jd 8h",
        ["third-street", "later-street"],
    ),
    ReadyQuiz(
        Game.STUD8.label,
        msg("Lows, starts and split pots."),
        "3s 4s 5s",
        ["low", "hilo-start", "showdown"],
        Game.STUD8,
    ),
    ReadyQuiz(
        Game.RAZZ.label,
        msg("The lowest hand wins."),
        "Ac 2d 3h",
        ["razz-start", *_READING],
        Game.RAZZ,
    ),
    ReadyQuiz(
        Track.DEALER.label,
        msg("Bets, side pots and payouts."),
        "(?? ??) Qh",
        ["betting", "side-pots", "payout"],
    ),
)
