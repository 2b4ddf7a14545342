"""The records of the answer log: runs of questions, and one answer for each position in a run."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from datetime import date, datetime
from enum import StrEnum
from typing import Any, Generic, NamedTuple, Self, TypeAlias, TypeVar

from trainer.drills.base import Question, Verdict
from trainer.stud.notation import parse_table
from trainer.stud.rules import RULE_SETS, Game

Json: TypeAlias = Mapping[str, Any]


@dataclass(frozen=True, kw_only=True)
class Storable:
    """A run's plan or recipe, which is kept as a JSON object with a key for each field.

    Give a new field a default, since what is already stored or signed lacks its key.
    """

    @classmethod
    def restore(cls, stored: Json) -> Self:
        return cls(**{each.name: stored[each.name] for each in fields(cls) if each.name in stored})

    def stored(self) -> Json:
        return vars(self)


Plan_co = TypeVar("Plan_co", bound=Storable, covariant=True)


class Run(NamedTuple, Generic[Plan_co]):
    """A quiz, a review or anything else that asks questions in order. Stored once it is begun."""

    id: str
    learner_id: str
    kind: str
    plan: Plan_co  # all that its kind needs to ask its questions
    started_on: date
    answered: int = 0
    marks: float = 0
    held: bool = False  # no verdict of a held run may show anywhere


AnyRun: TypeAlias = Run[Storable]


class Role(StrEnum):
    """Why a question was asked, which decides what its answer may affect."""

    PRACTICE = "practice"
    REVIEW = "review"
    PLACEMENT = "placement"
    RETRY = "retry"
    TWIN = "twin"
    HURRIED = "hurried"  # against a clock, so it never moves a schedule


class Rating(StrEnum):
    """What an answer did to its skill's schedule. It is logged, so a rule can change freely."""

    AGAIN = "again"  # these four are FSRS's ratings
    HARD = "hard"
    GOOD = "good"
    EASY = "easy"
    MISSED = "missed"  # the skill keeps its strength, but is due at once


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
    rating: Rating | None = None  # the log sets it, if the answer is part of a review

    @property
    def missed(self) -> bool:
        return self.verdict is not Verdict.RIGHT

    def question(self) -> Question:
        table, rules = parse_table(self.cards), RULE_SETS[self.rules]
        return Question(self.drill, self.skill, table, Game(self.game), rules, self.detail)
