"""Spots as they arise when computer players play each other."""

from collections.abc import Iterator

import numpy as np

from trainer.coach.players import opponents_chances
from trainer.coach.public import CHOICES
from trainer.coach.simulator import Deals, Player, Tables, draw_choices, random_deals
from trainer.coach.spots import Spot, Turn
from trainer.stud.cards import DECK, first_repeat
from trainer.stud.conditions import STRONG_NO_RAKE, Conditions
from trainer.stud.rules import Game
from trainer.stud.stakes import SEVENTH, THIRD, Street


def played_spots(
    game: Game,
    seed: int,
    hands: int,
    *,
    seats: int | None = None,
    stakes: tuple[float, float] | None = None,
    conditions: Conditions = STRONG_NO_RAKE,
    player: Player | None = None,
    last_street: Street = THIRD,
) -> Iterator[tuple[Spot, Turn]]:
    """Every decision of some hands, the bring-in's first one included, and what was chosen.

    Seats, and the ante and bring-in, vary as in training unless they are given. All seats play
    as the conditions' opponents do, unless a `player` is given.
    """
    rng = np.random.default_rng(seed)
    deals = random_deals(rng, hands, seats, stakes)
    tables = Tables(game, deals)
    taken: list[tuple[Turn, ...]] = [()] * hands
    for acting in tables.turns(last_street):
        if player:
            chances = player(tables, acting)
        else:
            chances = opponents_chances(tables.sight(acting), conditions.opponents)
        choices = draw_choices(chances, rng.random(len(acting)))
        for table, choice in zip(acting.tolist(), choices.tolist(), strict=True):
            forced = stakes or (float(deals.ante[table]), float(deals.bring_in[table]))
            spot = _spot_at(tables, deals, table, forced, taken[table], conditions)
            turn = Turn(spot.seat, CHOICES[choice], tables.street)
            taken[table] += (turn,)
            yield spot, turn
        tables.play(acting, choices)


def _spot_at(
    tables: Tables,
    deals: Deals,
    table: int,
    forced: tuple[float, float],
    turns: tuple[Turn, ...],
    conditions: Conditions,
) -> Spot:
    public, seats = tables.public, deals.seats[table]
    hands = [[DECK[card] for card in hand] for hand in tables.cards[:, :seats, table].T.tolist()]
    showing = np.bitwise_count(public.boards[:seats, table]).tolist()
    boards = tuple(tuple(hand[2 : 2 + up]) for hand, up in zip(hands, showing, strict=True))
    own, community = hands[public.actor[table]], None
    if tables.street == SEVENTH:
        community = first_repeat(hands[seat][-1] for seat in np.flatnonzero(public.live[:, table]))
    hole = (*own[:2], *own[SEVENTH - 1 : tables.street])
    seat = int(public.actor[table]) + 1
    return Spot(tables.game, *forced, seat, hole, boards, turns, conditions, community)
