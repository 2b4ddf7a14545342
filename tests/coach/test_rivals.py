"""The benchmark's players are the ones that it says they are."""

import numpy as np
import pytest

from tests.benchmarks.coach_play import BATCH, coach, duplicate_match
from trainer.stud.rules import Game


def test_a_player_breaks_even_with_itself_on_duplicate_deals():
    player = coach(np.random.default_rng(0))
    won = duplicate_match(Game.STUD, player, player, np.random.default_rng(1), seats=2, deals=BATCH)
    assert won == pytest.approx((0, 0), abs=1e-4)
