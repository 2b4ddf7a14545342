"""The cards that help a start, and the chance of catching them by seventh street."""

from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from math import comb
from typing import NamedTuple

from trainer.stud.cards import DECK, SUITS, Card, Rank
from trainer.stud.low import LOW_RANKS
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


def low_chance(start: Start, seen: Sequence[Card], lows: Sequence[Rank] = LOW_RANKS) -> float:
    """Of holding five of the `lows` by seventh street, when the cards `seen` cannot come."""
    live = [
        len(SUITS) - sum(card.rank is rank for card in seen)
        for rank in lows
        if rank not in start.ranks
    ]
    ways = {(0, 0): 1}  # by cards drawn of the missing low ranks, and how many ranks those are
    for left in live:
        before, ways = ways, defaultdict(int)
        for (cards, ranks), count in before.items():
            for more in range(min(left, TO_COME - cards) + 1):
                ways[cards + more, ranks + bool(more)] += count * comb(left, more)
    unseen, needed = len(DECK) - 3 - len(seen), 5 - (len(lows) - len(live))
    made = sum(
        count * comb(unseen - sum(live), TO_COME - cards)
        for (cards, ranks), count in ways.items()
        if ranks >= needed
    )
    return made / comb(unseen, TO_COME)


def outs_of(start: Start) -> Outs:
    """What the start most wants: its matched rank, else its suit, else any of its ranks."""
    others = [card for card in DECK if card not in start]
    if start.suit is not None:
        return Outs(Aim.FLUSH, tuple([card for card in others if card.suit is start.suit]), 2)
    ranks = {start.pair} if start.pair else start.ranks
    aim = Aim.SAME_RANK if len(ranks) == 1 else Aim.ANY_PAIR
    return Outs(aim, tuple([card for card in others if card.rank in ranks]), 1)


def pairing_outs(start: Start) -> Outs:
    """The cards of any of its ranks, a kicker's too."""
    cards = [card for card in DECK if card.rank in start.ranks and card not in start]
    return Outs(Aim.ANY_PAIR, tuple(cards), 1)
