"""Sorting a decision by the betting that was faced and the kind of hand that was held.

These ids are stored with graded hands: after changing what they mean, raise `grading.METHOD`.
"""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from math import inf
from typing import NamedTuple, Self, TypeAlias

from trainer.coach.kinds import HandKind, kind_of
from trainer.coach.spots import Choice, Spot
from trainer.drills.base import Skill
from trainer.drills.catalog.later_street.sorting import street_skill
from trainer.drills.shared.decisions.books import book_for
from trainer.drills.shared.decisions.scene import Scene
from trainer.drills.shared.decisions.skills import Topic, skill_for
from trainer.stud.cards import Card
from trainer.stud.high import STRAIGHTS, Category, rank_high
from trainer.stud.low import lowest_cards
from trainer.stud.rules import Game
from trainer.stud.stakes import SEVENTH, THIRD, Street
from trainer.stud.starts import Start


class Situation(StrEnum):
    OPENING = "opening"  # the worst door card, which must bring it in or complete
    FIRST_IN = "first-in"
    STEALING = "stealing"
    JOINING = "joining-callers"
    FACING_COMPLETION = "facing-completion"
    DEFENDING = "defending-bring-in"
    FACING_TWO_BETS = "facing-two-bets"
    # After third street.
    UNBET = "unbet"
    FACING_BET = "facing-bet"

    @property
    def is_uncompleted(self) -> bool:
        """Whether the bring-in has been posted, and nobody has completed it."""
        return self in (Situation.FIRST_IN, Situation.STEALING, Situation.JOINING)


class LaterKind(StrEnum):
    """What a hand is after third street."""

    TRIPS_OR_BETTER = "trips-or-better"
    MADE_LOW = "made-low"
    TWO_PAIR = "two-pair"
    PAIR_AND_DRAW = "pair-and-draw"
    ONE_PAIR = "one-pair"
    DRAW = "draw"
    NO_PAIR = "no-pair"
    # Where only the low plays.
    MADE_SEVEN = "made-seven"
    MADE_EIGHT = "made-eight"
    MADE_NINE = "made-nine"
    FOUR_LOWS = "four-lows"
    MADE_ROUGH = "made-rough"
    THREE_LOWS = "three-lows"
    NO_LOW = "no-low"
    ANY = "any"  # never stored: all of the others together


Holding: TypeAlias = HandKind | LaterKind


class Habit(NamedTuple):
    """One way to play one kind of hand in one situation."""

    game: Game
    street: Street
    situation: Situation
    holding: Holding
    choice: Choice

    @classmethod
    def of(cls, spot: Spot, choice: Choice) -> Self:
        return cls(spot.game, spot.street, _situation(spot), _holding(spot), choice)

    @property
    def id(self) -> str:
        return ".".join(map(str, self))

    @property
    def pattern(self) -> str:
        """Return a pattern for the ids of the stored habits that it stands for; * is any text."""
        return self.id.replace(f".{LaterKind.ANY}.", ".*.")

    @classmethod
    def named(cls, habit_id: str) -> Self:
        """Return the habit with that id, or raise ValueError."""
        game, street, situation, holding, choice = habit_id.split(".")
        if not THIRD <= int(street) <= SEVENTH:
            raise ValueError(habit_id)
        if (int(street) > THIRD) != (situation in (Situation.UNBET, Situation.FACING_BET)):
            raise ValueError(habit_id)
        kinds = HandKind if int(street) == THIRD else LaterKind
        return cls(Game(game), int(street), Situation(situation), kinds(holding), Choice(choice))

    @property
    def skill(self) -> Skill | None:
        """Return the skill that drills it. What the bring-in opens for has none."""
        if self.street > THIRD:
            return street_skill(self.street, self.situation is Situation.FACING_BET)
        if self.situation is Situation.OPENING:
            return None
        return skill_for(Topic(self.situation), self.game)

    @property
    def with_any_hand(self) -> Self:
        return self._replace(holding=LaterKind.ANY)

    def shares_spots_with(self, other: Self) -> bool:
        """Whether that stored habit is this one, or another choice in the same spots."""
        return self in (other.choosing(self.choice), other.with_any_hand.choosing(self.choice))

    def choosing(self, choice: Choice) -> Self:
        return self._replace(choice=choice)


def _situation(spot: Spot) -> Situation:
    if spot.street > THIRD:
        return Situation.FACING_BET if spot.to_call else Situation.UNBET
    if not spot.turns:
        return Situation.OPENING
    return Situation(book_for(Scene.of(spot)).topic)


def _holding(spot: Spot) -> Holding:
    cards = (*spot.hole, *spot.boards[spot.seat - 1])
    if spot.street == THIRD:
        return kind_of(Start(*cards), spot.game)
    return later_kind(cards, spot.game)


def later_kind(cards: Sequence[Card], game: Game) -> LaterKind:
    """Return the first kind of hand that these cards fit."""
    return _high_kind(cards, game) if game.high else _low_kind(cards)


def _low_kind(cards: Sequence[Card]) -> LaterKind:
    values = sorted({card.rank.ace_low for card in cards})
    top, lows, to_come = (
        values[4] if values[4:] else inf,
        len(lowest_cards(cards)),
        SEVENTH - len(cards),
    )
    fitting = {
        LaterKind.MADE_SEVEN: top <= 7,
        LaterKind.MADE_EIGHT: top <= 8,
        LaterKind.MADE_NINE: top <= 9,
        LaterKind.FOUR_LOWS: lows == 4 and to_come >= 1,
        LaterKind.MADE_ROUGH: top <= 11,
        LaterKind.THREE_LOWS: lows == 3 and to_come >= 2,
    }
    return next((kind for kind, fits in fitting.items() if fits), LaterKind.NO_LOW)


def _high_kind(cards: Sequence[Card], game: Game) -> LaterKind:
    category = rank_high(cards).category
    if category >= Category.TRIPS:
        return LaterKind.TRIPS_OR_BETTER
    if game.low_of(cards):
        return LaterKind.MADE_LOW
    if category is Category.TWO_PAIR:
        return LaterKind.TWO_PAIR
    draws = len(cards) < SEVENTH and _has_draw(cards, game)
    if category is Category.PAIR:
        return LaterKind.PAIR_AND_DRAW if draws else LaterKind.ONE_PAIR
    return LaterKind.DRAW if draws else LaterKind.NO_PAIR


def _has_draw(cards: Sequence[Card], game: Game) -> bool:
    """Whether there are four to a flush or a low, or to a straight that two ranks would fill."""
    ranks = {card.rank for card in cards}
    gaps = (set(run) - ranks for run in STRAIGHTS)
    fillers = {rank for gap in gaps if len(gap) == 1 for rank in gap}
    return (
        max(Counter(card.suit for card in cards).values()) == 4
        or len(fillers) >= 2
        or (game.splits_pot and len(lowest_cards(cards)) == 4)
    )
