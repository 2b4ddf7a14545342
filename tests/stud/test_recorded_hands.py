"""Hands whose outcome is known from outside the engine."""

import tomllib
from decimal import Decimal
from pathlib import Path

import pytest

from tests.stud.play import HANDS
from trainer.histories.phh import read_phh, write_phh
from trainer.resources import DATA
from trainer.stud.errors import IllegalAction
from trainer.stud.notation import format_table

WSOP = Path(__file__).resolve().parents[3] / "shared" / "cases" / "wsop-2023"
WSOP_HANDS = (*range(5, 12), *range(48, 55), 69, *range(71, 76))
REFUSALS = {
    "refused-big-bet-in-hi-lo": "wrong-amount",
    "refused-raise-past-cap": "cap-reached",
    "refused-reraise-after-short-all-in": "not-reopened",
    "refused-wrong-bring-in": "wrong-opener",
}
LEGAL = sorted(path for path in HANDS.glob("*.phh") if path.stem not in REFUSALS)


def assert_replays_and_round_trips(path):
    recorded = tomllib.loads(path.read_text(encoding="utf-8"))["finishing_stacks"]
    hand = read_phh(path.read_bytes()).hand
    assert list(hand.settlement.stacks) == recorded
    assert read_phh(write_phh(hand)).hand.settlement == hand.settlement


@pytest.mark.skipif(not WSOP.is_dir(), reason="the WSOP hands are not in ../shared/cases/wsop-2023")
@pytest.mark.parametrize("number", WSOP_HANDS)
def test_a_wsop_hand_replays_to_its_recorded_stacks(number):
    assert_replays_and_round_trips(WSOP / f"{number}.phh")


@pytest.mark.parametrize("path", LEGAL, ids=lambda path: path.stem)
def test_a_rule_corner_replays_to_its_recorded_stacks(path):
    assert_replays_and_round_trips(path)


@pytest.mark.parametrize(("name", "code"), REFUSALS.items())
def test_an_illegal_hand_is_refused_at_its_last_action(name, code):
    text = (HANDS / f"{name}.phh").read_text(encoding="utf-8")
    actions = tomllib.loads(text)["actions"]
    with pytest.raises(IllegalAction, match=f"Action {len(actions)}, “{actions[-1]}”") as refused:
        read_phh(text)
    assert refused.value.code == code


def test_the_worked_hand():
    hand = read_phh((DATA / "hands" / "worked-hand.phh").read_bytes()).hand
    setup, settlement = hand.setup, hand.settlement
    assert format_table(hand.table()) == (
        "(8c 7h) 4s folded / (Qs 2h) Kd Jc Th Td (Ad) / "
        "(Jh 6c) 4d folded / (9h 5d) 9c Kh Kc 3s (5s)"
    )
    assert (setup.rules.id, hand.openers) == ("standard", {3: 3, 4: 2, 5: 4, 6: 4, 7: 4})
    assert [setup.stakes.amount(pot.amount) for pot in settlement.pots] == [48]
    net = [end - start for end, start in zip(settlement.stacks, setup.stacks, strict=True)]
    assert list(map(setup.stakes.amount, net)) == [
        Decimal(text) for text in ("-0.25", "24.75", "-1.25", "-23.25")
    ]
