"""Matches on duplicate deals, and players that are trained to beat the coach."""

import re
import subprocess
import sys
import tarfile
from functools import cache
from importlib import import_module
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from tests.tools.support import ROOT
from trainer.coach.network import load
from trainer.coach.players import GoodPlayer, good_player
from trainer.coach.sight import Sight
from trainer.coach.simulator import Tables, draw_choices, random_deals
from trainer.coach.spots import MAX_BETS
from trainer.coach.training.experience import Batch, Tries, standards_of
from trainer.coach.training.learner import Learner, Plan
from trainer.coach.training.self_play import seated
from trainer.coach.weights import weights_file
from trainer.stud.cards import MAX_SEATS
from trainer.stud.conditions import Opponents
from trainer.stud.stakes import STREETS, THIRD

BATCH = 5000
EARLIER = "fd6d3a3"  # the last release whose coach was a network alone
EARLIER_GAMES = ("stud", "stud8")


class Mean(NamedTuple):
    value: float
    margin: float  # of 95%

    def __str__(self):
        return f"{self.value:+.3f} ± {self.margin:.3f}"


def mean_of(samples):
    return Mean(np.mean(samples), 1.96 * np.std(samples, ddof=1) / np.sqrt(len(samples)))


def play(game, deals, luck, seat, player, others):
    """What `player` nets in `seat` in each hand."""
    tables = Tables(game, deals)
    for acting in tables.turns():
        public, chances = tables.public, np.empty((len(acting), 3))
        own = public.actor[acting] == seat
        for who, rows in (player, own), (others, ~own):
            if rows.any():
                chances[rows] = who(tables, acting[rows])
        moment = tables.street - THIRD, public.bets_made[acting], public.actor[acting]
        tables.play(acting, draw_choices(chances, luck[*moment, acting]))
    return (tables.winnings() - tables.paid)[seat]


def duplicate_match(game, player, others, rng, *, seats, deals):
    """Small bets a hand for one player, who takes each seat in turn with the same deck and luck."""
    results = []
    for _ in range(deals // BATCH):
        dealt = random_deals(rng, BATCH, seats)
        luck = rng.random((len(STREETS), MAX_BETS + 1, MAX_SEATS, BATCH))
        nets = [play(game, dealt, luck, seat, player, others) for seat in range(seats)]
        results.append(np.mean(nets, axis=0))
    return mean_of(np.concatenate(results))


def _view(tables, acting):
    """What either release's simulator shows the seats that are to act."""
    public = tables.public.take(acting)
    return tables.game, tables.street, public, tables.down[public.actor, acting]


@cache
def _earlier_release():
    """It is unpacked from git as the package `earlier`."""
    folder = TemporaryDirectory()
    archive = subprocess.check_output(["git", "archive", EARLIER, "trainer", "data"], cwd=ROOT)
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder.name, filter="data")
    package = Path(folder.name, "trainer").rename(Path(folder.name, "earlier"))
    for path in package.rglob("*.py"):
        source = re.sub(r"from trainer\b", "from earlier", path.read_text(encoding="utf-8"))
        path.write_text(source, encoding="utf-8")
    sys.path.append(folder.name)
    return folder


def earlier(module):
    _earlier_release()
    return import_module(f"earlier.coach.{module}")


def earlier_coach(tables, acting):
    return earlier("strategy")._estimates(*_view(tables, acting)).chances


def earlier_response(game, rng, hands):
    """The earlier release's own exploiter, with its own code and settings, aimed at this coach."""
    learning = earlier("training.learner")
    plan = learning.Plan(
        {0: 1e-4, 0.02: 7e-4, 1: 1e-4}, {0: 1, 1: 0.3}, {0: 0.2}, {0: 0.2}, seats=2
    )
    learner = learning.Learner(game, 0, hands, plan, earlier("strategy").trainings_of(game)[0])

    def coach(tables, acting):
        chances = good_player(game).chances(Sight(*_view(tables, acting)), Opponents.STRONG)
        return draw_choices(chances, rng.random(len(acting)))

    while learner.played < hands:
        learner.train_batch(coach)

    def greedy(tables, acting):
        _, street, public, _ = view = _view(tables, acting)
        network = learner.result().network(street)
        values = network.values(earlier("inputs").inputs_of(*view), public.pot)
        return np.eye(3)[np.where(public.legal(), values, -np.inf).argmax(axis=1)]

    return greedy


def response(game, rival, rng, hands):
    """A copy of the coach's player and critics, trained heads-up to beat one fixed rival."""
    rate = {0: 1e-4, 0.02: 4e-4, 1: 3e-5}
    plan = Plan({0: 6e-4, 1: 1e-4}, rate, rate, heat={0: 0.025, 1: 0.002}, slip={0: 0.001, 1: 0})
    critics = GoodPlayer(**load(weights_file(game, "critic"))[0])
    learner = Learner(good_player(game), critics, standards_of(game, rng), plan)
    for played in range(0, hands, BATCH):
        deals, tries = random_deals(rng, BATCH, 2), Tries((0.04, 0.1), (0.025, 0.1))
        batch = Batch(game, deals, learner.player, Opponents.STRONG, rival, tries, rng)
        learner.learn([batch], played / hands, rng)
    return seated(learner.player)
