"""Dealing the hands of a showdown. The first is given to the seat that paid least."""

from collections.abc import Sequence
from typing import TypeAlias

from trainer.drills.shared.deck import Deck, between, require
from trainer.drills.shared.made_hands import hand_of
from trainer.stud.cards import Card
from trainer.stud.high import Category
from trainer.stud.low import ACE_TO_KING, LOW_RANKS
from trainer.stud.rules import Game

Hands: TypeAlias = list[list[Card]]

_SELDOM_LOW = between(6, 14)


def any_hands(deck: Deck, game: Game, count: int) -> Hands:
    """Such as would have stayed to the end."""
    highs = 0.6 if game.splits_pot else bool(game.high)
    return [_high(deck) if deck.chance(highs) else _low(deck, game) for _ in range(count)]


def with_tie(deck: Deck, game: Game, count: int) -> Hands:
    """Two or three tie for the first kind of hand, and in hi-lo sometimes for both."""
    ranking, is_both = game.rankings[0], game.splits_pot and deck.chance(0.3)
    first = _wheel_or_six(deck) if is_both else any_hands(deck, game, 1)[0]
    tied = [first] + [_same_ranks(deck, first) for _ in range(1 + (count > 3 and deck.chance(0.3)))]
    hands = tied + any_hands(deck, game, count - len(tied))
    require(len(ranking.best(dict(enumerate(hands)))[1]) > 1)
    deck.rng.shuffle(hands)
    return hands


def high_and_low(deck: Deck, game: Game, count: int) -> Hands:
    hands = [_low(deck, game), _high(deck), *any_hands(deck, game, count - 2)]
    deck.rng.shuffle(hands)
    return hands


def two_equal_lows(deck: Deck, game: Game, count: int) -> Hands:
    ranks = deck.distinct(LOW_RANKS, 5)
    hands = [deck.fill(deck.take_each(ranks), between(8, 13)) for _ in range(2)]
    hands += [_high(deck) for _ in range(count - 2)]
    deck.rng.shuffle(hands)
    return hands


def short_low(deck: Deck, game: Game, count: int) -> Hands:
    """The only low is all-in. Another seat may be one card short of a low."""
    hands = [_low(deck, game), *(_high(deck) for _ in range(count - 2))]
    return [*hands, deck.fill(deck.take_each(deck.distinct(LOW_RANKS, 4)), between(9, 13))]


def _high(deck: Deck) -> list[Card]:
    return hand_of(Category(deck.rng.choices(range(1, 7), (2, 4, 2, 1, 1, 1))[0]), deck)


def _low(deck: Deck, game: Game) -> list[Card]:
    ranks = LOW_RANKS if game.high else ACE_TO_KING[:10]
    return deck.fill(deck.take_each(deck.distinct(ranks, 5)), _SELDOM_LOW)


def _wheel_or_six(deck: Deck) -> list[Card]:
    start = deck.rng.randrange(2)
    return deck.fill(deck.take_each(LOW_RANKS[start : start + 5]), between(9, 13))


def _same_ranks(deck: Deck, hand: Sequence[Card]) -> list[Card]:
    """One card is drawn afresh, so the two tie only if that one does not play."""
    return deck.fill(deck.take_each([card.rank for card in hand[1:]]))
