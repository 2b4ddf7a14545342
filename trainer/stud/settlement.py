"""Dividing the pots, as data that can be shown one step at a time."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from trainer.stud.cards import Card, Seat
from trainer.stud.dealt import DealtCards
from trainer.stud.high import High
from trainer.stud.low import Low
from trainer.stud.pots import Ledger, Pot, Returned, layer_pots
from trainer.stud.rankings import Ranking
from trainer.stud.rules import Game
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
    shares: tuple[Share, ...]  # the whole pot, or its high half and its low half
    tied_low: Low | None = None  # the same players tied both ways, so the pot was not halved

    @property
    def awards(self) -> tuple[Award, ...]:
        return tuple([award for share in self.shares for award in share.awards])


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
            settled = show_down(pot, own, cards.community, game)
        else:
            last = claimants[0] if claimants else max(pot.contenders, key=mucked.index)
            settled = SettledPot(*pot, (Share(pot.amount, None, (Award(last, pot.amount),)),))
        for award in settled.awards:
            stacks[award.seat] += award.amount
        pots.append(settled)
    return Settlement(returned, tuple(pots), tuple(stacks.values()))


def show_down(
    pot: Pot, own: Mapping[Seat, Sequence[Card]], community: Card | None, game: Game
) -> SettledPot:
    """Divides one pot among the seats in `own`, which are those that claim it."""
    hands = {seat: [*cards, community] if community else cards for seat, cards in own.items()}

    def share(amount: Chips, ranking: Ranking[Any]) -> Share:
        hand, seats = ranking.best(hands)
        best_cards = {seat: max(own[seat], key=ranking.merit) for seat in seats}
        order = sorted(seats, key=lambda seat: ranking.merit(best_cards[seat]), reverse=True)
        each, odd_chips = divmod(amount, len(order))
        awards = [
            Award(seat, each + 1, best_cards[seat]) if place < odd_chips else Award(seat, each)
            for place, seat in enumerate(order)
        ]
        return Share(amount, hand, tuple(awards))

    first, *others = game.rankings
    for second in others:
        low, seats = second.best(hands)
        if len(seats) > 1 and seats == first.best(hands)[1]:
            return SettledPot(*pot, (share(pot.amount, first),), tied_low=low)
        if seats:
            half = pot.amount // 2
            return SettledPot(*pot, (share(pot.amount - half, first), share(half, second)))
    return SettledPot(*pot, (share(pot.amount, first),))
