"""A learner's hand against the computer: dealt and played on until it needs the learner."""

from collections import deque
from collections.abc import Callable, Sequence
from datetime import datetime
from random import Random
from typing import NamedTuple, Self

from trainer.coach import strategy
from trainer.drills.base import Question
from trainer.histories.phh.lines import format_action, parse_action
from trainer.histories.phh.write import actions_seen
from trainer.histories.records import Recorded, players_of
from trainer.play.questions import LEARNER, Point, points_at, question_at
from trainer.stud.actions import Action, BettingAction, Deal, DealCommunity, Show
from trainer.stud.cards import DECK
from trainer.stud.conditions import Conditions, TableKind
from trainer.stud.hand import Hand
from trainer.stud.notation import format_cards, parse_cards
from trainer.stud.options import Legal
from trainer.stud.rules import RULE_SETS, Game
from trainer.stud.stakes import DEFAULT_STAKES, FIFTH, THIRD, Chips, Setup, Stakes
from trainer.stud.turns import Need

# In small bets, and more than a hand can cost. Nobody is ever all-in, so the best board always
# opens, as the drills say, and there is one pot.
STACK = 50


class Record(NamedTuple):
    """All that is kept of a hand. Reading it back needs no shuffle and no computer player."""

    game: str
    rules: str
    players: int
    questions: bool
    opponents: str  # a TableKind
    stakes: Sequence[Chips]  # the ante, bring-in, small bet and big bet
    stack: Chips
    deck: str  # the cards not dealt yet, the next one first
    actions: Sequence[str] = ()  # every deal, bet and show, as PHH writes them
    next_point: int = 0  # the questions before it have been answered or passed over
    cents: bool = True  # whether a chip is a hundredth
    session: str = ""  # the id of the session's first hand; empty in that hand itself
    number: int = 1  # in its session
    rotates: bool = False  # whether the next hand is of the next game
    dealt_at: str = ""  # on the learner's clock; earlier releases did not note it

    @classmethod
    def shuffled(
        cls,
        game: str,
        rules: str,
        players: int,
        questions: bool,
        opponents: str,
        rng: Random,
        stakes: Stakes = DEFAULT_STAKES,
    ) -> Self:
        deck = list(DECK)
        rng.shuffle(deck)
        stack, undealt = STACK * stakes.limit(THIRD).most, format_cards(reversed(deck))
        chosen = game, rules, players, questions, opponents
        return cls(*chosen, sizes_of(stakes), stack, undealt, cents=stakes.cents)

    @property
    def next_game(self) -> Game:
        games = list(Game)
        return games[(games.index(Game(self.game)) + self.rotates) % len(games)]

    @property
    def conditions(self) -> Conditions:
        return TableKind(self.opponents).conditions

    @property
    def setup(self) -> Setup:
        stakes, stacks = Stakes.fixed(*self.stakes, cents=self.cents), (self.stack,) * self.players
        return Setup(Game(self.game), RULE_SETS[self.rules], stakes, stacks)


def sizes_of(stakes: Stakes) -> list[Chips]:
    return [stakes.ante, stakes.bring_in, stakes.limit(THIRD).most, stakes.limit(FIFTH).most]


class PlayedHand:
    """`rng_for` gives the same generator every time that it is asked for the same purpose."""

    def __init__(self, record: Record, rng_for: Callable[[str], Random]) -> None:
        setup = record.setup
        actions = (parse_action(line, setup) for line in record.actions)
        self.hand = Hand(setup, filter(None, actions))
        self._record = record
        self._rng_for = rng_for
        self._deck = deque(parse_cards(record.deck))
        self._play_on()

    @property
    def record(self) -> Record:
        actions = [format_action(each, self.hand.setup.stakes) for each in self.hand.log]
        return self._record._replace(deck=format_cards(self._deck), actions=actions)

    @property
    def bets(self) -> list[BettingAction]:
        return [each for each in self.hand.log if isinstance(each, BettingAction)]

    @property
    def is_over(self) -> bool:
        return self.hand.need is Need.OVER

    @property
    def is_out(self) -> bool:
        """Whether the learner has nothing more to decide. Questions may still be waiting."""
        return self.is_over or LEARNER not in self.hand.live

    def recorded(self, identity: str) -> Recorded:
        """Return the whole hand, with only the cards that the learner sees. They must be out."""
        record, whole = self._record, self.hand
        if not self.is_over:
            whole = PlayedHand(self.record._replace(questions=False), self._rng_for).hand
        assert whole.settlement
        hand, seats = Hand(whole.setup, actions_seen(whole, LEARNER)), list(whole.stacks)
        won = {seat: whole.settlement.stacks[seat - 1] - left for seat, left in hand.stacks.items()}
        return Recorded(
            str(record.number),
            identity,
            hand,
            players_of(hand, seats, [""] * len(seats), won),
            LEARNER,
            rake=0,
            played_at=datetime.fromisoformat(record.dealt_at) if record.dealt_at else None,
            seen=(LEARNER,),
            table=TableKind(record.opponents),
        )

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
            return DealCommunity(self._deck.popleft())
        seat = hand.actor
        assert seat is not None
        if hand.need is Need.DEAL:
            return Deal(seat, tuple(self._deck.popleft() for _ in range(hand.cards_due)))
        if hand.need is Need.SHOWDOWN:
            return Show(seat)
        rng = self._rng_for(f"action {len(hand.log)}")
        return strategy.act(hand, rng, self._record.conditions.opponents)
