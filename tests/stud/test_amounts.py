import pytest

from trainer.drills.registry import all_drills
from trainer.stud.amounts import read_chips
from trainer.stud.notation import parse_table
from trainer.stud.rules import CARDROOM, STANDARD, Game
from trainer.stud.written_betting import replay
from trainer.text import InputError

STAKES = " | stakes 20/40 ante 2 bring-in 5"
PLAIN = ("1200", " 1200 ", "01200", "１２００", "1200.00", "1200,0", "$1200", "1200 лв.")
GROUPED = ("1 200", "1,200", "1.200", "1'200", "1\u00a0200", "1,200.00", "1.200,00", "1 200 ₽")
NONSENSE = ("", "x", "$", ".", "1e3", "12 34", "0,200", "1,200,00", "1,2,3", "½")


@pytest.mark.parametrize("typed", PLAIN + GROUPED)
def test_an_amount_is_read_however_it_is_typed(typed):
    assert read_chips(typed) == 1200


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        *((text, "not an amount") for text in NONSENSE),
        *((text, "whole number") for text in ("12.5", "1,20", ".5")),
        *((text, "below zero") for text in ("-5", "−5", "-$5")),
        *((text, "too much") for text in ("1000000000001", "9" * 5000)),
    ],
)
def test_what_is_no_amount_is_refused_with_the_cause(typed, named):
    with pytest.raises(InputError, match=named):
        read_chips(typed)


@pytest.mark.parametrize(
    ("notation", "stacks", "bets"),
    [
        ("Kd / 2c / 9s completes / 7h all-in 25", {4: 27}, [0, 5, 20, 25]),
        ("Kd / 2c all-in 3 / 9s calls", {2: 5}, [0, 3, 5]),
        ("Kd completes / 2c all-in 12 / 9s calls", {2: 14}, [20, 12, 5]),
        ("Kd calls 4c bets 20 / 2c 7d all-in 8 / 9s calls 3h", {2: 15}, [20, 8, 0]),
    ],
)
def test_an_all_in_gives_the_seat_just_those_chips(notation, stacks, bets):
    betting = replay(parse_table(notation + STAKES), Game.STUD, STANDARD)
    assert {seat: betting.setup.stacks[seat - 1] for seat in stacks} == stacks
    assert list(betting.bets.values()) == bets


def test_an_amount_chooses_the_big_bet_on_an_open_pair():
    table = parse_table("Kd calls Kc bets 40 / 2c 7d" + STAKES)
    assert replay(table, Game.STUD, CARDROOM).price == 40
    with pytest.raises(InputError, match="can make it 20, but not 40"):
        replay(table, Game.STUD, STANDARD)


@pytest.mark.parametrize(
    ("notation", "code", "named"),
    [
        ("Kd / 2c / 9s all-in 25", "wrong-amount", "can make it 20, but not 25"),
        ("Kd / 2c / 9s calls 20", "wrong-amount", "has 5 in on this street, not 20"),
        ("Kd / 2c / 9s all-in 0", "wrong-amount", "must come to more"),
        ("Kd / 2c / 9s all-in 7.5", "bad-amount", "smallest chip is 1"),
        ("Kd completes / 2c calls / 9s all-in 4 calls", "out-of-turn", "after it is all-in"),
    ],
)
def test_an_amount_that_the_rules_forbid_is_named(notation, code, named):
    with pytest.raises(InputError, match=named) as error:
        replay(parse_table(notation + STAKES), Game.STUD, STANDARD)
    assert error.value.code == code


@pytest.mark.parametrize(
    "drill", [each for each in all_drills() if not each.reads_paid], ids=lambda drill: drill.id
)
def test_other_drills_ignore_what_was_paid(drill):
    seats, bar, rest = drill.example.partition("|")
    paid = "/".join(f"{seat} paid {at + 1} " for at, seat in enumerate(seats.split("/")))
    assert drill.pose(parse_table(paid + bar + rest)) == drill.pose(parse_table(drill.example))
