"""`side-pots` and `payout`, against sums worked from the rules and a chip-by-chip oracle."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
from pokerkit import EightOrBetterLowHand, RegularLowHand, StandardHighHand

from trainer.drills.base import Level
from trainer.drills.dealing import deal_drill
from trainer.drills.registry import drill_named
from trainer.lessons.keys import audit_key
from trainer.stud.notation import format_cards, format_table, parse_table
from trainer.stud.rules import STANDARD, Game
from trainer.text import InputError, render

POTS, PAYOUT = drill_named("side-pots"), drill_named("payout")
LOW, OTHER_LOW = "(Ad 2d) 3h 4c 7d Jc (Qd)", "(Ac 2s) 4s 3s 7h Jh (Qc)"
KINGS, TENS = "(Ks Kh) Kd 9c Td 9d (2h)", "(Ts Th) 8s 9h Kc 5d (6c)"
WHEELS = "(As 2d) 3h 4c 5d Jc (Qd) paid 33 / (Ah 2s) 4s 3s 5h Jh (Qc) paid 33"
ACES = "(Ah 9d) Ac 9s Kc Qh (Jd) paid 12 / 3c paid 3 folded / (As 9h) Ad 9c Kd 6s (2h) paid 12"
SHORT_LOW = f"{LOW} paid 11 / {KINGS} paid 25 / {TENS} paid 25"
QUARTERED = f"{LOW} paid 17 / {KINGS} paid 17 / {OTHER_LOW} paid 17"
FOLDED_DEEP = "Kd paid 10 / 2c paid 14 folded / 7h paid 25 / 9s paid 30"


def pose(drill, notation, game="stud"):
    return drill.pose(parse_table(notation), Game(game))


@pytest.mark.parametrize(
    ("notation", "pots"),
    [
        ("Kd paid 10 / 2c paid 4 folded / 7h paid 25 / 9s paid 25", [34, 30]),
        (FOLDED_DEEP, [40, 34]),
        ("Td paid 12 / 4c paid 20 / Qh paid 5 / 6s paid 20", [20, 21, 16]),
        ("Td paid 5 / 4c paid 20 / Qh paid 5 / 6s paid 20", [20, 30]),
        ("Kd paid 10 / 2c paid 20 folded / 7h paid 25", [30, 20]),
        ("Kd paid 10 / 2c paid 4 folded", [8]),
        ("Kd paid 10 / 2c paid 10 folded / 7h paid 10 / 3d paid 0 folded", [30]),
    ],
)
def test_pots_are_layered(notation, pots):
    assert POTS.answer(pose(POTS, notation)) == pots


@pytest.mark.parametrize(
    ("notation", "game", "paid"),
    [
        (SHORT_LOW, "stud8", [16, 45, 0]),
        (SHORT_LOW, "stud", [0, 61, 0]),
        (SHORT_LOW, "razz", [33, 0, 28]),
        (QUARTERED, "stud8", [12, 26, 13]),
        (QUARTERED, "razz", [25, 0, 26]),
        (ACES, "stud", [13, 0, 14]),
        (WHEELS, "stud8", [33, 33]),
        (f"{KINGS} paid 10 / {TENS} paid 25", "stud", [20, 15]),
        ("Kd paid 10 / 2c paid 4 folded", "razz", [14, 0]),
        ("(As Ah) 2c 3d 8h 9s paid 5 / (Ks Kh) 4c 6d Jh Qs paid 5 | board Kd", "stud", [0, 10]),
    ],
)
def test_a_showdown_is_paid(notation, game, paid):
    assert PAYOUT.answer(pose(PAYOUT, notation, game)) == paid


def pots_chip_by_chip(table):
    """Each seat's nth chip can be won by those still in who have an nth chip."""
    paid, pots, back = {s: held.paid for s, held in table.seats.items()}, Counter(), Counter()
    for nth in range(1, max(paid.values()) + 1):
        payers = [seat for seat in paid if paid[seat] >= nth]
        if len(payers) == 1:
            back[payers[0]] += 1
        else:
            pots[tuple(seat for seat in payers if seat in table.live)] += len(payers)
    return pots, back


def winners_in_order(table, seats, kind):
    def best(seat):
        return kind.from_game_or_none(format_cards(table.playable(seat), ""))

    def card_order(seat):
        cards = table.holdings[seat - 1].known
        if kind is StandardHighHand:
            return min((-card.rank, -card.suit) for card in cards)
        return min((card.rank % 14, card.suit) for card in cards)

    hands = {seat: hand for seat in seats if (hand := best(seat))}
    return sorted([seat for seat in hands if hands[seat] == max(hands.values())], key=card_order)


def paid_chip_by_chip(table, game):
    pots, paid = pots_chip_by_chip(table)
    for seats, amount in pots.items():
        main = RegularLowHand if game == "razz" else StandardHighHand
        halves = [winners_in_order(table, seats, main)]
        low = winners_in_order(table, seats, EightOrBetterLowHand) if game == "stud8" else []
        halves += [low] if low and set(low) != set(halves[0]) else []
        for chip in range(amount):
            turn, half = divmod(chip, len(halves))
            paid[halves[half][turn % len(halves[half])]] += 1
    return [paid[seat] for seat in table.seats]


@pytest.mark.parametrize("game", Game)
def test_dealt_tables_agree_with_the_oracle(game):
    rng = Random(game)
    for level in [*Level] * 8:
        question = deal_drill(POTS, rng, [game], STANDARD, level)
        assert POTS.answer(question) == list(pots_chip_by_chip(question.table)[0].values())
        question = deal_drill(PAYOUT, rng, [game], STANDARD, level)
        table = question.table
        assert PAYOUT.answer(question) == paid_chip_by_chip(table, game), format_table(table)


def test_any_chips_are_layered_as_the_oracle_does_or_refused():
    rng, solved = Random(1), 0
    for _ in range(300):
        ranks = "2345678"[: rng.randint(2, 7)]
        seats = [f"{r}c paid {rng.randint(0, 9)}{' folded' * rng.randrange(2)}" for r in ranks]
        table = parse_table(" / ".join(seats))
        live = [held.paid for held in table.live.values()]
        if live and min(live) and max(live) == max(held.paid for held in table.holdings):
            expected = list(pots_chip_by_chip(table)[0].values())
            assert POTS.answer(POTS.pose(table)) == (expected or [0])
            solved += 1
        else:
            with pytest.raises(InputError):
                POTS.pose(table)
    assert solved > 100


@pytest.mark.parametrize(
    ("drill", "notation", "game", "given", "mistake"),
    [
        (POTS, FOLDED_DEEP, "stud", "30 30", "forgot-folded"),
        (POTS, FOLDED_DEEP, "stud", "44 30", "folded-in-main"),
        (POTS, FOLDED_DEEP, "stud", "40 12 22", "pot-for-folded"),
        (POTS, FOLDED_DEEP, "stud", "40 39", "kept-uncalled"),
        (POTS, FOLDED_DEEP, "stud", "40 34 5", "kept-uncalled"),
        (POTS, FOLDED_DEEP, "stud", "74", "missed-side-pot"),
        (POTS, FOLDED_DEEP, "stud", "40 54", "counted-twice"),
        (POTS, FOLDED_DEEP, "stud", "34 40", "pot-order"),
        (POTS, FOLDED_DEEP, "stud", "40 30 1", "extra-pot"),
        (POTS, FOLDED_DEEP, "stud", "40 35", "miscount"),
        (PAYOUT, SHORT_LOW, "stud8", "17 44 0", "odd-chip-to-low"),
        (PAYOUT, SHORT_LOW, "stud8", "30 31 0", "halved-without-low"),
        (PAYOUT, SHORT_LOW, "stud8", "16 31 14", "halved-without-low"),
        (PAYOUT, SHORT_LOW, "stud8", "0 61 0", "other-game"),
        (PAYOUT, SHORT_LOW, "razz", "0 61 0", "other-game"),
        (PAYOUT, SHORT_LOW, "razz", "61 0 0", "missed-side-pot"),
        (PAYOUT, SHORT_LOW, "stud8", "16 0 45", "wrong-winner"),
        (PAYOUT, SHORT_LOW, "stud8", "16 40 0", "miscount"),
        (PAYOUT, QUARTERED, "stud8", "13 26 12", "odd-chip-in-tie"),
        (PAYOUT, QUARTERED, "stud8", "17 17 17", "equal-shares"),
        (PAYOUT, QUARTERED, "stud8", "25 26 0", "missed-tie"),
        (PAYOUT, WHEELS, "stud8", "34 32", "halved-tie"),
        (PAYOUT, ACES, "stud", "12 0 12", "forgot-folded"),
        (PAYOUT, f"{KINGS} paid 10 / {TENS} paid 25", "stud", "20 0", "kept-uncalled"),
    ],
)
def test_a_mistake_is_known_by_its_amounts(drill, notation, game, given, mistake):
    grade = drill.grade(pose(drill, notation, game), given)
    assert (grade.verdict, grade.mistake.id) == ("wrong", mistake)
    assert grade.mistake in drill.mistakes
    assert render(grade.note).endswith(".")


def test_feedback_shows_each_sum():
    assert [render(step) for step in POTS.explain(pose(POTS, FOLDED_DEEP)).reasons] == [
        "Seat 4 takes back what nobody matched: 30 − 25 = 5.",
        "Main pot, up to 10 each: 4 × 10 = 40, for seats 1, 3 and 4.",
        "Side pot 1, from 10 to 25: 2 × 15 + 4 = 34, for seats 3 and 4.",
    ]
    assert [render(step) for step in PAYOUT.explain(pose(PAYOUT, SHORT_LOW, "stud8")).reasons] == [
        "Main pot: 3 × 11 = 33. High half: 17 to seat 2. Low half: 16 to seat 1.",
        "Side pot 1: 2 × 14 = 28. Nobody in it has a low: 28 to seat 2.",
        "Seat 2 gets 17 + 28 = 45.",
    ]


@pytest.mark.parametrize(
    ("notation", "code", "named"),
    [
        ("Kd paid 10 / 2c paid 30 folded / 7h paid 25", "folded-paid-most", "Seat 2 has folded"),
        ("Kd paid 10 / 2c / 7h paid 25", "missing-paid", "Seat 2"),
        ("Kd paid 10 / 2c paid 0", "paid-nothing", "Seat 2"),
        ("Kd paid 10 folded / 2c paid 10 folded", "all-folded", "Every seat"),
        ("Kd paid 10", "seat-count", "two seats"),
        ("Kd paid 10 / Kd paid 10", "duplicate-card", "Kd"),
        (f"{KINGS} paid 10 / 2c 3c paid 10", "card-count", "seat 2 has 2"),
        (f"{KINGS} paid 10 / (?? ??) 2c 3c 4d 5d (??) paid 10", "unknown-card", "Seat 2"),
    ],
)
def test_an_impossible_table_is_refused_with_the_cause(notation, code, named):
    with pytest.raises(InputError, match=named) as error:
        pose(PAYOUT, notation)
    assert error.value.code == code


@pytest.mark.parametrize(
    "key",
    ["1200, 600", "1200 600", "1 200; 600", "1,200, 600", "1,200 600", "1200,600", "[1200, 600]"],
)
def test_a_teachers_key_is_read_however_it_is_listed(key):
    audit_key(pose(POTS, "Kd paid 400 / 7h paid 700 / 9s paid 700"), key)
    with pytest.raises(InputError, match="answer is “1200, 800”"):
        audit_key(pose(POTS, "Kd paid 400 / 7h paid 800 / 9s paid 800"), key)


@pytest.mark.parametrize("key", ["13 0 14", "13, 14", "13 to seat 1 and 14 to seat 3"])
def test_a_key_may_leave_out_folded_seats_or_name_the_seats(key):
    audit_key(pose(PAYOUT, ACES), key)


def test_the_boxes_do_not_tell_how_many_pots_there_are():
    tables = [f"2c paid {a} / 3c paid {b} / 4c paid 9 / 5c paid 9" for a, b in ("99", "49", "45")]
    questions = [pose(POTS, table) for table in tables]
    assert [len(POTS.answer(question)) for question in questions] == [1, 2, 3]
    assert all(POTS.widget(a) == POTS.widget(b) for a, b in combinations(questions, 2))
