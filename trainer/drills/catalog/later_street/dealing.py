"""Dealing from the bank: first the answer, then a spot that has it, then names for its suits."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from functools import cache
from itertools import chain, islice
from random import Random

from trainer.drills.base import Level
from trainer.drills.catalog.later_street.bank import Entry, bank_of, key_of
from trainer.drills.catalog.later_street.judging import has_one_answer, spot_at, values_of
from trainer.stud.cards import SUITS, Card
from trainer.stud.conditions import Conditions, Opponents
from trainer.stud.notation import parse_table
from trainer.stud.rules import Game, Rules
from trainer.stud.stakes import Street
from trainer.stud.table import Dealt, Table
from trainer.text import InputError

_ANSWERS_TRIED, _TRIES_FOR_EACH = 20, 10


def dealt_table(
    skill: str,
    game: Game,
    rules: Rules,
    level: Level,
    conditions: Conditions,
    rng: Random,
    *,
    street: Street | None = None,
    answers: Collection[str] = (),
) -> Table:
    """It is of that street, and has one of those answers, as far as the bank allows.

    With another rake than the bank's, a spot is valued again, and kept if it is still clear.
    """
    entries = _by_skill(game, conditions.opponents)[skill]
    on_street = [each for each in entries if each.street == street]
    with_answer = [each for each in on_street or entries if each.answer in answers]
    # A few entries may all be unclear at this table, and then the filters give way.
    pools = filter(None, [with_answer, on_street])
    wanted = (islice(_candidates(pool, level, rng), 3 * _TRIES_FOR_EACH) for pool in pools)
    for entry in chain(*wanted, _candidates(entries, level, rng)):
        table = _renamed(parse_table(entry.table), rng).with_conditions(conditions)
        try:
            spot = spot_at(table, game, rules)
        except InputError:  # the suits or the rules break a tie another way
            continue
        if key_of(spot) == entry.key and has_one_answer(values_of(spot)):
            return table
    raise AssertionError(f"{skill} cannot be dealt for {game}")


@cache
def _by_skill(game: Game, opponents: Opponents) -> dict[str, list[Entry]]:
    found = defaultdict(list)
    for entry in bank_of(game, opponents).entries.values():
        for name in entry.skills.split():
            found[f"later-street/{name}"].append(entry)
    return found


def _candidates(entries: list[Entry], level: Level, rng: Random) -> Iterator[Entry]:
    """No answer comes up more than the next commonest, so none is right more than half the time."""
    counts = Counter(entry.answer for entry in entries)
    most = counts.most_common(2)[-1][1]
    for _ in range(_ANSWERS_TRIED):
        [answer] = rng.choices(list(counts), [min(count, most) for count in counts.values()])
        with_answer = [entry for entry in entries if entry.answer == answer]
        for _ in range(_TRIES_FOR_EACH):
            two = rng.choices(with_answer, k=2)
            near, far = sorted(two, key=lambda entry: entry.gap)
            yield {Level.EASY: far, Level.NORMAL: two[0], Level.HARD: near}[level]


def _renamed(table: Table, rng: Random) -> Table:
    suits = rng.sample(SUITS, len(SUITS))

    def renamed(dealt: Dealt) -> Dealt:
        return dealt._replace(card=dealt.card and Card(dealt.card.rank, suits[dealt.card.suit]))

    holdings = (held._replace(dealt=tuple(map(renamed, held.dealt))) for held in table.holdings)
    return table._replace(holdings=tuple(holdings))
