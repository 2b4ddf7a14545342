"""What the Razz sides of the drills share: dealing by low ranks, and comparing lows."""

from collections.abc import Iterable, Sequence
from functools import partial

from trainer.drills.base import Grade, Mistake, Skill
from trainer.stud.cards import Card, Rank
from trainer.stud.high import STRAIGHTS
from trainer.stud.low import ACE_TO_KING, cards_of_low, is_low, rank_ace_to_five
from trainer.stud.rules import Game
from trainer.stud.starts import Start
from trainer.text import Message, msg

razz_skill = partial(Skill, only_in=Game.RAZZ)

ACE_HIGH = Mistake("ace-high", msg("Counted the ace as high, as in stud"))
FEARED_STRAIGHT = Mistake("feared-straight", msg("Thought a straight or flush spoils a low"))
COUNTED_PAIR = Mistake("counted-pair", msg("Counted a pair as two low cards"))
BOTTOM_UP = Mistake("bottom-up", msg("Compared lows from the lowest card"))

ACE_IS_LOW = msg("In Razz the ace is always the lowest card.")
NO_STRAIGHTS = msg("Straights and flushes do not count in Razz.")
NO_QUALIFIER = msg("Razz has no “eight or better”: the lowest hand wins, however high it is.")
PAIR_IS_WORSE = msg("A pair is worse than any cards of different ranks, however high.")
FEWER_MATCHES = msg("The fewer cards match the better: a pair, then two pair, then trips.")


def lows_between(least: int, greatest: int) -> tuple[Rank, ...]:
    """The ranks from `least` to `greatest`, with the ace as 1."""
    return ACE_TO_KING[max(least - 1, 0) : max(greatest, 0)]


def top_first(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: card.rank.ace_low, reverse=True)


def playing(cards: Sequence[Card]) -> tuple[Card, ...]:
    """The five or fewer that make the lowest hand, the most important first."""
    return cards_of_low(rank_ace_to_five(cards), cards)


def has_ace(cards: Iterable[Card]) -> bool:
    return any(card.rank is Rank.ACE for card in cards)


def is_run_or_suited(cards: Sequence[Card]) -> bool:
    """Whether four or five different ranks share a suit, or fit in one straight."""
    ranks = {card.rank for card in cards}
    suited = len({card.suit for card in cards}) == 1
    return len(ranks) == len(cards) >= 4 and (suited or any(map(ranks.issubset, STRAIGHTS)))


def first_difference(better: Sequence[Card], worse: Sequence[Card]) -> tuple[int, Card, Card]:
    """Where two unequal lows of one kind first differ, and each one's card there."""
    pairs = enumerate(zip(playing(better), playing(worse), strict=True))
    return next((at, won, lost) for at, (won, lost) in pairs if won.rank is not lost.rank)


def comparison(better: Sequence[Card], worse: Sequence[Card]) -> Message:
    """Why one low beats another."""
    first, second = rank_ace_to_five(better), rank_ace_to_five(worse)
    if first.category is not second.category:
        return FEWER_MATCHES if first.category else PAIR_IS_WORSE
    _, won, lost = first_difference(better, worse)
    if first.category:
        return msg(
            "The matched cards compare first, and then the others: {won} is below {lost}.",
            won=won,
            lost=lost,
        )
    return msg(
        "Lows compare from the top card down, and {won} is below {lost}.", won=won, lost=lost
    )


def misread(best: Sequence[Card], chosen: Sequence[Card]) -> Grade | None:
    """The wrong rule by which `chosen` would be the better of two unpaired lows, if any."""
    five, other = playing(best), playing(chosen)
    is_near = other[0].rank.ace_low <= five[0].rank.ace_low + 3
    ace_decides = not has_ace(other) and _with_ace_high(chosen) < _with_ace_high(best)
    if is_near and has_ace(five) and ace_decides:
        return ACE_HIGH.because(msg("You may have counted {ace} as high.", ace=five[-1]))
    if sorted(rank_ace_to_five(other).values) < sorted(rank_ace_to_five(five).values):
        note = msg("{cards} are lower at the bottom, but the top cards come first.", cards=other)
        return BOTTOM_UP.because(note)
    if is_near and is_run_or_suited(five) and not is_run_or_suited(other):
        return feared_straight(five)
    return None


def _with_ace_high(cards: Sequence[Card]) -> list[Rank]:
    return sorted({card.rank for card in cards})[4::-1]


def feared_straight(cards: Sequence[Card]) -> Grade:
    note = msg("{cards} are none the worse for being in a row or of one suit.", cards=cards)
    return FEARED_STRAIGHT.because(note)


def needed_by(start: Start, seen: Iterable[Card]) -> list[Card]:
    """The low cards of ranks that the start lacks."""
    return [card for card in seen if is_low(card.rank) and card.rank not in start.ranks]


def duplicates_of(start: Start, seen: Iterable[Card]) -> list[Card]:
    """The cards that would have paired the start."""
    return [card for card in seen if card.rank in start.ranks]


def helped_by(duplicates: Sequence[Card]) -> Message:
    return msg("It helps to see {cards}: your own ranks could only pair you.", cards=duplicates)
