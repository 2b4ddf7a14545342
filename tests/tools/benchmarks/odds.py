"""Equity and bulk ranking, beside phevaluator's C call."""

import os

# NumPy reads these as it loads.
os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1", VECLIB_MAXIMUM_THREADS="1")

import subprocess
import sys
from functools import partial
from itertools import starmap
from random import Random

import numpy as np
from phevaluator._pheval import evaluate_7cards

from tests.tools.benchmarks.report import Row, best_times, rate_row, report, time_row
from trainer.odds.deals import random_deals
from trainer.odds.equity import equity
from trainer.odds.evaluator import Evaluator
from trainer.stud.cards import DECK
from trainer.stud.notation import parse_table
from trainer.stud.rules import Game

HEADS_UP = {
    Game.STUD: "AsAhKd / QcQd7s",
    Game.STUD8: "KsKh9d / Ac2c5d",
    Game.RAZZ: "As2d3h / 6c7s8d",
}
FOUR_WAY = "KsKh9d / AcTc5c / 6h7h8h / QdQcJs"
# Unpaired starts finish in the most different ways, which is the most work to count exactly.
UNPAIRED = "As2s7s / 3h4h8h"
EIGHT_WAY = "(As 2s) 3s / 4h / 5h / 6d / 7d / Kc / Qc / Jc"
MEMORY_DEALS = 30_000_000
MEMORY_LIMIT_MB = 200


def peer_heads_up(hands, deck, deals):
    """The first hand's share. A card is its place in DECK, which is phevaluator's numbering too."""
    sample, rank, won = Random(0).sample, evaluate_7cards, 0
    (a1, a2, a3), (b1, b2, b3) = hands
    for _ in range(deals):
        a4, a5, a6, a7, b4, b5, b6, b7 = sample(deck, 8)
        first, second = rank(a1, a2, a3, a4, a5, a6, a7), rank(b1, b2, b3, b4, b5, b6, b7)
        if first <= second:
            won += 1 if first < second else 0.5
    return won / deals


def peer_four_way(hands, deck, deals):
    sample, rank, won = Random(0).sample, evaluate_7cards, 0
    (a1, a2, a3), (b1, b2, b3), (c1, c2, c3), (d1, d2, d3) = hands
    for _ in range(deals):
        a4, a5, a6, a7, b4, b5, b6, b7, c4, c5, c6, c7, d4, d5, d6, d7 = sample(deck, 16)
        values = (
            rank(a1, a2, a3, a4, a5, a6, a7),
            rank(b1, b2, b3, b4, b5, b6, b7),
            rank(c1, c2, c3, c4, c5, c6, c7),
            rank(d1, d2, d3, d4, d5, d6, d7),
        )
        if values[0] == min(values):
            won += 1 / values.count(values[0])
    return won / deals


def peer_for(table):
    hands = [[DECK.index(card) for card in held.known] for held in table.holdings]
    deck = [DECK.index(card) for card in DECK if card not in set(table.cards())]
    peer = partial(peer_heads_up if len(hands) == 2 else peer_four_way, hands, deck)
    ours = equity(table, Game.STUD, deals=100_000).shares[0]
    assert abs(peer(10_000) - ours) < 0.02, "the peer must be doing the same work"
    return peer


def sampled_row(notation, game, target):
    table, our_deals, peer_deals = parse_table(notation), 2_000_000, 30_000
    ours, peer = best_times(
        partial(equity, table, game, deals=our_deals), partial(peer_for(table), peer_deals)
    )
    work = f"Sampled equity, {game}, {len(table.holdings)} players"
    return rate_row(work, our_deals / ours, peer_deals / peer, target, "deals")


def bulk_row():
    hands = np.concatenate(list(random_deals(len(DECK), 7, 2_000_000, seed=0)), axis=1)
    listed = list(map(tuple, hands[:, :200_000].T.tolist()))
    ours, peer = best_times(
        lambda: Evaluator(Game.STUD).rank(hands),
        lambda: list(starmap(evaluate_7cards, listed)),
        rounds=15,
    )
    return rate_row(
        "Seven-card highs in bulk", hands.shape[1] / ours, len(listed) / peer, 10, "hands"
    )


def exact_rows():
    cases = [(game, notation) for game in Game for notation in (HEADS_UP[game], UNPAIRED)]
    jobs = [partial(equity, parse_table(notation), game) for game, notation in cases]
    peer_job = partial(peer_for(parse_table(HEADS_UP[Game.STUD])), 250_000)
    peer, *times = best_times(peer_job, *jobs, rounds=3)
    for (game, notation), ours in zip(cases, times, strict=True):
        yield time_row(f"Exact equity, {game}, {notation}", ours, peer, 0.25)


def memory_row(work, *arguments):
    """The peak of the whole command, in a process of its own."""
    # A child inherits its parent's peak, so a small process starts the command and reports on it.
    watcher = (
        "import resource, subprocess, sys\n"
        "subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)\n"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    command = [sys.executable, "-m", "trainer", "equity", "--game", "stud8", *arguments]
    peak = int(subprocess.check_output([sys.executable, "-c", watcher, *command]))
    megabytes = peak * (1 if sys.platform == "darwin" else 1024) / 1e6
    met = megabytes < MEMORY_LIMIT_MB
    return Row(
        f"Peak memory, {work}", f"{megabytes:.0f} MB", "", "", f"< {MEMORY_LIMIT_MB} MB", met
    )


def rows():
    for game in Game:
        yield sampled_row(HEADS_UP[game], game, 50)
        yield sampled_row(FOUR_WAY, game, 40)
    yield bulk_row()
    yield from exact_rows()
    if sys.platform != "win32":
        yield memory_row(f"{MEMORY_DEALS:,} deals, 8 players", EIGHT_WAY, f"--deals={MEMORY_DEALS}")
        yield memory_row("exact equity", UNPAIRED)


if __name__ == "__main__":
    notes = [
        "Best CPU time of interleaved rounds, on one thread, with the lookup tables already built.",
        "The peer is random.sample and phevaluator's C call, and samples 250,000 deals in the "
        "exact",
        "rows. It has no low ranking, so it ranks only high hands in every game.",
    ]
    report("Odds", rows(), notes)
