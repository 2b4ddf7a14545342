"""The exact chances of what one hand finishes as."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from trainer.stud.cards import DECK, Card
from trainer.stud.high import Category
from trainer.stud.rules import Game
from trainer.text import InputError, Percent, msg, parts_of_whole

LEAST_KNOWN = 3


class Chances(NamedTuple):
    categories: dict[Category, float]  # of finishing with exactly that, so they add up to 1
    low: float

    def rounded(self, decimals: int) -> dict[Category, Percent]:
        shown = parts_of_whole(self.categories.values(), decimals)
        return dict(zip(self.categories, shown, strict=True))


def finishing_chances(own: Sequence[Card], seen: Iterable[Card]) -> Chances:
    """For three to seven known cards. `seen` cannot be drawn, and may include the hand's own."""
    gone = {*own, *seen}
    unseen = [card for card in DECK if card not in gone]
    if not LEAST_KNOWN <= len(own) <= 7:
        raise InputError("card-count", msg("Drawing chances need three to seven known cards."))
    if len(own) + len(unseen) < 7:
        raise InputError("deck-short", msg("Too few cards are left to finish this hand."))
    import numpy as np

    from trainer.odds.deals import every_draw
    from trainer.odds.evaluator import Evaluator
    from trainer.odds.tables import high_categories

    high, low = Evaluator(Game.STUD8, unseen).rank(every_draw(len(unseen), 7 - len(own)), own)
    assert low is not None
    kinds = high_categories().take(high)
    categories = {kind: int(np.count_nonzero(kinds == int(kind))) / len(high) for kind in Category}
    return Chances(categories, int(np.count_nonzero(low)) / len(high))
