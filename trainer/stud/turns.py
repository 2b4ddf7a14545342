"""What a hand is waiting for."""

from enum import StrEnum

from trainer.stud.cards import Seat
from trainer.stud.rules import Game
from trainer.stud.stakes import THIRD, Street
from trainer.text import Message, msg


class Need(StrEnum):
    DEAL = "deal"
    COMMUNITY = "community"
    BET = "bet"
    SHOWDOWN = "showdown"
    OVER = "over"


def waiting_for(need: Need, seat: Seat | None) -> Message:
    match need:
        case Need.DEAL:
            return msg("Seat {seat} is to be dealt next.", seat=seat)
        case Need.COMMUNITY:
            return msg("Too few cards are left to go round, so a community card comes next.")
        case Need.BET if seat is None:
            return msg("A player who has chips is to open the betting.")
        case Need.BET:
            return msg("Seat {seat} is to act.", seat=seat)
        case Need.SHOWDOWN:
            return msg("Seat {seat} is to show or muck.", seat=seat)
        case Need.OVER:
            return msg("The hand is over.")


def why_opener(game: Game, street: Street, seat: Seat) -> Message:
    return msg(
        "Seat {seat} acts first. {rule} If that player is all-in, the next one with chips does.",
        seat=seat,
        rule=game.opener.on_third if street == THIRD else game.opener.later,
    )
