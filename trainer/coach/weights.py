"""Where the trained networks are kept. It needs no NumPy."""

import hashlib
from functools import cache
from pathlib import Path

from trainer.resources import DATA
from trainer.stud.rules import Game

WEIGHTS = DATA / "coach"


def weights_file(game: Game, part: str, folder: Path = WEIGHTS) -> Path:
    """The parts are `player`, `values`, and the `critic` with which training resumes."""
    return folder / f"{game}-{part}.npz"


@cache
def coach_digest() -> str:
    """It changes with the weights, and so tells when a stored value is stale."""
    files = sorted(WEIGHTS.glob("*.npz"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:12]
