"""What the bring-in has in common in every game."""

from trainer.drills.base import Explanation, Grade, Mistake, Question
from trainer.stud.cards import Card, Seat
from trainer.stud.order import bring_in
from trainer.text import Message, msg

TIE_RULE = Mistake("tie-rule", msg("Broke the tie by another rule"))


def doors_of(question: Question) -> dict[Seat, Card]:
    return {seat: holding.up[0] for seat, holding in question.table.live.items()}


def answer(question: Question) -> Seat:
    return bring_in(doors_of(question), question.game, question.rules)


def tied_with(seat: Seat, doors: dict[Seat, Card]) -> list[Card]:
    return [card for card in doors.values() if card.rank is doors[seat].rank]


def explanation(question: Question, reasons: list[Message], rule: str) -> Explanation:
    doors, seat = doors_of(question), answer(question)
    if folded := [door for held in question.table.holdings if held.folded for door in held.up]:
        reasons = [msg("Folded cards are left out: {cards}.", cards=folded), *reasons]
    headline = msg("Seat {seat} brings it in with {card}.", seat=seat, card=doors[seat])
    return Explanation(headline, reasons, tied_with(seat, doors), rule, [seat])


def tie_by_seat(seat: Seat) -> Message:
    return msg(
        "Under these rules a tie goes to the first of those seats from the dealer's left: "
        "seat {seat}.",
        seat=seat,
    )


def missed_seat_order(right: Card, chosen: Card) -> Grade:
    note = msg(
        "You broke the tie some other way. Under these rules suits do not count: "
        "{right} is dealt before {chosen}.",
        right=right,
        chosen=chosen,
    )
    return TIE_RULE.because(note)
