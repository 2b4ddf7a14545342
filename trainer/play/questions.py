"""The drills' questions, at the points where a hand raises them."""

from enum import IntEnum

from trainer.drills.base import Question
from trainer.drills.registry import drill_named, opener_drill, start_drill
from trainer.stud.actions import Deal, DealCommunity, Show
from trainer.stud.cards import Seat
from trainer.stud.hand import Hand
from trainer.stud.stakes import FOURTH, THIRD
from trainer.stud.turns import Need

LEARNER: Seat = 1  # where the drills about a start expect the learner


class Point(IntEnum):
    """In the order that they come up. The numbers are stored with a hand."""

    BRING_IN = 0
    START = 1
    OPENS_FOURTH = 2
    OPENS_FIFTH = 3
    OPENS_SIXTH = 4
    OPENS_SEVENTH = 5
    SHOWDOWN = 6


def points_at(hand: Hand) -> tuple[Point, ...]:
    """The questions to ask before the hand's next action, which would give their answers away."""
    if hand.need is Need.SHOWDOWN:
        return (Point.SHOWDOWN,)
    if hand.need is not Need.BET or not isinstance(hand.log[-1], Deal | DealCommunity):
        return ()
    if hand.street == THIRD:
        return (Point.BRING_IN, Point.START)
    return (Point(Point.OPENS_FOURTH + hand.street - FOURTH),)


def question_at(point: Point, hand: Hand) -> Question:
    """It holds only cards that the learner may see, since it is stored with the answer."""
    game = hand.setup.game
    match point:
        case Point.START:
            drill = start_drill(game)
        case Point.SHOWDOWN:
            drill = drill_named("showdown")
            hand = Hand(hand.setup, [*hand.log, *map(Show, hand.live)])
        case _:
            drill = opener_drill(hand.street)
    return drill.pose(hand.view(LEARNER), game, hand.setup.rules)
