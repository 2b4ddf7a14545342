"""From the totals of a learner's decisions to their leaks and their usual figures.

Money is in small bets. Nothing about a decision depends on how its hand came out.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from trainer.coach.spots import Choice
from trainer.leaks.situations import Habit, Situation
from trainer.stud.rules import Game
from trainer.text import Message, msg

LEAST_CASES = 8  # for a leak, or for a figure to be worth comparing
LEAST_MISTAKES = 3
ROUGH_BELOW = 500  # hands
LEAST_FOR_LUCK = 30  # hands
# A report looks at some hundreds of habits, so each must stand out by more than the usual two.
_STANDARD_ERRORS = 3
_STRAY_SHARE = 0.01  # of mistakes, which anyone makes without its being a habit


class Example(NamedTuple):
    lost: float
    hand_id: int
    cards: str


class HabitTotals(NamedTuple):
    """The decisions in which a learner followed a habit. First chances to fold are apart."""

    habit: Habit
    is_first: bool
    cases: int
    mistakes: int
    won_anyway: int  # mistakes in hands that were won
    lost: float
    coach: Mapping[Choice, float]  # how many times it would make each choice, on average
    slips: float  # and how many mistakes
    dearest: Example


class HandTotals(NamedTuple):
    """Of the graded hands that have a hero."""

    hands: int
    net: float
    net_squared: float
    lost: float
    ungraded: int

    def per_hundred(self, amount: float) -> float:
        return 100 * amount / self.hands

    @property
    def luck(self) -> float | None:
        """How far the result per 100 hands stays from its true rate, 19 times in 20."""
        if self.hands < LEAST_FOR_LUCK:
            return None
        variance = max(0, self.net_squared - self.net**2 / self.hands) / (self.hands - 1)
        return 100 * 1.96 * sqrt(variance / self.hands)


class Leak(NamedTuple):
    habit: Habit
    cases: int  # of the situation and holding, whatever was chosen
    mistakes: int
    won_anyway: int
    lost: float
    mine: Mapping[Choice, float]  # the share of each choice
    coach: Mapping[Choice, float]
    slips: float
    dearest: Example

    @property
    def is_clear(self) -> bool:
        """Whether it is too frequent to be the stray mistakes of someone who plays well."""
        if self.cases < LEAST_CASES or self.mistakes < LEAST_MISTAKES:
            return False
        usual = min(1, self.slips / self.cases + _STRAY_SHARE)
        spread = sqrt(self.cases * usual * (1 - usual))
        return self.mistakes - 1 > self.cases * usual + _STANDARD_ERRORS * spread


class Figure(NamedTuple):
    """How often the learner did something when they could, and the coach in those spots."""

    name: Message
    meaning: Message
    cases: int
    mine: float
    coach: float


class Report(NamedTuple):
    totals: HandTotals
    decisions: int  # graded ones; a posted bring-in is not counted
    leaks: Sequence[Leak]  # the dearest first
    unclear: Sequence[Leak]  # those with too few cases to tell
    figures: Mapping[Game, Sequence[Figure]]


def report_of(totals: HandTotals, habits: Sequence[HabitTotals]) -> Report:
    leaks = leaks_of(habits)
    by_game = {game: [each for each in habits if each.habit.game is game] for game in Game}
    return Report(
        totals,
        sum(each.cases for each in habits if not _is_posting(each.habit)),
        [leak for leak in leaks if leak.is_clear],
        [leak for leak in leaks if not leak.is_clear],
        {game: _figures(some) for game, some in by_game.items() if some},
    )


def leaks_of(habits: Iterable[HabitTotals]) -> list[Leak]:
    """Every habit that has more mistakes than the coach would make, the dearest first."""
    by_habit = defaultdict(list)
    for each in habits:
        # A file may not give the bring-in where it was completed, which would skew these shares.
        if each.habit.situation is not Situation.OPENING:
            by_habit[each.habit].append(each)
    leaks = (
        _leak(habit, {choice: by_habit.get(habit.choosing(choice), []) for choice in Choice})
        for habit in by_habit
    )
    found = [leak for leak in leaks if leak.mistakes > leak.slips]
    return sorted(found, key=lambda leak: (-leak.lost, leak.habit.id))


def _leak(habit: Habit, by_choice: Mapping[Choice, Sequence[HabitTotals]]) -> Leak:
    own, alike = by_choice[habit.choice], [each for some in by_choice.values() for each in some]
    cases = _cases(alike)
    return Leak(
        habit,
        cases,
        mistakes=sum(each.mistakes for each in own),
        won_anyway=sum(each.won_anyway for each in own),
        lost=sum(each.lost for each in own),
        mine={choice: _cases(some) / cases for choice, some in by_choice.items()},
        coach={choice: sum(each.coach[choice] for each in alike) / cases for choice in Choice},
        slips=sum(each.slips for each in alike),
        dearest=max(each.dearest for each in own),
    )


def _cases(habits: Iterable[HabitTotals]) -> int:
    return sum(each.cases for each in habits)


def _is_posting(habit: Habit) -> bool:
    return habit.situation is Situation.OPENING and habit.choice is Choice.CALL


class _Usual(NamedTuple):
    name: Message
    meaning: Message
    applies: Callable[[HabitTotals], bool]
    choices: tuple[Choice, ...]


_USUAL_FIGURES = (
    _Usual(
        msg("Entering"),
        msg("Calling or raising at your first chance to fold"),
        lambda each: each.is_first,
        (Choice.CALL, Choice.RAISE),
    ),
    _Usual(
        msg("Completing"),
        msg("When nobody has completed yet"),
        lambda each: each.habit.situation.is_uncompleted,
        (Choice.RAISE,),
    ),
    _Usual(
        msg("Stealing"),
        msg("Completing first in, with at most three opponents left"),
        lambda each: each.habit.situation is Situation.STEALING,
        (Choice.RAISE,),
    ),
    _Usual(
        msg("Folding the bring-in"),
        msg("When you posted it, and someone completed"),
        lambda each: each.habit.situation is Situation.DEFENDING,
        (Choice.FOLD,),
    ),
)


def _figures(habits: Sequence[HabitTotals]) -> list[Figure]:
    figures = []
    for name, meaning, applies, choices in _USUAL_FIGURES:
        alike = list(filter(applies, habits))
        mine = _cases(each for each in alike if each.habit.choice in choices)
        coach = sum(each.coach[choice] for each in alike for choice in choices)
        cases = _cases(alike)
        figures.append(Figure(name, meaning, cases, mine / (cases or 1), coach / (cases or 1)))
    return figures
