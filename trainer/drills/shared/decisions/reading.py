"""What the opponents are likely to hold and do, and the equity against them.

The coach's ranges need NumPy, so they are imported when first used.
"""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from trainer.coach.kinds import HandKind
from trainer.coach.spots import Choice, Spot
from trainer.drills.figures import RangeStory, StartStage
from trainer.drills.shared.decisions.decision import Decision, decision_at
from trainer.drills.shared.decisions.facts import roughly
from trainer.drills.shared.decisions.scene import Scene
from trainer.stud.rules import Game, Rules
from trainer.stud.stakes import THIRD
from trainer.stud.table import Table
from trainer.text import Message, msg
from trainer.text.message import paragraph

if TYPE_CHECKING:
    from trainer.coach.ranges import Range, RangeEquity


class Reading(NamedTuple):
    """A decision, with what the opponents who have entered are likely to hold."""

    decision: Decision
    ranges: list["Range"]
    equity: "RangeEquity | None"

    @property
    def spot(self) -> Spot:
        return self.decision.spot

    @property
    def scene(self) -> Scene:
        return self.decision.scene

    @property
    def is_call(self) -> bool:
        return self.decision.values.best is Choice.CALL

    @property
    def steal_chance(self) -> float:
        from trainer.coach.ranges import chance_all_fold

        return chance_all_fold(self.spot)

    @property
    def break_even(self) -> float:
        """How often a completion must win at once to pay with no chance of winning later."""
        return 1 / (1 + self.spot.pot)

    @property
    def equal_share(self) -> float:
        return 1 / (len(self.ranges) + 1)

    @property
    def edge(self) -> float | None:
        """The equity, as a multiple of an equal share."""
        return self.equity.share / self.equal_share if self.equity else None


# An answer is graded, and then explained on the next page.
@lru_cache(maxsize=32)
def reading_of(table: Table, game: Game, rules: Rules) -> Reading:
    from trainer.coach.ranges import equity_against, opponent_ranges

    decision = decision_at(table, game, rules)
    ranges = opponent_ranges(decision.spot)
    return Reading(decision, ranges, equity_against(decision.spot, ranges) if ranges else None)


def likely_hands(reading: Reading) -> list[RangeStory]:
    betting = reading.decision.betting
    return [
        RangeStory.of(betting, each.seat, _stages(each, reading.spot)) for each in reading.ranges
    ]


def _stages(hands: "Range", spot: Spot) -> list[StartStage]:
    kinds = [kind for kind in reversed(HandKind) if kind in hands.dealt]
    choices = tuple(turn.choice for turn in spot.turns if turn.seat == hands.seat)
    return [
        StartStage(THIRD, (), {kind: hands.dealt[kind] for kind in kinds}),
        StartStage(THIRD, choices, {kind: hands.kinds.get(kind, 0) for kind in kinds}),
    ]


def equity_sentence(reading: Reading, *, folds: bool) -> Message | None:
    return reading.equity and equity_in_words(reading.equity, reading.spot.game, folds=folds)


def equity_in_words(equity: "RangeEquity", game: Game, *, folds: bool) -> Message:
    """The figure, and why it does not settle the matter where it could seem to."""
    sentences = [
        msg(
            "Your equity against these hands is {share}, if all stay to the end.",
            share=roughly(equity.share),
        )
    ]
    if game.splits_pot:
        sentences.append(msg("You scoop {share} of the time.", share=roughly(equity.scoop)))
    if folds:
        sentences.append(msg("That leaves out what it would cost to stay that long."))
    return paragraph(sentences)
