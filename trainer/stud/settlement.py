"""Dividing the pots, as data that can be shown one step at a time."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from trainer.stud.cards import Card, Seat, Suit
from trainer.stud.dealt import DealtCards
from trainer.stud.high import High
from trainer.stud.low import Low
from trainer.stud.pots import Ledger, Pot, Returned, layer_pots
from trainer.stud.rules import Game
from trainer.stud.showdown import winners
from trainer.stud.stakes import Chips


class Award(NamedTuple):
    seat: Seat
    amount: Chips
    odd_chip_card: Card | None = None  # the card that earned an odd chip, which `amount` includes


class Share(NamedTuple):
    """A whole pot or one half of it. Tied winners are in the order that odd chips go."""

    amount: Chips
    hand: High | Low | None  # None when the last claimant wins without showing
    awards: tuple[Award, ...]


class SettledPot(NamedTuple):
    amount: Chips
    contenders: tuple[Seat, ...]  # those who mucked included
    high: Share
    low: Share | None = None
    tied_low: Low | None = None  # the same players tied both ways, so `high` is the whole pot

    @property
    def awards(self) -> tuple[Award, ...]:
        return self.high.awards + self.low.awards if self.low else self.high.awards

    @property
    def odd_chip_to_high(self) -> bool:
        return self.low is not None and self.high.amount > self.low.amount


class Settlement(NamedTuple):
    returned: Returned | None
    pots: tuple[SettledPot, ...]  # the main pot first
    stacks: tuple[Chips, ...]  # finishing, from seat 1


def settle(
    game: Game, ledger: Ledger, cards: DealtCards, mucked: Sequence[Seat], returned: Returned | None
) -> Settlement:
    """`mucked` is in order of time: if all of a pot's contenders mucked, the last one wins it."""
    pots = []
    stacks = dict(ledger.stacks)
    for pot in layer_pots(ledger.paid, [*ledger.live, *mucked], ledger.dead):
        claimants = [seat for seat in pot.contenders if seat not in mucked]
        if len(claimants) > 1:
            own = {seat: [card for card in cards.held[seat] if card] for seat in claimants}
            settled = _show_down(pot, own, cards.community, game)
        else:
            last = claimants[0] if claimants else max(pot.contenders, key=mucked.index)
            settled = SettledPot(*pot, Share(pot.amount, None, (Award(last, pot.amount),)))
        for award in settled.awards:
            stacks[award.seat] += award.amount
        pots.append(settled)
    return Settlement(returned, tuple(pots), tuple(stacks.values()))


def _show_down(
    pot: Pot, own: Mapping[Seat, list[Card]], community: Card | None, game: Game
) -> SettledPot:
    shared = [community] if community else []
    best = winners({seat: cards + shared for seat, cards in own.items()}, game)
    is_tied_both_ways = len(best.high) > 1 and best.high == best.low
    low_half = pot.amount // 2 if best.low and not is_tied_both_ways else 0
    highest = sorted([(max(own[seat]), seat) for seat in best.high], reverse=True)
    high = _share(pot.amount - low_half, best.best_high, highest)
    if not best.low or is_tied_both_ways:
        return SettledPot(*pot, high, tied_low=best.best_low)
    lowest = [(min(own[seat], key=_ace_low), seat) for seat in best.low]
    lowest.sort(key=lambda entry: _ace_low(entry[0]))
    return SettledPot(*pot, high, _share(low_half, best.best_low, lowest))


def _share(amount: Chips, hand: High | Low | None, order: Sequence[tuple[Card, Seat]]) -> Share:
    each, odd_chips = divmod(amount, len(order))
    awards = [
        Award(seat, each + 1, card) if place < odd_chips else Award(seat, each)
        for place, (card, seat) in enumerate(order)
    ]
    return Share(amount, hand, tuple(awards))


def _ace_low(card: Card) -> tuple[int, Suit]:
    return card.rank.ace_low, card.suit
