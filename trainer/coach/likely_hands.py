"""What an opponent probably holds, street by street, and a hand's equity against that."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from trainer.coach.endings import drawn_from_ranges, shares_at_showdown
from trainer.coach.games import profile_of
from trainer.coach.holdings import PAIRS, fit_to_river, range_of
from trainer.coach.holes import places_of
from trainer.coach.masks import CARD_BITS, Array, mask_of
from trainer.coach.ranges import RangeEquity
from trainer.coach.spots import Spot
from trainer.coach.strengths import Stage, Strength
from trainer.stud.cards import DECK, Seat
from trainer.stud.stakes import SEVENTH, THIRD, Street

DEALS = 4000


@lru_cache(maxsize=64)
def stages_of(spot: Spot, seat: Seat) -> list[Stage]:
    """An opponent's range as the seat to act saw it at each stage. The last is how it is now."""
    stages = []
    for street in range(THIRD, spot.street + 1):
        earlier = tuple(turn for turn in spot.turns if turn.street < street)
        turns = tuple(turn for turn in spot.turns if turn.street == street)
        hole = spot.hole if street == SEVENTH else spot.hole[:2]
        boards = tuple(board[: street - 2] for board in spot.boards)
        dealt = replace(spot, hole=hole, boards=boards, turns=earlier)
        stages.append(Stage(street, (), _chances(dealt, seat, street)))
        if choices := tuple(turn.choice for turn in turns if turn.seat == seat):
            acted = replace(dealt, turns=earlier + turns)
            stages.append(Stage(street, choices, _chances(acted, seat, street)))
    return stages


def _chances(spot: Spot, seat: Seat, street: Street) -> dict[Strength, float]:
    weights, down = range_of(spot, seat), CARD_BITS[PAIRS].sum(axis=0)
    if street == SEVENTH:
        rng = np.random.default_rng(0)
        holes = rng.choice(down, DEALS, p=weights)
        lasts = [spot.community] if spot.community else sorted({*DECK} - {*spot.seen})
        down = holes | rng.choice(CARD_BITS[places_of(lasts)], DEALS)
        down = down[down != holes]
        weights = fit_to_river(spot, seat, down)
    cards = down | np.uint64(mask_of(spot.boards[seat - 1]))
    fits = profile_of(spot.game).strengths(cards, street)
    named = (np.array([*fits.values()]) * np.arange(1, len(fits) + 1)[:, None]).max(axis=0)
    totals: Array = np.bincount(named, weights, len(fits) + 1) / weights.sum()
    return dict(zip([Strength.NOTHING, *fits], totals.tolist(), strict=True))


@lru_cache(maxsize=64)
def equity_against_all(spot: Spot) -> RangeEquity | None:
    """Of the seat to act, if all who are in stay. None if the deck may run short."""
    spot = spot.in_standard_form()
    drawn = drawn_from_ranges(spot, DEALS, np.random.default_rng(0))
    if (shares := shares_at_showdown(spot, drawn)) is None:
        return None
    margin = 1.96 * shares.std() / np.sqrt(drawn.worth)
    return RangeEquity(float(shares.mean()), float((shares == 1).mean()), float(margin))
