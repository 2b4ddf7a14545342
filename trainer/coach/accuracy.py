"""How far the coach's values can be trusted. The coach's benchmark measures it."""

import hashlib
import json
from functools import cache

from trainer.resources import DATA
from trainer.stud.rules import Game
from trainer.stud.stakes import THIRD, Street

ERRORS_FILE = DATA / "coach" / "errors.json"
_THIRD_STREET_MARGIN = 0.12


@cache
def street_margin(game: Game, street: Street) -> float:
    """How far the gap between two of a street's values may be out, in small bets."""
    if street == THIRD:
        return _THIRD_STREET_MARGIN
    return float(json.loads(ERRORS_FILE.read_text(encoding="utf-8"))[game][str(street)])


@cache
def coach_digest() -> str:
    """It changes with the weights or their errors, and so tells when a stored value is stale."""
    files = [*sorted(ERRORS_FILE.parent.glob("*.npz")), ERRORS_FILE]
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:12]
