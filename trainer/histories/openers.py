"""Following a room that chose another opener than our rules do, where rooms differ."""

from dataclasses import replace

from trainer.stud.cards import Seat
from trainer.stud.hand import Hand
from trainer.stud.order import best_boards, clockwise
from trainer.stud.stakes import THIRD
from trainer.stud.turns import Need


def opened_by(hand: Hand, seat: Seat) -> Hand:
    """A copy in which `seat` opens this street, if a room could rule so. Otherwise `hand`."""
    is_opening = hand.need is Need.BET and hand.street > THIRD and hand.street not in hand.openers
    if not is_opening or hand.actor in (seat, None) or seat not in _possible_openers(hand):
        return hand
    openers = (*hand.setup.openers, (hand.street, seat))
    return Hand(replace(hand.setup, openers=openers), hand.log)


def _possible_openers(hand: Hand) -> set[Seat]:
    """Any of tied boards. After one that is all-in, the next seat or the next best board."""
    boards = {seat: held.up for seat, held in hand.view(None).live.items()}
    with_chips = [seat for seat in boards if hand.stacks[seat]]
    game = hand.setup.game
    next_seats = {clockwise(with_chips, seat)[0] for seat in best_boards(boards, game)}
    return next_seats.union(best_boards({seat: boards[seat] for seat in with_chips}, game))
