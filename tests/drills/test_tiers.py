from collections import Counter
from itertools import combinations

import pytest

from trainer.drills.registry import drill_named
from trainer.stud.cards import DECK
from trainer.stud.notation import parse_cards, parse_table
from trainer.stud.starts import Start
from trainer.stud.tiers import tier_of
from trainer.text import render
from trainer.web.views.start_guides import TIER_GUIDE


def test_all_starts_give_the_counts_in_the_rules():
    ace_up = parse_cards("As")  # no overcards are possible, so those starts fall to `none`
    counts = Counter(
        tier_of(Start(*hole, door), ace_up)
        for door in DECK
        for hole in combinations([card for card in DECK if card != door], 2)
    )
    assert counts.total() == 66_300
    del counts["none"]
    assert counts == {
        "high-trips": 60,
        "low-trips": 96,
        "high-pair": 4320,
        "low-pair-high-kicker": 2880,
        "concealed-low-pair": 1344,
        "high-three-flush": 840,
        "high-three-straight": 720,
        "straight-flush-draw": 768,
        "other-three-flush": 1824,
        "split-low-pair": 2688,
    }


@pytest.mark.parametrize("tier", TIER_GUIDE)
def test_each_sample_on_the_chart_is_of_its_tier(tier):
    assert tier_of(Start(*parse_table(TIER_GUIDE[tier][0]).cards()), []) == tier


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ("As Qh 4d", "assumes lower door cards"),
        ("(As Qh) Td / 9c", "three overcards"),
        ("(As Qh) Td / Jc", "two overcards"),
        ("(Js Jh) 4d / 9c / Jd folded", "pair is above the best door card, 9♣"),
        ("(Js Jh) 4d / 9c / Jd folded", "1 card that would match yours is showing: J♦"),
        ("(5s Jh) 5d / Jc", "kicker, J♥, is not above every door card still in"),
        ("(Ah Jh) 4h / 9h / Kc | dead 2h", "2 other cards of your suit are showing"),
        ("(Kd Ad) 2d / 9c", "K-A-2 is no run"),
        ("(8c 9d) Th / Kc", "starts at 9-10-J"),
    ],
)
def test_the_explanation_goes_beyond_the_name(table, said):
    drill = drill_named("tier")
    assert said in render(drill.explain(drill.pose(parse_table(table))).reasons)
