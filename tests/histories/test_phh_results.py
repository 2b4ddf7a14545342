"""PHH files through the same interface as PokerStars text."""

from datetime import datetime
from decimal import Decimal

import pytest

from tests.histories.cases import edited, nets, read, read_one, refusal
from tests.stud.play import HANDS
from trainer.histories.records import Skipped

HAND = """\
variant = 'F7S'
antes = [1, 1]
bring_in = 3
small_bet = 10
big_bet = 20
starting_stacks = [100, 100]
actions = ['d dh p1 2d3d2c', 'd dh p2 AhAdAs', 'p1 pb', 'p2 cbr 10', 'p1 cc',
  'd dh p1 7c', 'd dh p2 Ks', 'p2 cbr 10', 'p1 f']
"""


@pytest.mark.parametrize(
    ("winnings", "net", "rake"),
    [("[0, 21]", 10, 1), ("[0, 31]", 10, 1), ("[0, 22]", 11, 0), ("[0, 0]", 11, 0)],
    ids=["raked", "with the uncalled bet", "no rake", "not recorded"],
)
def test_what_the_winnings_lack_of_the_pot_is_the_rake(winnings, net, rake):
    recorded = read_one(f"{HAND}winnings = {winnings}")
    assert (nets(recorded), recorded.rake) == ({1: -11, 2: net}, rake)


@pytest.mark.parametrize(
    ("winnings", "code"),
    [("[22, 0]", "wrong-award"), ("[0, 5]", "wrong-total"), ("3", "bad-field")],
)
def test_winnings_that_the_hand_cannot_have_are_refused(winnings, code):
    assert refusal(f"{HAND}winnings = {winnings}").code == code


def test_a_missing_comma_is_blamed_on_its_own_line():
    assert "line 7," in str(refusal(edited(HAND, ("'p1 cc',\n", "'p1 cc'\n"))))


def test_the_optional_fields_are_kept():
    recorded = read_one(
        HAND + "hand = 77\nseats = [6, 2]\nplayers = ['Ann', 'Boris']\ncurrency = 'EUR'\n"
        "year = 2023\nmonth = 6\nday = 22\ntime = 20:05:00"
    )
    assert [tuple(each) for each in recorded.players] == [(6, "Ann", 0, -11), (2, "Boris", 22, 11)]
    assert (recorded.number, recorded.hero, recorded.currency) == ("77", None, "EUR")
    assert recorded.played_at == datetime.fromisoformat("2023-06-22 20:05")


def test_what_the_finishing_stacks_lack_is_the_rake():
    recorded = read_one(HAND + "finishing_stacks = [89, 110]")
    assert (nets(recorded), recorded.rake) == ({1: -11, 2: 10}, 1)


@pytest.mark.parametrize(
    ("field", "code"),
    [
        ("finishing_stacks = [111, 89]", "wrong-award"),
        ("finishing_stacks = [89, 112]", "wrong-total"),
        ("finishing_stacks = [89, 95]", "wrong-total"),
        ("finishing_stacks = [88, 112]", "wrong-total"),
        ("seats = [2, 2]", "bad-field"),
        ("_openers = [[3, 2]]", "bad-field"),
        ("#" + "x" * 70_000, "too-large"),
    ],
    ids=lambda value: value[:30],
)
def test_a_field_that_cannot_be_so(field, code):
    assert refusal(HAND + field).code == code


@pytest.mark.parametrize(
    ("finish", "expected"),
    [
        (["0", "1"], [0, 100]),
        (["1", "0"], [100, 0]),
        (["0.5", "0.5"], [50, 50]),
        (["0.501", "0.499"], [50, 50]),
    ],
)
def test_the_file_splits_a_tied_pot_down_to_a_cent(finish, expected):
    text = (HANDS / "tied-highs-odd-chip.phh").read_text(encoding="utf-8")
    starts = read_one(text).hand.setup.stacks
    stacks = [f"{start + Decimal(net)}" for start, net in zip(starts, [*finish, "-1"], strict=True)]
    kept = [line for line in text.splitlines() if not line.startswith("finishing")]
    recorded = read_one("\n".join([*kept, f"finishing_stacks = [{', '.join(stacks)}]"]))
    amount = recorded.hand.setup.stakes.amount
    assert [amount(player.net) * 100 for player in recorded.players] == [*expected, -100]


def test_the_format_is_told_by_more_than_a_phrase():
    assert read_one("# From PokerStars Hand #1: 2024/03/01 9:05:00 ET\n" + HAND).number == "1"
    assert "line 1" in str(refusal("My best hand\n" + HAND))


def test_each_of_several_hands_stands_alone():
    hands = [HAND, edited(HAND, ("= 3", "= = 3")), edited(HAND, ("F7S", "NT")), HAND + "hand = 9\n"]
    first, broken, holdem, last = read("".join(f"[h{at}]\n{text}" for at, text in enumerate(hands)))
    assert (first.number, broken.number, holdem, last.number) == (
        "1",
        "2",
        Skipped("3", "holdem"),
        "9",
    )
    assert "line 13" in str(broken.error)


def test_hands_with_no_number_are_the_same_if_their_cards_and_actions_are():
    identity = read_one(HAND).identity
    restated = edited(HAND, ("[100, 100]", "[250.50, 70]")) + "players = ['Ann', 'Boris']"
    assert read_one(restated).identity == read(f"[1]\n{HAND}[2]\n{HAND}")[1].identity == identity
    assert read_one(edited(HAND, ("Ks", "Kd"))).identity != identity
    assert (
        read_one(edited(HAND, ("'p1 pb', 'p2 cbr 10', 'p1 cc'", "'p1 pb', 'p2 cc'"))).identity
        != identity
    )


def test_two_events_may_use_one_number():
    first, second = (read_one(text + "hand = 1") for text in (HAND, edited(HAND, ("Ks", "Kd"))))
    assert first.identity != second.identity


def test_an_identity_that_is_stored_today_is_found_again():
    assert read_one(HAND).identity == "phh:8efa92cb863c301c006fb85f0dafdf8d"
