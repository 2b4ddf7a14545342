"""The easy computer players. They are given only one seat's view and its legal actions.

They play like a friendly home game, loose and seldom bluffing, so that a learner sees showdowns.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

from trainer.stud.actions import BettingAction
from trainer.stud.cards import Card, Seat
from trainer.stud.high import STRAIGHTS, Category, High, rank_high
from trainer.stud.low import lowest_cards
from trainer.stud.options import Legal, Move
from trainer.stud.reasons import Reason
from trainer.stud.rules import Game
from trainer.stud.stakes import FOURTH, SEVENTH
from trainer.stud.table import Table

# How much a player likes its cards.
_BEATEN, _WEAK, _FAIR, _GOOD, _STRONG, _HUGE = -1, 0, 1, 2, 3, 4
_MOOD = 0.7  # how far that may be off, either way
_BY_CATEGORY = {Category.TWO_PAIR: _GOOD, Category.TRIPS: _STRONG, Category.STRAIGHT: _STRONG}


def choose(view: Table, legal: Legal, game: Game, rng: Random) -> BettingAction:
    liking = _strength(view, legal.seat, game) + rng.uniform(-_MOOD, _MOOD)
    if legal.raises and liking >= _needed_to_raise(legal):
        return legal.raises[-1 if liking >= _STRONG else 0].action()
    if legal.fold and legal.stay.move is Move.CALL and liking < _needed_to_call(view, legal):
        return legal.fold.action()
    return legal.stay.action()


def _needed_to_raise(legal: Legal) -> float:
    option = legal.raises[0]
    if option.move is Move.RAISE:
        bets_made = option.base / (option.least - option.base)
        return _GOOD + bets_made / 2
    return _STRONG if legal.stay.move is Move.BRING_IN else _GOOD - 0.5


def _needed_to_call(view: Table, legal: Legal) -> float:
    if len(view.live) == 2:
        return _WEAK - 0.3
    return _WEAK if legal.stay.reason is Reason.CALL_BRING_IN else _FAIR - 0.35


def _strength(view: Table, seat: Seat, game: Game) -> int:
    cards = view.playable(seat)
    boards = [rank_high(held.up) for other, held in view.live.items() if other != seat]
    high = max(_made_strength(cards, max(boards)), _draw_strength(cards))
    if not game.splits_pot:
        return high
    low = _low_strength(cards)
    return max(high, low) + (min(high, low) >= _GOOD)  # it may scoop


def _made_strength(cards: Sequence[Card], best_board: High) -> int:
    high = rank_high(cards)
    if high < best_board:
        return _BEATEN if len(cards) == SEVENTH else _FAIR if high.category else _WEAK
    if high.category is Category.HIGH_CARD:
        return _FAIR if len(cards) <= FOURTH else _WEAK
    if high.category is Category.PAIR:
        return _GOOD if high.ranks[0] >= best_board.ranks[0] and len(cards) < SEVENTH else _FAIR
    return _BY_CATEGORY.get(high.category, _HUGE)


def _draw_strength(cards: Sequence[Card]) -> int:
    ranks = {card.rank for card in cards}
    suited = max(Counter(card.suit for card in cards).values())
    connected = max(len(ranks.intersection(run)) for run in STRAIGHTS)
    return max(_drawing(suited, len(cards)), min(_drawing(connected, len(cards)), _FAIR))


def _low_strength(cards: Sequence[Card]) -> int:
    lows = len(lowest_cards(cards))
    return _STRONG if lows == 5 else _drawing(lows, len(cards))


def _drawing(useful: int, held: int) -> int:
    """The worth of `useful` cards towards a hand of five, with `held` cards dealt."""
    if held == SEVENTH:
        return _BEATEN
    if useful >= 4 or useful == held:
        return _GOOD
    return _FAIR if useful == 3 and held == FOURTH else _WEAK
