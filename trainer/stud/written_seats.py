"""Between the seats of a written table and the cards and turns of a hand."""

from typing import NamedTuple

from trainer.stud.actions import BetTo, CheckOrCall
from trainer.stud.cards import Card, Seat
from trainer.stud.hand import Hand
from trainer.stud.options import Move
from trainer.stud.stakes import THIRD, Chips, Street
from trainer.stud.table import Act, Holding, Table
from trainer.text import InputError, msg

ACT_OF: dict[Move, Act] = {move: Act[move.name] for move in Move if move is not Move.BRING_IN}


class Turn(NamedTuple):
    seat: Seat
    act: Act
    total: Chips  # what the seat then had in on that street
    street: Street = THIRD


def in_deal_order(seat: Seat, holding: Holding) -> list[Card | None]:
    """A seat's cards, with None for any that is unknown or left out."""
    down = [card for card, is_down in holding.dealt if is_down]
    up = [card for card, is_down in holding.dealt if not is_down]
    if not down and len(up) >= THIRD and not holding.later:
        down, up = up[:2], up[2:]
    elif not down or (len(down), len(up)) == (1, 4):
        down = [None, None, *down]
    if not (len(down) == 2 and 1 <= len(up) <= 4) and (len(down), len(up)) != (3, 4):
        message = msg(
            "Seat {seat} needs its up cards, with any down cards in parentheses. Write a "
            "forgotten door card as “?? folded”.",
            seat=seat,
        )
        raise InputError("card-count", message)
    if not all(up) and (seat == 1 or len(up) > 1):
        message = msg(
            "Seat {seat} has an unknown up card. Only a seat that folded on third street may.",
            seat=seat,
        )
        raise InputError("unknown-card", message)
    return [*down[:2], *up, *down[2:]]


def with_turns(table: Table, turns: list[Turn]) -> Table:
    holdings = []
    for seat, held in table.seats.items():
        last = len(in_deal_order(seat, held))
        by_street: list[tuple[Act, ...]] = [()] * (last - THIRD + 1)
        for turn in turns:
            if turn.seat == seat and turn.act is not Act.FOLD:
                by_street[min(turn.street, last) - THIRD] += (turn.act,)
        later = tuple(by_street[1:]) if any(by_street) else ()
        holdings.append(held._replace(acts=by_street[0], later=later))
    return table._replace(holdings=tuple(holdings))


def table_at(hand: Hand, seat: Seat) -> Table:
    """A hand as one seat sees it, written from that seat with its betting.

    The notation does not place the dealer. Under rules that break a tie by seat, a table written
    from another seat than the first may therefore name another opener.
    """
    again, turns = Hand(hand.setup), []
    for action in hand.log:
        if isinstance(action, CheckOrCall | BetTo):
            move = again.legal(action.seat).option_for(action).move
            turns.append(Turn(action.seat, ACT_OF[move], 0, again.street))
        again.act(action)
    view = hand.view(seat)
    holdings = [held if each == seat else _without_holes(held) for each, held in view.seats.items()]
    table = with_turns(view._replace(holdings=tuple(holdings), stakes=hand.setup.stakes), turns)
    return table._replace(holdings=(*table.holdings[seat - 1 :], *table.holdings[: seat - 1]))


def _without_holes(holding: Holding) -> Holding:
    """Its `later` tells a board of three cards from a bare start."""
    return holding._replace(dealt=holding.dealt[2:], later=((),) * (len(holding.dealt) - THIRD))
