"""Dealing from the bank: first the answer, then a spot that has it, then names for its suits."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from heapq import nlargest
from random import Random

from trainer.drills.base import Level
from trainer.drills.catalog.later_street.bank import Entry, bank_of, key_of
from trainer.drills.catalog.later_street.judging import has_one_answer, spot_at, values_of
from trainer.stud.cards import SUITS, Card
from trainer.stud.conditions import Conditions, Opponents
from trainer.stud.notation import parse_table
from trainer.stud.rules import Game, Rules
from trainer.stud.table import Dealt, Table
from trainer.text import InputError

_MOST_TRIES = 200


def dealt_table(
    skill: str, game: Game, rules: Rules, level: Level, conditions: Conditions, rng: Random
) -> Table:
    """With another rake than the bank's, a spot is valued again, and kept if it is still clear."""
    for entry in _entries(_by_answer(game, conditions.opponents)[skill], level, rng):
        table = _renamed(parse_table(entry.table), rng).with_conditions(conditions)
        try:
            spot = spot_at(table, game, rules)
        except InputError:  # the suits or the rules break a tie another way
            continue
        if key_of(spot) == entry.key and has_one_answer(values_of(spot)):
            return table
    raise AssertionError(f"{skill} cannot be dealt for {game}")


@cache
def _by_answer(game: Game, opponents: Opponents) -> dict[str, list[list[Entry]]]:
    """For each skill, the entries of each answer that it has."""
    found: dict[str, dict[str, list[Entry]]] = defaultdict(lambda: defaultdict(list))
    for entry in bank_of(game, opponents).entries.values():
        for name in entry.skills.split():
            found[f"later-street/{name}"][entry.answer].append(entry)
    return {skill: list(by_answer.values()) for skill, by_answer in found.items()}


def _entries(by_answer: list[list[Entry]], level: Level, rng: Random) -> Iterator[Entry]:
    """No answer comes up more than the next commonest, so none is right more than half the time."""
    most = min(nlargest(2, map(len, by_answer)))
    [entries] = rng.choices(by_answer, [min(len(each), most) for each in by_answer])
    for _ in range(_MOST_TRIES):
        two = rng.choices(entries, k=2)
        by_gap = sorted(two, key=lambda entry: entry.gap)
        yield {Level.EASY: by_gap[1], Level.NORMAL: two[0], Level.HARD: by_gap[0]}[level]


def _renamed(table: Table, rng: Random) -> Table:
    suits = rng.sample(SUITS, len(SUITS))

    def renamed(dealt: Dealt) -> Dealt:
        return dealt._replace(card=dealt.card and Card(dealt.card.rank, suits[dealt.card.suit]))

    holdings = (held._replace(dealt=tuple(map(renamed, held.dealt))) for held in table.holdings)
    return table._replace(holdings=tuple(holdings))
