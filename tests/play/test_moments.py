"""Stepping through recorded hands."""

from itertools import groupby

import pytest

from tests.stud.play import HANDS
from trainer.histories.phh import read_phh, write_phh
from trainer.play.moments import PAYING, moments, recorder_of
from trainer.resources import DATA
from trainer.stud.notation import format_cards
from trainer.text import render

WORKED = DATA / "hands" / "worked-hand.phh"
LEGAL = sorted(path for path in HANDS.glob("*.phh") if not path.stem.startswith("refused"))


@pytest.mark.parametrize("path", [WORKED, *LEGAL], ids=lambda path: path.stem)
def test_no_chip_is_lost_on_the_way_to_the_recorded_stacks(path):
    hand, _, recorded = read_phh(path.read_bytes())
    steps = moments(hand)
    assert {sum(step.stacks.values()) + step.pot for step in steps} == {sum(hand.setup.stacks)}
    assert tuple(map(hand.setup.stakes.amount, steps[-1].stacks.values())) == recorded
    pots = [step.pot for step in steps if step.stage is not PAYING]
    assert pots == sorted(pots)
    stages = [render(stage) for stage, _ in groupby(step.stage for step in steps)]
    assert len(stages) == len(set(stages))


def test_cards_that_are_shown_all_in_make_no_second_showdown():
    hand = read_phh(
        "variant = 'F7S'\nantes = [1, 1]\nbring_in = 3\nsmall_bet = 10\nbig_bet = 20\n"
        "starting_stacks = [11, 11]\nactions = ['d dh p1 2d3d2c', 'd dh p2 AhAdAs', 'p1 cbr 10',"
        " 'p2 cc', 'p1 sm 2d3d2c', 'p2 sm AhAdAs', 'd dh p1 7c', 'd dh p2 Ks', 'd dh p1 8c',"
        " 'd dh p2 Qs', 'd dh p1 9h', 'd dh p2 4s', 'd dh p1 Jc', 'd dh p2 5h',"
        " 'p2 sm AhAdAsKsQs4s5h', 'p1 sm 2d3d2c7c8c9hJc']"
    ).hand
    stages = [render(stage) for stage, _ in groupby(step.stage for step in moments(hand))]
    assert stages[-3:] == ["Seventh street", "Showdown", "Paying the pot"] and len(stages) == 7


def test_the_worked_hand_step_by_step():
    steps = moments(read_phh(WORKED.read_bytes()).hand)
    assert [step.actor for step in steps[:8]] == [3, 4, 1, 2, 3, 4, None, 2]
    assert [step.pot for step in steps[:7]] == [100, 200, 300, 300, 600, 600, 800]
    assert {seat: bet.total for seat, bet in steps[4].bets.items()} == {
        3: 100,
        4: 100,
        1: 0,
        2: 300,
    }
    assert render(steps[-1].sentence) == "Seat 2 wins 48.00 with a straight, ace high."
    assert (format_cards(steps[-1].playing), steps[-1].won) == ("Ad Kd Qs Jc Th", {2: 4800})


def test_a_seat_sees_other_down_cards_only_once_they_are_shown():
    steps = moments(read_phh(WORKED.read_bytes()).hand, seen_by=1)
    assert [len(step.table.seats[2].known) for step in steps[-6:-2]] == [4, 4, 7, 7]
    assert format_cards(steps[-1].table.seats[3].known) == "4d"


def test_a_hand_recorded_from_one_seat_is_seen_from_there():
    recorded = read_phh(write_phh(read_phh(WORKED.read_bytes()).hand, seen_by=2)).hand
    first = moments(recorded, recorder_of(recorded))[0]
    assert [len(held.known) for held in first.table.holdings] == [1, 3, 1, 1]
