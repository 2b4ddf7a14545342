"""Deals of two stud starts in which the first should lead."""

from collections.abc import Sequence

from trainer.drills.catalog.stronger_start.matchups import Matchup, with_random_dead_cards
from trainer.drills.shared.deck import Deck, between, require, without
from trainer.stud.cards import RANKS, SUITS, Rank
from trainer.stud.starts import Start


def pair_against_pair(deck: Deck, near: bool) -> Matchup:
    """A near miss gives the lower pair the highest card on the table."""
    higher, lower = deck.distinct(between(3, 13), 2)
    kickers = without(between(higher + 1, 14) if near else RANKS, [higher, lower])
    first = _start(deck, [higher, higher, deck.rng.choice(without(RANKS, [higher, lower]))])
    second = _start(deck, [lower, lower, deck.rng.choice(kickers)])
    return with_random_dead_cards(deck, first, second)


def pair_against_draw(deck: Deck, near: bool) -> Matchup:
    if deck.chance(0.4):  # a small pair is behind a big draw
        low = deck.rng.randint(8, 11)
        draw = _start(deck, between(low, low + 2), suited=True)
        return with_random_dead_cards(deck, draw, _pair(deck, between(2, 7), between(2, 7)))
    pair = _pair(deck, between(9, 14), RANKS)
    ranks = deck.distinct(without(between(2, 13 if near else 10), pair.ranks), 3)
    return with_random_dead_cards(deck, pair, _start(deck, ranks, suited=near))


def no_pairs(deck: Deck, near: bool) -> Matchup:
    if deck.chance(0.5):  # a three-flush is ahead of a higher card or two
        ranks = deck.distinct(between(6, 12), 3)
        high = [deck.rng.choice(between(13, 14)), *deck.distinct(without(between(2, 11), ranks), 2)]
        return with_random_dead_cards(deck, _start(deck, ranks, suited=True), _start(deck, high))
    high = deck.distinct(between(10, 14), 3)
    top = deck.rng.randint(4, 8)
    low = between(top - 2, top) if near else deck.distinct(between(2, 9), 3)
    return with_random_dead_cards(deck, _start(deck, high), _start(deck, low))


def favourite_with_dead_cards(deck: Deck, near: bool) -> Matchup:
    """Many of the favourite's cards are dead. Half the time that costs it the lead."""
    reverses, kind = deck.chance(0.5), deck.rng.randrange(3)
    if kind == 0:
        favourite = _start(
            deck, deck.distinct(between(2, 11) if reverses else between(10, 14), 3), suited=True
        )
        ranks = without(between(9, 14) if reverses else between(2, 9), favourite.ranks)
        rival = _start(deck, deck.distinct(ranks, 3))
        assert favourite.suit is not None
        spare = without(RANKS, rival.ranks)
        dead = [deck.draw(spare, [favourite.suit]) for _ in range(deck.rng.randint(5, 6))]
    else:
        small = reverses and kind == 1
        favourite = _pair(deck, between(4, 9) if small else between(10, 13), between(2, 8))
        assert favourite.pair and favourite.kicker
        above, below = between(favourite.pair + 1, 14), between(2, favourite.pair - 1)
        if small:
            ranks = deck.distinct(between(10, 14), 3)
        elif reverses:
            ranks = [
                *[deck.rng.choice(without(below, favourite.ranks))] * 2,
                deck.rng.choice(above),
            ]
        else:
            ranks = deck.distinct(without(below, favourite.ranks), 3)
        rival = _start(deck, ranks)
        dead = deck.take_each([favourite.pair, favourite.kicker.rank] * 2)
        dead.append(deck.draw(without(RANKS, favourite.ranks | rival.ranks)))
    hurt = Matchup(favourite, rival, tuple(deck.shuffled(dead)))
    return hurt.swapped() if reverses else hurt


def _start(deck: Deck, ranks: Sequence[Rank], suited: bool = False) -> Start:
    start = Start(
        *deck.shuffled(deck.take_each(ranks, [deck.rng.choice(SUITS)] if suited else SUITS))
    )
    require(suited == (start.suit is not None))
    return start


def _pair(deck: Deck, pairs: Sequence[Rank], kickers: Sequence[Rank]) -> Start:
    pair = deck.rng.choice(pairs)
    return _start(deck, [pair, pair, deck.rng.choice(without(kickers, [pair]))])
