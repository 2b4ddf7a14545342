"""The best-hand and showdown drills, against an outside evaluator."""

from itertools import combinations
from random import Random

import pytest
from phevaluator import evaluate_cards

from trainer.drills.dealing import deal_drill
from trainer.drills.registry import drill_named
from trainer.drills.widgets import WinningSeats
from trainer.stud.notation import format_cards, parse_table
from trainer.stud.rules import STANDARD, Game
from trainer.text import InputError, render

BEST_HAND, SHOWDOWN = drill_named("best-hand"), drill_named("showdown")
QUARTERED = "Ad 2d 3h 4c 7d Jc Qd / Ks Kh Kd 9c Td 9d 2h / Ac 2s 4s 3s 7h Jh Qc"


def strength(cards):
    return -evaluate_cards(*[card.code for card in cards])


def stud_side(drill):
    return drill.sides[0]


def dealt(drill, count):
    rng = Random(5)
    return [deal_drill(drill, rng, stud_side(drill).GAMES, STANDARD) for _ in range(count)]


def subsets(seats):
    return [some for size in range(len(seats) + 1) for some in combinations(seats, size)]


def test_any_five_as_strong_as_the_seven_are_right_and_others_are_explained():
    found = set()
    for question in dealt(BEST_HAND, 300):
        cards = question.table.playable(1)
        for five in combinations(cards, 5):
            grade = BEST_HAND.grade(question, format_cards(five))
            assert (grade.verdict == "right") == (strength(five) == strength(cards))
            found.add(grade.mistake and grade.mistake.id)
    assert found == {None, *[mistake.id for mistake in stud_side(BEST_HAND).MISTAKES]}


def test_only_the_winners_are_right_and_any_other_pick_is_explained():
    found = set()
    for question in dealt(SHOWDOWN, 120):
        seats, answer = list(question.table.live), SHOWDOWN.answer(question)
        strengths = {seat: strength(question.table.playable(seat)) for seat in seats}
        assert answer["high"] == [s for s in seats if strengths[s] == max(strengths.values())]
        for high in subsets(seats)[1:]:
            for low in subsets(seats) if question.game is Game.STUD8 else [()]:
                grade = SHOWDOWN.grade(question, WinningSeats.response(high, low))
                right = {"high": list(high), "low": list(low)} == answer
                assert (grade.verdict == "right") == right
                assert right or render(grade.note).endswith(".")
                found.add(grade.mistake and grade.mistake.id)
    assert found == {None, *[mistake.id for mistake in stud_side(SHOWDOWN).MISTAKES]}


@pytest.mark.parametrize(
    ("table", "said"),
    [
        (QUARTERED, "25% to seat 1, 50% to seat 2 and 25% to seat 3"),
        ("Ac 2d 3h 4s 7c 7d 7h / As 2s 3d 4d 7s Kh Qc", "75% to seat 1 and 25% to seat 2"),
        ("Ac 2d 3h 4s 5c Kd Kh / Qs Qh Qd 9c 8d 2h 3c", "Seat 1 scoops"),
        ("8c 7d 3h 2s Ac Kd Kh / 8s 6h 5d 4c 3d Qh Jc", "difference is 6♥ against 7♦"),
        ("Ac 2d 3h 4s Kd Kh / 9c folded / Qs Qh 9d 8d 2h 3c | board 6h", "the low 6♥ 4♠ 3♥ 2♦ A♣"),
    ],
)
def test_a_hi_lo_explanation_says_how_the_pot_goes(table, said):
    explanation = SHOWDOWN.explain(SHOWDOWN.pose(parse_table(table), Game.STUD8))
    assert said in render([explanation.headline, *explanation.reasons])


def test_winners_may_be_sent_in_any_order():
    question = SHOWDOWN.pose(parse_table(QUARTERED), Game.STUD8)
    sent = ["low-3", "high-2", "low-1", "low-3"]
    assert SHOWDOWN.read_response(question, sent) == "high-2 low-1 low-3"


@pytest.mark.parametrize("sent", [[], ["high-4"], ["high-2", "low-1"], ["2"], ["high-x"]])
def test_a_high_only_showdown_takes_only_its_own_seats_for_high(sent):
    with pytest.raises(InputError):
        SHOWDOWN.read_response(SHOWDOWN.pose(parse_table(QUARTERED)), sent)
