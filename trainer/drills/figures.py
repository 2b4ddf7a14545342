"""The numbers behind an explanation, in a drill that puts a value on each answer."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from trainer.stud.cards import Card, Seat
from trainer.text import Listed, Message, Percent, msg


def small_bets(value: float) -> Decimal:
    return Decimal(f"{value:.2f}")


def signed_small_bets(value: float) -> Message:
    size = small_bets(abs(value))
    sign = "" if not size else "+" if value > 0 else "\N{MINUS SIGN}"
    return Message("{sign}{size}", {"sign": sign, "size": size})


class ActionValue(NamedTuple):
    response: str
    label: Message
    value: float  # in small bets
    cost: float  # against the best action
    verdict: str

    @property
    def signed_value(self) -> Message:
        return signed_small_bets(self.value)

    @property
    def shown_cost(self) -> Decimal:
        return small_bets(self.cost)


class LikelyHands(NamedTuple):
    """An opponent's range."""

    seat: Seat
    door: Card
    kinds: Sequence[tuple[Message, Percent]]  # the likeliest first


class Figures(NamedTuple):
    actions: Sequence[ActionValue]
    ranges: Sequence[LikelyHands]
    equity: Message | None
    basis: Message  # what the values are, and are not
    table_name: Message | None = None  # the opponents and rake that the values are for

    def sentences(self) -> list[Message]:
        """The same as plain text."""
        actions = [beside(each.label, each.signed_value) for each in self.actions]
        sentences = (
            [msg("Each action's value: {values}.", values=Listed(actions))] if actions else []
        )
        for seat, door, kinds in self.ranges:
            hands = Listed([beside(name, share) for name, share in kinds])
            sentences.append(
                msg(
                    "Likely hands of seat {seat}, {door}: {hands}.",
                    seat=seat,
                    door=door,
                    hands=hands,
                )
            )
        return [*sentences, *filter(None, [self.equity]), self.basis]


def beside(name: Message, figure: object) -> Message:
    return Message("{name} ({figure})", {"name": name, "figure": figure})
