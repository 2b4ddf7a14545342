"""Which of two starts is ahead, given the dead cards?"""

from collections.abc import Iterator, Sequence
from math import floor

from trainer.drills.base import Question, Swap
from trainer.drills.catalog.stronger_start import razz, stud
from trainer.drills.catalog.stronger_start.matchups import LEAST_LEAD, leader_first
from trainer.drills.shared.shapes import check_door, check_start, refuse_community_card
from trainer.drills.sides import Side, SidedDrill
from trainer.drills.widgets import OneSeat
from trainer.stud.cards import Seat
from trainer.stud.rules import STANDARD, Game, Rules
from trainer.stud.table import Table
from trainer.text import InputError, Message, Percent, msg


class PickStrongerStart(SidedDrill[Side]):
    id = "stronger-start"
    title = msg("Pick the stronger start")
    summary = msg("Judge which of two starts is ahead, and see how dead cards can turn it round.")
    example = "(5s 5h) 8d / (Ac Kh) Qd"
    order = 100
    has_twins = True
    sides = (stud, razz)

    def check(self, table: Table) -> Table:
        refuse_community_card(table)
        if len(table.live) != 2:
            message = msg("This drill takes exactly two starts that have not folded, split by “/”.")
            raise InputError("seat-count", message)
        holdings = list(table.holdings)
        for seat, holding in table.seats.items():
            if not holding.folded:
                holdings[seat - 1] = check_start(seat, holding)
            elif len(holding.dealt) != 3:
                check_door(seat, holding)
        return table._replace(holdings=tuple(holdings))

    def pose(self, table: Table, game: Game | None = None, rules: Rules = STANDARD) -> Question:
        question = super().pose(table, game, rules)
        matchup, leader, _ = leader_first(question)
        if matchup.share < LEAST_LEAD:
            message = msg(
                "These starts are too close to call: seat {seat} has about {share} of the pot, "
                "and this drill needs one seat to have at least {least}.",
                seat=leader,
                share=Percent(floor(matchup.share * 1000) / 1000, 1),  # never rounded up to `least`
                least=Percent(LEAST_LEAD),
            )
            raise InputError("too-close", message)
        return question

    def prompt(self, question: Question) -> Message:
        return msg("If both stay to the end, which start wins more often?")

    def widget(self, question: Question) -> OneSeat:
        return OneSeat(tuple(question.table.live))

    def answer(self, question: Question) -> Seat:
        return leader_first(question)[1]

    def changing_swaps(self, question: Question, swaps: Sequence[Swap]) -> Iterator[Swap]:
        """Those that put the other start clearly ahead by making or breaking a pair.

        Few other changes would, and each costs an equity to try.
        """
        leader, ranks = self.answer(question), _rank_counts(question)
        for swap in swaps:
            if _rank_counts(twin := question.swap(*swap)) != ranks:
                matchup, seat, _ = leader_first(twin)
                if seat != leader and matchup.share >= LEAST_LEAD:
                    yield swap


def _rank_counts(question: Question) -> list[int]:
    return [len({card.rank for card in held.known}) for held in question.table.live.values()]


DRILL = PickStrongerStart()
