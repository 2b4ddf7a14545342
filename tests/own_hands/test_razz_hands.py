"""Razz hands, from the import to the report."""

import pytest

from tests.own_hands.uploading import address_of, upload
from trainer.coach.kinds import HandKind
from trainer.coach.spots import Choice
from trainer.own_hands.situations import Habit, LaterKind, Situation, later_kind
from trainer.own_hands.wording import habit_words
from trainer.stud.notation import parse_cards
from trainer.stud.rules import Game
from trainer.text import render


@pytest.mark.parametrize(
    ("cards", "kind"),
    [
        ("3c 4c 5c 6c 7c", "made-seven"),
        ("Ac 2d 3h 4s 8c 8d", "made-eight"),
        ("Ac 2d 3h 4s 9c", "made-nine"),
        ("Ac 2d 3h 8s Jd", "four-lows"),
        ("Ac 2d 3h 8s Jd Kd Ks", "made-rough"),
        ("Ac 2d 2h 8s", "three-lows"),
        ("Ac 2d 2h 8s Kd Qc", "no-low"),
    ],
)
def test_a_later_hand_is_sorted_as_a_low(cards, kind):
    assert later_kind(parse_cards(cards), Game.RAZZ) == kind


@pytest.mark.parametrize("holding", [*HandKind, *LaterKind])
def test_every_kind_of_hand_has_words(holding):
    habit = Habit(Game.RAZZ, 5, Situation.FACING_BET, holding, Choice.CALL)
    assert render(habit_words(habit)).startswith("You call a bet on fifth street with ")


def test_a_horse_sessions_razz_hand_is_graded_and_replayed(me):
    upload(me, "mixed-games.txt")
    address = address_of(me, "900011016")
    assert "Seat 3 acts first, showing 10-A." in me.get(f"{address}?step=6").text
    assert me.get(address).has(".decisions li")
