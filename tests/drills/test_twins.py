from random import Random

import pytest

from trainer.drills.dealing import deal_drill
from trainer.drills.registry import drill_named
from trainer.drills.twins import find_twin
from trainer.stud.notation import format_table, parse_table
from trainer.stud.rules import RULE_SETS, Game


@pytest.mark.parametrize("name", ["tier", "bring-in", "first-to-act", "low"])
def test_a_twin_changes_one_card_and_the_answer(name):
    drill, rng, found = drill_named(name), Random(3), 0
    for rules in list(RULE_SETS.values()) * 50:
        question = deal_drill(drill, rng, list(Game), rules)
        if twin := find_twin(question, rng):
            found += 1
            table = parse_table(format_table(twin.question.table))
            pairs = zip(question.table.cards(), table.cards(), strict=True)
            assert [(old, new) for old, new in pairs if old != new] == [(twin.old, twin.new)]
            assert drill.answer(drill.pose(table, question.game, rules)) != drill.answer(question)
    assert found >= 147


def test_a_hand_two_cards_from_a_low_has_no_twin():
    assert find_twin(drill_named("low").pose(parse_table("Ac 2d 3h Ks Kd Qh Js")), Random()) is None
