"""Who opens the betting on fourth to seventh street?"""

from trainer.drills.base import Question
from trainer.drills.catalog.first_to_act import boards, razz, stud
from trainer.drills.shared.shapes import board_size, hide_holes, require_opponents, wrong_count
from trainer.drills.sides import Side, SidedDrill
from trainer.drills.widgets import OneSeat
from trainer.stud.cards import Seat
from trainer.stud.table import Table
from trainer.text import InputError, Message, msg


class FirstToAct(SidedDrill[Side]):
    id = "first-to-act"
    title = msg("Who acts first?")
    summary = msg("Read the boards on fourth to seventh street and pick the seat that opens.")
    example = "Ac Kd / 2s 2h"
    order = 30
    has_twins = True
    sides = (stud, razz)

    def check(self, table: Table) -> Table:
        require_opponents(table)
        sizes = {seat: board_size(seat, holding) for seat, holding in table.live.items()}
        first = min(sizes)
        for seat, size in sizes.items():
            if size != sizes[first]:
                message = msg(
                    "Live boards must be the same length: seat {first} shows {expected} and "
                    "seat {seat} shows {size}.",
                    first=first,
                    expected=sizes[first],
                    seat=seat,
                    size=size,
                )
                raise InputError("uneven-boards", message)
        if not 2 <= sizes[first] <= 4:
            message = msg(
                "A board has two to four up cards, and seat {seat} shows {size}. Put down cards "
                "in parentheses; for third street use the bring-in drill.",
                seat=first,
                size=sizes[first],
            )
            raise wrong_count(message)
        return table

    def visible(self, question: Question) -> Table:
        return question.table._replace(holdings=tuple(map(hide_holes, question.table.holdings)))

    def prompt(self, question: Question) -> Message:
        return self.title

    def rule_in_force(self, question: Question) -> Message:
        return question.rules.describe(question.rules.board_tie)

    def widget(self, question: Question) -> OneSeat:
        return OneSeat(tuple(question.table.live))

    def answer(self, question: Question) -> Seat:
        return boards.answer(question)


DRILL = FirstToAct()
