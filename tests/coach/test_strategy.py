import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from tests.benchmarks.coach_cases import spot_at
from tests.coach.engine_hands import DealtHand
from tests.support import ROOT
from trainer.coach.accuracy import street_margin
from trainer.coach.hands import spot_of
from trainer.coach.lines import played_spots
from trainer.coach.spots import Choice
from trainer.coach.strategy import (
    estimate,
    estimate_all,
    estimate_holes,
    range_of,
    trainings_of,
)
from trainer.resources import DATA
from trainer.stud.actions import Deal
from trainer.stud.cards import DECK, SUITS, Card, Rank
from trainer.stud.hand import Hand
from trainer.stud.notation import parse_cards
from trainer.stud.rules import STANDARD, Game
from trainer.stud.stakes import DEFAULT_STAKES, STREETS, Setup
from trainer.stud.turns import Need

FOLD, CALL, RAISE = Choice


def random_hands(game, rng, count):
    """Each hand at each of its turns."""
    for _ in range(count):
        setup = Setup(game, STANDARD, DEFAULT_STAKES, (100_000,) * rng.randint(2, 8))
        dealt = DealtHand(setup, rng.sample(DECK, len(DECK)))
        while dealt.hand.need is Need.BET:
            yield dealt.hand
            legal = dealt.hand.legal()
            dealt.act(rng.choice([legal.stay, *legal.offered]).action())


def renamed(cards, suits):
    return tuple(Card(card.rank, suits[card.suit]) for card in cards)


@pytest.mark.parametrize("game", Game)
def test_renaming_suits_changes_nothing(game):
    rng, streets = Random(0), set()
    for hand in random_hands(game, rng, 12):
        spot, suits = spot_of(hand), rng.sample(SUITS, 4)
        boards = tuple(renamed(board, suits) for board in spot.boards)
        twin = replace(spot, hole=renamed(spot.hole[::-1], suits), boards=boards)
        assert estimate(twin) == estimate(spot)
        streets.add(spot.street)
    assert streets == set(STREETS)


@pytest.mark.parametrize("game", Game)
def test_renumbering_seats_changes_nothing(game):
    for hand in random_hands(game, Random(1), 8):
        spot = spot_of(hand)
        seats = len(spot.boards)
        twin = replace(
            spot,
            seat=spot.seat % seats + 1,
            boards=(spot.boards[-1], *spot.boards[:-1]),
            turns=tuple(turn._replace(seat=turn.seat % seats + 1) for turn in spot.turns),
        )
        assert estimate(twin) == estimate(spot)


@pytest.mark.parametrize("game", Game)
def test_cards_that_a_seat_cannot_see_change_nothing(game):
    for hand in random_hands(game, Random(2), 5):
        seen = set(hand.view(hand.actor).cards())
        log = [
            Deal(action.seat, tuple(card if card in seen else None for card in action.cards))
            if isinstance(action, Deal)
            else action
            for action in hand.log
        ]
        assert log != hand.log
        assert spot_of(Hand(hand.setup, log)) == spot_of(hand)


@pytest.mark.parametrize(
    ("game", "table", "wrong"),
    [
        ("stud", "(Ad Ah) Ac / 2s / 9d completes / 7h folded", {FOLD}),
        ("stud", "(Kd 9h) Kc / 8d / 7h / 3s / 6c folded", {FOLD}),
        ("stud", "(7d 2h) Tc / 3s / Kd completes / Ah raises", {CALL, RAISE}),
        ("stud", "(4d 4h) 9c / 3s / Kd completes / Ah raises / 4s folded", {CALL, RAISE}),
        ("stud8", "(Ad 2d) 4d / 3s / Kh completes / 7c folded", {FOLD}),
        ("stud8", "(Qd 9h) 5c / 3s / 6d completes / Ah raises", {CALL, RAISE}),
    ],
)
def test_plain_mistakes_are_costly(game, table, wrong):
    found = estimate(spot_at(table, Game(game)))
    assert found.of[FOLD] == 0
    assert all(found.cost(choice) > 0.3 and found.chances[choice] < 0.01 for choice in wrong)


def test_a_draw_is_worth_less_when_its_suit_is_dead():
    live, dead = (
        estimate(spot_at(f"(Ah 9h) 6h / 2c / Kc completes / {doors}", Game.STUD)).of[CALL]
        for doors in (
            "3s folded / 7d folded / Ts folded / Jd folded",
            "3h folded / 7h folded / Th folded / Jh folded",
        )
    )
    assert live > dead + 0.3


def test_a_batch_gives_what_single_calls_do():
    spot = spot_at("(Ad Ah) Tc / 2s / 9d completes", Game.STUD8)
    holes = [parse_cards(text) for text in ("Ad Ah", "3c 4c", "Kh 7s")]
    spots = [replace(spot, hole=tuple(hole)) for hole in holes]
    for batch in estimate_holes(spot, holes), estimate_all(spots):
        for index, each in enumerate(spots):
            assert batch[index].of == pytest.approx(estimate(each).of, abs=0.011)


def test_a_raise_into_an_ace_makes_a_pair_likely():
    spot = spot_at("(Td Th) 5c / 2s / Ah completes / Kd raises / 8c folded", Game.STUD)
    weights = range_of(spot, 4)
    assert len(weights) == 45 * 44 / 2
    assert sum(weights.values()) == pytest.approx(1)
    paired = [hole for hole in weights if len({Rank.KING, *(card.rank for card in hole)}) < 3]
    assert sum(weights[hole] for hole in paired) > 2 * len(paired) / len(weights)
    # A bring-in that is only posted says next to nothing.
    assert max(range_of(spot, 2).values()) < 1.5 / len(weights)


@pytest.mark.parametrize("game", Game)
def test_played_spots_carry_their_own_estimates_and_follow_the_seed(game):
    played = played_spots(game, 5, 30, seats=8, stakes=(0.1, 0.5))
    assert played == played_spots(game, 5, 30, seats=8, stakes=(0.1, 0.5))
    assert len(played) >= 30 * 7
    again = estimate_all([spot for spot, _ in played])
    for index, (spot, found) in enumerate(played):
        assert (len(spot.boards), spot.ante, spot.bring_in) == (8, 0.1, 0.5)
        assert found.of == pytest.approx(again[index].of, abs=0.011)


@pytest.mark.parametrize("game", Game)
def test_each_game_ships_two_trainings_in_3_mb_with_their_errors(game):
    assert len({training.seed for training in trainings_of(game)}) >= 2
    assert sum(path.stat().st_size for path in (DATA / "coach").glob(f"{game}-*")) <= 3_000_000
    assert all(street_margin(game, street) > 0 for street in STREETS)


def test_spots_need_no_numpy_and_weights_wait_for_first_use():
    script = (
        "import sys; from trainer.coach import accuracy, hands, spots\n"
        "print('numpy' in sys.modules)\n"
        "from trainer.coach import lines, strategy\n"
        "print(strategy.trainings_of.cache_info().currsize, 'tqdm' in sys.modules)"
    )
    shown = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert shown.split() == ["False", "0", "False"]
