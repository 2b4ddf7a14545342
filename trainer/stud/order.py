"""Who opens each street."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence

from trainer.stud.cards import Card, Seat
from trainer.stud.rules import Game, Rules, TieBreak


def bring_in(doors: Mapping[Seat, Card], game: Game, rules: Rules) -> Seat:
    """The seat with the worst door card, by the ranking that opens the game."""
    merit = game.opener.ranking.merit
    if rules.door_tie is TieBreak.SUIT:
        return min(doors, key=lambda seat: merit(doors[seat]))
    return min(doors, key=lambda seat: (merit(doors[seat])[0], seat))


def best_boards(boards: Mapping[Seat, Sequence[Card]], game: Game) -> tuple[Seat, ...]:
    """The seats whose up cards tie for the right to open, from the dealer's left."""
    return game.opener.ranking.best(boards)[1]


def first_to_act(boards: Mapping[Seat, Sequence[Card]], game: Game, rules: Rules) -> Seat:
    """The seat that opens fourth street or later."""
    tied = best_boards(boards, game)
    if len(tied) > 1 and rules.board_tie is TieBreak.SUIT:
        return max(tied, key=lambda seat: max(map(game.opener.ranking.height, boards[seat])))
    return tied[0]


def clockwise(seats: Sequence[Seat], start: Seat) -> list[Seat]:
    """Seats given in rising order, from `start` or the first one after it."""
    first = bisect_left(seats, start)
    return [*seats[first:], *seats[:first]]
