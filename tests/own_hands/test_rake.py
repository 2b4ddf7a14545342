"""Reading a rule of rake from the one amount that a hand gives."""

from math import inf
from types import SimpleNamespace

import pytest

from trainer.own_hands.rake import conditions_of_hand
from trainer.stud.conditions import Opponents
from trainer.stud.stakes import Stakes


def rake_read(pot, taken, small_bet=100, currency="USD"):
    """Amounts are in cents."""
    stakes = Stakes.fixed(1, 2, small_bet, 2 * small_bet, cents=True)
    hand = SimpleNamespace(pot=pot, setup=SimpleNamespace(stakes=stakes))
    recorded = SimpleNamespace(
        hand=hand, rake=taken, currency=currency, is_tournament=False, table=None
    )
    return conditions_of_hand(recorded, Opponents.STRONG)[1:]


@pytest.mark.parametrize(
    ("share", "cap", "small_bet"),
    [(0.05, 100, 100), (0.045, 30, 4), (0.035, 300, 400), (0.05, 300, 3000), (0.1, 400, 200)],
)
def test_the_pot_as_played_gets_its_own_rake(share, cap, small_bet):
    for pot in range(small_bet, 40 * small_bet, small_bet // 3):
        taken = min(round(share * pot), cap)
        found_share, found_cap = rake_read(pot, taken, small_bet)
        assert min(found_share * pot, found_cap * small_bet) == pytest.approx(taken, abs=0.99)


def test_under_the_usual_rake_the_size_of_the_pot_changes_nothing():
    assert {rake_read(pot, min(round(pot / 20), 100)) for pot in range(1, 6000, 7)} == {(0.05, 1)}


def test_a_small_share_of_a_large_pot_is_a_cap():
    assert rake_read(60_000, 300, small_bet=3000) == (0.05, 0.1)


def test_a_hand_with_no_rake_is_valued_without():
    assert rake_read(600, 0) == rake_read(15, 0, currency=None) == (0, inf)
