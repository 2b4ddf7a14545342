"""Sentences about a payout: each pot's sum, who gets it, and with what."""

from collections.abc import Iterator
from decimal import Decimal

from trainer.drills.amount_widgets import payments, pot_name
from trainer.drills.catalog.payout.paying import Payout, winners_of
from trainer.drills.shared.pots.sums import added, pot_sum, return_step
from trainer.stud.cards import Card, Seat
from trainer.stud.high import High, best_five
from trainer.stud.low import Low, cards_of_low
from trainer.stud.names import hand_name
from trainer.stud.settlement import Share
from trainer.text import Listed, Message, msg
from trainer.text.message import paragraph


def headline(payout: Payout) -> Message:
    paid = [each for each in enumerate(payout.amounts, start=1) if each[1]]
    return msg("Pay {payments}.", payments=payments(paid))


def steps(payout: Payout) -> list[Message]:
    pots = payout.pots
    facts = [return_step(pots, pots.returned)] if pots.returned else []
    facts += [paragraph(list(_pot_step(payout, place))) for place in range(len(pots.layers))]
    if sums := [seat_sum(payout, seat) for seat in payout.table.live if payout.parts(seat)[1:]]:
        facts.append(paragraph(sums))
    return facts


def seat_sum(payout: Payout, seat: Seat) -> Message:
    return msg("Seat {seat} gets {sum}.", seat=seat, sum=added(payout.parts(seat) or [0]))


def _pot_step(payout: Payout, place: int) -> Iterator[Message]:
    pot = payout.settled[place]
    yield msg("{pot}: {sum}.", pot=pot_name(place), sum=pot_sum(payout.pots, place))
    first, *low = (payments([award[:2] for award in share.awards]) for share in pot.shares)
    if low:
        yield msg("High half: {high}. Low half: {low}.", high=first, low=low[0])
    elif len(pot.contenders) == 1:
        yield msg("Nobody else is left in it: {payments}.", payments=first)
    elif pot.tied_low:
        yield msg("The same seats tie both ways, so it is not halved: {payments}.", payments=first)
    elif payout.game.splits_pot:
        yield msg("Nobody in it has a low: {payments}.", payments=first)
    else:
        yield msg("Pay {payments}.", payments=first)


def hands_and_odd_chips(payout: Payout) -> list[Message]:
    """Why the winners win, and why an odd chip goes where it does."""
    table, facts = payout.table, []
    for seat in table.live if len(table.live) > 1 else ():
        hand = hand_name(table.playable(seat), payout.game)
        facts.append(msg("Seat {seat} has {hand}.", seat=seat, hand=hand))
    if any(pot.shares[1:] and pot.amount % 2 for pot in payout.settled):
        facts.append(msg("The odd chip between two halves goes to the high."))
    for fact in filter(None, map(odd_chip_reason, payout.shares)):
        facts += [] if fact in facts else [fact]
    return facts


def odd_chip_reason(share: Share) -> Message | None:
    holders = [
        msg("{card} in seat {seat}", card=award.odd_chip_card, seat=award.seat)
        for award in share.awards
        if award.odd_chip_card
    ]
    if not holders:
        return None
    if isinstance(share.hand, Low):
        return msg(
            "Among tied lows, odd chips go by the lowest card, ace low and clubs first: {cards}.",
            cards=Listed(holders),
        )
    return msg(
        "Among tied highs, odd chips go by the highest card, and then its suit: {cards}.",
        cards=Listed(holders),
    )


def odd_half(payout: Payout, place: int) -> Message:
    high, low = (Decimal(share.amount) for share in payout.settled[place].shares)
    return msg(
        "The odd chip between two halves goes to the high: {high} for high, {low} for low.",
        high=high,
        low=low,
    )


def deciding_cards(payout: Payout) -> set[Card]:
    cards: set[Card] = set()
    for share in payout.shares:
        cards.update(award.odd_chip_card for award in share.awards if award.odd_chip_card)
        for held in map(payout.table.playable, winners_of(share)):
            if isinstance(share.hand, High):
                cards.update(best_five(held))
            elif share.hand:
                cards.update(cards_of_low(share.hand, held))
    return cards
