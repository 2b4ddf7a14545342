"""The numbers behind an explanation, in a drill that puts a value on each answer."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from trainer.coach.kinds import HandKind
from trainer.coach.spots import Choice
from trainer.coach.strengths import Stage, Strength
from trainer.stud.cards import Card, Seat
from trainer.stud.stakes import Street
from trainer.stud.table import Act
from trainer.stud.written_betting import Betting
from trainer.text import Listed, Message, Percent, msg
from trainer.text.message import parts_of_whole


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


class StartStage(NamedTuple):
    """A `Stage` of third street alone, whose starts are told apart more finely."""

    street: Street
    choices: tuple[Choice, ...]
    chances: dict[HandKind, float]  # from the weakest


class RangeStory(NamedTuple):
    """An opponent's range on any street, and how it came to be so."""

    seat: Seat
    board: Sequence[Card]
    acts: Sequence[tuple[Street, Act]]  # a bring-in that was only posted is none
    stages: Sequence[Stage | StartStage]  # the last is how it is now

    @classmethod
    def of(cls, betting: Betting, seat: Seat, stages: Sequence[Stage | StartStage]) -> "RangeStory":
        """A stage at which the seat only posted the bring-in says nothing, and is left out."""
        acts = [(turn.street, turn.act) for turn in betting.turns if turn.seat == seat]
        told = [each for each in stages if not each.choices or each.street in dict(acts)]
        return cls(seat, betting.table.holdings[seat - 1].up, acts, told)

    @property
    def likeliest_first(self) -> list[tuple[Message, Percent]]:
        shares = sorted(shares_of(self.stages[-1]).items(), key=lambda each: -each[1].share)
        return [(kind.label, share) for kind, share in shares]


def shares_of(stage: Stage | StartStage) -> dict[Strength | HandKind, Percent]:
    """From the weakest, in whole percents that add up to 100, without those that round to none."""
    kinds: list[Strength | HandKind] = [*stage.chances]
    shares = zip(kinds, parts_of_whole(stage.chances.values()), strict=True)
    return {kind: share for kind, share in shares if share.share}


class Figures(NamedTuple):
    actions: Sequence[ActionValue]
    stories: Sequence[RangeStory]
    equity: Message | None
    basis: Message  # what the values are, and are not
    table_name: Message | None = None  # the opponents and rake that the values are for

    def sentences(self) -> list[Message]:
        """The same as plain text."""
        actions = [beside(each.label, each.signed_value) for each in self.actions]
        sentences = (
            [msg("Each action's value: {values}.", values=Listed(actions))] if actions else []
        )
        for story in self.stories:
            hands = Listed([beside(name, share) for name, share in story.likeliest_first])
            sentences.append(
                msg(
                    "Likely hands of seat {seat}, {door}: {hands}.",
                    seat=story.seat,
                    door=story.board[0],
                    hands=hands,
                )
            )
        return [*sentences, *filter(None, [self.equity]), self.basis]


def beside(name: Message, figure: object) -> Message:
    return Message("{name} ({figure})", {"name": name, "figure": figure})
