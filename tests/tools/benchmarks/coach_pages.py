"""What the coach's pages cost on the real server, against those of a `tier` question."""

import time
from collections import Counter
from contextlib import closing
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from tests.tools.benchmarks.report import memory_rows, report, time_row
from tests.tools.clients import HttpLearner, hidden_fields
from tests.tools.servers import Server
from trainer.drills.shared.decisions.presets import PRESETS
from trainer.stud.rules import Game

ROUNDS = 200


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
            _, chart = timed(lambda path=path: learner.open(path))
            totals.update(page=page, whole=whole, decision=decision, chart=chart)
    mean = {name: total / ROUNDS for name, total in totals.items()}
    yield time_row(f"{game}: a question with feedback / tier's", mean["decision"], mean["whole"], 5)
    yield time_row(f"{game}: a chart / a tier question's page", mean["chart"], mean["page"], 50)


def main():
    with TemporaryDirectory() as scratch, Server(Path(scratch, "data")) as server:
        measured = [row for game in Game for row in rows(server, game)]
        measured += memory_rows(server, "Peak memory after all of those")
    report("The coach's pages", measured, [f"Means of {ROUNDS} rounds."])
