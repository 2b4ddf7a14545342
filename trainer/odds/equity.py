"""Each seat's share of the pot if everyone stays to the end."""

from collections.abc import Sequence
from math import floor, log10
from typing import NamedTuple

from trainer.odds.position import Position, position_of
from trainer.stud.rules import Game
from trainer.stud.table import Table
from trainer.text import Message, Percent, msg, parts_of_whole, plural

DEFAULT_BUDGET = 1_000_000
# Every deal is counted if there are at most this many times the budget.
_EXACT_ALLOWANCE = 6
# Each way to give suits to the cards written like `K?` is counted apart, so they must be few.
_MOST_SUITINGS = 256
_MOST_SUITINGS_HEADS_UP = 6

CAVEAT = msg(
    "Equity is the average share of the pot if everyone stays to the end. It is not advice to bet "
    "or fold."
)
HI_LO_KEY = msg(
    "To scoop is to win the whole pot. High and low are the chances of winning or sharing that "
    "half."
)


class Equity(NamedTuple):
    """A figure for every seat, 0 for a folded one. Only hi-lo has `scoop`, `high` and `low`."""

    shares: tuple[float, ...]
    exact: bool
    margin: float  # half the widest 95% interval of a share; 0 if exact
    deals: int  # how many were counted
    scoop: tuple[float, ...] = ()  # the chance of the whole pot
    high: tuple[float, ...] = ()  # the chance of the best high, alone or tied
    low: tuple[float, ...] = ()  # the chance of the best low, alone or tied


def equity(
    table: Table,
    game: Game,
    *,
    deals: int | None = None,
    seed: int = 0,
    budget: int = DEFAULT_BUDGET,
) -> Equity:
    """Exact where that is cheap, else from `budget` random deals. `deals` forces sampling.

    Unknown cards are equally likely to be any that are unseen, and `K?` any unseen king.
    """
    if deals is not None and deals < 1:
        raise ValueError("a sample needs at least one deal")
    position = position_of(table)
    from trainer.odds import counting  # loads NumPy

    hands = position.hands
    few_suitings = position.suitings <= _MOST_SUITINGS
    if deals is None and _suits_heads_up_counting(position):
        summary = counting.heads_up(position, game)
    elif deals is None and few_suitings and position.deals <= _EXACT_ALLOWANCE * budget:
        summary = counting.enumerated(position, game)
    else:
        deals = deals or budget
        summary = counting.sampled(position, game, deals, seed)

    def by_seat(figures: Sequence[float]) -> tuple[float, ...]:
        live = dict(zip(hands, figures, strict=True))
        return tuple([live.get(seat, 0.0) for seat in table.seats])

    return Equity(
        by_seat(summary.shares),
        deals is None,
        summary.margin if deals else 0,
        deals or position.deals,
        *map(by_seat, (summary.scoop, summary.high, summary.low) if game.splits_pot else ()),
    )


def _suits_heads_up_counting(position: Position) -> bool:
    """Two players, each with at least three cards known once the suits are."""
    if len(position.hands) != 2 or position.suitings > _MOST_SUITINGS_HEADS_UP:
        return False
    return min(map(len, next(position.each_suiting()).hands.values())) >= 3


def accuracy(result: Equity) -> Message:
    if result.exact:
        return msg("Exact: every way the cards can fall was counted.")
    decimals = max(1, 1 - floor(log10(result.margin * 100)))  # two significant digits
    return plural(
        "Estimated from {deals} random deal: each share is within ±{margin}, 19 times in 20.",
        "Estimated from {deals} random deals: each share is within ±{margin}, 19 times in 20.",
        result.deals,
        deals=format(result.deals, ",").replace(",", "\N{NARROW NO-BREAK SPACE}"),
        margin=Percent(result.margin, decimals),
    )


def columns(result: Equity, decimals: int) -> list[tuple[Message, list[Percent]]]:
    """The figures that the game has, each under its heading. Only the first adds up to 100%."""
    chances = ((msg("Scoop"), result.scoop), (msg("High"), result.high), (msg("Low"), result.low))
    return [
        (msg("Equity"), parts_of_whole(result.shares, decimals)),
        *((name, [Percent(each, decimals) for each in seats]) for name, seats in chances if seats),
    ]
