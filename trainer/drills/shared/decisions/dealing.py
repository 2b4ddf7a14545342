"""Dealing a spot: a line that is really played, and hole cards that make it worth asking.

Most real decisions are easy folds. So the answer is chosen first, and then cards that have it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import combinations, repeat
from random import Random
from typing import NamedTuple

from trainer.coach.kinds import HandKind
from trainer.coach.spots import Choice, Spot
from trainer.coach.strategy import estimate_all
from trainer.coach.values import Result, Values
from trainer.drills.base import Level
from trainer.drills.shared.decisions import what_if
from trainer.drills.shared.decisions.books import BOOKS, book_for
from trainer.drills.shared.decisions.books.book import Book, Mix
from trainer.drills.shared.decisions.decision import changes
from trainer.drills.shared.decisions.facts import Fact
from trainer.drills.shared.decisions.lines import some_lines, table_of
from trainer.drills.shared.decisions.scene import Scene
from trainer.drills.shared.decisions.skills import Topic
from trainer.drills.shared.decisions.what_if import WhatIf
from trainer.stud.cards import DECK, Card
from trainer.stud.conditions import Conditions
from trainer.stud.rules import Game
from trainer.stud.stakes import Stakes
from trainer.stud.starts import Start
from trainer.stud.table import Table

# How often a kind of hand is dealt, where it is not 1. Easy ones are rare.
_TO_PLAY = {HandKind.TRIPS: 0.05, HandKind.ACES: 0.5}
_FACING_A_BET = 0.4  # times the weight of an easy fold, which is then easier still
_HOLES = list(combinations(DECK, 2))
_LINES = (2, 4, 8, 8, 8, 8)  # tried together, in each attempt at an answer
_STARTS_OF_A_KIND = 3  # tried in each line
_MOST_CHANGED = 8
_MOST_ROUNDS = 30


class _Candidate(NamedTuple):
    book: Book
    stakes: Stakes
    kind: HandKind
    values: Values

    @property
    def gap(self) -> float:
        """Between the best action and the next."""
        return sorted(map(self.values.cost, self.values.of))[1]

    @property
    def weight(self) -> float:
        if self.values.best is not Choice.FOLD:
            return _TO_PLAY.get(self.kind, 1)
        if self.kind not in self.book.easy_folds:
            return 1
        return self.book.easy_folds[self.kind] * (_FACING_A_BET if self.book.scene.bets else 1)


def proposed_tables(
    topic: Topic, game: Game, level: Level, rng: Random, conditions: Conditions
) -> Iterator[Table]:
    """Spots with a clear answer. An answer that the coach seldom gives makes way for another."""
    *shares, strict_tries = BOOKS[game].mixes.get(topic, Mix())
    weights = {answer: share for answer, share in zip(Choice, shares, strict=True) if share}
    for number in range(_MOST_ROUNDS):
        for answer in sorted(weights, key=lambda each: rng.expovariate(weights[each])):
            for tries, count in enumerate(_LINES, start=number * len(_LINES)):
                is_hard = answer is Choice.FOLD and tries > 1
                stakes, lines = some_lines(topic, game, conditions, count, rng, is_hard=is_hard)
                found = _with_answer(_valued(lines, stakes, topic, answer, rng), topic, answer)
                alone = [each for each in found if not each.values.also]
                is_strict = answer is Choice.FOLD or tries < strict_tries
                if one := _pick(alone if alone or is_strict else found, level, rng):
                    spot = one.book.spot
                    yield table_of(replace(spot, hole=tuple(rng.sample(spot.hole, 2))), one.stakes)


def _valued(
    lines: list[Spot], stakes: Stakes, topic: Topic, answer: Choice, rng: Random
) -> list[_Candidate]:
    """A few starts of each kind, so that pairs and draws are not lost among the many weak ones."""
    books, kinds = [], []
    for line in lines:
        scene = Scene.of(line)
        for kind, holes in _holes_by_kind(scene.start.door, line.game).items():
            if topic is Topic.STEALING and kind not in BOOKS[line.game].steals_with:
                continue
            some = rng.sample(holes, min(_STARTS_OF_A_KIND, len(holes)))
            for hole in filter(set(scene.showing).isdisjoint, some):
                if _suits(book := book_for(scene.with_hole(hole)), topic, answer):
                    books.append(book)
                    kinds.append(kind)
    values = estimate_all([book.spot for book in books])
    return list(map(_Candidate, books, repeat(stakes), kinds, values))


@cache
def _holes_by_kind(door: Card, game: Game) -> dict[HandKind, list[tuple[Card, Card]]]:
    by_kind = defaultdict(list)
    for hole in _HOLES:
        if door not in hole:
            by_kind[BOOKS[game].kind_of(Start(*hole, door))].append(hole)
    return by_kind


def _suits(book: Book, topic: Topic, answer: Choice) -> bool:
    """Whether the hand is about this topic, and is one to teach this answer with."""
    if topic is Topic.STEALING:
        return book.topic is topic
    if answer is Choice.FOLD:
        if topic is Topic.DEAD_CARDS and not book.is_dead:
            return False
    elif not book.is_sound or (answer is Choice.CALL and book.never_calls):
        return False
    return topic in book.topics


def _with_answer(found: list[_Candidate], topic: Topic, answer: Choice) -> list[_Candidate]:
    """Those that have it clearly, and for the reason that the topic is named for."""
    found = [each for each in found if _is_clear(each.values, answer, each.book.scene.bets)]
    if topic is Topic.STEALING and answer is not Choice.FOLD:
        return _turned(found, lambda book: what_if.first_to_act(book.scene), to=[Choice.FOLD])
    if topic is not Topic.DEAD_CARDS:
        return found
    if answer is Choice.FOLD:
        return _turned(found, lambda book: _first(book.dead_cards()), [Choice.CALL, Choice.RAISE])
    tamer = [*Choice][: [*Choice].index(answer)]
    return _turned(found, lambda book: _first(book.live_cards()), to=tamer)


def _first(facts: Iterator[Fact]) -> WhatIf | None:
    return next((fact.what_if for fact in facts), None)


def _is_clear(values: Values, answer: Choice, bets_made: int) -> bool:
    """A call of the bring-in may be close."""
    wrong = [Choice.FOLD]
    if answer is Choice.FOLD:
        wrong = [Choice.RAISE, Choice.CALL] if bets_made else [Choice.RAISE]
    is_wrong = all(values.result(choice) is Result.WRONG for choice in wrong)
    return is_wrong and values.best is answer and values.is_sure


def _turned(
    found: list[_Candidate], change: Callable[[Book], WhatIf | None], to: list[Choice]
) -> list[_Candidate]:
    """Those whose answer the change turns into one of these. The narrowest wins turn first."""
    nearest = sorted(found, key=lambda each: min(map(each.values.cost, to)))
    tried = [
        (each, changed.spot) for each in nearest[:_MOST_CHANGED] if (changed := change(each.book))
    ]
    after = zip(tried, estimate_all([spot for _, spot in tried]), strict=True)
    return [each for (each, _), at in after if at.best in to and changes(each.values, at)]


def _pick(found: list[_Candidate], level: Level, rng: Random) -> _Candidate | None:
    by_kind = defaultdict(list)
    for each in found:
        by_kind[each.kind].append(each)
    shares = [of_a_kind[0].weight for of_a_kind in by_kind.values()]
    if rng.random() >= sum(shares):  # what offers only easy kinds is mostly passed over
        return None
    [of_a_kind] = rng.choices(list(by_kind.values()), shares)
    # The more that are drawn, the nearer to the border the nearest of them lies.
    return min(rng.choices(of_a_kind, k=1 + level), key=lambda each: each.gap)
