"""An import of hands, and what came of it."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from trainer.histories.records import Failed, Skipped
from trainer.stud.cards import Seat
from trainer.text import render
from trainer.text.catalogs import SOURCE_LANGUAGE, languages

MOST_PROBLEMS = 50  # that are described; the rest are only counted


class ImportProblem(NamedTuple):
    file_name: str
    number: str | None  # of the hand; None if the fault is the whole file's
    causes: dict[str, str]  # by language, since a stored message must outlive its catalogue

    def cause(self, language: str) -> str:
        return self.causes.get(language) or self.causes[SOURCE_LANGUAGE]


@dataclass
class ImportOutcome:
    added: int = 0
    repeated: int = 0
    failed: int = 0
    skipped: dict[str, int] = field(default_factory=dict)  # by game
    problems: list[ImportProblem] = field(default_factory=list)
    is_full: bool = False  # whether it stopped because no more could be kept
    is_site_full: bool = False  # and whether the limit was the site's, and not the learner's

    @property
    def has_read_nothing(self) -> bool:
        return not (self.added or self.repeated or self.skipped or self.is_full)

    def note(self, file_name: str, result: Skipped | Failed) -> None:
        if isinstance(result, Skipped):
            self.skipped[result.game] = self.skipped.get(result.game, 0) + 1
            return
        self.failed += 1
        if len(self.problems) < MOST_PROBLEMS:
            causes = {code: render(result.error.message, code) for code in languages()}
            self.problems.append(ImportProblem(file_name, result.number, causes))


class Import(NamedTuple):
    id: str
    learner_id: str
    file_names: str  # empty for a paste
    made_at: datetime
    share_read: float
    is_finished: bool  # whether all of it was read
    outcome: ImportOutcome
    is_played: bool  # whether it is a session against the computer


class Candidate(NamedTuple):
    """Someone who the learner may have been: by name or, where a file has none, by seat."""

    name: str
    seat: Seat | None
    hands: int
