"""Reading hand histories, beside PokerKit. Run: python -m tests.benchmarks.hands"""

import io
from functools import partial
from random import Random

import pokerkit

from tests.benchmarks.report import best_times, rate_row, report, time_row
from tests.histories.cases import read, sample
from tests.histories.writing import CASH, random_hand, write
from trainer.histories.phh import write_phh
from trainer.histories.records import Recorded
from trainer.histories.uploads import Source, Upload
from trainer.stud.rules import CARDROOM, Game
from trainer.stud.stakes import Setup

HANDS = 60
REPEATS = 5  # of our reading, which is otherwise too brief to time
FEW, MANY = 2_000, 20_000


def ours(data, count):
    results = Upload([Source("hands.txt", io.BytesIO(data))])
    assert sum(isinstance(result, Recorded) for _, result in results) == count


def peer(texts):
    for text in texts:
        *_, state = pokerkit.HandHistory.loads(text)
        assert not state.status


def random_hands(game, fold_chance):
    """Six players. PokerKit has no double bet, so a hand with one is dealt again."""
    random, setup = Random(0), Setup(game, CARDROOM, CASH, (200_00,) * 6)
    hands = []
    while len(hands) < HANDS:
        hand = random_hand(setup, random, fold_chance)
        try:
            peer([write_phh(hand)])
        except ValueError:
            continue
        hands.append(hand)
    return "".join(write(hand, number).text for number, hand in enumerate(hands, 1))


def against_pokerkit(work, text):
    histories = [write_phh(recorded.hand) for recorded in read(text)]
    count = len(histories)
    our_time, peer_time = best_times(
        partial(ours, text.encode() * REPEATS, count * REPEATS), partial(peer, histories), rounds=3
    )
    return rate_row(work, count * REPEATS / our_time, count / peer_time, 5, "hands")


def growth(text):
    count = len(read(text))
    few = text.encode() * (FEW // count + 1)
    few_count, times = count * (FEW // count + 1), MANY // FEW
    many = few * times
    many_time, few_time = best_times(
        partial(ours, many, few_count * times), partial(ours, few, few_count), rounds=2
    )
    work = f"{few_count * times:,} hands ({len(many) / 1e6:.0f} MB) against {few_count:,}"
    yield time_row(work, many_time, few_time, 12)


def rows():
    session = sample("session")
    yield against_pokerkit("The sample session, eight players", session)
    for game in Game:
        for folds in (0.1, 0.4):
            yield against_pokerkit(f"Random {game}, folding {folds:.0%}", random_hands(game, folds))
    yield from growth(session)


if __name__ == "__main__":
    notes = [
        "Best CPU time of interleaved rounds. We go from the bytes of PokerStars text to settled "
        "hands, checked",
        "against the file's awards. PokerKit loads and replays the same hands from PHH. In the "
        "last row the",
        "peer is our own reading of a tenth as many.",
    ]
    report("Hand histories", rows(), notes)
