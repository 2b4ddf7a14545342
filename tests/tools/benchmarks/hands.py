"""Reading hand histories, beside PokerKit. Run: python -m tests.tools.benchmarks.hands"""

import io
import warnings
from functools import partial
from itertools import count, cycle, islice
from random import Random

import pokerkit

from tests.histories.cases import read_one, sample
from tests.histories.writing import CASH, random_hand, write
from tests.tools.benchmarks.report import best_times, rate_row, report, time_row
from trainer.histories.phh import write_phh
from trainer.histories.records import Recorded
from trainer.histories.uploads import Source, Upload
from trainer.stud.rules import CARDROOM, Game
from trainer.stud.stakes import Setup

HANDS = 40
REPEATS = 5  # of our reading, which is otherwise too brief to time
FEW = 2_000


def ours(data, hands):
    results = Upload([Source("hands.txt", io.BytesIO(data))])
    assert sum(isinstance(result, Recorded) for _, result in results) == hands


def peer(texts):
    for text in texts:
        *_, state = pokerkit.HandHistory.loads(text)
        assert not state.status


def random_texts(game, fold_chance):
    random, setup = Random(0), Setup(game, CARDROOM, CASH, (200_00,) * 6)
    return (write(random_hand(setup, random, fold_chance), number).text for number in count(1))


def peer_follows(text):
    """Whether PokerKit ends with our stacks, give or take an odd chip. It has no double bet, and
    warns of a fold with nothing to call."""
    hand = read_one(text).hand
    try:
        with warnings.catch_warnings(action="error"):
            *_, state = pokerkit.HandHistory.loads(write_phh(hand))
    except (ValueError, KeyError, UserWarning):
        return False
    stacks = zip(state.stacks, map(hand.setup.stakes.amount, hand.settlement.stacks), strict=True)
    return all(abs(theirs - own) <= 0.02 for theirs, own in stacks)


def against_pokerkit(work, texts):
    texts = list(islice(filter(peer_follows, texts), HANDS))
    histories = [write_phh(read_one(text).hand) for text in texts]
    read_count = len(texts) * REPEATS
    our_time, peer_time = best_times(
        partial(ours, "".join(texts).encode() * REPEATS, read_count), partial(peer, histories)
    )
    return rate_row(
        f"{work}: {len(texts)} hands", read_count / our_time, len(texts) / peer_time, 5, "hands"
    )


def growth(texts):
    few = "".join(islice(cycle(texts), FEW)).encode()
    many = few * 10
    many_time, few_time = best_times(
        partial(ours, many, FEW * 10), partial(ours, few, FEW), rounds=3
    )
    return time_row(
        f"{FEW * 10:,} hands ({len(many) / 1e6:.0f} MB) against {FEW:,}", many_time, few_time, 12
    )


def rows():
    session = [text + "\n\n\n\n" for text in sample("session").strip().split("\n\n\n\n")]
    yield against_pokerkit("The sample session", session)
    for game in Game:
        for folds in (0.05, 0.4):
            work = f"Six players, {game}, folding {folds:.0%}"
            yield against_pokerkit(work, random_texts(game, folds))
    yield growth(session)


if __name__ == "__main__":
    notes = [
        "Best CPU time of interleaved rounds. We go from the bytes of PokerStars text to settled "
        "hands, checked",
        "against the file's awards. PokerKit loads and replays the same hands from PHH. In the "
        "last row the",
        "peer is our own reading of a tenth as many.",
    ]
    report("Hand histories", rows(), notes)
