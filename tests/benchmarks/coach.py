"""The evidence for the coach. `python -m tests.benchmarks.coach --help` lists its parts."""

import json
import math

import click
import numpy as np

from tests.benchmarks import coach_calibration as calibration
from tests.benchmarks import coach_pages
from tests.benchmarks.coach_cases import SHORT_STACK, WSOP, advised_costs, wsop_costs
from tests.benchmarks.coach_play import DEFAULT_STAKES, coach, duplicate_match, greedy, mean_of
from tests.benchmarks.coach_rivals import by_rule_of_thumb, easy_players
from trainer.coach.accuracy import ERRORS_FILE
from trainer.coach.lines import played_spots
from trainer.coach.strategy import trainings_of
from trainer.coach.training.learner import Learner, Plan
from trainer.stud.rules import Game
from trainer.stud.stakes import THIRD

SEED = 2026
RESPONSE_HANDS = 3_000_000
RESPONSE = Plan(
    rate={0: 1e-4, 0.02: 7e-4, 1: 1e-4},
    heat={0: 1, 1: 0.3},
    following_third={0: 0.2},
    following_later={0: 0.2},
    seats=2,
)


def show(check, figure, aim="", met=None):
    verdict = "" if met is None else "yes" if met else "NO"
    print(f"{check:58}{figure!s:>30}  {aim:>16}  {verdict}", flush=True)


def show_share(check, costs, limit, least):
    count = sum(cost <= limit for cost in costs)
    figure = f"{count} of {len(costs)}, {count / len(costs):.1%}"
    show(f"{check} within {limit}", figure, f"≥ {math.ceil(least)}", count >= least)


def cases():
    costs = advised_costs()
    show_share("Advised actions", costs, 0.3, len(costs) - 1)
    show_share("Advised actions", costs, 0.1, 0.75 * len(costs))
    if not WSOP.is_dir():
        show("WSOP decisions", "the hands are not here")
        return
    by_refusal = wsop_costs()
    deep, short = by_refusal.pop(None), by_refusal.pop(SHORT_STACK)
    for name, costs in ("WSOP decisions", deep + short), ("Those with deep stacks", deep):
        show_share(name, costs, 0.1, 0.85 * len(costs))
        show_share(name, costs, 0.3, 0.95 * len(costs))
        show(f"{name}: mean cost", mean_of(costs))
    show("WSOP decisions with unrecorded cards", sum(map(len, by_refusal.values())))


def values(game):
    """Returns each street's error."""
    rng = np.random.default_rng(SEED)
    streets = calibration.self_play(game, rng, 800_000)
    tossed = calibration.self_play(game, rng, 400_000, at_random=True)[THIRD]
    for name, choices in ("played", streets[THIRD]), ("random", tossed):
        for each in calibration.bins_of(choices):
            show(f"{game} street 3, {name} choices predicted at {each.predicted:+.2f}", each.gap)
        gap = calibration.worst_gap(choices)
        show(f"{game} street 3, {name} choices: worst bin", gap, "≤ 0.1", abs(gap.value) <= 0.1)
    errors = {
        street: math.ceil(calibration.error_of(streets[street]) * 20) / 20 for street in streets
    }
    for street, choices in streets.items():
        show(f"{game} street {street}: worst bin", calibration.worst_gap(choices))
        show(f"{game} street {street}: error", errors[street])
    return errors


def agreement(game):
    estimates = [estimate for _, estimate in played_spots(game, SEED, 10_000)]
    agreed = mean_of([estimate.is_sure for estimate in estimates])
    figure = f"{agreed.value:.1%} ± {agreed.margin:.1%} of {len(estimates):,}"
    show(f"{game}: every choice has a verdict", figure, "≥ 95%", agreed.value >= 0.95)


def matches(game):
    rng = np.random.default_rng(SEED)
    rivals = [
        ("the easy players", easy_players(rng), 2, 50_000),
        ("the easy players", easy_players(rng), 8, 10_000),
        ("the rule of thumb", coach(np.random.default_rng(0), by_rule_of_thumb), 8, 30_000),
    ]
    for name, rival, seats, deals in rivals:
        player = coach(np.random.default_rng(0))
        won = duplicate_match(
            game, player, rival, rng, seats=seats, deals=deals, stakes=DEFAULT_STAKES
        )
        show(f"{game}: against {name}, {seats} seats", won, "a win", won.value > won.margin)


def response(game):
    _, after = _respond(game, "the coach", coach)
    show(f"{game}: a response to the coach", after, "< 0.1", after.value < 0.1)


def control(game):
    """The same method must find the weaknesses of a weak player, or `response` shows nothing."""
    before, after = _respond(game, "the easy players", easy_players)
    gained = after.value - before.value > after.margin + before.margin
    show(f"{game}: a response to the easy players", after, "a clear gain", gained)


def _respond(game, name, make_rival):
    """A player starts from one of the coach's trainings, and learns to beat one fixed rival."""
    rng, start = np.random.default_rng(SEED), trainings_of(game)[0]
    rival, learner = make_rival(rng), Learner(game, SEED, RESPONSE_HANDS, RESPONSE, start)
    while learner.played < RESPONSE_HANDS:
        learner.train_batch(rival)
    before, after = (
        duplicate_match(game, greedy(training), rival, rng, seats=2, deals=150_000)
        for training in (start, learner.result())
    )
    show(f"{game}: a response to {name}, before its training", before)
    return before, after


PARTS = {part.__name__: part for part in (values, agreement, matches, response, control)}


@click.command
@click.argument("parts", nargs=-1, type=click.Choice(["cases", "pages", *PARTS]))
@click.option(
    "--game",
    "games",
    type=click.Choice(Game, case_sensitive=False),
    multiple=True,
    default=list(Game),
)
@click.option("--save-errors", is_flag=True, help="Keep what `values` finds, for pages to show.")
def main(parts, games, save_errors):
    """Measure the coach. Values are in small bets, and margins are of 95%."""
    parts = parts or ("cases", "pages", *PARTS)
    if "cases" in parts:
        cases()
    if "pages" in parts:
        coach_pages.main()
    for game in games:
        show(f"{game}: hands trained", ", ".join(f"{each.hands:,}" for each in trainings_of(game)))
        found = {name: part(game) for name, part in PARTS.items() if name in parts}
        if save_errors and "values" in found:
            errors = json.loads(ERRORS_FILE.read_text(encoding="utf-8")) | {game: found["values"]}
            ERRORS_FILE.write_text(json.dumps(errors, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
