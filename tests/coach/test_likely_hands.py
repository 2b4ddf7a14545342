"""What the cards in view allow is certain, whatever the players' strategy is."""

import numpy as np
import pytest

from trainer.coach.games import profile_of
from trainer.coach.hands import spot_of
from trainer.coach.likely_hands import equity_against_all, stages_of
from trainer.coach.masks import mask_of
from trainer.coach.strategy import estimate
from trainer.coach.values import Result
from trainer.stud.notation import parse_cards, parse_table
from trainer.stud.rules import STANDARD, Game
from trainer.stud.written_betting import learners_turn

# The learner has a pair. The opponent's four ranks make a pair at worst, and a lower one.
DEAD_CALL = (
    "(Qs Qd) Kh calls Ks calls Jc calls Jd calls (9h) / "
    "7c completes 2h bets 4d bets Tc bets (??) bets"
)
LOCK = (
    "(As 2d) 3h completes 4s bets 5c bets 5d checks (Kh) / "
    "9c calls 8h calls 7d calls 6c checks (??) bets"
)


def spot_at(notation, game):
    table = parse_table(notation)
    return spot_of(learners_turn(table, game, STANDARD).hand(), table.conditions)


@pytest.mark.parametrize(
    ("game", "cards", "strength"),
    [
        (Game.STUD, "9c Td Jh", "draw"),
        (Game.STUD, "9c Td Jh Ks", "nothing"),
        (Game.STUD, "2c 5c 9c Kc Kd", "big-pair"),
        (Game.STUD, "9c 9d Ah", "small-pair"),
        (Game.STUD, "2c 5c 9c Kc 3d 7h Js", "nothing"),
        (Game.STUD, "2c 2d 2h 9c 9d", "straight-up"),
        (Game.STUD8, "2c 3d 7h 8s Kd", "low-draw"),
        (Game.STUD8, "Ac 2d 3h 4s 5d", "both-ways"),
        (Game.STUD8, "Ac 2d 3h 4s 8d 8c", "made-low"),
        (Game.RAZZ, "Ac 2d 2h 8s", "three-lows"),
        (Game.RAZZ, "Ac 2d 3h 8s Jd", "four-lows"),
        (Game.RAZZ, "Ac 2d 3h 8s Jd Kd Ks", "rough"),
        (Game.RAZZ, "3c 4c 5c 6c 7c", "seven"),
    ],
)
def test_hands_are_named_as_players_name_them(game, cards, strength):
    held = parse_cards(cards)
    fits = profile_of(game).strengths(np.array([mask_of(held)], np.uint64), len(held))
    assert ["nothing", *(name for name, fit in fits.items() if fit[0])][-1] == strength


def test_a_paired_board_rules_out_less_than_a_pair_from_that_card_on():
    spot = spot_at("(Js 6d) Jh completes 4c calls 9d / 2c calls Kh bets Kd bets", Game.STUD)
    stages = stages_of(spot, 2)
    assert [(stage.street, len(stage.choices)) for stage in stages] == [
        *((3, 0), (3, 2), (4, 0), (4, 1), (5, 0), (5, 1))
    ]
    assert all(sum(stage.chances.values()) == pytest.approx(1) for stage in stages)
    # Of the 1,128 pairs of hole cards that are left, three are both twos.
    assert stages[0].chances["trips"] == pytest.approx(3 / 1128)
    assert stages[3].chances["nothing"] > 0
    assert stages[4].chances["nothing"] == stages[5].chances["small-pair"] == 0


@pytest.mark.parametrize("opponents", ["strong", "low-stakes"])
def test_a_razz_call_that_cannot_beat_the_board_loses_the_bet(opponents):
    spot = spot_at(f"{DEAD_CALL} | opponents {opponents}", Game.RAZZ)
    assert equity_against_all(spot).share == 0
    assert estimate(spot).of["call"] == pytest.approx(-2, abs=0.05)
    assert estimate(spot).result("call") is Result.WRONG


def test_a_wheel_against_a_board_that_cannot_tie_it_wins_the_pot():
    spot = spot_at(LOCK, Game.RAZZ)
    assert equity_against_all(spot) == (1, 1, 0)
    assert estimate(spot).of["call"] == pytest.approx(spot.pot, abs=0.01)
    assert estimate(spot).best == "raise"
    assert stages_of(spot, 2)[-1].chances["four-lows"] == 0
