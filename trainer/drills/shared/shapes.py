"""Checks on the shape of a table, shared by the drills that read the same kind."""

from typing import NamedTuple

from trainer.stud.cards import MIN_SEATS, Card, Seat
from trainer.stud.starts import Start
from trainer.stud.table import Dealt, Holding, Table, as_dealt
from trainer.text import InputError, Message, msg


def wrong_count(message: Message) -> InputError:
    return InputError("card-count", message)


def unknown_card(seat: Seat) -> InputError:
    message = msg("Seat {seat} has an unknown card where this drill needs to see one.", seat=seat)
    return InputError("unknown-card", message)


def require_opponents(table: Table) -> None:
    if len(table.live) < MIN_SEATS:
        message = msg("This drill needs at least two seats that have not folded, split by “/”.")
        raise InputError("seat-count", message)


def refuse_community_card(table: Table) -> None:
    if table.community:
        raise wrong_count(msg("There is no community card before seventh street."))


def board_size(seat: Seat, holding: Holding) -> int:
    """How many up cards a seat has; all of them must be known."""
    if any(card is None and not down for card, down in holding.dealt):
        raise unknown_card(seat)
    return len(holding.up)


def check_start(seat: Seat, holding: Holding) -> Holding:
    """Three known cards, as hole, hole, door."""
    if len(holding.dealt) != 3:
        message = msg(
            "A start is three cards, and seat {seat} has {cards}.",
            seat=seat,
            cards=len(holding.dealt),
        )
        raise wrong_count(message)
    if len(holding.known) != 3:
        raise unknown_card(seat)
    if holding.folded:
        raise InputError("folded-seat", msg("Seat {seat} must not be folded here.", seat=seat))
    if len(holding.up) not in (1, 3):
        raise wrong_count(msg("Seat {seat} needs two hole cards and one door card.", seat=seat))
    start = as_dealt(card for card, _ in sorted(holding.dealt, key=lambda dealt: not dealt.down))
    return holding._replace(dealt=start.dealt)


def check_door(seat: Seat, holding: Holding) -> None:
    """One door card, with its two hole cards or without."""
    if holding.folded and len(holding.up) <= 1 and len(holding.dealt) <= 3:
        return
    if board_size(seat, holding) != 1 or len(holding.dealt) not in (1, 3):
        message = msg(
            "On third street seat {seat} needs one door card, with any hole cards in "
            "parentheses: Kd or (As Ah) Kd.",
            seat=seat,
        )
        raise wrong_count(message)


def check_start_table(table: Table) -> Table:
    """The learner's start in seat 1, then any opponents' door cards."""
    refuse_community_card(table)
    holdings = [check_start(1, table.holdings[0])]
    for seat, holding in enumerate(table.holdings[1:], start=2):
        if len(holding.dealt) == 3 and not any(down for _, down in holding.dealt):
            holding = holding._replace(dealt=as_dealt([card for card, _ in holding.dealt]).dealt)
        check_door(seat, holding)
        holdings.append(holding)
    return table._replace(holdings=tuple(holdings))


def check_one_hand(table: Table, least: int = 5) -> Table:
    """A single seat with `least` to seven known cards, a community card included."""
    if len(table.holdings) != 1:
        raise InputError("seat-count", msg("This drill takes one player's cards, with no “/”."))
    if len(table.holdings[0].known) != len(table.holdings[0].dealt):
        raise unknown_card(1)
    held = len(table.playable(1))
    if not least <= held <= 7:
        message = msg(
            "This drill takes {least} to 7 cards, and seat 1 has {cards}.", least=least, cards=held
        )
        raise wrong_count(message)
    return table


def check_showdown(table: Table) -> Table:
    """Seven known cards for each seat still in, a community card included."""
    require_opponents(table)
    holdings = list(table.holdings)
    for seat, holding in table.live.items():
        if len(holding.known) != len(holding.dealt):
            raise unknown_card(seat)
        if (held := len(table.playable(seat))) != 7:
            message = msg(
                "At a showdown each player has seven cards, counting any community card, and "
                "seat {seat} has {cards}.",
                seat=seat,
                cards=held,
            )
            raise wrong_count(message)
        if len(holding.up) == len(holding.dealt):
            holdings[seat - 1] = as_dealt(holding.known)
    return table._replace(holdings=tuple(holdings))


def hide_opponents_holes(table: Table) -> Table:
    """What seat 1 can see."""
    if all(not down or not card for held in table.holdings[1:] for card, down in held.dealt):
        return table
    opponents = (hide_holes(holding) for holding in table.holdings[1:])
    return table._replace(holdings=(table.holdings[0], *opponents))


def hide_holes(holding: Holding) -> Holding:
    hidden = [Dealt(None, down=True) if dealt.down else dealt for dealt in holding.dealt]
    return holding._replace(dealt=tuple(hidden), ranks=())


class ThirdStreet(NamedTuple):
    """Third street as seat 1 sees it."""

    start: Start
    doors: list[Card]  # of the opponents still in
    folded: list[Card]  # the door cards of those who are not
    showing: list[Card]  # both of those, and any other dead cards

    @classmethod
    def of(cls, table: Table) -> "ThirdStreet":
        opponents = table.holdings[1:]
        doors = [card for held in opponents if not held.folded for card in held.up]
        folded = [card for held in opponents if held.folded for card in held.up]
        return cls(Start(*table.holdings[0].known), doors, folded, [*doors, *folded, *table.dead])
