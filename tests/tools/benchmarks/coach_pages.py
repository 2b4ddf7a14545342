"""What the coach's pages cost on the real server, against those of a `tier` question."""

import re
import time
from collections import Counter
from contextlib import closing
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from tests.own_hands.uploading import HttpPlayer, sample_hands
from tests.tools.benchmarks.report import memory_rows, report, time_row
from tests.tools.clients import HttpLearner, hidden_fields
from tests.tools.servers import Server, wait_until
from trainer.drills.shared.decisions.presets import PRESETS
from trainer.stud.rules import Game

ROUNDS = 200
HANDS = 20  # of the sample session


def timed(work):
    started = time.perf_counter()
    return work(), time.perf_counter() - started


def one_question(learner, drill, game, answer):
    """The time of a fresh question's page, and of that with its answer and feedback."""
    start = learner.send(f"/drills/{drill}?game={game}").headers["Location"]
    (path, page), asking = timed(lambda: learner.open(start))

    def answer_it():
        sent = learner.send(path, hidden_fields(page) | {"answer": answer})
        assert "data-result" in learner.open(sent.headers["Location"])[1]

    return asking, asking + timed(answer_it)[1]


def rows(server, game):
    """The three take turns, so that a busy machine slows them alike."""
    totals, presets = Counter(), cycle(PRESETS[game])
    with closing(HttpLearner(server.port)) as learner:
        for number in range(-10, ROUNDS):
            if number == 0:
                totals.clear()  # the first rounds load the weights and the templates
            page, whole = one_question(learner, "tier", "stud", "none")
            _, decision = one_question(learner, "third-street", game, "call")
            # Other stakes each time, so that no chart is a repeat of an earlier one.
            table = f"{next(presets).table} | stakes 1000/2000 ante {100 + number} bring-in 300"
            path = "/charts?" + urlencode({"game": game, "table": table})
            _, chart = timed(partial(learner.open, path))
            totals.update(page=page, whole=whole, decision=decision, chart=chart)
    mean = {name: total / ROUNDS for name, total in totals.items()}
    yield time_row(f"{game}: a question with feedback / tier's", mean["decision"], mean["whole"], 5)
    yield time_row(f"{game}: a chart / a tier question's page", mean["chart"], mean["page"], 50)


def later_row(server, game):
    totals = Counter()
    with closing(HttpLearner(server.port)) as learner:
        for number in range(-10, ROUNDS):
            if number == 0:
                totals.clear()
            _, tier = one_question(learner, "tier", "stud", "none")
            totals.update(tier=tier, later=one_question(learner, "later-street", game, "call")[1])
    name = f"{game}: a later street with feedback / tier's"
    return time_row(name, totals["later"] / ROUNDS, totals["tier"] / ROUNDS, 5)


def replay_rows(server):
    """Hands that went past third street. At another table their stored values are of no use."""
    with closing(HttpPlayer(server.port)) as player:
        hands = [each for each in sample_hands() if "Hero folded on the 3rd" not in each][:HANDS]
        address = player.upload(player.form_with("\n\n\n\n".join(hands))).headers["Location"]
        wait_until(lambda: 'data-import="running"' not in player.open(address)[1])
        paths = re.findall(r'data-hand="\d+">\s*<a href="([^?"]*)', player.open("/hands/list")[1])
        for name in "a replayed hand", "the same, valued afresh":
            times = [
                (
                    timed(partial(player.open, path))[1],
                    one_question(player, "tier", "stud", "none")[0],
                )
                for path in paths
            ]
            yield time_row(
                f"{name} / a tier question's page", *map(fmean, zip(*times, strict=True)), 50
            )
            player.submit("/settings", opponents="strong", rules="standard", theme="auto")


def main():
    with TemporaryDirectory() as scratch, Server(Path(scratch, "data")) as server:
        measured = [row for game in PRESETS for row in rows(server, game)]
        measured += [later_row(server, game) for game in Game]
        measured += replay_rows(server)
        measured += memory_rows(server, "Peak memory after all of those")
    report("The coach's pages", measured, [f"Means of {ROUNDS} rounds, and of {HANDS} hands."])
