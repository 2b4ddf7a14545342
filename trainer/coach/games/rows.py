"""The parts from which a network's inputs are built. A row is by table, or is several such."""

import numpy as np

from trainer.coach.masks import ONLY, Array
from trainer.coach.sight import Sight
from trainer.coach.spots import FLAGS_A_STREET
from trainer.stud.stakes import THIRD

RANK_BITS = ONLY[1:, None]
EACH_RANK = np.arange(1, 14, dtype=np.int8)[:, None]
EACH_FLAG = 1 << np.arange(FLAGS_A_STREET, dtype=np.int32)[:, None]
COUNTS = np.arange(1, 6, dtype=np.int8)[:, None]
_CALLED_BET_RAISED = np.array([[0b000110], [0b001000], [0b110000]], np.int32)


def stacked(rows: list[Array]) -> Array:
    return np.concatenate([row if row.ndim == 2 else row[None] for row in rows], dtype=np.int16)


def thousandths(amounts: Array) -> Array:
    """Inputs are small whole numbers, which are quicker to move about."""
    whole: Array = np.rint(amounts * 1000).astype(np.int16)
    return whole


def odds_of(chances: Array) -> Array:
    """Log odds, which tell a near certainty from a certainty."""
    return thousandths(np.log((chances + 0.002) / (1.002 - chances)))


def recent_betting(sight: Sight) -> list[Array]:
    """What the actor and its chief opponents did, from this street back to fourth."""
    later = sight.street - THIRD
    shifts = FLAGS_A_STREET * np.arange(later, later - 4, -1, dtype=np.int32)
    recent = [sight.history >> shift if shift > 0 else sight.history * 0 for shift in shifts]
    return [
        *[flags[seat] & _CALLED_BET_RAISED > 0 for flags in recent for seat in (0, 1)],
        *[flags[2] & _CALLED_BET_RAISED > 0 for flags in recent[:2]],
        recent[0][:2] & 1,
    ]
