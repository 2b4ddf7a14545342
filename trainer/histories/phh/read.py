"""Reading a hand history, by playing it through the engine."""

from collections.abc import Mapping

from trainer.histories.openers import opened_by
from trainer.histories.phh.fields import Fields
from trainer.histories.phh.lines import parse_action
from trainer.histories.records import Played
from trainer.stud.actions import Action, BettingAction, BetTo, Muck, Show
from trainer.stud.errors import IllegalAction, MalformedHand
from trainer.stud.hand import Hand
from trainer.stud.options import Move
from trainer.stud.rules import Rules
from trainer.stud.turns import Need
from trainer.text import InputError, msg
from trainer.text.errors import excerpt


def read_hand(
    values: Mapping[str, object],
    rules: Rules | None = None,
    *,
    allow_unfinished: bool = False,
    follow_openers: bool = False,
) -> Played:
    """Play a hand under `rules`, else the hand's `_rules`, else `cardroom`.

    With `follow_openers`, the file decides who opens wherever rooms differ.
    """
    fields = Fields(values)
    played = Played(Hand(fields.setup(rules)), fields.players(), fields.finishing_stacks())
    for number, line in enumerate(fields.actions, start=1):
        try:
            if action := parse_action(line, played.hand.setup):
                if follow_openers and isinstance(action, BettingAction):
                    played = played._replace(hand=opened_by(played.hand, action.seat))
                _play(played.hand, action)
        except InputError as error:
            message = msg(
                "Action {number}, “{text}”: {reason}",
                number=number,
                text=excerpt(line),
                reason=error.message,
            )
            kind = IllegalAction if isinstance(error, IllegalAction) else MalformedHand
            raise kind(error.code, message) from None
    if not allow_unfinished:
        _finish(played.hand)
    return played


def _play(hand: Hand, action: Action) -> None:
    if isinstance(action, Muck) and hand.need is Need.OVER and hand.live == (action.seat,):
        return  # the last claimant has won, and need not show
    try:
        hand.act(_intended_action(hand, action) if isinstance(action, BetTo) else action)
    except IllegalAction as error:
        if error.code != "unknown-cards":  # `sm ????` is not to show, which `_finish` settles
            raise


def _intended_action(hand: Hand, bet: BetTo) -> Action:
    """`cbr` may stand for the bring-in, or for a full bet cut down to what opponents can call."""
    legal = hand.legal(bet.seat)
    if any(option.least <= bet.total <= option.most for option in legal.raises):
        return bet
    if legal.stay.move is Move.BRING_IN and bet.total == legal.stay.least:
        return legal.stay.action()
    stacks, bets = hand.stacks, hand.bets
    if bet.total == max(stacks[seat] + bets[seat] for seat in hand.live if seat != bet.seat):
        for option in legal.raises:
            if bet.total < option.least:
                return option.action()
    return bet


def _finish(hand: Hand) -> None:
    if hand.need is Need.SHOWDOWN:
        _finish_showdown(hand)
    if hand.need is not Need.OVER:
        message = msg("The actions stop before the hand is over. {next}", next=hand.waiting_for)
        raise MalformedHand("unfinished-hand", message)


def _finish_showdown(hand: Hand) -> None:
    """A known hand that is not mucked plays. An unknown one loses to any that was shown."""
    shown = {action.seat for action in hand.log if isinstance(action, Show)}
    holdings = hand.table().live
    hidden = [seat for seat, held in holdings.items() if len(held.known) < len(held.dealt)]
    while hand.need is Need.SHOWDOWN and (seat := hand.actor):
        hand.act(Muck(seat) if seat in hidden else Show(seat))
    assert hand.settlement is not None
    for pot in hand.settlement.pots:
        claimants = [seat for seat in pot.contenders if seat in holdings]
        unknown = [seat for seat in claimants if seat in hidden]
        if unknown and len(claimants) > 1 and shown.isdisjoint(set(claimants) - set(hidden)):
            message = msg(
                "Seat {seat} is in a contested showdown with unknown cards.", seat=unknown[0]
            )
            raise MalformedHand("unknown-cards", message)
