"""Sorting decisions, and telling a leak from chance."""

import pytest

from trainer.coach.spots import Choice
from trainer.own_hands.report import Example, HabitTotals, HandTotals, costliest_habits, report_of
from trainer.own_hands.situations import Habit, later_kind
from trainer.own_hands.wording import session_words
from trainer.stud.notation import parse_cards
from trainer.stud.rules import Game
from trainer.text import render

HANDS = HandTotals(hands=1000, net=0, net_squared=0, lost=0, graded_hands=1000)


def totals(habit, cases, mistakes=0, lost=0, slip=0.01):
    coach = {Choice.FOLD: 0.9 * cases, Choice.CALL: 0.1 * cases, Choice.RAISE: 0}
    example = Example(lost, 1, "")
    habit = Habit.named(f"stud.3.{habit}")
    return HabitTotals(habit, True, cases, mistakes, 0, lost, coach, slip * cases, example)


def test_leaks_are_ranked_by_what_they_lose_and_not_by_how_often():
    found = report_of(
        HANDS,
        [
            totals("first-in.nothing.call", 100, mistakes=100, lost=15),
            totals("stealing.split-pair.fold", 10, mistakes=10, lost=20),
            totals("stealing.split-pair.raise", 30),
        ],
    )
    assert [leak.lost for leak in found.leaks] == [20, 15]
    assert found.leaks[0].cases == 40 and found.leaks[0].mine[Choice.FOLD] == 0.25
    entering, completing, stealing, folding = found.figures[Game.STUD]
    assert (entering.mine, completing.mine, stealing.mine) == (130 / 140, 30 / 140, 0.75)
    assert (entering.coach, folding.cases) == (pytest.approx(0.1), 0)


@pytest.mark.parametrize(
    ("cases", "mistakes", "slip", "clear", "unclear"),
    [
        (20, 8, 0.01, 1, 0),
        (4, 4, 0.01, 1, 0),
        (2, 2, 0.01, 0, 1),
        (20, 3, 0.01, 0, 1),
        (20, 2, 0.01, 0, 1),
        (1000, 60, 0.05, 0, 1),
        (1000, 40, 0.05, 0, 0),
    ],
)
def test_a_leak_must_stand_out_from_the_coachs_own_slips(cases, mistakes, slip, clear, unclear):
    found = report_of(HANDS, [totals("first-in.nothing.call", cases, mistakes, 9, slip)])
    assert (len(found.leaks), len(found.unclear)) == (clear, unclear)


@pytest.mark.parametrize(
    ("folds", "raises", "words"),
    [(2, 1, "You called too much"), (1, 2, "You raised too little")],
)
def test_a_sessions_bad_calls_are_named_for_what_was_better(folds, raises, words):
    coach = {Choice.FOLD: folds, Choice.CALL: 1, Choice.RAISE: raises}
    habit = Habit.named("razz.5.facing-bet.made-nine.call")
    [leak] = costliest_habits([HabitTotals(habit, False, 4, 3, 0, 3, coach, 0, Example(1, 1, ""))])
    assert render(session_words(leak)) == f"{words} on fifth street"


def test_luck_is_two_standard_errors_of_the_result():
    coin_flips = HandTotals(hands=10_000, net=0, net_squared=10_000, lost=0, graded_hands=1000)
    assert coin_flips.luck == pytest.approx(1.96, abs=0.001)
    assert coin_flips._replace(hands=10).luck is None


@pytest.mark.parametrize(
    ("cards", "game", "kind"),
    [
        ("9s 8d 7h 6c", "stud", "draw"),
        ("9s 8d 7h 5c", "stud", "no-pair"),
        ("As Ks 7s 2s Ad", "stud", "pair-and-draw"),
        ("As Ks 7s 2s Ad 9h Jc", "stud", "one-pair"),
        ("As 2d 7h 8c Kd", "stud", "no-pair"),
        ("As 2d 7h 8c Kd", "stud8", "draw"),
        ("As 2d 7h 8c 4d Ad", "stud8", "made-low"),
        ("As Ad 7h 7c", "stud", "two-pair"),
        ("As 2d 3h 4c 5d", "stud8", "trips-or-better"),
    ],
)
def test_later_hands_are_sorted_by_what_they_make(cards, game, kind):
    assert later_kind(parse_cards(cards), Game(game)) == kind
