"""A question's table put to the coach: what each action is worth, and whether to trust that."""

import json
from functools import lru_cache
from typing import NamedTuple

from trainer.coach.hands import spot_of
from trainer.coach.spots import MAX_BETS, Choice, Spot, Untrained
from trainer.coach.values import Result, Values
from trainer.drills.base import Verdict
from trainer.drills.shared.decisions.scene import Scene
from trainer.stud.rules import Game, Rules
from trainer.stud.table import Table
from trainer.stud.written_betting import Betting, learners_turn
from trainer.text import msg


def as_detail(values: Values) -> str:
    """All that marks a question, for `Question.detail`."""
    return json.dumps({"values": values.of, "margins": values.margins})


def stored_values(detail: str) -> Values:
    """Values that were stored with no margins were marked by their cost alone, and still are."""
    stored = json.loads(detail)
    of = {Choice(name): value for name, value in stored["values"].items()}
    return Values(of, {choice: stored.get("margins", {}).get(choice, 0) for choice in of}, {})


def verdict_of(values: Values, choice: Choice) -> Verdict:
    """The mark for an answer. One that the coach is unsure of is not marked down."""
    result = values.result(choice)
    return Verdict.RIGHT if result is Result.UNSURE else Verdict(result)


def overturns(values: Values, choice: Choice) -> bool:
    """Whether the coach is sure that the choice is a mistake, and that its own is right."""
    is_mistake = choice in values.of and bool(values.charge(choice))
    return is_mistake and values.result(values.best) is Result.RIGHT


def changes(before: Values, after: Values) -> bool:
    """Whether the best choice becomes a mistake, and one that was not right becomes the best."""
    return overturns(after, before.best) and after.best not in before.also


class Decision(NamedTuple):
    betting: Betting
    spot: Spot
    scene: Scene
    values: Values


# Asking, grading and explaining a question all start here.
@lru_cache(maxsize=256)
def decision_at(table: Table, game: Game, rules: Rules) -> Decision:
    from trainer.coach.strategy import estimate  # loads NumPy

    betting = learners_turn(table, game, rules)
    if past_cap := betting.aggressors[MAX_BETS:]:
        message = msg(
            "Seat {seat} makes a fifth bet. The coach knows up to four a street.", seat=past_cap[0]
        )
        raise Untrained("untrained-fifth-bet", message)
    spot = spot_of(betting.hand(), table.conditions)
    return Decision(betting, spot, Scene.of(spot, betting.stand_ins), estimate(spot))
