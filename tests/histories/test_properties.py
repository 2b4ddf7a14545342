"""Random hands read back as they were played, and damaged ones give a result or a clear error."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.histories.cases import nets, read, read_one, sample, substance
from tests.histories.writing import CASH, random_hand, write
from trainer.histories.phh import write_phh
from trainer.histories.records import Failed, Recorded
from trainer.histories.stored import from_stored, to_stored
from trainer.stud.actions import BettingAction
from trainer.stud.rules import CARDROOM, Game, TieBreak
from trainer.stud.stakes import Setup, Stakes
from trainer.text import render

CHIPS = Stakes.fixed(ante=3, bring_in=7, small=20, big=40)
TIES_BY_SUIT = replace(CARDROOM, board_tie=TieBreak.SUIT)
LINES = [line for line in sample("tournament-all-ins", 1).splitlines() if line]
IMITATIONS = [
    *LINES,
    *("a", "a: folds", "a: calls", "a [Ah]", "a [Ah] [Kd]", "a collected 5 from pot", "a mucked"),
    *(
        'a said, "',
        'a said, "b"',
        '"',
        ":",
        "Seat 1: a",
        "Dealt to a",
        "PokerStars Hand #5:",
        "{a}",
    ),
    *("a: shows [Ah] (", "Uncalled bet (5) returned to a", "Hand cancelled", "variant = 'F7S'"),
]
printable = st.text(
    st.characters(categories=["L", "N", "P", "S"], include_characters=" "), min_size=1
)
hostile = (st.sampled_from(IMITATIONS) | printable).map(str.strip).filter(bool)


def any_hand(random):
    """Often with short stacks, and in a room that may break tied boards by suit."""
    stakes = random.choice([CASH, CHIPS])
    most = random.choice([1, 3, 10, 100]) * stakes.limit(3).most
    stacks = tuple(random.randint(1, most) for _ in range(random.randint(2, 8)))
    rules = random.choice([CARDROOM, TIES_BY_SUIT])
    setup = Setup(random.choice(list(Game)), rules, stakes, stacks)
    return random_hand(setup, random, random.choice([0, 0.1, 0.4]))


def bets(hand):
    return [action for action in hand.log if isinstance(action, BettingAction)]


def check_round_trip(seed):
    random = Random(seed)
    hand = any_hand(random)
    count = len(hand.setup.stacks)
    hero, seats = random.randint(0, count) or None, sorted(random.sample(range(1, 10), count))
    written = write(hand, seats=seats, hero=hero, rake_percent=random.choice([0, 5]))
    recorded = read_one(written.text)
    assert (nets(recorded), recorded.rake, recorded.hero) == (written.nets, written.rake, hero)
    assert bets(recorded.hand) == bets(hand)
    assert recorded.hand.view(hero) == hand.view(hero)
    assert (
        not recorded.is_bring_in_known
        or recorded.hand.setup.stakes.bring_in == hand.setup.stakes.bring_in
    )
    return recorded


def test_random_hands_read_back_as_they_were_played():
    read_back = [check_round_trip(seed).hand for seed in range(500)]
    assert any(hand.setup.openers for hand in read_back)
    assert any(hand.table().community for hand in read_back)
    assert any(len(hand.settlement.pots) > 2 for hand in read_back)


def test_a_stored_hand_comes_back_whole():
    for seed in range(100):
        recorded = read_one(write(any_hand(Random(seed))).text)
        restored = from_stored(to_stored(recorded))
        assert substance(restored) == substance(recorded)
        assert restored._replace(hand=None) == recorded._replace(hand=None)


@settings(max_examples=100)
@given(st.integers(0, 10**6), st.lists(hostile, min_size=8, max_size=8, unique=True))
def test_a_name_can_hold_anything(seed, names):
    hand = any_hand(Random(seed))
    names = names[: len(hand.setup.stacks)]
    recorded = read_one(write(hand, names=names).text)
    assert substance(recorded) == substance(read_one(write(hand).text))
    assert [player.name for player in recorded.players] == names


@pytest.mark.parametrize("fold_chance", [0, 0.5])
def test_a_name_can_imitate_any_line(fold_chance):
    hand = random_hand(Setup(Game.STUD8, CARDROOM, CASH, (900, 5000)), Random(1), fold_chance)
    plain = substance(read_one(write(hand).text))
    for name in set(map(str.strip, IMITATIONS)) - {"a"}:
        for names in ([name, "a"], ["a", name]):
            assert substance(read_one(write(hand, names=names).text)) == plain, name


@settings(max_examples=60)
@given(st.lists(st.tuples(st.integers(1, len(LINES)), hostile, hostile), min_size=1))
def test_chat_can_imitate_any_line(remarks):
    lines = list(LINES)
    for place, speaker, words in remarks:
        lines.insert(place, f'{speaker} said, "{words}"')
    assert substance(read_one("\n".join(lines))) == substance(read_one("\n".join(LINES)))


def test_a_hand_cut_off_anywhere_is_right_or_refused_and_spoils_no_other():
    first, second = sample("corrupt-and-cut-off", 1), sample("opener-completes", 3)
    whole = [substance(read_one(text)) for text in (first, second)]
    result_ends = first.index("Rake $0.11") + len("Rake $0.11")
    for length in range(first.index(":"), len(first)):
        cut, after = read(first[:length] + second)
        assert substance(after) == whole[1]
        assert cut.number == "900012000"
        assert substance(cut) == whole[0] if length >= result_ends else isinstance(cut, Failed)


@st.composite
def damaged(draw, text):
    lines = text.splitlines()
    words = sorted({word for line in lines for word in line.split(" ")})
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(lines) - 1))
        parts = lines[at].split(" ")
        parts[draw(st.integers(0, len(parts) - 1))] = draw(st.sampled_from(words) | st.text())
        other = draw(st.sampled_from(lines))
        lines[at : at + 1] = draw(st.sampled_from([[], [" ".join(parts)], [other, lines[at]]]))
    return "\n".join(lines)


def check_results(results):
    assert results
    for result in results:
        if isinstance(result, Failed):
            assert result.error.code and render(result.error.message)
        elif isinstance(result, Recorded):
            assert sum(nets(result).values()) + result.rake == 0
            assert substance(from_stored(to_stored(result))) == substance(result)


@settings(max_examples=200)
@given(st.integers(0, 10**6), st.booleans(), st.data())
def test_a_damaged_hand_gives_a_result_or_a_clear_error(seed, is_phh, data):
    hand = any_hand(Random(seed))
    check_results(read(data.draw(damaged(write_phh(hand) if is_phh else write(hand).text))))


@settings(max_examples=50)
@given(st.sampled_from([b"", b"PK\3\4", b"PokerStars Hand #1", b"variant ="]), st.binary())
def test_any_bytes_give_a_result_or_a_clear_error(start, rest):
    check_results(read(start + rest))
