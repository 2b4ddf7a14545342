"""The coach's action for every pair of hole cards in one spot."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

from trainer.coach.ranges import is_rarely_played
from trainer.coach.spots import Choice
from trainer.coach.strategy import estimate_holes
from trainer.coach.values import Values
from trainer.drills.registry import drill_named
from trainer.drills.shared.decisions.decision import decision_at
from trainer.drills.shared.shapes import check_door
from trainer.stud.cards import DECK, Card, Rank
from trainer.stud.rules import Game, Rules
from trainer.stud.stakes import THIRD
from trainer.stud.table import Table, as_dealt, face_up
from trainer.stud.written_betting import Betting, learners_turn
from trainer.text import InputError, msg

Hole = tuple[Card, Card]


class Cell(NamedTuple):
    """Two ranks. Suits matter little or nothing, so the most typical pair stands for them all."""

    hole: Hole  # the better card first
    values: Values
    pairs: int  # how many pairs of cards it stands for


class Chart(NamedTuple):
    table: Table  # with seat 1's door card alone, and with its stakes
    betting: Betting
    plain: Mapping[tuple[Rank, Rank], Cell]  # by the better rank, then the worse
    three_flushes: Mapping[tuple[Rank, Rank], Cell]  # empty where suits count for nothing
    is_rarely_played: bool

    @property
    def shares(self) -> dict[Choice, float]:
        """Of all pairs of hole cards, how many have each action as their best."""
        cells = [*self.plain.values(), *self.three_flushes.values()]
        counts = Counter[Choice]()
        for cell in cells:
            counts[cell.values.best] += cell.pairs
        return {choice: counts[choice] / counts.total() for choice in cells[0].values.of}


def with_hole(table: Table, hole: Hole) -> Table:
    own, *others = table.holdings
    start = as_dealt([*hole, *own.up])._replace(acts=own.acts)
    return table._replace(holdings=(start, *others))


def chart_of(written: Table, game: Game, rules: Rules) -> Chart:
    """Any hole cards that are written are ignored."""
    for seat, held in written.seats.items():
        if len(held.dealt) != THIRD:
            check_door(seat, held)
    betting = learners_turn(written, game, rules)
    if betting.stand_ins:
        message = msg(
            "A chart needs every door card, and that of seat {seat} is unknown.",
            seat=min(betting.stand_ins),
        )
        raise InputError("unknown-card", message)
    doors = [board.up[-1] for board in betting.table.holdings]
    seats = [
        face_up([door], folded=held.folded)._replace(acts=held.acts)
        for door, held in zip(doors, betting.table.holdings, strict=True)
    ]
    table = written._replace(holdings=tuple(seats), stakes=betting.stakes)
    unseen = sorted(set(DECK) - set(doors), key=game.opener.ranking.merit, reverse=True)
    holes = list(combinations(unseen, 2))
    # As a question first, which refuses whatever the coach was not trained on.
    question = drill_named("third-street").pose(with_hole(table, holes[0]), game, rules)
    spot = decision_at(question.table, game, rules).spot
    estimates = estimate_holes(spot, holes)

    groups: dict[tuple[bool, Rank, Rank], list[int]] = defaultdict(list)
    for index, (better, worse) in enumerate(holes):
        is_suited = bool(game.high) and better.suit is worse.suit is doors[0].suit
        groups[is_suited, better.rank, worse.rank].append(index)
    legal = estimates.values[:, [choice in spot.choices for choice in Choice]]
    cells: dict[bool, dict[tuple[Rank, Rank], Cell]] = {False: {}, True: {}}
    for (is_suited, better_rank, worse_rank), indexes in groups.items():
        distances = abs(legal[indexes] - legal[indexes].mean(axis=0)).sum(axis=1)
        typical = indexes[distances.argmin()]
        cell = Cell(holes[typical], estimates[typical], len(indexes))
        cells[is_suited][better_rank, worse_rank] = cell
    return Chart(table, betting, cells[False], cells[True], is_rarely_played(spot))
