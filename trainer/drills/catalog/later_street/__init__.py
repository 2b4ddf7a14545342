"""Fold, call or raise on fourth to seventh street? The coach puts a value on each.

Questions are dealt from a bank that was valued ahead. The parts that need NumPy are imported when
first used.
"""

from collections.abc import Iterator, Sequence
from random import Random

from trainer.coach.spots import Choice, Spot, unknown_cards
from trainer.coach.values import Values
from trainer.drills.base import Explanation, Grade, Level, Question, Skill, Swap
from trainer.drills.catalog.later_street.dealing import dealt_table
from trainer.drills.catalog.later_street.explanation import Reading, explain, judge
from trainer.drills.catalog.later_street.judging import forecast_of, spot_at, values_of
from trainer.drills.catalog.later_street.mistakes import MISTAKES
from trainer.drills.catalog.later_street.scene import Scene
from trainer.drills.catalog.later_street.skills import SKILLS
from trainer.drills.catalog.later_street.sorting import skills_of
from trainer.drills.shared.decisions.valued import ValuedDrill, refuse_dead_cards
from trainer.drills.tracks import Track
from trainer.stud.cards import Seat
from trainer.stud.conditions import STRONG_NO_RAKE, Conditions
from trainer.stud.rules import Game, Rules
from trainer.stud.stakes import SIXTH, THIRD
from trainer.stud.table import Dealt, Holding, Table
from trainer.stud.written_seats import in_deal_order
from trainer.text import InputError, msg


def _spot(question: Question) -> Spot:
    return spot_at(question.table, question.game, question.rules)


def _board_alone(seat: Seat, held: Holding) -> Holding:
    cards = in_deal_order(seat, held)
    dealt = [*map(Dealt, cards[2:SIXTH]), *(Dealt(None, down=True) for _ in cards[SIXTH:])]
    return held._replace(dealt=tuple(dealt), ranks=())


class LaterStreetDecision(ValuedDrill):
    id = "later-street"
    title = msg("Later-street decisions")
    summary = msg("From fourth street to the river: go on or give up, bet or check, and see why.")
    example = "(9s 9d) 4h calls Jc / Kd completes Ks bets"
    order = 87
    games = tuple(Game)
    track = Track.LATER_STREETS
    skills = SKILLS
    mistakes = MISTAKES
    twins_are_dear = True

    def check(self, table: Table) -> Table:
        """The opponents' down cards are dropped: a value depends only on what seat 1 can see."""
        refuse_dead_cards(table)
        own, *others = table.holdings
        cards = in_deal_order(1, own)
        if not all(cards):
            raise unknown_cards()
        if len(cards) == THIRD:
            message = msg("Seat 1 has three cards. Third street has its own drill, “third-street”.")
            raise InputError("card-count", message)
        boards = (_board_alone(seat, held) for seat, held in enumerate(others, start=2))
        return table._replace(holdings=(own, *boards))

    def deal(
        self,
        skill: Skill,
        rng: Random,
        game: Game,
        rules: Rules,
        level: Level = Level.NORMAL,
        conditions: Conditions = STRONG_NO_RAKE,
    ) -> Question:
        table = dealt_table(skill.id, game, rules, level, conditions, rng)
        return Question(self.id, skill.id, table, game, rules)

    def todays_values(self, question: Question) -> Values:
        return values_of(_spot(question))

    def skills_tested(self, question: Question) -> list[str]:
        return [skill.id for skill in skills_of(_spot(question))]

    def explain(self, question: Question) -> Explanation:
        return explain(self._reading(question))

    def judge(self, question: Question, response: str) -> Grade:
        return judge(self._reading(question), Choice(response))

    def changing_swaps(self, question: Question, swaps: Sequence[Swap]) -> Iterator[Swap]:
        from trainer.drills.catalog.later_street.twins import turning_swap  # loads NumPy

        best = self.values(question).best
        found = turning_swap(question.table, question.game, question.rules, best)
        return (swap for swap in swaps if swap == found)

    def _reading(self, question: Question) -> Reading:
        betting, spot = self.betting(question), _spot(question)
        scene = Scene(spot, list(betting.stand_ins.values()))
        return Reading(betting, scene, self.values(question), forecast_of(spot))


DRILL = LaterStreetDecision()
