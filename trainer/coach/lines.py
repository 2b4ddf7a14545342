"""Third-street spots as they arise when the coach plays itself."""

import numpy as np

from trainer.coach.simulator import Tables, draw_choices, random_deals
from trainer.coach.spots import Spot, Turn
from trainer.coach.strategy import CHOICES, estimate_tables
from trainer.coach.values import Values
from trainer.stud.cards import DECK
from trainer.stud.rules import Game
from trainer.stud.stakes import THIRD


def played_spots(
    game: Game,
    seed: int,
    hands: int,
    *,
    seats: int | None = None,
    stakes: tuple[float, float] | None = None,
) -> list[tuple[Spot, Values]]:
    """Every third-street decision of some hands, the bring-in's first one included.

    Seats, and the ante and bring-in, vary as in training unless they are given.
    """
    rng = np.random.default_rng(seed)
    deals = random_deals(rng, hands, seats, stakes)
    tables = Tables(game, deals)
    taken: list[list[tuple[Turn, Values]]] = [[] for _ in range(hands)]
    for acting in tables.turns(last_street=THIRD):
        estimates = estimate_tables(tables, acting)
        choices = draw_choices(estimates.chances, rng)
        actors = tables.public.actor[acting].tolist()
        for row, (table, actor) in enumerate(zip(acting.tolist(), actors, strict=True)):
            taken[table].append((Turn(actor + 1, CHOICES[choices[row]]), estimates[row]))
        tables.play(acting, choices)

    found = []
    for table, decisions in enumerate(taken):
        starts = tables.cards[:THIRD, : deals.seats[table], table].T.tolist()
        boards = tuple((DECK[start[2]],) for start in starts)
        ante, bring_in = stakes or (float(deals.ante[table]), float(deals.bring_in[table]))
        turns = tuple(turn for turn, _ in decisions)
        for index, (turn, estimate) in enumerate(decisions):
            hole = tuple(DECK[card] for card in starts[turn.seat - 1][:2])
            spot = Spot(game, ante, bring_in, turn.seat, hole, boards, turns[:index])
            found.append((spot, estimate))
    return found
