import pytest

from trainer.odds.position import in_full, position_of
from trainer.stud.cards import DECK
from trainer.stud.notation import format_cards, format_table, parse_table
from trainer.text import InputError

SEVEN_DOORS = "2c / 3c / 4c / 5c / 6c / 7c / 8c"


@pytest.mark.parametrize(
    ("written", "full"),
    [
        ("AsAhKd / QcQd7s", "(As Ah) Kd / (Qc Qd) 7s"),
        ("As Ah Kd / 7c / folded", "(As Ah) Kd / (?? ??) 7c / (?? ??) ?? folded"),
        ("Kd (As Ah) / ?? ?? 7c", "(As Ah) Kd / (?? ??) 7c"),
        ("Kc 9d / 7c folded / Ks 9h", "(?? ??) Kc 9d / (?? ??) 7c folded / (?? ??) Ks 9h"),
        ("As Ah Kd 2c 3c / 7c 8c 9c", "(As Ah) Kd 2c 3c / (?? ??) 7c 8c 9c"),
        ("AsAhKd2c3c4c5c / 7c8c9cTc", "(As Ah) Kd 2c 3c 4c (5c) / (?? ??) 7c 8c 9c Tc (??)"),
        ("AsAhKd2c3c4c5c / 7c8c9cTc (??)", "(As Ah) Kd 2c 3c 4c (5c) / (?? ??) 7c 8c 9c Tc (??)"),
        ("2c3c4c5c / 7c8c9cTc | board Ad", "(?? ??) 2c 3c 4c 5c / (?? ??) 7c 8c 9c Tc | board Ad"),
        ("AsAhKd2c3c / 7c8c9c folded", "(As Ah) Kd 2c 3c / (7c 8c) 9c folded"),
        ("(AsAh)Kd2c3c / 7c8c9c folded", "(As Ah) Kd 2c 3c / (?? ??) 7c 8c 9c folded"),
        ("AsAhKd / (7c 8c) folded", "(As Ah) Kd / (7c 8c) ?? folded"),
    ],
)
def test_a_seat_is_a_whole_hand_or_its_up_cards(written, full):
    assert format_table(in_full(parse_table(written))) == full
    assert in_full(parse_table(full)) == parse_table(full)


@pytest.mark.parametrize(
    ("written", "code", "named"),
    [
        ("AsAhKd", "seat-count", "two seats"),
        ("AsAhKd / Qc folded", "seat-count", "two seats"),
        ("AsAhKd / 7c / Qc Qd", "card-count", "Seats 1 and 3"),
        ("AsAhKd2c / QcQd7s", "card-count", "Seats 1 and 2"),
        ("AsAhKd / (Qc) Qd 7s", "card-count", "Seat 2"),
        ("(As Ah) / (Qc Qd)", "card-count", "Seat 1"),
        ("AsAhKd / 7c / 2c3c4c5c6c folded", "card-count", "Seat 3"),
        ("AsAhKd / QcQd7s | board 2c", "card-count", "community card"),
        (f"{SEVEN_DOORS} / 9c | dead As Ah Ad Ac", "deck-short", "8 seats with 4 more"),
        (" / ".join(["??" * 7] * 8), "deck-short", "8 seats"),
        (f"2c / 2d | dead {format_cards(DECK[12:])}", "deck-short", "2 seats with 40 more"),
    ],
)
def test_an_impossible_table_is_refused_with_its_cause(written, code, named):
    with pytest.raises(InputError, match=named) as refused:
        position_of(parse_table(written))
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("more", "due"),
    [
        ("", False),
        ("/ 9c", True),
        ("/ 9c folded", False),
        ("/ 9c folded | dead As", True),
        ("| dead As Ah Ad", False),
        ("| dead As Ah Ad Ac", True),
    ],
)
def test_a_community_card_is_due_when_fewer_cards_are_undealt_than_players(more, due):
    assert position_of(parse_table(f"{SEVEN_DOORS} {more}")).community_due is due
