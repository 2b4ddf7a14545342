"""Fold, call or raise on third street? The coach puts a value on each.

The parts are in `drills/shared/decisions/`. Those that need NumPy are imported when first used.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING

from trainer.coach.spots import Choice
from trainer.coach.values import CLOSE_WITHIN
from trainer.drills.base import Drill, Explanation, Grade, Level, Question, Skill, Swap
from trainer.drills.figures import small_bets
from trainer.drills.shared.decisions.decision import Decision, as_detail, decision_at, stored_values
from trainer.drills.shared.decisions.mistakes import MISTAKES
from trainer.drills.shared.decisions.skills import SKILLS, skills_of
from trainer.drills.shared.decisions.wording import ACTION_WORDS, YOUR_TURN, label
from trainer.drills.shared.shapes import check_start_table
from trainer.drills.widgets import OneAction, Option
from trainer.stud.cards import Card
from trainer.stud.conditions import STRONG_NO_RAKE, Conditions
from trainer.stud.order import bring_in
from trainer.stud.rules import STANDARD, Game, Rules
from trainer.stud.table import Holding, Table
from trainer.stud.written_betting import Betting
from trainer.text import InputError, Message, msg

if TYPE_CHECKING:
    from trainer.drills.shared.decisions.reading import Reading


def _decision(question: Question) -> Decision:
    """With the values that were fixed in the question, or else with today's."""
    decision = decision_at(question.table, question.game, question.rules)
    if question.detail:
        return decision._replace(values=stored_values(question.detail))
    return decision


def _reading(question: Question) -> "Reading":
    from trainer.drills.shared.decisions.reading import reading_of

    reading = reading_of(question.table, question.game, question.rules)
    return reading._replace(decision=_decision(question))


def _door_alone(held: Holding) -> Holding:
    up = [(slot, down) for slot, down in held.slots if not down]
    return Holding.of(up, folded=held.folded)._replace(acts=held.acts, amounts=held.amounts)


def _same_bring_in(table: Table, game: Game, rules: Rules) -> bool:
    """Lines are played under the standard rules, and others may break a tie differently."""
    doors = {seat: held.up[0] for seat, held in table.seats.items()}
    return bring_in(doors, game, rules) == bring_in(doors, game, STANDARD)


def _why_unaskable(question: Question) -> Message | None:
    from trainer.coach.ranges import is_rarely_played

    decision = _decision(question)
    if not decision.values.has_clear_error:
        return msg(
            "Every action here is within {limit} small bets of the best, so this cannot be "
            "asked. Make it an opinion.",
            limit=small_bets(CLOSE_WITHIN),
        )
    legal = decision.betting.legal
    lacks_value = legal and legal.raises and Choice.RAISE not in decision.values.of
    if lacks_value or not decision.values.is_sure or is_rarely_played(decision.spot):
        return msg("The coach is unsure of this spot, so it cannot be asked. Make it an opinion.")
    return None


# A question is dealt twice: to show it, and again to check the answer to it.
@lru_cache(maxsize=256)
def _dealt(
    skill: str, game: Game, rules: Rules, level: Level, conditions: Conditions, seed: int
) -> Question:
    from trainer.drills.shared.decisions.dealing import proposed_tables

    for table in proposed_tables(skill, game, level, Random(seed), conditions):
        question = Question(DRILL.id, skill, table, game, rules)
        if _same_bring_in(table, game, rules) and not _why_unaskable(question):
            return question
    raise AssertionError(f"{skill} cannot be dealt for {game}")


class ThirdStreetDecision(Drill):
    id = "third-street"
    title = msg("Third-street decisions")
    summary = msg(
        "Fold, call or raise with the betting in view, and see what each choice is worth."
    )
    example = "(Js 3d) 8h / 5s / 2c / Ah completes / Qd calls / 7c folded"
    order = 85
    games = (Game.STUD, Game.STUD8)
    skills = SKILLS
    mistakes = MISTAKES
    own_seat = True
    has_twins = True

    def read_betting(self, table: Table) -> Table:
        return table

    def check(self, table: Table) -> Table:
        """The opponents' hole cards are dropped: a value depends only on what seat 1 can see."""
        if table.dead:
            message = msg(
                "The coach counts only door cards as dead. Write each as a seat: 7c folded."
            )
            raise InputError("untrained-dead-cards", message)
        own, *others = check_start_table(table).holdings
        return table._replace(holdings=(own, *map(_door_alone, others)))

    def pose(self, table: Table, game: Game | None = None, rules: Rules = STANDARD) -> Question:
        question = super().pose(table, game, rules)
        return question._replace(table=_decision(question).betting.table)

    def deal(
        self,
        skill: Skill,
        rng: Random,
        game: Game,
        rules: Rules,
        level: Level = Level.NORMAL,
        conditions: Conditions = STRONG_NO_RAKE,
    ) -> Question:
        return _dealt(skill.id, game, rules, level, conditions, rng.getrandbits(64))

    def fixed(self, question: Question) -> Question:
        return question._replace(detail=as_detail(_decision(question).values))

    def check_askable(self, question: Question) -> None:
        if reason := _why_unaskable(question):
            raise InputError("not-askable", reason)

    def skills_tested(self, question: Question) -> list[str]:
        return [skill.id for skill in skills_of(_decision(question).scene)]

    def betting(self, question: Question) -> Betting:
        return _decision(question).betting

    def prompt(self, question: Question) -> Message:
        return YOUR_TURN

    def rule_in_force(self, question: Question) -> Message:
        return question.table.conditions.label

    def widget(self, question: Question) -> OneAction:
        betting, _, _, values = _decision(question)
        return OneAction(
            tuple(
                Option(each.value, label(betting, each), names=ACTION_WORDS[each])
                for each in values.of
            )
        )

    def answer(self, question: Question) -> str:
        return _decision(question).values.best.value

    def extra_output(self, question: Question) -> dict[str, object]:
        values = _decision(question).values
        return {
            "also": [choice.value for choice in values.also],
            "values": {choice.value: value or 0 for choice, value in values.of.items()},
        }

    def explain(self, question: Question) -> Explanation:
        from trainer.drills.shared.decisions.explanation import explain

        return explain(_reading(question))

    def judge(self, question: Question, response: str) -> Grade:
        from trainer.drills.shared.decisions.explanation import judge

        return judge(_reading(question), Choice(response))

    def swappable_cards(self, question: Question) -> list[Card]:
        """Folded door cards too: they are the dead cards."""
        return list(question.table.cards())

    def changing_swaps(self, question: Question, swaps: Sequence[Swap]) -> Iterator[Swap]:
        from trainer.drills.shared.decisions.twins import changing_swaps

        for swap in changing_swaps(_decision(question), swaps):
            if not _why_unaskable(question.swap(*swap)):
                yield swap


DRILL = ThirdStreetDecision()
