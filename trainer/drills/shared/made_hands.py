"""Dealing finished hands of a chosen kind, and saying how two of them compare."""

from collections.abc import Sequence

from trainer.drills.shared.deck import Deck, require
from trainer.stud.cards import RANKS, SUITS, Card
from trainer.stud.high import STRAIGHTS, Category, High, best_five, rank_high

_MATCHES = {
    Category.HIGH_CARD: (),
    Category.PAIR: (2,),
    Category.TWO_PAIR: (2, 2),
    Category.TRIPS: (3,),
    Category.FULL_HOUSE: (3, 2),
    Category.QUADS: (4,),
}


def matched(deck: Deck, *sizes: int) -> list[Card]:
    """Sets of these sizes, each of a rank of its own."""
    ranks = deck.rng.sample(RANKS, len(sizes))
    return [deck.take(rank) for rank, size in zip(ranks, sizes, strict=True) for _ in range(size)]


def hand_of(category: Category, deck: Deck) -> list[Card]:
    """Seven cards whose best five are of this kind."""

    def build() -> list[Card]:
        suited = category in (Category.FLUSH, Category.STRAIGHT_FLUSH)
        suits = [deck.rng.choice(SUITS)] if suited else SUITS
        if category in _MATCHES:
            core = matched(deck, *_MATCHES[category])
        elif category is Category.FLUSH:
            core = [deck.draw(suits=suits) for _ in range(5)]
        else:
            core = deck.take_each(deck.rng.choice(STRAIGHTS), suits)
        cards = deck.fill(core)
        require(rank_high(cards).category is category)
        return cards

    return deck.attempt(build)


def made_size(category: Category) -> int:
    """How many of the five cards make the hand. The others are kickers."""
    return max(1, sum(_MATCHES.get(category, (5,))))


def first_difference(one: High, other: High) -> int:
    """Where among their five cards two unequal hands of one kind first differ."""
    return next(at for at in range(5) if one.ranks[at] != other.ranks[at])


def deciding_cards(better: Sequence[Card], worse: Sequence[Card]) -> tuple[Card, Card]:
    """The first cards that differ in two unequal hands of one kind."""
    at = first_difference(rank_high(better), rank_high(worse))
    return best_five(better)[at], best_five(worse)[at]


def set_sizes(cards: Sequence[Card]) -> list[int]:
    """The sizes of the pairs, trips and quads among the cards, largest first."""
    ranks = [card.rank for card in cards]
    return sorted([size for rank in set(ranks) if (size := ranks.count(rank)) > 1], reverse=True)
