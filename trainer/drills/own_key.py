"""A third-street decision that is marked by a teacher's key in place of the coach's values."""

from collections.abc import Collection
from contextlib import suppress

from trainer.coach.spots import Choice, Untrained
from trainer.drills.base import Question
from trainer.drills.opinion import AUTHORS, OPINION, Wording
from trainer.drills.registry import drill_named
from trainer.drills.shared.decisions.decision import decision_at
from trainer.stud.rules import Game, Rules
from trainer.stud.table import Table
from trainer.stud.written_betting import learners_turn
from trainer.text import InputError, msg

DECISIONS = "third-street"  # the drill that can take a teacher's key
VALUED = (DECISIONS, "later-street")  # those that the coach grades


def own_key_question(
    table: Table, game: Game, rules: Rules, answer: str, half_marks: Collection[str]
) -> Question:
    """The betting must be legal, but the spot may be one that the coach cannot value."""
    betting = learners_turn(drill_named(DECISIONS).check(table), game, rules)
    may_raise = betting.legal and betting.legal.raises
    choices = [each.value for each in Choice if may_raise or each is not Choice.RAISE]
    if not {answer, *half_marks} <= set(choices):
        raise InputError("bad-item", msg("The betting is capped, so you cannot raise."))
    coach = None
    with suppress(Untrained):
        coach = {str(c): v for c, v in decision_at(betting.table, game, rules).values.of.items()}
    halves = [choices.index(each) + 1 for each in half_marks]
    wording = Wording("", choices, choices.index(answer) + 1, halves, coach=coach)
    return Question(OPINION.id, AUTHORS.id, betting.table, game, rules, wording.detail)
