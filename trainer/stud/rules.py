"""The two games, and the three rule sets by which card rooms differ."""

from dataclasses import dataclass
from enum import Enum, StrEnum

from trainer.text import InputError, Listed, Message, msg
from trainer.text.errors import excerpt


class Game(StrEnum):
    STUD = "stud"
    STUD8 = "stud8"

    @property
    def label(self) -> Message:
        return msg("Seven Card Stud") if self is Game.STUD else msg("Stud Hi-Lo")


class TieBreak(Enum):
    SUIT = "suit"
    SEAT = "seat"


@dataclass(frozen=True, eq=False)
class Rules:
    id: str
    label: Message
    door_tie: TieBreak
    board_tie: TieBreak
    open_pair_big_bet: bool  # on fourth street, and never in hi-lo
    max_raises: int


STANDARD = Rules("standard", msg("Standard"), TieBreak.SUIT, TieBreak.SUIT, False, 3)
CARDROOM = Rules("cardroom", msg("Card room"), TieBreak.SUIT, TieBreak.SEAT, True, 4)
SEAT_ORDER = Rules("seat-order", msg("Seat order"), TieBreak.SEAT, TieBreak.SEAT, False, 3)
RULE_SETS = {rules.id: rules for rules in (STANDARD, CARDROOM, SEAT_ORDER)}


def rules_named(name: str) -> Rules:
    rules = RULE_SETS.get(name.strip().lower())
    if rules is None:
        message = msg(
            "There is no rule set “{name}”. The rule sets are {known}.",
            name=excerpt(name),
            known=Listed(list(RULE_SETS)),
        )
        raise InputError("unknown-rules", message)
    return rules


def game_named(name: str) -> Game:
    try:
        return Game(name.strip().lower())
    except ValueError:
        message = msg(
            "There is no game “{name}”. The games are {known}.",
            name=excerpt(name),
            known=Listed([game.value for game in Game]),
        )
        raise InputError("unknown-game", message) from None
