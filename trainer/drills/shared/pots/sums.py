"""Sentences that build the pots, one sum at a time."""

from collections.abc import Sequence
from decimal import Decimal

from trainer.drills.amount_widgets import pot_name
from trainer.drills.widgets import seat_names
from trainer.stud.pots import Returned
from trainer.stud.stakes import Chips
from trainer.stud.written_pots import Pots
from trainer.text import Message, msg


def equation(*terms: Chips | str) -> Message:
    """Amounts and signs, which need no translation."""
    shown = [term if isinstance(term, str) else Decimal(term) for term in terms]
    return Message("{terms}", {"terms": shown})


def added(parts: Sequence[Chips]) -> Message:
    """Such as `17 + 15 = 32`, or one amount alone."""
    return equation(parts[0], *_plus(parts[1:]), *(("=", sum(parts)) if parts[1:] else ()))


def _plus(parts: Sequence[Chips]) -> list[Chips | str]:
    terms: list[Chips | str] = []
    for part in parts:
        terms += ["+", part]
    return terms


def pot_sum(pots: Pots, place: int) -> Message:
    """Such as `3 × 10 + 4 = 34`: those who filled the layer, then those who folded inside it."""
    floor, ceiling = pots.floor(place), pots.ceiling(place)
    in_full = sum(chips >= ceiling for chips in pots.matched.values())
    in_part = [chips - floor for chips in pots.matched.values() if floor < chips < ceiling]
    return equation(in_full, "×", ceiling - floor, *_plus(in_part), "=", pots.sizes[place])


def pot_step(pots: Pots, place: int) -> Message:
    facts = {
        "pot": pot_name(place),
        "ceiling": Decimal(pots.ceiling(place)),
        "sum": pot_sum(pots, place),
        "seats": seat_names(pots.layers[place].contenders),
    }
    if not place:
        return msg("{pot}, up to {ceiling} each: {sum}, for {seats}.", **facts)
    floor = Decimal(pots.floor(place))
    return msg("{pot}, from {floor} to {ceiling}: {sum}, for {seats}.", floor=floor, **facts)


def return_step(pots: Pots, returned: Returned) -> Message:
    seat, amount = returned
    matched = pots.matched[seat]
    return msg(
        "Seat {seat} takes back what nobody matched: {sum}.",
        seat=seat,
        sum=equation(matched + amount, "−", matched, "=", amount),
    )
