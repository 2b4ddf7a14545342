"""Who wins the high, and who wins the low?"""

from trainer.drills.base import Question
from trainer.drills.catalog.showdown import razz, stud
from trainer.drills.catalog.showdown.facts import hands_of
from trainer.drills.shared.shapes import check_showdown
from trainer.drills.sides import Side, SidedDrill
from trainer.drills.widgets import WinningSeats
from trainer.stud.showdown import winners
from trainer.stud.table import Table
from trainer.text import Message, msg


class CallShowdown(SidedDrill[Side]):
    id = "showdown"
    title = msg("Call the showdown")
    summary = msg("Say who wins the high and who wins the low: kickers, ties, scoops and quarters.")
    example = "(Ks 4h) Kh Ac 9c 7d (2s) / (Kd 3c) Kc Qs Jh 8s (5d)"
    order = 60
    has_twins = True
    sides = (stud, razz)

    def check(self, table: Table) -> Table:
        return check_showdown(table)

    def prompt(self, question: Question) -> Message:
        if not question.game.high:
            return msg("Razz: who wins the pot?")
        if not question.game.low:
            return msg("High only: who wins the pot?")
        return msg("Hi-lo: who wins each half?")

    def widget(self, question: Question) -> WinningSeats:
        return WinningSeats(
            tuple(question.table.live),
            with_low=bool(question.game.low),
            with_high=bool(question.game.high),
        )

    def answer(self, question: Question) -> dict[str, list[int]]:
        won = winners(hands_of(question), question.game)
        return {"high": list(won.high), "low": list(won.low)}

    def right_response(self, question: Question) -> str:
        return WinningSeats.response(**self.answer(question))


DRILL = CallShowdown()
