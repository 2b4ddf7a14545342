"""A question's twin: the same table with one card changed, so that the answer changes."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from trainer.drills.base import Question
from trainer.drills.registry import drill_named
from trainer.stud.cards import DECK, Card


class Twin(NamedTuple):
    question: Question
    old: Card
    new: Card


def find_twin(question: Question, rng: Random) -> Twin | None:
    """The smallest change that matters, by preference to a card that decided the answer."""
    drill = drill_named(question.drill)
    if not drill.has_twins:
        return None
    answer, deciding = drill.answer(question), drill.explain(question).cards
    seen = [card for held in drill.visible(question).live.values() for card in held.known]
    rng.shuffle(seen)
    seen.sort(key=lambda card: card not in deciding)
    for old, new in _changes(seen, set(question.table.cards())):
        changed = question._replace(table=question.table.swap(old, new))
        if drill.answer(changed) != answer:
            return Twin(changed._replace(skill=drill.skills_tested(changed)[0]), old, new)
    return None


def _changes(cards: list[Card], in_use: set[Card]) -> Iterator[tuple[Card, Card]]:
    """Every swap: a change of suit alone or of one rank first, then wider ones."""
    for distance in range(1, 14):
        for old in cards:
            for new in DECK:
                if (
                    abs(new.rank - old.rank) + (new.suit != old.suit) == distance
                    and new not in in_use
                ):
                    yield old, new
