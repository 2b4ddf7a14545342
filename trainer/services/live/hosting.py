"""What the host sees and does.

`turn` is the one that their page showed. A step asked for from an older page changes nothing.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from trainer.classroom.live.quiz import Player, Quiz, Slide, Stage, page_items
from trainer.classroom.live.results import (
    MOST_LEADERS,
    MOST_LEADERS_AT_A_REVEAL,
    Leaders,
    Split,
    leaders,
)
from trainer.drills.registry import drill_named
from trainer.drills.twins import find_twin
from trainer.lessons.lesson import Kind
from trainer.services.context import Context
from trainer.services.errors import found
from trainer.services.live import admission, stages
from trainer.services.live.stages import hosted_quiz, up_to_date
from trainer.services.visitors import Visitor
from trainer.store.live import players, quizzes
from trainer.stud.notation import format_cards
from trainer.text import InputError, msg


class Screen(NamedTuple):
    quiz: Quiz
    key: str
    slide: Slide | None
    players: list[Player]  # in the order of joining, those removed too
    answered: int
    split: Split | None  # at a reveal
    before_twin: Split | None  # at a twin's reveal, its original's
    version: str

    @property
    def present(self) -> list[Player]:
        return [player for player in self.players if not player.is_removed]

    @property
    def leaders(self) -> Leaders:
        is_over = self.quiz.stage is Stage.END
        return leaders(self.present, MOST_LEADERS if is_over else MOST_LEADERS_AT_A_REVEAL)


def _version(ctx: Context, quiz: Quiz) -> str:
    """It changes whenever the screen should."""
    people = players.count(ctx.db, quiz.id), players.count_signed_in(ctx.db, quiz.id)
    answered = players.count_replies(ctx.db, quiz.id, quiz.slide)
    return "-".join(map(str, (quiz.turn, *people, answered)))


def poll(ctx: Context, me: Visitor, quiz_id: str) -> str:
    return _version(ctx, up_to_date(ctx, hosted_quiz(ctx, me, quiz_id)))


def screen(ctx: Context, me: Visitor, quiz_id: str) -> Screen:
    quiz = up_to_date(ctx, hosted_quiz(ctx, me, quiz_id))
    version = _version(ctx, quiz)  # first, so that what happens meanwhile shows at the next poll
    everyone, slide = players.of_quiz(ctx.db, quiz.id), quizzes.slide(ctx.db, quiz.id, quiz.slide)
    split = before_twin = None
    if slide and quiz.stage is Stage.REVEAL:
        split = stages.split_of(ctx, quiz, slide)
        if slide.swapped:
            original = found(quizzes.slide(ctx.db, quiz.id, slide.number - 1))
            before_twin = stages.split_of(ctx, quiz, original)
    return Screen(
        quiz,
        admission.key_of(ctx, quiz),
        slide,
        everyone,
        players.count_replies(ctx.db, quiz.id, quiz.slide),
        split,
        before_twin,
        version,
    )


@contextmanager
def _still_current(ctx: Context, quiz: Quiz) -> Iterator[bool]:
    """A transaction, and whether the quiz has stayed at its turn while a question was dealt."""
    with ctx.writing() as db:
        yield found(quizzes.by_id(db, quiz.id)).turn == quiz.turn


def advance(ctx: Context, me: Visitor, quiz_id: str, turn: int | None) -> None:
    quiz = up_to_date(ctx, hosted_quiz(ctx, me, quiz_id))
    if quiz.turn != turn or quiz.stage is Stage.END:
        return
    is_asking = quiz.stage is Stage.QUESTION
    slide = None if is_asking else _next_slide(ctx, quiz)
    with _still_current(ctx, quiz) as is_current:
        if is_current and slide:
            stages.show(ctx, quiz, slide)
        elif is_current:
            stages.move(ctx, quiz, Stage.REVEAL if is_asking else Stage.END)


def _next_slide(ctx: Context, quiz: Quiz) -> Slide | None:
    latest = quizzes.slide(ctx.db, quiz.id, quiz.slide)
    page, position = (latest.page + 1, latest.position) if latest else (0, 0)
    if page == quiz.pages:
        return None
    lesson = found(quizzes.lesson_of(ctx.db, quiz.id))
    item = page_items(lesson)[page]
    slide = Slide(quiz.slide + 1, page, position, item.note, item.table, item.game, lesson.rules.id)
    if item.kind is Kind.NOTE:
        return slide
    question = item.question(lesson, ctx.dealer("live", quiz.id, page))
    note = "" if item.kind is Kind.OPINION else item.note  # an opinion's note is its question
    return slide._replace(position=position + 1, note=note).asking(question)


def ask_twin(ctx: Context, me: Visitor, quiz_id: str, turn: int | None) -> None:
    quiz = up_to_date(ctx, hosted_quiz(ctx, me, quiz_id))
    if quiz.turn != turn or quiz.stage is not Stage.REVEAL:
        return
    original = found(quizzes.slide(ctx.db, quiz.id, quiz.slide))
    dealer = ctx.dealer("live twin", quiz.id, original.number)
    twin = find_twin(original.question(), dealer) if original.may_have_twin else None
    if twin is None:
        raise InputError("no-twin", msg("That question has no twin to ask."))
    # The author's note was written for the other table.
    slide = original._replace(
        number=original.number + 1, note="", swapped=format_cards([twin.old, twin.new])
    ).asking(drill_named(original.drill).fixed(twin.question))
    with _still_current(ctx, quiz) as is_current:
        if is_current:
            stages.show(ctx, quiz, slide)


def go_back(ctx: Context, me: Visitor, quiz_id: str, turn: int | None) -> None:
    quiz = up_to_date(ctx, hosted_quiz(ctx, me, quiz_id))
    with _still_current(ctx, quiz) as is_current:
        if is_current and quiz.turn == turn:
            stages.go_back(ctx, quiz)


def end(ctx: Context, me: Visitor, quiz_id: str) -> None:
    with ctx.writing():
        quiz = hosted_quiz(ctx, me, quiz_id)
        if quiz.stage is not Stage.END:
            stages.move(ctx, quiz, Stage.END)


def set_locked(ctx: Context, me: Visitor, quiz_id: str, is_locked: bool) -> None:
    with ctx.writing() as db:
        quizzes.set_locked(db, hosted_quiz(ctx, me, quiz_id).id, is_locked)


def set_removed(ctx: Context, me: Visitor, quiz_id: str, player_id: str, is_removed: bool) -> None:
    with ctx.writing() as db:
        players.set_removed(db, hosted_quiz(ctx, me, quiz_id).id, player_id, is_removed)
