"""Spots as they arise when computer players play each other."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from trainer.coach.masks import Array, mask_of
from trainer.coach.players import good_player, opponents_chances, table_chances
from trainer.coach.public import CHOICES, FOLD
from trainer.coach.sight import Sight
from trainer.coach.simulator import Deals, Player, Tables, draw_choices, random_deals
from trainer.coach.spots import Choice, Spot, Turn
from trainer.stud.cards import DECK, first_repeat
from trainer.stud.conditions import STRONG_NO_RAKE, Conditions
from trainer.stud.rules import Game
from trainer.stud.stakes import SEVENTH, THIRD, Street

_ODD = 0.1  # a choice that a player makes less often than this, with the cards that it holds


class Glance(NamedTuple):
    """What the good player makes of a spot at once, for a thousandth of the cost of its values."""

    spot: Spot
    chances: dict[Choice, float]
    looks: float  # the hand's share against the best of the boards, if their down cards were random

    @property
    def likeliest(self) -> Choice:
        return max(self.chances, key=self.chances.__getitem__)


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


def learners_spots(
    game: Game, seed: int, hands: int, seats: int, stakes: tuple[float, float], table: Conditions
) -> Iterator[Glance]:
    """The first seat's decisions after third street, in hands where nobody has done anything odd.

    That seat always makes the good player's likeliest choice.
    """
    rng = np.random.default_rng(seed)
    deals = random_deals(rng, hands, seats, stakes)
    tables = Tables(game, deals)
    taken: list[tuple[Turn, ...]] = [()] * hands
    for acting in tables.turns():
        chances, actors = (
            table_chances(tables, acting, table.opponents),
            tables.public.actor[acting],
        )
        is_own, drawn = actors == 0, draw_choices(chances, rng.random(len(acting)))
        choices = np.where(is_own, chances.argmax(axis=1), drawn)
        if tables.street > THIRD and is_own.any():
            own = acting[is_own]
            spots = [_spot_at(tables, deals, at, stakes, taken[at], table) for at in own.tolist()]
            yield from _glances(spots, tables.sight(own), chances[is_own])
        for at, seat, choice in np.transpose([acting, actors + 1, choices]).tolist():
            taken[at] += (Turn(seat, CHOICES[choice], tables.street),)
        tables.play(acting, choices)
        is_odd = (chances[np.arange(len(acting)), choices] < _ODD) & (choices != FOLD)
        tables.abandon(acting[is_odd | is_own & (choices == FOLD)])


def glance_at(spots: Sequence[Spot]) -> list[Glance]:
    """The spots are of one game, street and table."""
    sight = Sight.of(spots, np.array([mask_of(spot.hole) for spot in spots], np.uint64))
    chances = good_player(sight.game).chances(sight, spots[0].conditions.opponents)
    return _glances(spots, sight, chances)


def _glances(spots: Sequence[Spot], sight: Sight, chances: Array) -> list[Glance]:
    looks = np.where(sight.present[1:], sight.against_boards.share, 1).min(axis=0)
    return [
        Glance(spot, dict(zip(CHOICES, row, strict=True)), share)
        for spot, row, share in zip(spots, chances.tolist(), looks.tolist(), strict=True)
    ]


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
