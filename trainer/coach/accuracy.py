"""How far the coach's values can be trusted. The coach's benchmark measures it."""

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
