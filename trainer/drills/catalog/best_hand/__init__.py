"""Which five of seven cards make the best hand?"""

from collections.abc import Iterator, Sequence
from typing import Protocol

from trainer.drills.base import Question, Swap
from trainer.drills.catalog.best_hand import razz, stud
from trainer.drills.shared.shapes import check_one_hand
from trainer.drills.sides import Side, SidedDrill
from trainer.drills.widgets import SomeCards
from trainer.stud.cards import Card
from trainer.stud.notation import format_cards
from trainer.stud.table import Table
from trainer.text import Message, msg


class _Side(Side, Protocol):
    @property
    def PROMPT(self) -> Message: ...

    def five_of(self, question: Question) -> Sequence[Card]: ...


class PickBestHand(SidedDrill[_Side]):
    id = "best-hand"
    title = msg("Pick the best five")
    summary = msg("Find the best hand in seven cards, down to its last kicker.")
    example = "Qs Qd 5h 5c As"
    order = 50
    own_seat = True
    has_twins = True
    sides = (stud, razz)

    def check(self, table: Table) -> Table:
        return check_one_hand(table)

    def prompt(self, question: Question) -> Message:
        return self.side(question).PROMPT

    def widget(self, question: Question) -> SomeCards:
        return SomeCards(question.table.playable(1), 5)

    def answer(self, question: Question) -> str:
        return format_cards(self.side(question).five_of(question))

    def changing_swaps(self, question: Question, swaps: Sequence[Swap]) -> Iterator[Swap]:
        """Those after which other places play. A card that only replaces its like is no lesson."""
        five_of = self.side(question).five_of
        five = five_of(question)
        for old, new in swaps:
            if set(five_of(question.swap(old, new))) != {new if c == old else c for c in five}:
                yield old, new


DRILL = PickBestHand()
