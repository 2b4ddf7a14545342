"""The records of the answer log: runs of questions, and one answer for each position in a run."""

from datetime import date, datetime
from enum import StrEnum
from typing import Any, NamedTuple

from trainer.drills.base import Question, Verdict
from trainer.stud.notation import parse_table
from trainer.stud.rules import RULE_SETS, Game


class Run(NamedTuple):
    """A quiz, a review or anything else that asks questions in order. Stored once it is begun."""

    id: str
    learner_id: str
    kind: str
    plan: dict[str, Any]  # JSON that only its kind understands
    started_on: date
    answered: int = 0
    marks: float = 0
    held: bool = False  # no verdict of a held run may show anywhere


class Role(StrEnum):
    """Why a question was asked, which decides what its answer may affect."""

    PRACTICE = "practice"
    REVIEW = "review-2"
    PLACEMENT = "placement-2"
    RETRY = "retry"
    TWIN = "twin"
    HURRIED = "hurried"  # against a clock, so it never moves a schedule
    # Runs begun under `earlier_rules` are still rated by them.
    EARLIER_REVIEW = "review"
    EARLIER_PLACEMENT = "placement"

    @property
    def public_name(self) -> str:
        """As exported, which is the same under either rule."""
        return self.value.removesuffix("-2")


class Turn(NamedTuple):
    skill: str
    role: Role


class Answered(NamedTuple):
    id: int
    learner_id: str
    run_id: str
    position: int
    drill: str
    skill: str
    game: str
    rules: str
    cards: str  # the whole table, in notation
    detail: str
    response: str
    expected: str
    verdict: Verdict
    mistake: str | None
    role: Role
    retry_of: int | None
    milliseconds: int
    answered_at: datetime
    study_day: date
    cost: float | None = None  # of a decision, in small bets, as the coach priced it that day

    @property
    def missed(self) -> bool:
        return self.verdict is not Verdict.RIGHT

    def question(self) -> Question:
        table, rules = parse_table(self.cards), RULE_SETS[self.rules]
        return Question(self.drill, self.skill, table, Game(self.game), rules, self.detail)
