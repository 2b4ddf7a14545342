from random import Random

import pytest

from tests.stud.play import random_action, shuffled
from trainer.drills.registry import drill_named
from trainer.stud.hand import Hand
from trainer.stud.notation import format_table, parse_table
from trainer.stud.rules import CARDROOM, SEAT_ORDER, STANDARD, Game
from trainer.stud.stakes import DEFAULT_STAKES, Setup
from trainer.stud.turns import Need
from trainer.stud.written_betting import learners_turn, replay
from trainer.stud.written_seats import table_at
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


FOURTH = "(Js 6d) Jh completes 4c "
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
        ("(Js 6d) Jh / 2c / folded", "card-count", "Seat 3"),
        (FOURTH + "checks / 2c calls Kh checks checks", "out-of-turn", "Fourth.* 2 acts after"),
        (FOURTH + "/ 2c Kh bets", "out-of-turn", "Third street.* seat 2 is missing"),
        (FOURTH + "5d / 2c calls Kh bets 9s bets", "out-of-turn", "Fourth.* seat 1 is missing"),
        (FOURTH + "bets / 2c calls Kh", "out-of-turn", "Fourth street. Seat 1 acts out of turn"),
        (FOURTH + "/ 2c calls Kh calls", "out-of-turn", "Fourth street. Seat 2 cannot call"),
        (FOURTH + "checks / 2c calls Kh bets", "out-of-turn", "Seat 1 cannot check"),
        (FOURTH + "bets / 2c calls Kh bets", "already-completed", "Fourth street. Seat 1"),
        (FOURTH + "/ 2c calls", "card-count", "Fourth street. Seat 2 has no card"),
        (FOURTH + "/ 2c folded", "hand-over", "Fourth street"),
        (FOURTH + "/ 2c calls ?? bets", "unknown-card", "Seat 2"),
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


@pytest.mark.parametrize("game", Game)
def test_every_turn_of_random_hands_is_written_and_read_back(game):
    rng, streets, shared = Random(1), set(), False
    for seats, fold_chance in [*((seats, 0.2) for seats in range(2, 9)), (8, 0)]:
        hand, deck = Hand(Setup(game, STANDARD, DEFAULT_STAKES, (90_000,) * seats)), shuffled(rng)
        while hand.need is not Need.OVER:
            if hand.need is Need.BET and hand.openers:
                legal = hand.legal()
                written = format_table(table_at(hand, legal.seat))
                betting = learners_turn(parse_table(written), game, STANDARD)
                assert format_table(betting.table) == written
                assert (betting.street, betting.pot) == (hand.street, hand.pot)
                assert betting.price == legal.stay.least - hand.bets[legal.seat]
                assert bool(betting.legal.raises) == bool(legal.raises)
                streets.add(hand.street)
                shared |= "board" in written
            hand.act(random_action(hand, deck, rng, fold_chance))
    assert streets == {3, 4, 5, 6, 7} and shared


def test_a_whole_hand_with_a_forgotten_door_card():
    written = (
        "(5s Jd) Th completes 4c calls 7s calls Jh calls (9h) / 5c folded / ?? folded / "
        "3c calls Kh bets 2c bets Kd bets (??) bets"
    )
    betting = turn(written + STAKES)
    assert format_table(betting.table) == written + STAKES
    assert (betting.street, betting.bring_in, betting.price) == (7, 4, 60)
    assert betting.pot == 4 * 5 + 2 * (30 + 30 + 60 + 60) + 60


@pytest.mark.parametrize(
    ("notation", "game", "bring_in", "pot"),
    [
        ("(As Ah) Kd raises 2c / ?? folded / 9c completes calls 3d", Game.STUD, 2, 145),
        ("(As Ah) Kd completes 2c / ?? folded / 9c calls 3d", Game.STUD, 3, 75),
        ("(As 2h) 3d raises 4c / ?? folded / 6c completes calls Kd", Game.RAZZ, 2, 145),
        ("(As Ah) Ad / ?? folded / ?? folded / Ac completes", Game.STUD, None, None),
    ],
)
def test_the_betting_tells_whether_a_forgotten_card_brought_it_in(notation, game, bring_in, pot):
    table = parse_table(notation + STAKES)
    if bring_in:
        betting = learners_turn(table, game, STANDARD)
        assert (betting.bring_in, betting.pot) == (bring_in, pot)
    else:  # whoever brought it in cannot have folded before seat 1 acts
        with pytest.raises(InputError, match="out of turn"):
            learners_turn(table, game, STANDARD)


@pytest.mark.parametrize(
    "typed",
    [
        "Js 6d Jh completes 4c / 2c calls Kh raises",
        "(Js 6d) Jh допълва 4c / (?? ??) 2c плаща Kh залага",
        "(Js 6d) Jh бет 4c / 2c колл Kh бет",
    ],
)
def test_later_streets_are_read_as_people_write_them(typed):
    assert turn(typed).turns == turn(FOURTH + "/ 2c calls Kh bets").turns


def test_other_drills_ask_about_the_cards_alone():
    table = parse_table("(Js 6d) Jh calls / 2c folded / Ah completes raises" + STAKES)
    assert format_table(drill_named("tier").pose(table).table) == "(Js 6d) Jh / 2c folded / Ah"
    bring_in = drill_named("bring-in")
    assert bring_in.answer(bring_in.pose(table)) == 2
