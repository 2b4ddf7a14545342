import re

import pytest

from tests.tools.support import ROOT
from trainer.stud.notation import parse_cards
from trainer.stud.rules import CARDROOM, SEAT_ORDER, STANDARD, Game
from trainer.stud.starts import Start

A_GAME = r"""(?:Game\.(?:STUD8?|RAZZ)|["'](?:stud8?|razz)["'])"""
COMPARISON = re.compile(
    rf"(?:\bis|\bis not|==|!=|\bcase|\bif .*\bin [(\[{{]) *{A_GAME}|{A_GAME} *(?:is\b|==|!=)"
)


def test_stud_has_no_low():
    cards = parse_cards("Ad 2d 3h 4c 7d Jc Qd")
    assert Game.STUD.low_of(cards) is None
    assert str(Game.STUD8.low_of(cards)) == "7-4-3-2-A"


def test_an_open_pair_doubles_the_bet_only_in_a_card_room_high_game():
    doubling = [
        (game, rules)
        for game in Game
        for rules in (STANDARD, CARDROOM, SEAT_ORDER)
        if game.open_pair_doubles_bet(rules)
    ]
    assert doubling == [(Game.STUD, CARDROOM)]


def test_each_game_has_its_own_name_for_a_start():
    start = Start(*parse_cards("Ad 2d 3d"))
    assert Game.STUD.classify_start(start, ()) == "straight-flush-draw"
    assert Game.STUD8.classify_start(start, ()) == "suited-low-run"


@pytest.mark.parametrize(
    "line",
    [
        "if game is Game.STUD8:",
        "if game is not Game.STUD:",
        "if Game.STUD != game:",
        "if game in (Game.STUD8,):",
        "case Game.STUD:",
        '{% if game == "stud8" %}',
    ],
)
def test_a_comparison_with_a_game_is_recognised(line):
    assert COMPARISON.search(line)


def test_nothing_branches_on_which_game_it_is():
    branches = [
        f"{path.relative_to(ROOT)}: {line.strip()}"
        for pattern in ("trainer/**/*.py", "templates/**/*.html", "static/**/*.js")
        for path in ROOT.glob(pattern)
        for line in path.read_text(encoding="utf-8").splitlines()
        if COMPARISON.search(line)
    ]
    assert branches == [], "add a question to Game, and ask that"
