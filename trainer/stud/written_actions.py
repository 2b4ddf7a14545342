"""From one word of written betting, and any amount after it, to the engine's action."""

from dataclasses import replace
from decimal import Decimal

from trainer.stud.actions import BettingAction, BetTo, CheckOrCall, Fold
from trainer.stud.errors import IllegalAction
from trainer.stud.hand import Hand
from trainer.stud.names import STREET_NAMES
from trainer.stud.options import Legal, Move
from trainer.stud.stakes import Chips, Street, to_chips
from trainer.stud.table import Act
from trainer.text import Message, msg, plural

BETS = (Act.COMPLETE, Act.BET, Act.RAISE)


def all_in_for(hand: Hand, amount: Decimal) -> tuple[Hand, BettingAction]:
    """As `going_all_in`, for an amount as it was written."""
    seat, stakes = hand.legal().seat, hand.setup.stakes
    total = to_chips(amount, cents=stakes.cents)
    if total <= hand.bets[seat]:
        message = msg(
            "Seat {seat} already has {bet} in, so its all-in must come to more than that.",
            seat=seat,
            bet=stakes.amount(hand.bets[seat]),
        )
        raise refusal("wrong-amount", hand.street, message)
    return going_all_in(hand, total)


def going_all_in(hand: Hand, total: Chips) -> tuple[Hand, BettingAction]:
    """The hand played again with a stack that lets its actor reach just `total`, and that move."""
    seat, stacks = hand.legal().seat, list(hand.setup.stacks)
    stacks[seat - 1] += total - hand.bets[seat] - hand.stacks[seat]
    again = Hand(replace(hand.setup, stacks=tuple(stacks)), hand.log)
    stay = again.legal().stay
    return again, stay.action() if total == stay.least else BetTo(seat, total)


def with_amount(
    action: BettingAction, amount: Decimal, legal: Legal, street: Street
) -> BettingAction:
    stakes = legal.stay.stakes
    total = to_chips(amount, cents=stakes.cents)
    if isinstance(action, BetTo):
        return BetTo(action.seat, total)
    if total != legal.stay.least:
        message = msg(
            "Seat {seat} then has {total} in on this street, not {amount}.",
            seat=legal.seat,
            total=stakes.amount(legal.stay.least),
            amount=amount,
        )
        raise refusal("wrong-amount", street, message)
    return action


def action_for(legal: Legal, act: Act, street: Street) -> BettingAction:
    seat, is_free = legal.seat, legal.stay.move is Move.CHECK
    if act is Act.FOLD:
        return Fold(seat)
    if act is Act.CHECK and not is_free:
        message = msg("Seat {seat} cannot check, for it faces a bet.", seat=seat)
        raise refusal("out-of-turn", street, message)
    if act is Act.CALL and is_free:
        message = msg("Seat {seat} cannot call, for nobody has bet. Write “checks”.", seat=seat)
        raise refusal("out-of-turn", street, message)
    if act not in BETS:
        return CheckOrCall(seat)
    if act is not Act.RAISE and not (legal.raises and legal.raises[0].move is not Move.RAISE):
        message = msg("Seat {seat} faces a full bet already. Write “raises”.", seat=seat)
        raise refusal("already-completed", street, message)
    if not legal.raises:
        message = plural(
            "Seat {seat} cannot raise: these rules allow a bet and {count} raise.",
            "Seat {seat} cannot raise: these rules allow a bet and {count} raises.",
            legal.max_raises,
            seat=seat,
        )
        raise refusal(legal.raise_refusal or "wrong-amount", street, message)
    return legal.raises[0].action()


def refusal(code: str, street: Street, fault: Message) -> IllegalAction:
    message = msg("{street}. {fault}", street=STREET_NAMES[street], fault=fault)
    return IllegalAction(str(code), message)
