"""The hi-lo groups, the rule of thumb and the chances of catching an out."""

from collections import Counter
from itertools import combinations

import pytest

from trainer.drills.registry import drill_named
from trainer.odds.draws import finishing_chances
from trainer.stud.cards import DECK
from trainer.stud.groups import group_of
from trainer.stud.high import Category
from trainer.stud.notation import parse_cards, parse_table
from trainer.stud.outs import outs_of
from trainer.stud.starts import Start
from trainer.web.views.start_guides import GROUP_GUIDE


def test_the_groups_share_out_all_three_card_hands():
    # A pair is 6 of a rank's suit choices; three ranks are suited in 4 ways and unsuited in 60.
    # Of the 56 sets of three low ranks, 6 are runs and 6 an ace with wheel cards; A-2-3 is both.
    assert Counter(group_of(Start(*cards)) for cards in combinations(DECK, 3)) == {
        "trips": 13 * 4,
        "aces-low-kicker": 6 * 28,
        "aces-high-kicker": 6 * 20,
        "high-pair": 5 * 6 * 48,
        "low-pair-low-kicker": 7 * 6 * 28,
        "low-pair-high-kicker": 7 * 6 * 20,
        "suited-low-run": 6 * 4,
        "suited-lows": 50 * 4,
        "ace-two-wheel": 6 * 60,
        "low-run": 5 * 60,
        "three-lows": 45 * 60,
        "three-flush": (286 - 56) * 4,
        "none": (286 - 56) * 60,
    }


@pytest.mark.parametrize("group", GROUP_GUIDE)
def test_each_sample_on_the_chart_is_of_its_group(group):
    assert group_of(Start(*parse_table(GROUP_GUIDE[group][0]).cards())) == group


@pytest.mark.parametrize(
    ("table", "advice"),
    [
        ("2s 2h 2d / Ac / Ks / 2c", "play"),
        ("Js Jh 4d / Jc / 9s", "play"),
        ("Js Jh 4d / Ac folded / 9s", "play"),
        ("Js Jh 4d / Qc / 9s", "depends"),
        ("Js Jh 4d / Qc / Ks / Jd folded", "fold"),
        ("Js Jh 4d / Qc / Ks | dead Jd", "fold"),
        ("Js Jh 4d / Qc / Ks folded / Jd", "depends"),
        ("Js Jh 4d / Qc / Ks / 4c", "depends"),
        ("Js Jh Ad / Qc / Ks / Jd", "depends"),
        ("9s 9h Td / 8c / 2s", "play"),
        ("7s 7h Kd / Kc / 2s", "depends"),
        ("7s 7h Kd / Kc folded / 2s", "depends"),
        ("7s 7h Kd / 7c folded / 2s", "depends"),
        ("7s 7h Td / 7c / As", "depends"),
        ("7s 7h 9d / 7c folded / 8s", "fold"),
        ("7s 7h 9d / 7c / 8s folded", "depends"),
        ("7s 7h 9d / 9c / As", "depends"),
        ("2h 5h Th / 3h / 4h folded / As", "play"),
        ("2h 5h Th / 3h / 4h folded / Ah", "depends"),
        ("2h 5h Th / 3h / 4h / Ah / Kh", "depends"),
        ("2h 5h 9h / 3h / 4h / Ah", "depends"),
        ("7h 8h 9h / 3h / 4h folded / Ah / Kh", "fold"),
        ("Ks 9h 4d / 2c", "fold"),
        ("Ks Ah 2d / Kc", "fold"),
        ("As 2h 3d / Kc", "depends"),
        ("6s 7h 8d / Kc", "depends"),
        ("As Kh 4d / Qc", "depends"),
        ("Js Qh Kd / Ac", "depends"),
    ],
)
def test_the_rule_of_thumb_at_its_borders(table, advice):
    drill = drill_named("play-or-fold")
    question = drill.pose(parse_table(table))
    assert drill.answer(question) == advice
    assert "rule of thumb" in drill.explain(question).headline.id


def test_a_three_flush_fills_as_often_as_published():
    outs = outs_of(Start(*parse_cards("Ah 9h 4h")))
    chances = [round(outs.chance(7, gone), 3) for gone in range(5)]
    assert chances == [0.236, 0.196, 0.158, 0.123, 0.091]


def test_the_chance_of_a_flush_agrees_with_counting_every_draw():
    start, seen = Start(*parse_cards("Ah 9h 4h")), parse_cards("2h Kc 7h")
    counted = finishing_chances(start, seen).categories
    flushes = counted[Category.FLUSH] + counted[Category.STRAIGHT_FLUSH]
    assert outs_of(start).chance(seen=3, gone=2) == pytest.approx(flushes)


def test_a_pair_with_one_card_left_has_four_tries_at_it():
    assert outs_of(Start(*parse_cards("9h 4h 9d"))).chance(seen=7, gone=1) == pytest.approx(4 / 42)
