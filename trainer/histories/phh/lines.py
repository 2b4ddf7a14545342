"""One action as PHH writes it, such as `d dh p1 Ac8dAs` or `p2 cbr 0.50`."""

import re
from decimal import Decimal

from trainer.stud.actions import (
    Action,
    BetTo,
    BringIn,
    CheckOrCall,
    Deal,
    DealCommunity,
    Fold,
    Muck,
    Show,
)
from trainer.stud.cards import Card, Seat
from trainer.stud.errors import MalformedHand
from trainer.stud.notation import UNKNOWN, format_cards, parse_cards
from trainer.stud.stakes import SEVENTH, Chips, Setup, Stakes, to_chips
from trainer.text import msg
from trainer.text.errors import excerpt

_AS_DEALT = "-"
_AMOUNT = re.compile(r"[0-9]+(\.[0-9]*)?|\.[0-9]+")


def parse_action(line: str, setup: Setup) -> Action | None:
    """None for a line that is empty or only a comment."""
    return parse_action_among(line, len(setup.stacks), setup.stakes.cents)


def parse_action_among(line: str, seats: int, cents: bool) -> Action | None:
    match line.partition("#")[0].lower().split():
        case []:
            return None
        case ["d", "dh", player, *cards] if cards:
            return Deal(_seat(player, seats), _cards(cards))
        case ["d", "db", *cards] if cards:
            return DealCommunity(_community(cards))
        case [player, "pb"]:
            return BringIn(_seat(player, seats))
        case [player, "f"]:
            return Fold(_seat(player, seats))
        case [player, "cc"]:
            return CheckOrCall(_seat(player, seats))
        case [player, "cbr", amount]:
            return BetTo(_seat(player, seats), _total(amount, cents))
        case [player, "sm"]:
            return Muck(_seat(player, seats))
        case [player, "sm", *cards]:
            return Show(_seat(player, seats), () if cards == [_AS_DEALT] else _cards(cards))
    message = msg(
        "This is not a stud action. Actions look like “d dh p1 Ac8dAs”, “p1 pb”, “p1 cbr 10”, "
        "“p1 cc”, “p1 f” and “p1 sm”."
    )
    raise MalformedHand("bad-action", message)


def format_action(action: Action, stakes: Stakes) -> str:
    match action:
        case Deal(seat, cards):
            return f"d dh p{seat} {format_cards(cards, '')}"
        case DealCommunity(card):
            return f"d db {card.code}"
        case BringIn(seat):
            return f"p{seat} pb"
        case Fold(seat):
            return f"p{seat} f"
        case CheckOrCall(seat):
            return f"p{seat} cc"
        case BetTo(seat, total):
            return f"p{seat} cbr {stakes.amount(total)}"
        case Show(seat, cards):
            return f"p{seat} sm {format_cards(cards, '') or _AS_DEALT}"
        case Muck(seat):
            return f"p{seat} sm"


def _seat(player: str, seats: int) -> Seat:
    if not re.fullmatch(f"p[1-{seats}]", player):
        message = msg(
            "There is no player “{player}”. The players are p1 to p{seats}.",
            player=excerpt(player),
            seats=seats,
        )
        raise MalformedHand("bad-action", message)
    return int(player[1])


def _total(amount: str, cents: bool) -> Chips:
    if not _AMOUNT.fullmatch(amount):
        message = msg("“{text}” is not an amount such as 10 or 0.25.", text=excerpt(amount))
        raise MalformedHand("bad-amount", message)
    return to_chips(Decimal(amount), cents=cents)


def _cards(words: list[str]) -> tuple[Card | None, ...]:
    cards: list[Card | None] = []
    for known in " ".join(words).split(UNKNOWN):
        cards += [*parse_cards(known), None]
    if not 0 < len(cards) - 1 <= SEVENTH:
        raise MalformedHand("card-count", msg("An action names one to seven cards."))
    return tuple(cards[:-1])


def _community(words: list[str]) -> Card:
    card, *others = _cards(words)
    if card is None or others:
        raise MalformedHand("card-count", msg("A community card is one known card."))
    return card
