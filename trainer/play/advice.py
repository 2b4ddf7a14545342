"""What to tell the learner about a choice."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from trainer.coach.values import CLOSE_WITHIN
from trainer.drills.base import Explanation
from trainer.drills.registry import decision_drill, drill_named, start_drill
from trainer.drills.shared.decisions.decision import as_detail
from trainer.play.decisions import Decision, decisions_of
from trainer.play.questions import LEARNER
from trainer.stud.actions import BettingAction, BetTo
from trainer.stud.conditions import Conditions
from trainer.stud.hand import Hand
from trainer.stud.options import Move
from trainer.stud.stakes import THIRD, Setup
from trainer.text import InputError, Message, msg, plural

FULL_TABLE = 7  # seats, at the least


class Advice(NamedTuple):
    label: Message
    explanation: Explanation
    cautions: Sequence[Message]  # how this hand differs from the one that the rule is for


def third_street_advice(hand: Hand, conditions: Conditions) -> Advice | None:
    """About the table as it stood at the learner's first choice, until they bet on a later street.

    None too where the coach finds the rule of thumb clearly wrong.
    """
    choices = [
        index
        for index, action in enumerate(hand.log)
        if isinstance(action, BettingAction) and action.seat == LEARNER
    ]
    if not choices or hand.after(choices[-1]).street != THIRD:
        return None
    before = hand.after(choices[0])
    if hand.setup.game.has_rule_of_thumb:
        label = msg("A beginner's rule of thumb, for third street")
        drill = drill_named("play-or-fold")
        cautions = _cautions(before)
    else:
        label, drill = msg("Your start"), start_drill(hand.setup.game)
        cautions = []
    question = drill.pose(before.view(LEARNER), hand.setup.game, hand.setup.rules)
    if _misleads(drill.answer(question), next(decisions_of(hand, LEARNER, conditions))):
        return None
    return Advice(label, drill.explain(question), cautions)


def deciding_reason(decision: Decision, setup: Setup) -> Message | None:
    """Return the drill's first reason for the best choice, where a drill can explain the spot."""
    if decision.table and decision.values:
        with suppress(InputError):
            drill = decision_drill(decision.street)
            question = drill.pose(decision.table, setup.game, setup.rules)
            return drill.explain(question._replace(detail=as_detail(decision.values))).reasons[0]
    return None


def _misleads(answer: object, decision: Decision) -> bool:
    """Folding is worth 0, so the best way to play says how good or bad a fold is."""
    playing = [value for option, value in decision.prices if option.move is not Move.FOLD]
    worth = max(playing, default=0)
    return worth > CLOSE_WITHIN if answer == "fold" else answer == "play" and worth < -CLOSE_WITHIN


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
