"""From the totals of a learner's decisions to their leaks and their usual figures.

Money is in small bets. Nothing about a decision depends on how its hand came out.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import log, sqrt
from typing import NamedTuple

from trainer.coach.spots import Choice
from trainer.own_hands.situations import Habit, Situation
from trainer.stud.rules import Game
from trainer.stud.stakes import THIRD
from trainer.text import Message, msg

LEAST_CASES = 8  # for a figure to be worth comparing
LEAST_MISTAKES = 3
ROUGH_BELOW = 500  # hands
LEAST_FOR_LUCK = 30  # hands
# A report looks at some hundreds of habits, so a leak must explain the mistakes this many times
# better than chance does. With many cases, that is a little over three standard errors.
_LEAST_ODDS = 200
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
    """Of the graded hands that have a hero, and that are a fair sample of their play."""

    hands: int
    net: float
    net_squared: float
    lost: float
    graded_hands: float  # each counts for the share of its decisions that were graded
    ungraded: int = 0  # decisions
    unsure: int = 0
    left_out: int = 0  # other hands: observed ones, and those that the hero sat out

    def per_hundred(self, lost: float) -> float:
        """Return a loss per 100 hands. What was not graded is not taken for well played."""
        return 100 * lost / self.graded_hands

    @property
    def net_per_hundred(self) -> float:
        return 100 * self.net / self.hands

    @property
    def luck(self) -> float | None:
        """Return how near the result per 100 hands is to its true rate, 19 times in 20."""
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
        usual, mine = self.slips / self.cases + _STRAY_SHARE, self.mistakes / self.cases
        if self.mistakes < LEAST_MISTAKES or mine <= usual:
            return False
        evidence = self.mistakes * log(mine / usual)
        if sound := self.cases - self.mistakes:
            evidence += sound * log((1 - mine) / (1 - usual))
        return evidence > log(_LEAST_ODDS)


class Figure(NamedTuple):
    """How often the learner did something when they could, and the coach in those spots."""

    name: Message
    meaning: Message
    cases: int
    mine: float
    coach: float


class LeakReport(NamedTuple):
    totals: HandTotals
    decisions: int  # graded ones; a posted bring-in is not counted
    leaks: Sequence[Leak]  # the dearest first
    unclear: Sequence[Leak]  # those that could still be chance
    figures: Mapping[Game, Sequence[Figure]]


def report_of(totals: HandTotals, habits: Sequence[HabitTotals]) -> LeakReport:
    leaks = leaks_of(habits)
    by_game = {game: [each for each in habits if each.habit.game is game] for game in Game}
    return LeakReport(
        totals,
        sum(each.cases for each in habits if not _is_posting(each.habit)),
        [leak for leak in leaks if leak.is_clear],
        [leak for leak in leaks if not leak.is_clear],
        {game: _figures(some) for game, some in by_game.items() if some},
    )


def leaks_of(habits: Sequence[HabitTotals]) -> list[Leak]:
    """Return each habit with more mistakes than the coach would make, the dearest first.

    Later streets come up seldom. So where one choice there is a leak with no one kind of hand, but
    is with all kinds together, they are given as one.
    """
    apart = _leaks(habits)
    clear = {leak.habit.with_any_hand for leak in apart if leak.is_clear}
    joined = {
        leak.habit: leak
        for leak in _later_leaks(habits)
        if leak.is_clear and leak.habit not in clear
    }
    found = [leak for leak in apart if leak.habit.with_any_hand not in joined]
    return _dearest_first([*found, *joined.values()])


def costliest_habits(habits: Sequence[HabitTotals]) -> list[Leak]:
    """Return the habits of a few hands, with all kinds of hand together after third street."""
    on_third = _leaks(each for each in habits if each.habit.street == THIRD)
    return _dearest_first([*on_third, *_later_leaks(habits)])


def _dearest_first(leaks: Iterable[Leak]) -> list[Leak]:
    return sorted(leaks, key=lambda leak: (-leak.lost, leak.habit.id))


def _later_leaks(habits: Iterable[HabitTotals]) -> list[Leak]:
    later = (each for each in habits if each.habit.street > THIRD)
    return _leaks(each._replace(habit=each.habit.with_any_hand) for each in later)


def _leaks(habits: Iterable[HabitTotals]) -> list[Leak]:
    by_habit = defaultdict(list)
    for each in habits:
        # A file may not give the bring-in where it was completed, which would skew these shares.
        if each.habit.situation is not Situation.OPENING:
            by_habit[each.habit].append(each)
    leaks = (
        _leak(habit, {choice: by_habit.get(habit.choosing(choice), []) for choice in Choice})
        for habit in by_habit
    )
    return [leak for leak in leaks if leak.mistakes > leak.slips]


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
