"""The evidence for the coach. `python -m tests.tools.benchmarks.coach --help` lists its parts."""

import click
import numpy as np

from tests.tools.benchmarks import coach_decisions, coach_low_stakes, coach_play
from tests.tools.benchmarks.coach_cases import SHORT_STACK, WSOP, advised_costs, wsop_costs
from tests.tools.benchmarks.coach_play import duplicate_match, earlier_coach
from trainer.coach.players import good_player
from trainer.coach.training.self_play import seated
from trainer.stud.conditions import TableKind
from trainer.stud.rules import Game
from trainer.stud.stakes import STREETS

SEED = 2027
SPOTS = 200  # for each street
RESPONSE_HANDS = 3_000_000


def show(check, figure):
    print(f"{check:70}{figure!s:>34}", flush=True)


def share_of(flags):
    return f"{sum(flags)} of {len(flags)}, {np.mean(flags):.1%}"


def cases():
    found = {"Advised actions": advised_costs()}
    if WSOP.is_dir():
        by_refusal = wsop_costs()
        found["WSOP decisions"] = by_refusal.pop(None) + by_refusal.pop(SHORT_STACK)
        show("WSOP decisions with unrecorded cards", sum(map(len, by_refusal.values())))
    for name, costs in found.items():
        for limit in 0.1, 0.3:
            show(f"{name} within {limit}", share_of([cost <= limit for cost in costs]))


def advice():
    for kind in TableKind.LOW_STAKES_RAKE, TableKind.LOW_STAKES:
        spots = list(coach_low_stakes.facing_a_king(kind, 6000))
        raising = coach_low_stakes.raising_middle_pairs(spots)
        calling = coach_low_stakes.calling_live_flush_draws(spots)
        show(f"{kind}: raising a king with split 9s to Js is clearly best", share_of(raising))
        show(f"{kind}: calling a king with a live three-flush is wrong", share_of(calling))


def decisions(game):
    rng = np.random.default_rng(SEED)
    print(f"{game:8}", *[f"{name:>14}" for name in coach_decisions.Scores._fields])
    for street in STREETS:
        spots = coach_decisions.fresh_spots(game, street, SPOTS, SEED)
        scores = coach_decisions.scores([coach_decisions.checked(spot, rng) for spot in spots])
        print(f"street {street}", *[f"{score:14.3f}" for score in scores], flush=True)


def rates(game):
    modelled = coach_low_stakes.third_street_rates(game, 8000)
    for name, *both in zip(("before", "after"), modelled, coach_low_stakes.OBSERVED, strict=True):
        figures = ("/".join(f"{100 * rate:.0f}" for rate in each) for each in both)
        show(f"{game}: low-stakes players {name} a completion, and real ones", ", ".join(figures))


def matches(game):
    rng, coach = np.random.default_rng(SEED), seated(good_player(game))
    for seats, deals in (2, 500_000), (6, 80_000):
        won = duplicate_match(game, coach, earlier_coach, rng, seats=seats, deals=deals)
        show(f"{game}: against the earlier coach, {seats} seats", won)


def _show_response(game, name, player, rival):
    rng = np.random.default_rng(SEED + 1)
    show(f"{game}: {name}", duplicate_match(game, player, rival, rng, seats=2, deals=150_000))


def earlier_response(game):
    player = coach_play.earlier_response(game, np.random.default_rng(SEED), RESPONSE_HANDS)
    _show_response(game, "the earlier exploiter", player, seated(good_player(game)))


def response(game):
    coach = seated(good_player(game))
    player = coach_play.response(game, coach, np.random.default_rng(SEED), RESPONSE_HANDS)
    _show_response(game, "an exploiter", player, coach)


def control(game):
    """The same method must find the earlier coach's holes, or `response` shows nothing."""
    player = coach_play.response(game, earlier_coach, np.random.default_rng(SEED), RESPONSE_HANDS)
    _show_response(game, "an exploiter of the earlier coach", player, earlier_coach)


ONCE = {"cases": cases, "advice": advice}
BY_GAME = {
    part.__name__: part for part in (decisions, rates, matches, earlier_response, response, control)
}
NEED_EARLIER = ("matches", "earlier_response", "control")


@click.command
@click.argument("parts", nargs=-1, type=click.Choice([*ONCE, *BY_GAME]))
@click.option(
    "--game",
    "games",
    type=click.Choice(Game, case_sensitive=False),
    multiple=True,
    default=list(Game),
)
def main(parts, games):
    """Measure the coach. Values are in small bets, and margins are of 95%."""
    for part in parts or (*ONCE, *BY_GAME):
        if part in ONCE:
            ONCE[part]()
        else:
            for game in games:
                if game in coach_play.EARLIER_GAMES or part not in NEED_EARLIER:
                    BY_GAME[part](game)


if __name__ == "__main__":
    main()
