"""Shares that are shown together add up, and amounts are written as the language writes them."""

import re
from decimal import Decimal

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from trainer.cli.equity import equity
from trainer.drills.registry import drill_named
from trainer.stud.notation import parse_table
from trainer.stud.rules import Game
from trainer.text import parts_of_whole, render

# Each has exactly a third of the pot.
THREE_EQUAL = "(As Ks) Qs Js 2d 3d (4c) / (Ah Kh) Qh Jh 2c 3c (4d) / (Ad Kd) Qc Jc 2s 3s (4h)"


def total(texts):
    return sum(Decimal(re.search(r"([\d.]+)%", text)[1]) for text in texts)


def shown_total(page, selector):
    return total(each.text for each in page.soup.select(selector))


@given(st.lists(st.integers(0, 1000), min_size=1, max_size=9).filter(any), st.integers(0, 2))
def test_parts_add_up_to_100_and_each_is_within_one_step(counts, decimals):
    shares = [count / sum(counts) for count in counts]
    parts = parts_of_whole(shares, decimals)
    assert total(map(render, parts)) == 100
    for share, part in zip(shares, parts, strict=True):
        assert abs(part.share - share) < 10 ** -(decimals + 2)


def test_equities_add_up_on_the_page_and_the_command_line(me):
    page = me.get("/explore", query_string={"table": THREE_EQUAL})
    assert shown_total(page, ".shares strong") == 100
    assert total(CliRunner().invoke(equity, [THREE_EQUAL]).output.splitlines()[1:4]) == 100


def test_drawing_chances_add_up(me):
    page = me.get("/explore", query_string={"table": "(As Ks) 9s 4s 7d / (Qh Qd) Jc 8h 2c"})
    for column in (2, 3):
        assert shown_total(page, f"#chances td:nth-child({column})") == 100


def test_a_charts_legend_and_a_range_add_up(me):
    assert shown_total(me.get("/charts"), ".legend li") == 100
    drill = drill_named("third-street")
    for door in "3456789JQKA":
        question = drill.pose(parse_table(f"(Ts Td) Tc / 2d / {door}s completes"))
        [hands] = drill.explain(question).figures.stories
        assert total(render(share) for _, share in hands.likeliest_first) == 100


def test_sixths_of_a_pot_are_not_rounded():
    lows = "Ac 2c 3d 4d 7h 9s Js / Ad 2d 3h 4h 7s 9c Jc / Ah 2h 3s 4s 7c 9d Jd"
    drill = drill_named("showdown")
    question = drill.pose(parse_table(f"Ks Kh Kd Kc Qs Qh Qd / {lows}"), Game.STUD8)
    shares = "1/2 to seat 1, 1/6 to seat 2, 1/6 to seat 3 and 1/6 to seat 4"
    assert shares in render(drill.explain(question).reasons)


@pytest.mark.parametrize(
    ("language", "shown"),
    [("en", "1,250,000.50"), ("bg", "1\xa0250\xa0000,50"), ("ru", "1\xa0250\xa0000,50")],
)
def test_amounts_have_thousands_separators(language, shown):
    assert render(Decimal("1250000.50"), language) == shown
