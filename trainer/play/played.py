"""A learner's hand against the computer: dealt and played on until it needs the learner."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from trainer.drills.base import Question
from trainer.histories.phh.lines import format_action, parse_action
from trainer.play.players import choose
from trainer.play.questions import LEARNER, Point, points_at, question_at
from trainer.stud.actions import Action, BettingAction, Deal, DealCommunity, Show
from trainer.stud.cards import DECK
from trainer.stud.hand import Hand
from trainer.stud.options import Legal
from trainer.stud.rules import RULE_SETS, Game
from trainer.stud.stakes import DEFAULT_STAKES, Setup
from trainer.stud.turns import Need

# More than a hand can cost. Nobody is ever all-in, so the best board always opens, as the
# drills say, and there is one pot.
STACK = 100_00


class Record(NamedTuple):
    """All that is kept of a hand. It names no card: they come from the dealer each time."""

    game: str
    rules: str
    players: int
    questions: bool
    bets: Sequence[str] = ()  # everyone's, so that better computer players cannot change the past
    next_point: int = 0  # the questions before it have been answered or passed over


class PlayedHand:
    """`dealer` gives the same generator every time that it is asked for the same purpose."""

    def __init__(self, record: Record, dealer: Callable[[str], Random]) -> None:
        stacks = (STACK,) * record.players
        self.hand = Hand(Setup(Game(record.game), RULE_SETS[record.rules], DEFAULT_STAKES, stacks))
        self._record = record
        self._dealer = dealer
        self._deck = list(DECK)
        dealer("deck").shuffle(self._deck)
        for line in record.bets:
            while self.hand.need is not Need.BET:
                self.hand.act(self._next_action())
            if action := parse_action(line, self.hand.setup):
                self.hand.act(action)
        self._play_on()

    @property
    def record(self) -> Record:
        stakes, log = self.hand.setup.stakes, self.hand.log
        bets = [format_action(each, stakes) for each in log if isinstance(each, BettingAction)]
        return self._record._replace(bets=bets)

    @property
    def is_over(self) -> bool:
        return self.hand.need is Need.OVER

    @property
    def point(self) -> Point | None:
        """Where the hand has stopped for a question."""
        ahead = (point for point in points_at(self.hand) if point >= self._record.next_point)
        return next(ahead, None)

    @property
    def question(self) -> Question | None:
        return None if self.point is None else question_at(self.point, self.hand)

    @property
    def questions_left(self) -> int:
        """If the hand goes to a showdown."""
        asking = self._record.questions and not self.is_over
        return len(Point) - self._record.next_point if asking else 0

    @property
    def legal(self) -> Legal | None:
        """The learner's options, if the hand has stopped for a bet."""
        return self.hand.legal() if self.point is None and not self.is_over else None

    def bet(self, action: BettingAction) -> None:
        self.hand.act(action)
        self._play_on()

    def pass_point(self, point: Point) -> None:
        self._record = self._record._replace(next_point=max(self._record.next_point, point + 1))
        self._play_on()

    def set_questions(self, asking: bool) -> None:
        self._record = self._record._replace(questions=asking)
        self._play_on()

    def _play_on(self) -> None:
        hand = self.hand
        while not self.is_over:
            if (point := self.point) is not None:
                if self._record.questions:
                    return
                self._record = self._record._replace(next_point=point + 1)
            elif hand.need is Need.BET and hand.actor == LEARNER:
                return
            else:
                hand.act(self._next_action())

    def _next_action(self) -> Action:
        hand = self.hand
        if hand.need is Need.COMMUNITY:
            return DealCommunity(self._deck.pop())
        seat = hand.actor
        assert seat is not None
        if hand.need is Need.DEAL:
            return Deal(seat, tuple(self._deck.pop() for _ in range(hand.cards_due)))
        if hand.need is Need.SHOWDOWN:
            return Show(seat)
        mood = self._dealer(f"action {len(hand.log)}")
        return choose(hand.view(seat), hand.legal(), hand.setup.game, mood)
