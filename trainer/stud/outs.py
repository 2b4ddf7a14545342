"""The cards that help a start, and the chance of catching them by seventh street."""

from enum import Enum, auto
from math import comb
from typing import NamedTuple

from trainer.stud.cards import DECK, Card
from trainer.stud.starts import Start

TO_COME = 4


class Aim(Enum):
    SAME_RANK = auto()  # another card for a pair or for trips
    FLUSH = auto()
    ANY_PAIR = auto()


class Outs(NamedTuple):
    aim: Aim
    cards: tuple[Card, ...]  # in the whole deck
    needed: int

    def chance(self, seen: int, gone: int) -> float:
        """Of catching enough of them, when `gone` are among the `seen` cards of other players."""
        unseen, live = len(DECK) - 3 - seen, len(self.cards) - gone
        short = sum(comb(live, n) * comb(unseen - live, TO_COME - n) for n in range(self.needed))
        return 1 - short / comb(unseen, TO_COME)


def outs_of(start: Start) -> Outs:
    """What the start most wants: its matched rank, else its suit, else any of its ranks."""
    others = [card for card in DECK if card not in start]
    if start.suit is not None:
        return Outs(Aim.FLUSH, tuple([card for card in others if card.suit is start.suit]), 2)
    ranks = {start.pair} if start.pair else start.ranks
    aim = Aim.SAME_RANK if len(ranks) == 1 else Aim.ANY_PAIR
    return Outs(aim, tuple([card for card in others if card.rank in ranks]), 1)
