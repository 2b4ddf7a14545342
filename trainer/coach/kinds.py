"""The kinds of hand into which an opponent's range is sorted."""

from enum import StrEnum

from trainer.stud.cards import Rank
from trainer.stud.low import is_low
from trainer.stud.rules import Game
from trainer.stud.starts import Start
from trainer.text import Message, msg


class HandKind(StrEnum):
    """Each game uses some of these, from the strongest."""

    TRIPS = "trips"
    BURIED_OVERPAIR = "buried-overpair"
    SPLIT_PAIR = "split-pair"
    BURIED_UNDERPAIR = "buried-underpair"
    ACES = "aces"
    HIGH_PAIR = "high-pair"
    LOW_PAIR = "low-pair"
    SMOOTH_LOWS = "smooth-lows"
    ROUGH_LOWS = "rough-lows"
    NINE_LOW = "nine-low"
    PAIRED_LOWS = "paired-lows"
    THREE_FLUSH = "three-flush"
    THREE_STRAIGHT = "three-straight"
    HIGH_CARDS = "high-cards"
    TWO_LOWS = "two-lows"
    NOTHING = "nothing"

    @property
    def label(self) -> Message:
        return _LABELS[self]


_LABELS = {
    HandKind.TRIPS: msg("Rolled-up trips"),
    HandKind.BURIED_OVERPAIR: msg("A higher hidden pair"),
    HandKind.SPLIT_PAIR: msg("A pair with the door card"),
    HandKind.BURIED_UNDERPAIR: msg("A lower hidden pair"),
    HandKind.ACES: msg("A pair of aces"),
    HandKind.HIGH_PAIR: msg("A pair of nines to kings"),
    HandKind.LOW_PAIR: msg("A pair of twos to eights"),
    HandKind.SMOOTH_LOWS: msg("Three lows, seven or better"),
    HandKind.ROUGH_LOWS: msg("Three lows with an eight"),
    HandKind.NINE_LOW: msg("Three to a nine"),
    HandKind.PAIRED_LOWS: msg("Paired lows"),
    HandKind.THREE_FLUSH: msg("Three-flush"),
    HandKind.THREE_STRAIGHT: msg("Three in a row"),
    HandKind.HIGH_CARDS: msg("Two or three high cards"),
    HandKind.TWO_LOWS: msg("Two lows and a high card"),
    HandKind.NOTHING: msg("Nothing much"),
}


def kind_of(start: Start, game: Game) -> HandKind:
    """The first that fits, of the kinds that matter in this game."""
    return _KINDS[game](start)


def _high_kind(start: Start) -> HandKind:
    if start.is_trips:
        return HandKind.TRIPS
    if pair := start.pair:
        if pair is start.door.rank:
            return HandKind.SPLIT_PAIR
        return HandKind.BURIED_OVERPAIR if pair > start.door.rank else HandKind.BURIED_UNDERPAIR
    if start.suit is not None:
        return HandKind.THREE_FLUSH
    if start.is_run:
        return HandKind.THREE_STRAIGHT
    return HandKind.HIGH_CARDS if len(start.high_cards) >= 2 else HandKind.NOTHING


def _hi_lo_kind(start: Start) -> HandKind:
    if start.is_trips:
        return HandKind.TRIPS
    if start.pair is Rank.ACE:
        return HandKind.ACES
    if start.pair:
        return HandKind.LOW_PAIR if is_low(start.pair) else HandKind.HIGH_PAIR
    lows = sum(map(is_low, start.ranks))
    if lows == 3:
        return HandKind.ROUGH_LOWS if Rank.EIGHT in start.ranks else HandKind.SMOOTH_LOWS
    if start.suit is not None:
        return HandKind.THREE_FLUSH
    return HandKind.TWO_LOWS if lows == 2 else HandKind.NOTHING


def _razz_kind(start: Start) -> HandKind:
    lows = sum(map(is_low, start.ranks))
    if lows == 3:
        return HandKind.ROUGH_LOWS if Rank.EIGHT in start.ranks else HandKind.SMOOTH_LOWS
    if lows < 2:
        return HandKind.NOTHING
    if start.pair:
        return HandKind.PAIRED_LOWS
    return HandKind.NINE_LOW if Rank.NINE in start.ranks else HandKind.TWO_LOWS


_KINDS = {Game.STUD: _high_kind, Game.STUD8: _hi_lo_kind, Game.RAZZ: _razz_kind}
