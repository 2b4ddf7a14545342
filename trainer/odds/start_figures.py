"""How often each kind of start is dealt at a full table, and its equity.

The rules page reads these figures from a file. To write it again:

    python -m trainer.odds.start_figures
"""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from math import comb, sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from trainer.odds.equity import equity
from trainer.resources import DATA
from trainer.stud.cards import DECK, MAX_SEATS, Card
from trainer.stud.rules import Game
from trainer.stud.starts import Start
from trainer.stud.table import Table, as_dealt
from trainer.stud.tiers import Tier

FILE = DATA / "start-figures.json"
TABLES = 1000
DEALS = 1000
_DOORS = MAX_SEATS - 1


class Figures(NamedTuple):
    frequency: float
    heads_up: float
    four_way: float
    margin: float  # half the wider 95% interval of the two equities


@cache
def recorded() -> dict[str, dict[str, Figures]]:
    """By game, then by tier or group."""
    games = json.loads(FILE.read_text(encoding="utf-8"))
    return {
        game: {kind: Figures(**figures) for kind, figures in kinds.items()}
        for game, kinds in games.items()
    }


def widest_margin() -> float:
    return max(figures.margin for kinds in recorded().values() for figures in kinds.values())


def compute(game: Game, kind: str, tables: int, rng: Random) -> Figures:
    starts, chances = zip(*_starts_by_kind(game)[kind], strict=True)
    heads_up, four_way = [], []
    for start in rng.choices(starts, chances, k=tables):
        doors = _doors_for(start, kind, game, rng)
        heads_up.append(_share(start, doors, 1, game, rng))
        four_way.append(_share(start, doors, 3, game, rng))
    margin = 1.96 * max(stdev(heads_up), stdev(four_way)) / sqrt(tables)
    return Figures(
        sum(chances) / (3 * comb(len(DECK), 3)), fmean(heads_up), fmean(four_way), margin
    )


@cache
def _starts_by_kind(game: Game) -> dict[str, list[tuple[Start, float]]]:
    """Each start that can be of a kind, with the chance that the door cards make it so."""
    found: dict[str, list[tuple[Start, float]]] = defaultdict(list)
    for start in _every_start():
        kind = game.classify_start(start, ())
        chance = _chance_of_lower_board(start) if kind is Tier.HIGH_OVERCARDS else 1
        found[kind].append((start, chance))
        if chance < 1:
            found[Tier.NONE].append((start, 1 - chance))
    return found


def _every_start() -> Iterator[Start]:
    for a, b, c in combinations(DECK, 3):
        yield from (Start(a, b, c), Start(b, c, a), Start(c, a, b))


def _chance_of_lower_board(start: Start) -> float:
    second = start.high_cards[1].rank
    lower = sum(card.rank < second and card not in start for card in DECK)
    return comb(lower, _DOORS) / comb(len(DECK) - 3, _DOORS)


def _doors_for(start: Start, kind: str, game: Game, rng: Random) -> list[Card]:
    others = [card for card in DECK if card not in start]
    while game.classify_start(start, doors := rng.sample(others, _DOORS)) != kind:
        pass
    return doors


def _share(start: Start, doors: Sequence[Card], opponents: int, game: Game, rng: Random) -> float:
    staying = [as_dealt([None, None, door]) for door in doors[:opponents]]
    table = Table((as_dealt(start), *staying), tuple(doors[opponents:]))
    return equity(table, game, deals=DEALS, seed=rng.getrandbits(32)).shares[0]


def write() -> None:
    def rounded(figures: Figures) -> dict[str, float]:
        return {name: round(value, 6) for name, value in figures._asdict().items()}

    rng = Random(0)
    games = {
        game: {kind: rounded(compute(game, kind, TABLES, rng)) for kind in game.start_kinds}
        for game in Game
    }
    FILE.write_text(json.dumps(games, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    write()
