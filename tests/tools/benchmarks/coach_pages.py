"""What the coach's pages cost on the real server, against those of a `tier` question."""

import re
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import fmean, median
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from tests.own_hands.uploading import HttpPlayer, sample_hands
from tests.tools.benchmarks.report import memory_rows, report, time_row
from tests.tools.clients import HttpLearner, hidden_fields
from tests.tools.servers import Server, wait_until
from trainer.coach.strategy import act
from trainer.drills.shared.decisions.presets import PRESETS
from trainer.stud.actions import Deal
from trainer.stud.cards import DECK
from trainer.stud.conditions import TableKind
from trainer.stud.hand import Hand
from trainer.stud.notation import format_table
from trainer.stud.rules import STANDARD, Game
from trainer.stud.stakes import THIRD
from trainer.stud.turns import Need
from trainer.stud.written_betting import deep_setup
from trainer.stud.written_seats import table_at

ROUNDS = 200
SPOTS = 30  # typed, for each game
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


def typed_spots(game, rng):
    """Addresses of spots after third street, one from each hand that the coach's players play."""
    for kind in cycle([TableKind.LOW_STAKES_RAKE, TableKind.STRONG]):
        hand, tables = Hand(deep_setup(game, STANDARD, None, 6)), []
        deck = rng.sample(DECK, len(DECK))
        while hand.need in (Need.DEAL, Need.BET):
            if hand.need is Need.DEAL:
                hand.act(Deal(hand.actor, tuple(deck.pop() for _ in range(hand.cards_due))))
                continue
            if hand.street > THIRD:
                tables.append(table_at(hand, hand.actor))
            hand.act(act(hand, rng, kind.conditions.opponents))
        if tables:
            table = format_table(rng.choice(tables))
            yield "/explore?" + urlencode({"table": table, "game": game, "opponents": kind})


def beside_tier(learner, paths, must_have):
    """The mean time of these pages, and of a tier question's page after each."""
    times = []
    for path in paths:
        (_, page), seconds = timed(partial(learner.open, path))
        assert must_have in page, path
        times.append((seconds, one_question(learner, "tier", "stud", "none")[0]))
    return map(fmean, zip(*times, strict=True))


def typed_rows(server):
    rng = Random(0)
    with closing(HttpLearner(server.port)) as learner:
        for game in Game:
            first, *paths = islice(typed_spots(game, rng), 1 + SPOTS)
            learner.open(first)  # loads the weights and the templates
            times = beside_tier(learner, paths, "action-values")
            yield time_row(f"{game}: a typed spot / a tier question's page", *times, 50)
        path = "/explore/enter?seats=6&table=(As+Ah)+Kd+completes/2c+calls/??/??/3c+calls/??"
        times = beside_tier(learner, [path] * SPOTS, "data-asks")
        yield time_row("a step of tapping one in / the same", *times, 5)
        yield stranger_row(server, learner, list(islice(typed_spots(Game.STUD, rng), SPOTS)))


def stranger_row(server, learner, paths):
    """A learner's questions while someone has one spot after another valued."""

    def ask_for_all():
        with closing(HttpLearner(server.port)) as stranger:
            for path in paths:
                stranger.open(path)

    during = []
    with ThreadPoolExecutor() as pool:
        asking = pool.submit(ask_for_all)
        while not asking.done():
            during.append(one_question(learner, "tier", "stud", "none")[1])
        asking.result()
    alone = [one_question(learner, "tier", "stud", "none")[1] for _ in during]
    return time_row("a tier question meanwhile / alone", fmean(during), fmean(alone), 5)


def replay_rows(server):
    """The last turn of hands that went past third street. Another table needs other values."""
    with closing(HttpPlayer(server.port)) as player:
        hands = [each for each in sample_hands() if "Hero folded on the 3rd" not in each][:HANDS]
        address = player.upload(player.form_with("\n\n\n\n".join(hands))).headers["Location"]
        wait_until(lambda: 'data-import="running"' not in player.open(address)[1])
        paths = re.findall(r'data-hand="\d+">\s*<a href="([^?"]*)', player.open("/hands/list")[1])
        turns = [
            re.findall(r'<strong><a href="([^&"]*)', player.open(f"{path}?step=1")[1])[-1]
            for path in paths
        ]
        times = beside_tier(player, turns, 'id="decision"')
        yield time_row("a replayed turn, with its reason and ranges / a tier page", *times, 50)
        player.submit("/settings", opponents="strong", rules="standard", theme="auto")
        times = beside_tier(player, turns, 'id="decision"')
        yield time_row("the same at another table: its cards", *times, 50)
        times = beside_tier(player, [f"{turn}&values" for turn in turns], 'id="decision"')
        yield time_row("and the values that follow them", *times, 50)


def is_valued(learner, path):
    return "data-awaited" not in learner.open(f"{path}?why=1")[1]


def table_rows(server):
    """Every fourth hand is called down, and valued while the next ones are folded."""
    replies, questions = [], []
    with closing(HttpLearner(server.port)) as learner:
        path, page = learner.open("/play/deal?game=all&players=6")
        for number in range(-4, HANDS):
            if number == 0:
                replies, questions = [], []  # the first hands load the weights and the templates
            while moves := re.findall(r'name="move" value="([^"]*)"', page):
                stays = next(move for move in moves if not move.startswith("fold"))
                form = hidden_fields(page) | {"move": stays if number % 4 == 0 else moves[0]}
                sent, sending = timed(partial(learner.send, path, form))
                (path, page), opening = timed(partial(learner.open, sent.headers["Location"]))
                replies.append(sending + opening)
            if number % 4 == 3:  # the peer is timed on an idle server
                wait_until(partial(is_valued, learner, path))
                questions += [one_question(learner, "tier", "stud", "none")[1] for _ in range(8)]
            path, page = learner.open(f"{path}/next")
    yield time_row("the table's reply / a tier question", fmean(replies), fmean(questions), 10)
    yield time_row("the same, by their medians", median(replies), median(questions), 10)


def main():
    with TemporaryDirectory() as scratch, Server(Path(scratch, "data")) as server:
        measured = [row for game in PRESETS for row in rows(server, game)]
        measured += [later_row(server, game) for game in Game]
        measured += typed_rows(server)
        measured += replay_rows(server)
        measured += table_rows(server)
        measured += memory_rows(server, "Peak memory after all of those")
    report(
        "The coach's pages",
        measured,
        [f"Means of {ROUNDS} rounds, {SPOTS} spots and {HANDS} hands."],
    )


if __name__ == "__main__":
    main()
