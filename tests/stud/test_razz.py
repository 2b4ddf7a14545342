"""Razz, against the rules' own figures and examples."""

from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb, prod

import pytest

from trainer.stud.cards import DECK, RANKS, SUITS, Card
from trainer.stud.high import Category
from trainer.stud.low import rank_ace_to_five
from trainer.stud.notation import parse_cards
from trainer.stud.order import bring_in, first_to_act
from trainer.stud.pots import Pot
from trainer.stud.razz_starts import RazzGroup, razz_group_of
from trainer.stud.rules import CARDROOM, SEAT_ORDER, STANDARD, Game
from trainer.stud.settlement import show_down
from trainer.stud.showdown import winners
from trainer.stud.starts import Start


def seats(text):
    return dict(enumerate(map(parse_cards, text.split("/")), start=1))


def test_all_seven_card_hands_give_the_figures_in_the_rules():
    counts = Counter()
    for ranks in combinations_with_replacement(RANKS, 7):
        if ways := prod(comb(len(SUITS), count) for count in Counter(ranks).values()):
            low = rank_ace_to_five([Card(rank, SUITS[0]) for rank in ranks])
            counts[low.category, 0 if low.category else low.values[0]] += ways
    assert [count for _, count in sorted(counts.items())] == [
        *(781_824, 3_151_360, 7_426_560, 13_171_200, 19_174_400, 23_675_904, 24_837_120),
        *(21_457_920, 13_939_200, 5_948_800, 219_648, 624),
    ]
    assert max(counts)[0] is Category.FULL_HOUSE


def test_all_starts_fall_into_groups_of_the_sizes_in_the_rules():
    starts = (Start(*hole, door) for door in DECK for hole in combinations({*DECK} - {door}, 2))
    counts = Counter(map(razz_group_of, starts))
    sizes = [1920, 1920, 2880, 2688, 1344, 5376, 14_336, 4032, 31_804]
    assert [counts[group] for group in RazzGroup] == sizes


@pytest.mark.parametrize(
    ("doors", "rules", "seat"),
    [
        ("As / Qd / 2c", STANDARD, 2),
        ("Kc / Ks / Kh", STANDARD, 2),
        ("Kc / Ks / Kh", CARDROOM, 2),
        ("Qs / Kc / Ks", SEAT_ORDER, 2),
    ],
)
def test_the_highest_door_card_brings_it_in(doors, rules, seat):
    assert bring_in({at: door for at, (door,) in seats(doors).items()}, Game.RAZZ, rules) == seat


@pytest.mark.parametrize(
    ("boards", "rules", "seat"),
    [
        ("As Ad / Kc Qd", STANDARD, 2),
        ("8s Ad / 7c 6d", STANDARD, 2),
        ("3s 3d 4c / 2c 2d Kh", STANDARD, 2),
        ("As 7c / Ac 7d", STANDARD, 2),
        ("As 7c / Ac 7d", CARDROOM, 1),
        ("As 7c / Ac 7d", SEAT_ORDER, 1),
    ],
)
def test_the_lowest_board_opens(boards, rules, seat):
    assert first_to_act(seats(boards), Game.RAZZ, rules) == seat


def test_the_lowest_hand_takes_the_whole_pot_with_no_qualifier():
    won = winners(seats("Ks Qs Js Ts 9s 9d Kd / Ac Ad 2c 2d 3c 3d 4c"), Game.RAZZ)
    assert (won.high, won.low, str(won.best_low)) == ((), (1,), "K-Q-J-10-9")


def test_an_odd_chip_goes_to_the_lowest_card():
    hands = seats("Ad 2c 3c 4c 6c Ks Kh / Ac 2d 3d 4d 6d Qs Qh")
    [share] = show_down(Pot(7, (1, 2)), hands, None, Game.RAZZ).shares
    assert [(award.seat, award.amount) for award in share.awards] == [(2, 4), (1, 3)]
