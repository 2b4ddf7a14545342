"""After some players fold, how many of the cards that this start needs are gone?"""

from collections.abc import Sequence
from typing import Protocol

from trainer.drills.base import Question
from trainer.drills.catalog.live_cards import razz, stud
from trainer.drills.shared.shapes import (
    ThirdStreet,
    check_start_table,
    hide_opponents_holes,
    wrong_count,
)
from trainer.drills.sides import Side, SidedDrill
from trainer.drills.widgets import Option, Recall
from trainer.stud.cards import DECK, Card
from trainer.stud.outs import TO_COME
from trainer.stud.starts import Start
from trainer.stud.table import Dealt, Holding, Table
from trainer.text import InputError, Message, msg

_MUCKED = Holding((Dealt(None, down=True),), folded=True)


class _Side(Side, Protocol):
    def needed(self, start: Start) -> Sequence[Card]:
        """All the cards of the deck that are to be counted."""

    def what_to_count(self, question: Question) -> Message: ...


class CountLiveCards(SidedDrill[_Side]):
    id = "live-cards"
    title = msg("Count the live cards")
    summary = msg("See the door cards, watch some fold, then say how many that you need are gone.")
    example = "(Ah 9h) 4h / Jh"
    order = 90
    own_seat = True
    has_twins = True
    sides = (stud, razz)

    def check(self, table: Table) -> Table:
        table = check_start_table(table)
        seen = len(ThirdStreet.of(table).showing)
        if not seen:
            message = msg("This drill needs door cards to count: (Ah 9h) 4h / Jh folded / 7c.")
            raise InputError("seat-count", message)
        if len(DECK) - 3 - seen < TO_COME:
            raise wrong_count(msg("Too few cards are left to finish this hand."))
        return table

    def visible(self, question: Question) -> Table:
        return hide_opponents_holes(question.table)

    def prompt(self, question: Question) -> Message:
        return msg("Keep count of the cards you need.")

    def widget(self, question: Question) -> Recall:
        table, street, side = (
            self.visible(question),
            ThirdStreet.of(question.table),
            self.side(question),
        )
        most = min(len(side.needed(street.start)), len(street.showing))
        before = [held._replace(folded=False) if held.up else held for held in table.holdings]
        after = [_MUCKED if held.folded else held for held in table.holdings]
        return Recall(
            tuple(Option(str(n), msg("{number}", number=n)) for n in range(most + 1)),
            table._replace(holdings=tuple(before)),
            Table(tuple(after)),
            side.what_to_count(question),
        )

    def answer(self, question: Question) -> int:
        street = ThirdStreet.of(question.table)
        return len(set(street.showing).intersection(self.side(question).needed(street.start)))

    def swappable_cards(self, question: Question) -> list[Card]:
        return [card for held in question.table.holdings[1:] for card in held.up]


DRILL = CountLiveCards()
