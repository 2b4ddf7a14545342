"""The records of a live quiz: where it stands, what it has shown, who is in it, what they said."""

from datetime import date, datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from trainer.drills.base import Question, Verdict
from trainer.drills.registry import drill_named
from trainer.lessons.lesson import Item, Lesson
from trainer.stud.cards import Card
from trainer.stud.notation import format_table, parse_cards, parse_table
from trainer.stud.rules import RULE_SETS, Game
from trainer.text import Message

LIFETIME = timedelta(hours=6)  # after the last change of stage
FULL_POINTS = 1000

_GRACE = timedelta(seconds=1)  # for an answer that is on its way when the timer stops
_END_IS_FINAL_AFTER = timedelta(minutes=5)  # phones then stop asking whether it has moved on
_FREE_SECONDS = 3  # a question reaches some phones later than others
_UNTIMED_SECONDS = 30


class Stage(StrEnum):
    LOBBY = "lobby"
    NOTE = "note"
    QUESTION = "question"
    REVEAL = "reveal"
    END = "end"


class Quiz(NamedTuple):
    id: str
    host_id: str
    lesson_id: str | None
    class_id: str | None
    code: str
    title: str
    length: int  # in questions, without twins
    pages: int  # the questions and the notes
    seconds: int | None  # for each question
    has_leaderboard: bool
    is_locked: bool
    stage: Stage
    turn: int  # rises with each change of stage
    slide: int  # the latest one's number, or 0
    started_at: datetime
    moved_at: datetime
    is_built_in: bool = False  # so its title and notes are shown in each reader's language
    last_stage: Stage | None = None  # with `last_slide`, where the host can go back to
    last_slide: int = 0

    @property
    def shown_title(self) -> Message | str:
        return Message(self.title, {}) if self.is_built_in else self.title

    @property
    def is_hurried(self) -> bool:
        return bool(self.seconds or self.has_leaderboard)

    @property
    def last_revealed(self) -> int:
        """Return the number of the last slide whose answer is out."""
        return self.slide - (self.stage is Stage.QUESTION)

    def may_go_back(self, now: datetime) -> bool:
        is_final = self.stage is Stage.END and now - self.moved_at >= _END_IS_FINAL_AFTER
        return self.last_stage is not None and not is_final

    def time_left(self, now: datetime) -> timedelta | None:
        if self.stage is not Stage.QUESTION or not self.seconds:
            return None
        return self.moved_at + timedelta(seconds=self.seconds) - now

    def stage_due(self, now: datetime) -> Stage | None:
        """Return the stage that the clock has moved it to, if that is not yet stored."""
        if self.stage is not Stage.END and now - self.moved_at >= LIFETIME:
            return Stage.END
        left = self.time_left(now)
        return Stage.REVEAL if left is not None and left <= -_GRACE else None

    def points(self, verdict: Verdict, milliseconds: int) -> int:
        """Return an answer's points: all for a right one at once, and half when the time is up."""
        span = (self.seconds or _UNTIMED_SECONDS) - _FREE_SECONDS
        slowness = min(1, max(0, (milliseconds / 1000 - _FREE_SECONDS) / span))
        return round(FULL_POINTS * verdict.mark * (1 - slowness / 2))


class Slide(NamedTuple):
    """A note or a question, as the room was shown it."""

    number: int  # from 1, in the order shown
    page: int  # its index in `page_items`; a twin has its original's
    position: int  # how many of the lesson's questions have been asked, with this one
    note: str
    cards: str  # the whole table, in notation
    game: str
    rules: str
    drill: str = ""
    skill: str = ""
    detail: str = ""
    expected: str = ""
    swapped: str = ""  # in a twin: the card that was taken away, and the one put in its place

    @property
    def swap(self) -> tuple[Card, ...]:
        return parse_cards(self.swapped) if self.swapped else ()

    @property
    def may_have_twin(self) -> bool:
        return bool(self.drill) and not self.swapped and drill_named(self.drill).has_twins

    def question(self) -> Question:
        table, rules = parse_table(self.cards), RULE_SETS[self.rules]
        return Question(self.drill, self.skill, table, Game(self.game), rules, self.detail)

    def as_note(self) -> Item:
        return Item(table=self.cards, game=self.game, note=self.note)

    def asking(self, question: Question) -> "Slide":
        return self._replace(
            cards=format_table(question.table),
            game=question.game.value,
            drill=question.drill,
            skill=question.skill,
            detail=question.detail,
            expected=drill_named(question.drill).right_response(question),
        )


class Player(NamedTuple):
    id: str  # also that of the run which holds their answers
    quiz_id: str
    learner_id: str
    name: str
    has_account: bool  # so the name is their own
    first_slide: int  # the first that they were in time for
    is_removed: bool = False
    points: int = 0  # as of the last reveal


class Reply(NamedTuple):
    """An answer, graded when it came. Nothing of it may show before its slide is revealed."""

    slide: int
    player_id: str
    response: str
    verdict: Verdict
    mistake: str | None
    cost: float | None
    milliseconds: int
    points: int
    answered_at: datetime
    study_day: date


def page_items(lesson: Lesson) -> list[Item]:
    """Return the item of each page: a note once, and any other once for each question."""
    return [item for item in lesson.items for _ in range(item.count or 1)]
