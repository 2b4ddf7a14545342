"""What the opponents are likely to hold and do, and the equity against them."""

from functools import lru_cache
from math import prod
from typing import NamedTuple

from trainer.coach.ranges import (
    Range,
    RangeEquity,
    chance_all_fold,
    equity_against,
    opponent_ranges,
)
from trainer.coach.spots import Choice, Spot
from trainer.drills.figures import LikelyHands
from trainer.drills.shared.decisions.decision import Decision, decision_at
from trainer.drills.shared.decisions.facts import percent, roughly
from trainer.drills.shared.decisions.scene import Scene
from trainer.stud.cards import Rank
from trainer.stud.rules import Game, Rules
from trainer.stud.starts import Start
from trainer.stud.table import Table
from trainer.text import Message, Percent, msg, parts_of_whole
from trainer.text.message import paragraph

_LEAST_SHOWN = 0.025


class Reading(NamedTuple):
    """A decision, with what the opponents who have entered are likely to hold."""

    decision: Decision
    ranges: list[Range]
    equity: RangeEquity | None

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
    def chance_behind(self) -> float:
        """That someone who has entered is ahead for the high, by a pair or trips."""
        own = _made(self.scene.start)
        return 1 - prod(each.chance(lambda start: _made(start) <= own) for each in self.ranges)

    @property
    def threat(self) -> Message:
        """`chance_behind` in words."""
        start, chance = self.scene.start, roughly(self.chance_behind)
        if start.is_trips:
            return msg(
                "Given the betting, you face higher trips {chance} of the time.", chance=chance
            )
        if start.pair is Rank.ACE:
            return msg("Given the betting, you face trips {chance} of the time.", chance=chance)
        if start.pair:
            return msg(
                "Given the betting, you face a bigger pair or trips {chance} of the time.",
                chance=chance,
            )
        return msg(
            "Given the betting, you face a pair or trips {chance} of the time.", chance=chance
        )

    @property
    def steal_chance(self) -> float:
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


def _made(start: Start) -> tuple[bool, int]:
    return start.is_trips, start.door.rank if start.is_trips else start.pair or 0


# An answer is graded, and then explained on the next page.
@lru_cache(maxsize=32)
def reading_of(table: Table, game: Game, rules: Rules) -> Reading:
    decision = decision_at(table, game, rules)
    ranges = opponent_ranges(decision.spot)
    return Reading(decision, ranges, equity_against(decision.spot, ranges) if ranges else None)


def likely_hands(reading: Reading) -> list[LikelyHands]:
    return [LikelyHands(each.seat, each.door, _main_kinds(each)) for each in reading.ranges]


def _main_kinds(hands: Range) -> list[tuple[Message, Percent]]:
    main = {kind: share for kind, share in hands.kinds.items() if share > _LEAST_SHOWN}
    labels = [*(kind.label for kind in main), msg("All others")]
    shares = parts_of_whole([*main.values(), 1 - sum(main.values())])
    return [(label, shown) for label, shown in zip(labels, shares, strict=True) if shown.share]


def equity_sentence(reading: Reading, *, folds: bool) -> Message | None:
    """The figure, and why it does not settle the matter where it could seem to."""
    if not (equity := reading.equity):
        return None
    sentences = [
        msg(
            "Your equity against these hands is about {share}, if all stay to the end.",
            share=percent(equity.share),
        )
    ]
    if reading.scene.hi_lo:
        sentences.append(msg("You scoop about {share} of the time.", share=percent(equity.scoop)))
    if folds:
        sentences.append(msg("That leaves out what it would cost to stay that long."))
    return paragraph(sentences)
