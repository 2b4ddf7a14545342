"""Dealing showdowns in which comparing two hands tests one skill, and any others lose."""

from collections.abc import Sequence

from trainer.drills.shared.deck import Deck, between, require
from trainer.drills.shared.made_hands import first_difference, hand_of, made_size
from trainer.stud.cards import SUITS, Card
from trainer.stud.high import Category, rank_high
from trainer.stud.low import LOW_RANKS, rank_low
from trainer.stud.rules import Game
from trainer.stud.showdown import winners

Hands = list[list[Card]]

_WITH_KICKERS = (Category.PAIR, Category.PAIR, Category.TWO_PAIR, Category.TWO_PAIR)
_NO_LOW = between(9, 13)


def different_kinds(deck: Deck, near: bool) -> Hands:
    top = deck.rng.choices(range(2, 8), (2, 3, 4, 4, 4, 1))[0]
    second = top - 1 if near else deck.rng.randint(max(1, top - 3), top - 1)
    return [hand_of(Category(top), deck), hand_of(Category(second), deck)]


def same_kind(deck: Deck, near: bool) -> Hands:
    if near:
        return _hands_sharing_ranks(deck, deck.rng.choice(_WITH_KICKERS), shared=None)
    category = deck.rng.choice((Category.TWO_PAIR, Category.FLUSH, Category.FULL_HOUSE))
    return [hand_of(category, deck), hand_of(category, deck)]


def tied_or_nearly(deck: Deck, near: bool) -> Hands:
    if deck.chance(0.4):
        return _hands_sharing_ranks(deck, deck.rng.choice(_WITH_KICKERS), shared=4)
    kinds = (*_WITH_KICKERS, Category.FLUSH) if near else (Category.STRAIGHT, Category.TWO_PAIR)
    return _hands_sharing_ranks(deck, deck.rng.choice(kinds), shared=5)


def scoop_or_split(deck: Deck, near: bool) -> Hands:
    """A low that also wins the high, a low that does not, or too few low cards."""
    roll = deck.rng.random()
    qualifies, scoops = roll < 0.7, roll < 0.35

    def build() -> Hands:
        ranks = deck.distinct(LOW_RANKS, 5 if qualifies else 4)
        if scoops and deck.chance(0.5):
            first = deck.rng.randrange(4)
            ranks = list(LOW_RANKS[first : first + 5])
        paired = deck.distinct(ranks, deck.rng.randint(1, 2) if near else 0)
        low = deck.fill(deck.take_each([*ranks, *paired]), _NO_LOW)
        high = hand_of(Category(deck.rng.randint(1, 3)), deck)
        require(not rank_low(high) and (rank_high(low) > rank_high(high)) == scoops)
        return [low, high]

    return deck.attempt(build)


def two_lows(deck: Deck, near: bool) -> Hands:
    """Lows that tie, or that share their top cards and differ further down."""
    shared = 5 if deck.chance(0.45) else deck.rng.randint(1, 3) if near else 0
    values = sorted(deck.rng.sample(range(8), 5), reverse=True)
    below = values[shared - 1] if shared else 8
    other = values[:shared] + deck.rng.sample(range(below), 5 - shared)
    return [
        deck.fill(deck.take_each([LOW_RANKS[at] for at in low]), between(8, 13))
        for low in (values, other)
    ]


def other_hand(deck: Deck, rivals: Hands, may_win_high: bool) -> list[Card]:
    """One more hand for the table, which does not change what the two rivals test."""
    best = winners(dict(enumerate(rivals)), Game.STUD8)

    def build() -> list[Card]:
        cards = deck.fill(())
        low = rank_low(cards)
        require(may_win_high or rank_high(cards) < min(map(rank_high, rivals)))
        require(not low or (best.best_low and low > best.best_low))
        return cards

    return deck.attempt(build)


def _hands_sharing_ranks(deck: Deck, category: Category, shared: int | None) -> Hands:
    """Two hands whose first `shared` cards tie and whose next does not. None is any kicker."""
    alike = deck.rng.randint(made_size(category), 4) if shared is None else shared

    def matching_hand(first: Sequence[Card]) -> list[Card]:
        high = rank_high(first)
        suits = [deck.rng.choice(SUITS)] if category is Category.FLUSH else SUITS
        spare = between(2, min(high.ranks[alike - 1 :])) if alike == 5 else between(2, 13)
        second = deck.fill(deck.take_each(high.ranks[:alike], suits), spare or between(2, 13))
        other = rank_high(second)
        require(other.category is category)
        require((5 if other == high else first_difference(high, other)) == alike)
        return second

    def build() -> Hands:
        first = hand_of(category, deck)
        return [first, matching_hand(first)]

    return deck.attempt(build)
