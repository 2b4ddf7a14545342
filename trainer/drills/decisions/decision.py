"""A question's table put to the coach: what each action is worth, and whether to trust that."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from trainer.coach.hands import spot_of
from trainer.coach.spots import MAX_BETS, Choice, Spot, Untrained
from trainer.drills.base import Verdict
from trainer.drills.decisions.scene import Scene
from trainer.stud.rules import Game, Rules
from trainer.stud.table import Table
from trainer.stud.third_street import Betting, learners_turn
from trainer.text import msg

if TYPE_CHECKING:
    from trainer.coach.strategy import Estimate

# The most that an action may cost, in small bets.
RIGHT_WITHIN = 0.1
CLOSE_WITHIN = 0.3


class Values(NamedTuple):
    """In small bets, to the hundredth, so that a verdict always agrees with the figures shown."""

    of: Mapping[Choice, float]
    agreed: bool  # whether the separate trainings would grade every action much alike

    @classmethod
    def read(cls, estimate: "Estimate") -> "Values":
        values = cls({choice: round(v, 2) + 0.0 for choice, v in estimate.values.items()}, True)
        disputed = any(
            values.cost(choice) > CLOSE_WITHIN and max(own.values()) - own[choice] <= RIGHT_WITHIN
            for own in estimate.trainings
            for choice in own
        )
        return values._replace(agreed=estimate.doubt <= RIGHT_WITHIN and not disputed)

    @classmethod
    def restore(cls, detail: str) -> "Values":
        stored = json.loads(detail)
        return cls({Choice(name): v for name, v in stored["values"].items()}, stored["agreed"])

    @property
    def detail(self) -> str:
        """For `Question.detail`."""
        return json.dumps({"values": self.of, "agreed": self.agreed})

    @property
    def best(self) -> Choice:
        return max(self.of, key=self.of.__getitem__)

    @property
    def also(self) -> list[Choice]:
        """The other actions that are right."""
        right = [choice for choice in self.of if self.verdict(choice) is Verdict.RIGHT]
        return [choice for choice in right if choice is not self.best]

    @property
    def has_clear_error(self) -> bool:
        return any(self.verdict(choice) is Verdict.WRONG for choice in self.of)

    def cost(self, choice: Choice) -> float:
        return round(self.of[self.best] - self.of[choice], 2)

    def verdict(self, choice: Choice) -> Verdict:
        if self.cost(choice) <= RIGHT_WITHIN:
            return Verdict.RIGHT
        return Verdict.CLOSE if self.cost(choice) <= CLOSE_WITHIN else Verdict.WRONG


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
    spot = spot_of(betting.hand())
    return Decision(betting, spot, Scene.of(spot), Values.read(estimate(spot)))
