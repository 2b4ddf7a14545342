"""Fold, call or raise on third street? The coach puts a value on each.

The parts are in `drills/shared/decisions/`. Those that need NumPy are imported when first used.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from random import Random

from trainer.coach.spots import Choice
from trainer.coach.values import Values
from trainer.drills.base import Explanation, Grade, Level, Question, Skill, Swap
from trainer.drills.shared.decisions.books import book_for
from trainer.drills.shared.decisions.decision import Decision, decision_at
from trainer.drills.shared.decisions.mistakes import MISTAKES
from trainer.drills.shared.decisions.reading import Reading, reading_of
from trainer.drills.shared.decisions.skills import SKILLS, Topic, skill_for, topic_of
from trainer.drills.shared.decisions.valued import UNSURE, ValuedDrill, refuse_dead_cards
from trainer.drills.shared.shapes import check_start_table
from trainer.stud.conditions import STRONG_NO_RAKE, Conditions
from trainer.stud.order import bring_in
from trainer.stud.rules import STANDARD, Game, Rules
from trainer.stud.table import Holding, Table
from trainer.text import InputError, Message, msg


def _decision(question: Question) -> Decision:
    """With the values that were fixed in the question, or else with today's."""
    decision = decision_at(question.table, question.game, question.rules)
    return decision._replace(values=DRILL.values(question))


def _reading(question: Question) -> Reading:
    reading = reading_of(question.table, question.game, question.rules)
    return reading._replace(decision=_decision(question))


def _door_alone(held: Holding) -> Holding:
    up = [(slot, down) for slot, down in held.slots if not down]
    door = Holding.of(up)
    return held._replace(dealt=door.dealt, ranks=door.ranks, later=())


def _same_bring_in(table: Table, game: Game, rules: Rules) -> bool:
    """Lines are played under the standard rules, and others may break a tie differently."""
    doors = {seat: held.up[0] for seat, held in table.seats.items()}
    return bring_in(doors, game, rules) == bring_in(doors, game, STANDARD)


# A question is dealt twice: to show it, and again to check the answer to it.
@lru_cache(maxsize=256)
def _dealt(
    topic: Topic, game: Game, rules: Rules, level: Level, conditions: Conditions, seed: int
) -> Question:
    from trainer.drills.shared.decisions.dealing import proposed_tables

    for table in proposed_tables(topic, game, level, Random(seed), conditions):
        question = Question(DRILL.id, skill_for(topic, game).id, table, game, rules)
        if _same_bring_in(table, game, rules) and not DRILL.why_unaskable(question):
            return question
    raise AssertionError(f"{topic} cannot be dealt for {game}")


class ThirdStreetDecision(ValuedDrill):
    id = "third-street"
    title = msg("Third-street decisions")
    summary = msg(
        "Fold, call or raise with the betting in view, and see what each choice is worth."
    )
    example = "(Js 3d) 8h / 5s / 2c / Ah completes / Qd calls / 7c folded"
    order = 85
    games = tuple(Game)
    games_apart = (Game.RAZZ,)
    skills = SKILLS
    mistakes = MISTAKES

    def check(self, table: Table) -> Table:
        """The opponents' hole cards are dropped: a value depends only on what seat 1 can see."""
        refuse_dead_cards(table)
        own, *others = check_start_table(table).holdings
        return table._replace(holdings=(own, *map(_door_alone, others)))

    def deal(
        self,
        skill: Skill,
        rng: Random,
        game: Game,
        rules: Rules,
        level: Level = Level.NORMAL,
        conditions: Conditions = STRONG_NO_RAKE,
    ) -> Question:
        return _dealt(topic_of(skill), game, rules, level, conditions, rng.getrandbits(64))

    def todays_values(self, question: Question) -> Values:
        return decision_at(question.table, question.game, question.rules).values

    def why_unaskable(self, question: Question) -> Message | None:
        from trainer.coach.ranges import is_rarely_played

        reason = super().why_unaskable(question)
        return UNSURE if not reason and is_rarely_played(_decision(question).spot) else reason

    def skills_tested(self, question: Question) -> list[str]:
        return [skill.id for skill in book_for(_decision(question).scene).skills]

    def explain(self, question: Question) -> Explanation:
        from trainer.drills.shared.decisions.explanation import explain

        return explain(_reading(question))

    def judge(self, question: Question, response: str) -> Grade:
        from trainer.drills.shared.decisions.explanation import judge

        return judge(_reading(question), Choice(response))

    def changing_swaps(self, question: Question, swaps: Sequence[Swap]) -> Iterator[Swap]:
        from trainer.drills.shared.decisions.twins import changing_swaps, is_changed

        # With a card changed, forgotten door cards get other stand-ins, or none that will do.
        for swap in changing_swaps(_decision(question), swaps):
            with suppress(InputError):
                self.check_askable(twin := question.swap(*swap))
                if is_changed(self.values(question), self.values(twin)):
                    yield swap


DRILL = ThirdStreetDecision()
