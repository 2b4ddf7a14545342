"""A hand and its settlement as sentences. None gives away a card that is still down."""

from collections.abc import Iterator
from typing import NamedTuple

from trainer.stud.actions import Action, BettingAction, BetTo, Deal, DealCommunity, Muck, Show
from trainer.stud.hand import Hand
from trainer.stud.high import High
from trainer.stud.names import high_name, low_name
from trainer.stud.options import Move
from trainer.stud.settlement import SettledPot, Settlement, Share
from trainer.stud.stakes import Setup, Stakes, Street
from trainer.text import Listed, Message, msg, plural


class Step(NamedTuple):
    street: Street
    action: Action
    sentence: Message
    why: Message | None = None  # why a bet is that amount


def narrate(hand: Hand) -> Iterator[Step]:
    """One step for each action of the log. `hand.after(n)` is the table after the nth."""
    replay = Hand(hand.setup)
    for action in hand.log:
        if isinstance(action, BettingAction):
            yield _betting_step(replay, action)
            replay.act(action)
        else:
            street = replay.street
            replay.act(action)
            yield Step(street, action, _describe_cards(replay, action))


def narrate_settlement(settlement: Settlement, setup: Setup) -> Iterator[Message]:
    amount = setup.stakes.amount
    if returned := settlement.returned:
        yield msg(
            "Seat {seat} takes back {amount}, which nobody called.",
            seat=returned.seat,
            amount=amount(returned.amount),
        )
    for number, pot in enumerate(settlement.pots):
        if len(settlement.pots) == 1:
            yield msg("The pot is {amount}.", amount=amount(pot.amount))
        elif number == 0:
            yield msg("The main pot is {amount}.", amount=amount(pot.amount))
        else:
            yield plural(
                "Side pot {number} is {amount}, for seat {seats}.",
                "Side pot {number} is {amount}, for seats {seats}.",
                len(pot.contenders),
                number=number,
                amount=amount(pot.amount),
                seats=Listed(pot.contenders),
            )
        yield from _describe_pot(pot, setup)


def _betting_step(before: Hand, action: BettingAction) -> Step:
    seat = action.seat
    option = before.legal(seat).option_for(action)
    total = action.total if isinstance(action, BetTo) else option.least
    cost = total - before.bets[seat]
    amount = before.setup.stakes.amount
    if cost == before.stacks[seat]:
        sentence = msg("Seat {seat} is all-in for {amount}.", seat=seat, amount=amount(total))
        return Step(before.street, action, sentence, option.why)
    match option.move:
        case Move.FOLD:
            sentence = msg("Seat {seat} folds.", seat=seat)
        case Move.CHECK:
            sentence = msg("Seat {seat} checks.", seat=seat)
        case Move.CALL:
            sentence = msg("Seat {seat} calls {amount}.", seat=seat, amount=amount(cost))
        case Move.BRING_IN:
            sentence = msg(
                "Seat {seat} brings it in for {amount}.", seat=seat, amount=amount(total)
            )
        case Move.COMPLETE:
            sentence = msg("Seat {seat} completes to {amount}.", seat=seat, amount=amount(total))
        case Move.BET:
            sentence = msg("Seat {seat} bets {amount}.", seat=seat, amount=amount(total))
        case Move.RAISE:
            sentence = msg("Seat {seat} raises to {amount}.", seat=seat, amount=amount(total))
    return Step(before.street, action, sentence, option.why)


def _describe_cards(after: Hand, action: Deal | DealCommunity | Show | Muck) -> Message:
    if isinstance(action, DealCommunity):
        return msg("The community card is {card}.", card=action.card)
    seat = action.seat
    if isinstance(action, Muck):
        return msg("Seat {seat} mucks.", seat=seat)
    seen = after.view(None).holdings[seat - 1]
    if isinstance(action, Show):
        return msg("Seat {seat} shows {cards}.", seat=seat, cards=seen.known)
    card, down = seen.dealt[-1]
    if down:
        return msg("Seat {seat} is dealt face down.", seat=seat)
    if card is None:
        return msg("Seat {seat} is dealt an up card that was not recorded.", seat=seat)
    return msg("Seat {seat} is dealt {card} face up.", seat=seat, card=card)


def _describe_pot(pot: SettledPot, setup: Setup) -> Iterator[Message]:
    amount = setup.stakes.amount
    if len(pot.shares) > 1:
        high, low = (share.amount for share in pot.shares)
        yield msg(
            "The high half is {high} and the low half is {low}.",
            high=amount(high),
            low=amount(low),
        )
        if high > low:
            yield msg("The odd chip goes to the high.")
    elif pot.tied_low:
        yield msg(
            "The same players tie for the high and for the low {low}, so they share the whole pot.",
            low=str(pot.tied_low),
        )
    elif pot.shares[0].hand and setup.game.splits_pot:
        yield msg("Nobody in this pot has a low, so the high takes it all.")
    for share in pot.shares:
        yield from _describe_share(share, setup.stakes)


def _describe_share(share: Share, stakes: Stakes) -> Iterator[Message]:
    for seat, chips, card in share.awards:
        amount = stakes.amount(chips)
        if share.hand is None:
            yield msg("Seat {seat} wins {amount} uncontested.", seat=seat, amount=amount)
        elif isinstance(share.hand, High):
            name = high_name(share.hand)
            yield msg("Seat {seat} wins {amount} with {hand}.", seat=seat, amount=amount, hand=name)
            if card:
                yield msg("That includes an odd chip, for its highest card, {card}.", card=card)
        else:
            name = low_name(share.hand)
            yield msg("Seat {seat} wins {amount} with {hand}.", seat=seat, amount=amount, hand=name)
            if card:
                yield msg("That includes an odd chip, for its lowest card, {card}.", card=card)
