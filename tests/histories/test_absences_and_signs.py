"""Players who were not there, signs of more than one letter, and the line that is blamed."""

import pytest

from tests.histories.cases import edited, nets, read_one, refusal, sample
from tests.tools.support import ROOT
from trainer.histories.stored import from_stored, to_stored

RUPEES = (ROOT / "tests" / "cases" / "rupees.txt").read_text(encoding="utf-8")
SEAT, FOLD = "Seat 5: Hero ($195.20 in chips) ", "Hero: folds"


@pytest.mark.parametrize("sign", ["Rs. ", "Rs.", "Rs ", "₹", "R$ "])
def test_an_amount_may_have_a_spelled_sign(sign):
    recorded = read_one(RUPEES.replace("Rs. ", sign))
    assert (nets(recorded), recorded.rake) == ({2: 820, 4: -60, 7: -810}, 50)
    assert (recorded.currency, recorded.count_decisions(recorded.hero)) == ("INR", 5)


def test_a_phh_files_winnings_give_its_rake():
    recorded = read_one((ROOT / "tests" / "cases" / "winnings.phh").read_bytes())
    assert (nets(recorded), recorded.rake) == ({2: 820, 4: -60, 7: -810}, 50)


@pytest.mark.parametrize(
    ("changes", "decisions"),
    [
        ([], 1),
        ([(SEAT, f"{SEAT}is sitting out")], 0),
        ([(SEAT, f"{SEAT}is sitting out"), (FOLD, f"Hero has returned\n{FOLD}")], 1),
        ([(FOLD, f"Hero has timed out while disconnected\n{FOLD}")], 0),
        ([(FOLD, f"{FOLD}\nHero is sitting out")], 1),
        ([(FOLD, f"bot_f has timed out\n{FOLD}")], 1),
    ],
)
def test_what_the_room_does_for_an_absent_player_is_no_decision(changes, decisions):
    recorded = from_stored(to_stored(read_one(edited(sample("session", 1), *changes))))
    assert recorded.count_decisions(recorded.hero) == decisions


@pytest.mark.parametrize(
    ("line", "damaged"),
    [
        ("bot_d: calls $2", "bot_d: cals $2"),
        ("bot_d: calls $2", "bot_d calls $2"),
        ("Dealt to bot_b [5s]", "Delt to bot_b [5s]"),
        ("*** 5th STREET ***", "** 5th STREET ***"),
        ("Seat 1: bot_a ($200 in chips)", "Seat 1: bot_a ($200 in chps)"),
        ("bot_c collected $6.27 from pot", "bot_c colected $6.27 from pot"),
    ],
)
def test_a_line_that_cannot_be_read_is_the_one_that_is_blamed(line, damaged):
    assert f"“{damaged}”" in str(refusal(edited(sample("session", 1), (line, damaged))))
