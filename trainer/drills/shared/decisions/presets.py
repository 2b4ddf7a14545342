"""Common spots to chart. Seat 1 is the learner."""

from typing import NamedTuple

from trainer.stud.rules import Game
from trainer.stud.stakes import DEFAULT_STAKES, Stakes
from trainer.text import Message, msg

USUAL_STAKES = Stakes.fixed(ante=5, bring_in=10, small=30, big=60)
# From the smallest ante, against the bet, to the largest.
STAKES = (DEFAULT_STAKES, USUAL_STAKES, Stakes.fixed(ante=200, bring_in=300, small=1000, big=2000))


class Preset(NamedTuple):
    name: Message
    table: str  # in notation, without stakes


_EARLY, _STEAL = msg("First in, early"), msg("Stealing with an ace up")
_TWO_BETS, _DEFENDING = msg("Against two bets"), msg("Defending the bring-in")

PRESETS = {
    Game.STUD: (
        Preset(
            msg("Against a higher door card"),
            "Th / 7c / 2d / 5s folded / 9c folded / Ks completes / 6d folded / 4h folded",
        ),
        Preset(
            msg("Against a lower door card"),
            "Qh / 7c / 2d / 5s folded / 4h folded / Ts completes / 8d folded / 6c folded",
        ),
        Preset(_EARLY, "9h / Kd / 5s / Qc / 7d / Js / 2c / 4d folded"),
        Preset(_STEAL, "Ah / 9c / 3d / 8s folded / Jc folded / 6h folded / Qd folded / 5s folded"),
        Preset(
            _TWO_BETS, "Jh / 6c / 2d / 5s folded / Qs completes / 8d folded / Ac raises / 4h folded"
        ),
        Preset(
            _DEFENDING,
            "3c / 8s folded / Jd folded / 6h folded / Tc folded / 5d folded / 9h folded"
            " / Ks completes",
        ),
    ),
    Game.STUD8: (
        Preset(
            msg("A low door card against an ace"),
            "5h / Qc / 2d / 9s folded / Jc folded / As completes / Td folded / 8h folded",
        ),
        Preset(
            msg("A king against two lows"),
            "Kh / 9c / 2d / Js folded / 4c completes / Td folded / 6s calls / Qh folded",
        ),
        Preset(_EARLY, "6h / Kd / 5s / Ac / 7d / Js / 2c / Td folded"),
        Preset(_STEAL, "Ah / Tc / 3d / 8s folded / Jc folded / 6h folded / Qd folded / 9s folded"),
        Preset(
            _TWO_BETS, "7h / Qc / 2d / 9s folded / 4s completes / Jd folded / Ac raises / Th folded"
        ),
        Preset(
            _DEFENDING,
            "3c / 8s folded / Jd folded / Kh folded / Tc folded / Qd folded / 9h folded"
            " / 6s completes",
        ),
    ),
    Game.RAZZ: (
        Preset(
            msg("Against a lower door card"),
            "7h / Qc / Kd / 9s folded / 4c completes / Jd folded / Th folded / 6c folded",
        ),
        Preset(
            msg("Against a higher door card"),
            "4h / Qc / Kd / 9s folded / Jd folded / 8c completes / Th folded / 6c folded",
        ),
        Preset(_EARLY, "6h / 4c / Ts / 2s / 7d / Jd / Kc / 9d folded"),
        Preset(
            msg("Stealing through high cards"),
            "5h / Tc / Qc / Kd / 8s folded / Jc folded / 6h folded / 3s folded",
        ),
        Preset(
            _TWO_BETS, "7h / Qc / Kd / 9s folded / 4c completes / Jd folded / Ac raises / Th folded"
        ),
        Preset(
            _DEFENDING,
            "Qh / 8s folded / Jd folded / 3h folded / Tc folded / 7d folded / 9h folded"
            " / 6s completes",
        ),
    ),
}
