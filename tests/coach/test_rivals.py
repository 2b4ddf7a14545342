"""The benchmark's players are the ones that it says they are."""

from types import SimpleNamespace

import numpy as np
import pytest

from tests.benchmarks.coach_play import BATCH, coach, duplicate_match
from tests.benchmarks.coach_rivals import MOOD, easy_choices
from tests.coach.engine_hands import DealtHand
from trainer.coach.hands import choice_of
from trainer.coach.simulator import Tables, random_deals
from trainer.coach.spots import Choice
from trainer.play.players import choose
from trainer.stud.rules import Game


def in_mood(share):
    return SimpleNamespace(uniform=lambda least, most: share * most)


@pytest.mark.parametrize("game", Game)
def test_the_easy_players_choose_as_they_do_at_the_table(game):
    rng = np.random.default_rng(1)
    deals = random_deals(rng, 200)
    tables = Tables(game, deals)
    dealt = [DealtHand.like(game, deals, table) for table in range(200)]
    for acting in tables.turns():
        shares = rng.uniform(-1, 1, len(acting))
        choices = easy_choices(tables, acting, shares * MOOD)
        for table, share, choice in zip(acting, shares, choices, strict=True):
            hand = dealt[table].hand
            action = choose(hand.view(hand.actor), hand.legal(), game, in_mood(share))
            assert choice_of(action) is list(Choice)[choice]
            dealt[table].act(action)
        tables.play(acting, choices)


def test_a_player_breaks_even_with_itself_on_duplicate_deals():
    player = coach(np.random.default_rng(0))
    won = duplicate_match(Game.STUD, player, player, np.random.default_rng(1), seats=2, deals=BATCH)
    assert won == pytest.approx((0, 0), abs=1e-4)
