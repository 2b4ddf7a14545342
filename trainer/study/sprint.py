"""The rules of a sprint: how long it is, how hard each question is, and what a miss costs."""

from trainer.drills.base import Level

# For each length in seconds, how many questions come before the normal ones and the hard ones.
_RAMPS = {30: (2, 5), 60: (3, 8), 180: (6, 16)}
LENGTHS = tuple(_RAMPS)
USUAL_LENGTH = 60
USUAL_MIX = ("tier", "bring-in", "first-to-act", "low")

# A miss must cost more time than working the answer out would have, and more still where a guess
# is often right. tests/tools/benchmarks/sprint.py plays guessers against these.
_PENALTIES = {
    "tier": 5,
    "bring-in": 5,
    "first-to-act": 5,
    "hilo-start": 5,
    "razz-start": 5,
    "low": 10,
    "best-hand": 10,
    "live-cards": 10,
    "showdown": 15,
}
_FEW_CHOICES_PENALTY = 20


def penalty(drill: str) -> int:
    """The seconds lost by any answer but a right one, so that skipping gains nothing either."""
    return _PENALTIES.get(drill, _FEW_CHOICES_PENALTY)


def level(answered: int, seconds: int) -> Level:
    return Level(sum(answered >= start for start in _RAMPS[seconds]))
