"""How far the coach's values can be trusted. The coach's benchmark measures it."""

import hashlib
import json
from functools import cache

from trainer.resources import DATA
from trainer.stud.rules import Game
from trainer.stud.stakes import Street

ERRORS_FILE = DATA / "coach" / "errors.json"


@cache
def value_error(game: Game, street: Street) -> float:
    """In small bets, either way, to be shown beside that street's values."""
    return float(json.loads(ERRORS_FILE.read_text(encoding="utf-8"))[game][str(street)])


@cache
def coach_digest() -> str:
    """It changes with the weights or their errors, and so tells when a stored value is stale."""
    files = [*sorted(ERRORS_FILE.parent.glob("*.npz")), ERRORS_FILE]
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:12]
