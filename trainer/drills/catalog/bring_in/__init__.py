"""Who brings it in on third street?"""

from trainer.drills.base import Question
from trainer.drills.catalog.bring_in import doors, razz, stud
from trainer.drills.shared.shapes import (
    check_door,
    hide_holes,
    refuse_community_card,
    require_opponents,
)
from trainer.drills.sides import Side, SidedDrill
from trainer.drills.widgets import OneSeat
from trainer.stud.cards import Seat
from trainer.stud.table import Table
from trainer.text import Message, msg


class BringIn(SidedDrill[Side]):
    id = "bring-in"
    title = msg("Who brings it in?")
    summary = msg("Find the door card that must open third street, ties and aces included.")
    example = "4s / Kd / 4d"
    order = 20
    has_twins = True
    sides = (stud, razz)

    def check(self, table: Table) -> Table:
        refuse_community_card(table)
        require_opponents(table)
        for seat, holding in table.seats.items():
            check_door(seat, holding)
        return table

    def read_betting(self, table: Table) -> Table:
        """Whoever has folded since, every door card was there when the bring-in was posted."""
        seated = (held._replace(folded=not held.up) for held in table.holdings)
        return table._replace(holdings=tuple(seated)).without_betting()

    def visible(self, question: Question) -> Table:
        return question.table._replace(holdings=tuple(map(hide_holes, question.table.holdings)))

    def prompt(self, question: Question) -> Message:
        return self.title

    def rule_in_force(self, question: Question) -> Message:
        return question.rules.describe(question.rules.door_tie)

    def widget(self, question: Question) -> OneSeat:
        return OneSeat(tuple(question.table.live))

    def answer(self, question: Question) -> Seat:
        return doors.answer(question)


DRILL = BringIn()
