"""What cards, hands and streets are called."""

from collections.abc import Sequence

from trainer.stud.cards import RANKS, Card, Rank, Suit
from trainer.stud.high import Category, High, rank_high
from trainer.stud.low import Low
from trainer.stud.rules import Game
from trainer.text import Message, msg

_RANK_WORDS = (
    (msg("two"), msg("twos")),
    (msg("three"), msg("threes")),
    (msg("four"), msg("fours")),
    (msg("five"), msg("fives")),
    (msg("six"), msg("sixes")),
    (msg("seven"), msg("sevens")),
    (msg("eight"), msg("eights")),
    (msg("nine"), msg("nines")),
    (msg("ten"), msg("tens")),
    (msg("jack"), msg("jacks")),
    (msg("queen"), msg("queens")),
    (msg("king"), msg("kings")),
    (msg("ace"), msg("aces")),
)
RANK_NAMES: dict[Rank, Message] = {rank: _RANK_WORDS[rank - 2][0] for rank in RANKS}
# Only for use after a count or "a pair of": languages with cases put these in that one case.
RANK_PLURALS: dict[Rank, Message] = {rank: _RANK_WORDS[rank - 2][1] for rank in RANKS}

SUIT_NAMES = {
    Suit.CLUBS: msg("clubs"),
    Suit.DIAMONDS: msg("diamonds"),
    Suit.HEARTS: msg("hearts"),
    Suit.SPADES: msg("spades"),
}

CATEGORY_NAMES = {
    Category.HIGH_CARD: msg("High card"),
    Category.PAIR: msg("Pair"),
    Category.TWO_PAIR: msg("Two pair"),
    Category.TRIPS: msg("Three of a kind"),
    Category.STRAIGHT: msg("Straight"),
    Category.FLUSH: msg("Flush"),
    Category.FULL_HOUSE: msg("Full house"),
    Category.QUADS: msg("Four of a kind"),
    Category.STRAIGHT_FLUSH: msg("Straight flush"),
}

STREET_NAMES = {
    3: msg("Third street"),
    4: msg("Fourth street"),
    5: msg("Fifth street"),
    6: msg("Sixth street"),
    7: msg("Seventh street"),
}


def card_name(card: Card) -> Message:
    rank = RANK_NAMES[card.rank]
    match card.suit:
        case Suit.CLUBS:
            return msg("{rank} of clubs", rank=rank)
        case Suit.DIAMONDS:
            return msg("{rank} of diamonds", rank=rank)
        case Suit.HEARTS:
            return msg("{rank} of hearts", rank=rank)
        case Suit.SPADES:
            return msg("{rank} of spades", rank=rank)


def hand_name(cards: Sequence[Card], game: Game) -> Message:
    """A phrase such as "a pair of kings, and the low 7-5-3-2-A"."""
    high, low = game.high_of(cards), game.low_of(cards)
    if high and low:
        return msg("{high}, and the low {low}", high=high_name(high), low=str(low))
    return low_name(low) if low else high_name(rank_high(cards))


def low_name(low: Low) -> Message:
    """A phrase such as "the low 7-5-3-2-A" or "a pair of twos (2-2-6-4-A)"."""
    if not low.category:
        return msg("the low {low}", low=str(low))
    matched = high_name(High(low.category, low.ranks))
    return Message("{name} ({ranks})", {"name": matched, "ranks": str(low)})


def high_name(high: High) -> Message:
    """A phrase such as "a pair of kings"."""
    top, tops = RANK_NAMES[high.ranks[0]], RANK_PLURALS[high.ranks[0]]
    match high.category:
        case Category.HIGH_CARD:
            return msg("{rank} high", rank=top)
        case Category.PAIR:
            return msg("a pair of {ranks}", ranks=tops)
        case Category.TWO_PAIR:
            lesser = RANK_PLURALS[high.ranks[2]]
            return msg("two pair, {ranks} and {lesser}", ranks=tops, lesser=lesser)
        case Category.TRIPS:
            return msg("three {ranks}", ranks=tops)
        case Category.STRAIGHT:
            return msg("a straight, {rank} high", rank=top)
        case Category.FLUSH:
            return msg("a flush, {rank} high", rank=top)
        case Category.FULL_HOUSE:
            lesser = RANK_PLURALS[high.ranks[3]]
            return msg("a full house, {ranks} full of {lesser}", ranks=tops, lesser=lesser)
        case Category.QUADS:
            return msg("four {ranks}", ranks=tops)
        case Category.STRAIGHT_FLUSH:
            return msg("a straight flush, {rank} high", rank=top)
