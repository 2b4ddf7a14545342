"""Who opens each street."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence

from trainer.stud.cards import Card, Seat
from trainer.stud.high import rank_high
from trainer.stud.rules import Rules, TieBreak


def bring_in(doors: Mapping[Seat, Card], rules: Rules) -> Seat:
    """The seat with the lowest door card. The ace is high, even in hi-lo."""
    if rules.door_tie is TieBreak.SUIT:
        return min(doors, key=doors.__getitem__)
    return min(doors, key=lambda seat: (doors[seat].rank, seat))


def best_boards(boards: Mapping[Seat, Sequence[Card]]) -> list[Seat]:
    """The seats whose up cards make the best high hand, from the dealer's left."""
    values = {seat: rank_high(cards) for seat, cards in boards.items()}
    best = max(values.values())
    return sorted([seat for seat, value in values.items() if value == best])


def first_to_act(boards: Mapping[Seat, Sequence[Card]], rules: Rules) -> Seat:
    """The seat that opens fourth street or later: the best high board, in hi-lo too."""
    tied = best_boards(boards)
    if len(tied) > 1 and rules.board_tie is TieBreak.SUIT:
        return max(tied, key=lambda seat: max(boards[seat]))
    return tied[0]


def clockwise(seats: Sequence[Seat], start: Seat) -> list[Seat]:
    """Seats given in rising order, from `start` or the first one after it."""
    first = bisect_left(seats, start)
    return [*seats[first:], *seats[:first]]
