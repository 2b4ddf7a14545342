"""The opponents' likely hands, and the equity against them, as they are shown beside a verdict."""

from functools import lru_cache
from typing import NamedTuple

from trainer.coach.ranges import Range, RangeEquity, equity_against, opponent_ranges
from trainer.coach.spots import Choice
from trainer.drills.decisions.decision import Decision, decision_at
from trainer.drills.decisions.facts import Lean, percent
from trainer.drills.figures import LikelyHands
from trainer.stud.rules import Game, Rules
from trainer.stud.table import Table
from trainer.text import Message, Percent, msg, parts_of_whole
from trainer.text.message import paragraph

_LEAST_SHOWN = 0.025
_CLEARLY_UNDER = 0.94  # times an equal share


class Reading(NamedTuple):
    """A decision, with what the opponents who have entered are likely to hold."""

    decision: Decision
    ranges: list[Range]
    equity: RangeEquity | None

    @property
    def rival(self) -> Range | None:
        seat = self.decision.scene.main_rival
        return next((each for each in self.ranges if each.seat == seat), None)

    @property
    def side(self) -> Lean:
        return Lean.FOLD if self.decision.values.best is Choice.FOLD else Lean.PLAY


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


def equity_sentence(reading: Reading, verdict: Lean) -> Message | None:
    """The figure, and why it does not settle the matter where it could seem to."""
    if not (equity := reading.equity):
        return None
    scene = reading.decision.scene
    sentences = [
        msg(
            "Your equity against these hands is about {share}, if all stay to the end.",
            share=percent(equity.share),
        )
    ]
    if scene.hi_lo:
        sentences.append(msg("You scoop about {share} of the time.", share=percent(equity.scoop)))
    if verdict is Lean.FOLD and scene.waiting:
        sentences.append(msg("That leaves out the bets to come and the players still to act."))
    elif verdict is Lean.FOLD:
        sentences.append(msg("That leaves out what it would cost to stay that long."))
    elif verdict is Lean.PLAY and equity.share * (len(reading.ranges) + 1) < _CLEARLY_UNDER:
        sentences.append(
            msg(
                "That is under an equal share, but there is money in the pot already, and you "
                "can fold later if you miss."
            )
        )
    return paragraph(sentences)
