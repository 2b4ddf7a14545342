"""Hand histories as other programs write them."""

import pokerkit
import pytest

from tests.histories.test_phh import ALL_IN, RUN_OUT, history, malformed, stacks
from tests.tools.support import json_lines, run_command
from trainer.histories.phh import read_phh, write_phh
from trainer.lessons.files import read_file

# Seat 1 has the best hand, seat 3 the next, and all three stay to the end.
THREE_DEALT = ["d dh p1 AsAhKd", "d dh p2 5c8d2c", "d dh p3 QsQh9d", "p2 pb", "p3 cc"]
STREETS = [("3d 7c Jd", "23"), ("4h Ts Ad", "32"), ("8c 3c 4d", "32"), ("Ac Kh 2h", "32")]
CHECKED_DOWN = THREE_DEALT + [
    line
    for cards, order in STREETS
    for line in [f"d dh p{seat} {card}" for seat, card in enumerate(cards.split(), start=1)]
    + [f"p{seat} cc" for seat in order]
]
SHOWS = ["p3 sm QsQh9dJdAd4d2h", "p1 sm AsAhKd3d4h8cAc", "p2 sm 5c8d2c7cTs3cKh"]
SHORT = {"antes": "[4, 4, 4]", "starting_stacks": "[1, 100, 100]"}


@pytest.mark.parametrize(
    ("status", "finishing"), [(None, [9, 93, 99]), ("false", [9, 93, 99]), ("true", [3, 93, 105])]
)
def test_antes_are_trimmed_only_if_the_file_says_so(status, finishing):
    text = history(**SHORT, ante_trimming_status=status, actions=CHECKED_DOWN + SHOWS)
    *_, peer = pokerkit.HandHistory.loads(text)
    hand = read_phh(text).hand
    assert list(hand.settlement.stacks) == finishing == peer.stacks
    assert list(read_phh(write_phh(hand)).hand.settlement.stacks) == finishing


def test_the_trimming_status_is_true_or_false():
    assert malformed(history(ante_trimming_status="'false'")).code == "bad-field"


def test_a_stack_that_is_not_known_stays_so_and_its_net_is_given(tmp_path):
    text = history(starting_stacks="[inf, 100]", finishing_stacks="[inf, 99]")
    (file := tmp_path / "hand.phh").write_text(write_phh(read_phh(text).hand))
    assert json_lines(run_command("replay", file, "--json")[1])[0]["finishing_stacks"] == [None, 99]
    printed = run_command("replay", file)[1]
    assert "Seat 1: ∞ (+1)" in printed and "records other" not in printed


@pytest.mark.parametrize("unshown", [[], ["p2 sm AsAhKs9hTh2h??"], ["p2 sm ??????????????"]])
@pytest.mark.parametrize("order", [1, -1])
def test_a_hand_that_is_not_shown_loses_to_one_that_is(unshown, order):
    showdown = ["p1 sm 2c3c4c7d8dJdQd", *unshown][::order]
    actions = [*ALL_IN, *RUN_OUT[:-1], "d dh p2 ??", *showdown]
    assert stacks(starting_stacks="[4, 4]", actions=actions) == ["8", "0"]


def test_a_side_pot_that_nobody_shows_for_is_not_guessed():
    actions = [line.replace("5c8d", "????").replace("QsQh", "????") for line in CHECKED_DOWN]
    assert malformed(history(**SHORT, actions=[*actions, SHOWS[1]])).code == "unknown-cards"


def test_every_hand_of_a_phhs_file_is_replayed_whatever_is_wrong_with_the_others(tmp_path):
    hands = [history(), history(variant="'NT'"), history(starting_stacks="[50, 50]")]
    text = "# A session\n" + "".join(f"[{at}]\n{hand}\n" for at, hand in enumerate(hands, start=1))
    (file := tmp_path / "session.phhs").write_text(text)
    status, output, _ = run_command("replay", file, "--json")
    results = [(n["hand"], n.get("code") or n["finishing_stacks"]) for n in json_lines(output)]
    assert (status, results) == (2, [("1", [101, 99]), ("2", "unknown-variant"), ("3", [51, 49])])


def test_a_phhs_file_makes_a_lesson_of_all_its_hands():
    one = read_file(history(), "a.phh").lesson.items
    assert read_file(f"[1]\n{history()}[2]\n{history()}", "a.phhs").lesson.items == one * 2 != ()
