from random import Random

import pytest

from trainer.drills.dealing import deal_drill
from trainer.drills.registry import all_drills
from trainer.lessons.items import read_item
from trainer.lessons.keys import written_key
from trainer.stud.notation import format_table
from trainer.stud.rules import STANDARD
from trainer.text import InputError

KEYS = [
    (
        "tier",
        "Jh Qh Kh",
        ["straight-flush-draw", "THREE to a straight flush"],
        ["High three-flush"],
    ),
    ("tier", "2c 7d 9h", ["none", "Nothing"], ["unknown", "-"]),
    ("bring-in", "Kd / 7c / 7d", ["2", "2.0", "Seat 2", "7♣"], ["3", "7d", "22", "-2", "2 3"]),
    (
        "low",
        "Ac 2d 3h 5s 7c 7d 8h",
        ["7532A", "7-5-3-2-a", "А2357", "Ac 2d 3h 5s 7d"],
        ["8532A", "none", "Ac 2d 3h 5s 8h"],
    ),
    ("low", "4c 5d 6h 7s 8c", ["87654.0"], ["8765"]),
    ("low", "Ac 2d 3h 5s 9c", ["none", "No low"], ["9532A"]),
    ("best-hand", "As Ad Kc Kd Qh Qs 2c", ["As Ad Kc Kd Qs", "AAKKQ"], ["AAKK2", "AAKKQQ"]),
    ("hilo-start", "As 2d 4h", ["ace-two-wheel"], ["three-lows"]),
    ("play-or-fold", "(As Ah) Ad / 2c / Ks", ["play", "Play"], ["fold", "depends"]),
    ("live-cards", "(Ah 9h) 4h / Jh folded / 2h", ["2", "2,0"], ["1", "8"]),
    ("stronger-start", "As Ah Ad / 2c 7d 9h", ["1", "seat 1"], ["2"]),
    (
        "showdown",
        "Ks Kh Kd 9c Td 9d 2h / Ad 2d 3h 4c 7d Jc Qd / Ac 2s 4s 3s 7h Jh Qc",
        ["high 1 low 2 3", "Low: 3, 2; hi: 1", '{"high": [1], "low": [2, 3]}', "1 high, 2 3 low"],
        ["high 1 low 2", "high 1", "1", "high 2 3 low 1", "high and low 1", "low"],
    ),
]


@pytest.mark.parametrize(("drill", "table", "right", "wrong"), KEYS)
def test_an_authors_key_is_audited_however_it_is_written(drill, table, right, wrong):
    def accepted(key):
        game = "stud8" if drill == "showdown" else ""
        cells = {"drill": drill, "table": table, "game": game, "answer": key}
        try:
            return bool(read_item(cells, STANDARD))
        except InputError as error:
            assert error.code == "wrong-key"
            return False

    assert [key for key in right + wrong if accepted(key)] == right


@pytest.mark.parametrize("drill", all_drills(), ids=lambda drill: drill.id)
def test_any_dealt_table_can_be_an_exact_question_with_the_engines_key(drill):
    rng = Random(1)
    for _ in range(10):
        dealt = deal_drill(drill, rng, drill.games, STANDARD)
        cells = {"drill": drill.id, "table": format_table(dealt.table), "game": dealt.game}
        key = written_key(drill.pose(dealt.table, dealt.game))
        assert read_item({**cells, "answer": key}, STANDARD).exact(STANDARD).table == dealt.table


@pytest.mark.parametrize(
    ("drill", "table", "key"),
    [
        ("Играть или фолд", "(Ks 4h) Jd / 8c / 2d / Ah", "Фолд"),
        ("Играть или сбросить", "(Ks 4h) Jd / 8c / 2d / Ah", "Сбросить"),
        ("showdown", "Ks Kh Kd 9c 9d Qs Js / Ac 2d 3h 4s 7c Td Jd", "Хай: Игрок 1; лоу: Игрок 2"),
        ("showdown", "Ks Kh Kd 9c 9d Qs Js / Ac 2d 3h 4s 7c Td Jd", "игрок 1 — хай, игрок 2 — лоу"),
    ],
)
def test_a_file_may_use_the_wording_of_this_version_or_an_earlier_one(drill, table, key):
    game = "stud8" if drill == "showdown" else ""
    assert read_item({"drill": drill, "table": table, "answer": key, "game": game}, STANDARD).drill
