"""The model of low-stakes players, against the rates that it was fitted to and common advice."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

from trainer.coach.lines import played_spots
from trainer.coach.spots import Choice
from trainer.coach.strategy import estimate_all
from trainer.coach.values import CLOSE_WITHIN, Result
from trainer.stud.cards import DECK, Rank
from trainer.stud.conditions import TableKind
from trainer.stud.rules import Game

# Fold, call and raise in 157 stud hands of cheap tournaments: before a completion, and after.
OBSERVED = (0.52, 0.31, 0.17), (0.65, 0.28, 0.07)


def third_street_rates(game, hands):
    counts, conditions = [Counter(), Counter()], TableKind.LOW_STAKES.conditions
    for seats in 5, 6:
        for spot, turn in played_spots(game, seats, hands // 2, seats=seats, conditions=conditions):
            if spot.turns:
                counts[spot.bets_made > 0][turn.choice] += 1
    return [[each[choice] / each.total() for choice in Choice] for each in counts]


def facing_a_king(kind, hands):
    """Spots in which a king has completed, and the seat to act has put nothing in."""
    for seats in 6, 8:
        for spot, _ in played_spots(
            Game.STUD, seats, hands // 2, seats=seats, conditions=kind.conditions
        ):
            bettor = spot.betting.aggressor
            is_cold = spot.bets_made == 1 and spot.to_call == 1
            if is_cold and spot.boards[bettor - 1][0].rank is Rank.KING:
                yield replace(spot, hole=())


def _with_holes(spots, fits):
    rng, found = Random(0), []
    for spot in spots:
        door, unseen = spot.boards[spot.seat - 1][0], sorted({*DECK} - {*spot.seen})
        if holes := [hole for hole in combinations(unseen, 2) if fits(spot, door, hole)]:
            found.append(replace(spot, hole=rng.choice(holes)))
    return estimate_all(found)


def raising_middle_pairs(spots):
    """For split nines to jacks, whether raising is ahead of all else by more than a close gap."""

    def fits(spot, door, hole):
        is_split = [card.rank for card in hole].count(door.rank) == 1
        return is_split and Rank.NINE <= door.rank <= Rank.JACK

    return [
        all(values.cost(other) > CLOSE_WITHIN for other in (Choice.FOLD, Choice.CALL))
        for values in _with_holes(spots, fits)
    ]


def calling_live_flush_draws(spots):
    """For three-flushes with at most one more of the suit in view, whether calling is wrong."""

    def fits(spot, door, hole):
        is_live = sum(card.suit is door.suit for card in spot.seen) <= 2
        return is_live and hole[0].suit is hole[1].suit is door.suit

    return [values.result(Choice.CALL) is Result.WRONG for values in _with_holes(spots, fits)]
