"""The exact chances of what one hand finishes as."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations_with_replacement
from math import comb, prod
from typing import Any, NamedTuple

from trainer.stud.cards import DECK, Card
from trainer.stud.high import Category
from trainer.stud.low import ACE_TO_KING
from trainer.stud.names import CATEGORY_NAMES
from trainer.stud.rules import Game
from trainer.text import InputError, Message, Percent, msg, parts_of_whole

LEAST_KNOWN = 3
_PAIRED = 14  # in place of a low's top card
_LOW_NAMES = {_PAIRED: msg("A pair or worse")} | {
    rank.ace_low: msg("{top}-high low", top=rank.face) for rank in reversed(ACE_TO_KING[4:])
}


class Chances(NamedTuple):
    """The kinds of hand run from the worst: high hands by `Category`, or lows by top card."""

    categories: Mapping[Any, float]  # of finishing with exactly that, so they add up to 1
    names: Mapping[Any, Message]
    low: float  # of an eight low or better

    def rounded(self, decimals: int) -> dict[Any, Percent]:
        shown = parts_of_whole(self.categories.values(), decimals)
        return dict(zip(self.categories, shown, strict=True))


def finishing_chances(own: Sequence[Card], seen: Iterable[Card], game: Game = Game.STUD) -> Chances:
    """For three to seven known cards. `seen` cannot be drawn, and may include the hand's own."""
    gone = {*own, *seen}
    unseen = [card for card in DECK if card not in gone]
    if not LEAST_KNOWN <= len(own) <= 7:
        raise InputError("card-count", msg("Drawing chances need three to seven known cards."))
    if len(own) + len(unseen) < 7:
        raise InputError("deck-short", msg("Too few cards are left to finish this hand."))
    return _high_chances(own, unseen) if game.high else _low_chances(own, unseen)


def _low_chances(own: Sequence[Card], unseen: Sequence[Card]) -> Chances:
    """Suits do not count, so each set of ranks is tried once."""
    left, needed, ways = Counter(card.rank for card in unseen), 7 - len(own), Counter[int]()
    for ranks in combinations_with_replacement(left, needed):
        held = sorted({rank.ace_low for rank in (*ranks, *(card.rank for card in own))})
        top = held[4] if held[4:] else _PAIRED
        ways[top] += prod(comb(left[rank], count) for rank, count in Counter(ranks).items())
    tops = {top: ways[top] / comb(len(unseen), needed) for top in _LOW_NAMES}
    return Chances(tops, _LOW_NAMES, sum(share for top, share in tops.items() if top <= 8))


def _high_chances(own: Sequence[Card], unseen: Sequence[Card]) -> Chances:
    import numpy as np

    from trainer.odds.deals import every_draw
    from trainer.odds.evaluator import Evaluator
    from trainer.odds.tables import high_categories

    high, low = Evaluator(Game.STUD8, unseen).rank(every_draw(len(unseen), 7 - len(own)), own)
    assert low is not None
    kinds = high_categories().take(high)
    categories = {kind: int(np.count_nonzero(kinds == int(kind))) / len(high) for kind in Category}
    return Chances(categories, CATEGORY_NAMES, int(np.count_nonzero(low)) / len(high))
