"""The two levels of computer player. Neither sees more than its own seat would."""

from enum import StrEnum
from random import Random

from trainer.coach import strategy
from trainer.play.players import choose
from trainer.stud import conditions
from trainer.stud.actions import BettingAction
from trainer.stud.hand import Hand
from trainer.text import Message, msg


class Opponents(StrEnum):
    COACH = "coach"
    EASY = "easy"

    @property
    def label(self) -> Message:
        return msg("Strong opponents") if self is Opponents.COACH else msg("Easy opponents")

    def act(self, hand: Hand, rng: Random) -> BettingAction:
        if self is Opponents.COACH:
            return strategy.act(hand, rng, conditions.Opponents.STRONG)
        legal = hand.legal()
        return choose(hand.view(legal.seat), legal, hand.setup.game, rng)
