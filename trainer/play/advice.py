"""What to tell the learner about a choice on third street."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.drills.base import Explanation
from trainer.drills.registry import drill_named
from trainer.play.questions import LEARNER
from trainer.stud.actions import BettingAction, BetTo
from trainer.stud.hand import Hand
from trainer.stud.stakes import THIRD
from trainer.text import Message, msg, plural

FULL_TABLE = 7  # seats, at the least


class Advice(NamedTuple):
    label: Message
    explanation: Explanation
    cautions: Sequence[Message]  # how this hand differs from the one that the rule is for
    is_fresh: bool  # the learner has not bet on a later street


def third_street_advice(hand: Hand) -> Advice | None:
    """About the table as it stood at the learner's first choice. None until they have made it."""
    choices = [
        index
        for index, action in enumerate(hand.log)
        if isinstance(action, BettingAction) and action.seat == LEARNER
    ]
    if not choices:
        return None
    before = hand.after(choices[0])
    if hand.setup.game.has_rule_of_thumb:
        label = msg("A beginner's rule of thumb, for third street")
        drill = drill_named("play-or-fold")
        cautions = _cautions(before)
    else:
        label, drill = msg("Your start"), drill_named("hilo-start")
        cautions = [msg("The play-or-fold rule of thumb is for high-only stud, not for hi-lo.")]
    question = drill.pose(before.view(LEARNER), hand.setup.game, hand.setup.rules)
    return Advice(label, drill.explain(question), cautions, hand.after(choices[-1]).street == THIRD)


def _cautions(before: Hand) -> list[Message]:
    cautions = []
    if before.openers.get(THIRD, LEARNER) == LEARNER:
        cautions.append(
            msg("You were the bring-in, who cannot fold. The rule is for the other players.")
        )
    elif not any(isinstance(action, BetTo) for action in before.log):
        cautions.append(
            msg("The rule is for when an opponent has completed. Nobody had, so it cost less.")
        )
    if (seats := len(before.setup.stacks)) < FULL_TABLE:
        cautions.append(
            plural(
                "The rule is for a full table. With {count} player, more starts are playable.",
                "The rule is for a full table. With {count} players, more starts are playable.",
                seats,
            )
        )
    return cautions
