import numpy as np
import pytest

from tests.tools.benchmarks import coach_low_stakes as facts
from trainer.stud.conditions import TableKind
from trainer.stud.rules import Game


@pytest.mark.parametrize("game", Game)
def test_the_players_fold_call_and_raise_about_as_often_as_real_ones(game):
    rates = facts.third_street_rates(game, 1000)
    assert np.abs(np.subtract(rates, facts.OBSERVED)).max() < 0.09


def test_the_usual_advice_holds_against_a_kings_completion():
    spots = list(facts.facing_a_king(TableKind.LOW_STAKES_RAKE, 1000))
    assert np.mean(facts.raising_middle_pairs(spots)) < 0.1
    assert np.mean(facts.calling_live_flush_draws(spots)) < 0.15
