"""Who has chosen to play on third street. The bring-in had no choice until it acts again."""

from trainer.coach.spots import Choice, Spot
from trainer.stud.cards import Seat


def entrants(spot: Spot) -> list[Seat]:
    """The opponents still in who have chosen to put money in, in the order that they did."""
    seats = dict.fromkeys(spot.turns[index].seat for index in chosen_turns(spot))
    return [seat for seat in seats if seat in spot.live and seat != spot.seat]


def chosen_turns(spot: Spot) -> range:
    """The places in `spot.turns` of all but a posted bring-in, which says nothing of a hand."""
    return range(spot.turns[0].choice is Choice.CALL, len(spot.turns))


def is_first_choice(spot: Spot) -> bool:
    return all(spot.turns[index].seat != spot.seat for index in chosen_turns(spot))
