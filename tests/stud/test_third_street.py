from random import Random

import pytest

from trainer.drills.registry import drill_named
from trainer.stud.actions import Deal
from trainer.stud.cards import DECK
from trainer.stud.hand import Hand
from trainer.stud.notation import format_table, parse_table
from trainer.stud.rules import CARDROOM, SEAT_ORDER, STANDARD, Game
from trainer.stud.stakes import DEFAULT_STAKES, Setup
from trainer.stud.third_street import learners_turn, replay, table_at
from trainer.stud.turns import Need
from trainer.text import InputError

STAKES = " | stakes 30/60 ante 5 bring-in 10"


def turn(notation, rules=STANDARD):
    return learners_turn(parse_table(notation), Game.STUD, rules)


@pytest.mark.parametrize(
    ("notation", "bring_in", "pot", "price"),
    [
        ("(Js 6d) Jh / 5s / 8d / 2c / Ah completes / Qd calls / 7c folded / 9s folded", 4, 110, 30),
        ("(Js 6d) Jh / 2c / 9s folded", 2, 25, 10),
        ("(Js 6d) 2h / Kc completes / 9s folded", 1, 55, 20),
        ("(Js 6d) Jh / 2c completes", 2, 40, 30),
        ("(Js 6d) Jh completes / 2c raises", 2, 100, 30),
        ("(Js 6d) Jh calls / Ks completes / 2c folded / 9s calls calls", 3, 100, 20),
        ("(Js 6d) 2h completes / Kc raises", 1, 100, 30),
    ],
)
def test_the_words_give_the_pot_and_the_price(notation, bring_in, pot, price):
    betting = turn(notation + STAKES)
    assert (betting.bring_in, betting.pot, betting.price) == (bring_in, pot, price)


def test_the_default_stakes_are_two_and_four():
    betting = turn("(Js 6d) Jh / 2c / Ah completes")
    assert (betting.pot, betting.price) == (3 * 20 + 100 + 200, 200)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("(Js 6d) Jh / 2c / Ah raises", "(Js 6d) Jh / 2c / Ah completes"),
        ("(Js 6d) Jh / 2c raises / Ah raises", "(Js 6d) Jh / 2c completes / Ah raises"),
        ("(Js 6d) Jh raises / 2c raises", "(Js 6d) Jh completes / 2c raises"),
        ("(Js 6d) 2h raises / Kc raises", "(Js 6d) 2h completes / Kc raises"),
    ],
)
def test_a_raise_before_any_completion_completes(typed, meant):
    assert format_table(turn(typed).table) == meant


FOUR_BETS = "(As Ah) Ad / 2c / 9s completes / Ts raises / Js raises / Qs raises"


@pytest.mark.parametrize(
    ("notation", "code", "named"),
    [
        ("(Js 6d) Jh / 2c / Ah", "out-of-turn", "seat 3 is to act"),
        ("(Js 6d) 2h / Kc", "out-of-turn", "seat 2 is to act"),
        ("(Js 6d) Jh / Ks folded / 2c", "out-of-turn", "Seat 2 acts out of turn"),
        ("(Js 6d) Jh / 2c / Ah / Ks completes", "out-of-turn", "Seat 4 .* seat 3 is to act"),
        ("(Js 6d) Jh / 2c folded / Ah calls", "out-of-turn", "Seat 2 acts out of turn"),
        ("(Js 6d) Jh calls / 2c calls", "out-of-turn", "Seat 2 acts after"),
        ("(Js 6d) 2h / Kc calls", "hand-over", "is over"),
        ("(Js 6d) Jh / 2c / Ah completes / Ks completes", "already-completed", "Seat 4"),
        (FOUR_BETS + " / Ks raises", "cap-reached", "Seat 7 cannot raise"),
        ("(Js 6d) Jh / 2c / folded", "card-count", "seat 3"),
        ("(Js 6d) Jh", "seat-count", "two seats"),
    ],
)
def test_impossible_betting_names_the_seat(notation, code, named):
    with pytest.raises(InputError, match=named) as error:
        turn(notation)
    assert error.value.code == code


def test_the_rule_set_decides_the_cap_and_a_tied_bring_in():
    assert not turn(FOUR_BETS).legal.raises
    assert turn(FOUR_BETS, CARDROOM).legal.raises
    tied = parse_table("(Js 6d) Jh / 2s / 2c")
    assert replay(tied, Game.STUD, STANDARD).to_act == 1
    assert replay(tied, Game.STUD, SEAT_ORDER).to_act == 3


def test_every_turn_of_random_hands_is_written_and_read_back():
    rng, turns = Random(1), 0
    for _ in range(150):
        seats, cards = rng.randint(2, 8), iter(rng.sample(DECK, 24))
        deals = [Deal(seat + 1, (next(cards), next(cards), next(cards))) for seat in range(seats)]
        hand = Hand(Setup(Game.STUD, STANDARD, DEFAULT_STAKES, (10_000,) * seats), deals)
        hand.act(rng.choice(hand.legal().options).action())
        while hand.need is Need.BET:
            legal = hand.legal()
            betting = turn(format_table(table_at(hand, legal.seat)))
            assert betting.pot == hand.pot
            assert betting.price == legal.stay.least - hand.bets[legal.seat]
            assert bool(betting.legal.raises) == bool(legal.raises)
            hand.act(rng.choice(legal.options).action())
            turns += 1
    assert turns > 600


def test_other_drills_ask_about_the_cards_alone():
    table = parse_table("(Js 6d) Jh calls / 2c folded / Ah completes raises" + STAKES)
    assert format_table(drill_named("tier").pose(table).table) == "(Js 6d) Jh / 2c folded / Ah"
    bring_in = drill_named("bring-in")
    assert bring_in.answer(bring_in.pose(table)) == 2
