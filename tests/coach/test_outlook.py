import numpy as np
import pytest

from trainer.coach.masks import WHOLE_DECK, mask_of
from trainer.coach.outlook import matchup, outlook_of
from trainer.odds.equity import equity
from trainer.stud.notation import parse_cards, parse_table
from trainer.stud.rules import Game


def outlooks(game, *hands):
    sets = [np.array([mask_of(parse_cards(hand))], np.uint64) for hand in hands]
    return [outlook_of(game, cards, WHOLE_DECK ^ np.bitwise_or.reduce(sets)) for cards in sets]


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize(
    ("own", "other"),
    [
        ("As Ad 5c", "Ks Kd Qh"),
        ("Ts Td 3c", "Kh 7c 6d"),
        ("2s 3s 4d 5s", "Kh Kd 9c Jc"),
        ("Ah Qh 9h 6h 2c", "Ts Tc 8d 8s 3d"),
    ],
)
def test_a_matchup_is_near_the_equity_of_the_same_cards(game, own, other):
    written = [f"({hand[:5]}){hand[5:]}" for hand in (own, other)]
    exact = equity(parse_table(" / ".join(written)), game, deals=50_000).shares[0]
    assert matchup(*outlooks(game, own, other)).share[0] == pytest.approx(exact, abs=0.06)


def test_three_lows_make_a_low_as_often_as_the_rules_say():
    [outlook] = outlooks(Game.STUD8, "2c 5d 7h")
    assert 1 - outlook.low[0, 0] == pytest.approx(0.4827, abs=1e-4)


def test_a_straight_flush_beats_whatever_trips_may_become():
    found = matchup(*outlooks(Game.STUD, "As Ks Qs Js Ts 2c 2d", "9h 9d 9c 3c"))
    assert found.share[0] > 0.999
