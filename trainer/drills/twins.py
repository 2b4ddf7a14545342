"""A question's twin: the same table with one card changed, so that the answer changes."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from random import Random
from typing import NamedTuple

from trainer.drills.base import Question
from trainer.drills.registry import drill_named
from trainer.stud.cards import DECK, Card

_MAX_CANDIDATES = 30


class Twin(NamedTuple):
    question: Question
    old: Card
    new: Card


def find_twin(question: Question, rng: Random) -> Twin | None:
    """The nearest twin that tests the same skill or, if there is none, the nearest of all."""
    drill = drill_named(question.drill)
    twins = []
    for twin in islice(_twins_nearest_first(question, rng), _MAX_CANDIDATES):
        if question.skill in drill.skills_tested(twin.question):
            return twin
        twins.append(twin)
    if not twins:
        return None
    changed = twins[0].question
    return twins[0]._replace(question=changed._replace(skill=drill.skills_tested(changed)[0]))


def has_twin(question: Question) -> bool:
    """Where finding one is dear, it is taken on trust."""
    if drill_named(question.drill).twins_are_dear:
        return True
    return next(_twins_nearest_first(question, Random(0)), None) is not None


def _twins_nearest_first(question: Question, rng: Random) -> Iterator[Twin]:
    drill = drill_named(question.drill)
    if not drill.has_twins:
        return
    in_use, cards = set(question.table.cards()), drill.swappable_cards(question)
    rng.shuffle(cards)
    for distance in range(1, 14):
        swaps = [
            (old, new)
            for old in cards
            for new in _cards_at_distance(old, distance)
            if new not in in_use
        ]
        for old, new in drill.changing_swaps(question, swaps):
            yield Twin(question.swap(old, new), old, new)


@cache
def _cards_at_distance(card: Card, distance: int) -> list[Card]:
    """Each step of rank counts one, and so does a change of suit."""
    return [new for new in DECK if abs(new.rank - card.rank) + (new.suit != card.suit) == distance]
