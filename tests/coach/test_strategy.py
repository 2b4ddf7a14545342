import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from tests.coach.engine_hands import DealtHand
from tests.tools.benchmarks.coach_cases import spot_at
from tests.tools.support import ROOT
from trainer.coach.hands import spot_of
from trainer.coach.lines import played_spots
from trainer.coach.spots import Choice
from trainer.coach.strategy import estimate, estimate_all, estimate_holes
from trainer.coach.weights import WEIGHTS
from trainer.stud.actions import Deal
from trainer.stud.cards import DECK, SUITS, Card
from trainer.stud.conditions import Conditions, Opponents, TableKind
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


def in_other_names(spot, suits):
    """With its suits renamed, its hole cards in another order, and every seat moved on by one."""
    seats, boards = len(spot.boards), [renamed(board, suits) for board in spot.boards]
    return replace(
        spot,
        seat=spot.seat % seats + 1,
        hole=renamed(spot.hole[::-1], suits),
        boards=(boards[-1], *boards[:-1]),
        turns=tuple(turn._replace(seat=turn.seat % seats + 1) for turn in spot.turns),
    )


@pytest.mark.parametrize("game", Game)
def test_the_names_of_suits_and_seats_change_nothing(game):
    rng, by_street = Random(0), {}
    for hand in random_hands(game, rng, 12):
        spot = spot_of(hand, rng.choice(list(TableKind)).conditions)
        twin = in_other_names(spot, rng.sample(SUITS, 4))
        assert twin.in_standard_form() == spot.in_standard_form()
        by_street[spot.street] = spot, twin
    for street in STREETS:
        spot, twin = by_street[street]
        assert estimate(twin)[:2] == estimate(spot)[:2]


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
@pytest.mark.parametrize("kind", TableKind)
def test_plain_mistakes_are_costly(game, table, wrong, kind):
    found = estimate(replace(spot_at(table, Game(game)), conditions=kind.conditions))
    assert found.of[FOLD] == 0
    assert all(found.result(choice) == "wrong" and found.chances[choice] < 0.01 for choice in wrong)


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
            assert batch[index][:2] == estimate(each)[:2]


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize("opponents", Opponents)
def test_more_rake_never_adds_value(game, opponents):
    spots = [spot for spot, _ in played_spots(game, 3, 40, conditions=Conditions(opponents))]
    none, usual, heavy = (
        estimate_all([replace(spot, conditions=Conditions(opponents, *rake)) for spot in spots])
        for rake in ((0, 0), (0.05, 1), (0.1, 2))
    )
    for free, raked, more in zip(none, usual, heavy, strict=True):
        assert all(more.of[choice] <= raked.of[choice] <= free.of[choice] for choice in free.of)
    assert (
        max(free.of[CALL] - raked.of[CALL] for free, raked in zip(none, usual, strict=True)) > 0.2
    )


@pytest.mark.parametrize("game", Game)
def test_played_spots_follow_the_seed_and_lead_to_one_another(game):
    options = {"seats": 8, "stakes": (0.1, 0.5), "last_street": 7}
    played = list(played_spots(game, 5, 30, **options))
    assert played == list(played_spots(game, 5, 30, **options))
    assert {spot.street for spot, _ in played} == set(STREETS)
    taken = {(spot.boards[0][0], spot.boards[1][0], (*spot.turns, turn)) for spot, turn in played}
    for spot, turn in played:
        assert (len(spot.boards), spot.ante, spot.bring_in) == (8, 0.1, 0.5)
        assert turn.choice in spot.choices and len(set(spot.seen)) == len(spot.seen)
        assert not spot.turns or (spot.boards[0][0], spot.boards[1][0], spot.turns) in taken


def test_the_weights_take_at_most_20_mb():
    assert sum(path.stat().st_size for path in WEIGHTS.iterdir()) <= 20_000_000


def test_spots_need_no_numpy_and_weights_wait_for_first_use():
    script = (
        "import sys; from trainer.coach import hands, spots, values, weights\n"
        "print('numpy' in sys.modules)\n"
        "from trainer.coach import lines, players, strategy\n"
        "print(players.good_player.cache_info().currsize, 'tqdm' in sys.modules)"
    )
    shown = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert shown.split() == ["False", "0", "False"]
