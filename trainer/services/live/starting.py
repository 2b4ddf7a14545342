"""Starting a live quiz from a lesson, a chapter of the course, or drills."""

from collections.abc import Sequence
from itertools import cycle, islice
from operator import attrgetter
from typing import NamedTuple

from trainer.classroom.live.quiz import Quiz, Stage, page_items
from trainer.drills.dealing import ALL_GAMES
from trainer.drills.registry import drill_named
from trainer.lessons.course import chapters
from trainer.lessons.lesson import Item, Lesson
from trainer.services.context import Context
from trainer.services.errors import found
from trainer.services.live import admission
from trainer.services.runs.kinds import exams
from trainer.services.runs.kinds import quizzes as solo_quizzes
from trainer.services.teaching.access import own_lesson, shared_lesson, taught_class
from trainer.services.visitors import Visitor, note_activity
from trainer.store.live import quizzes
from trainer.text import InputError, Message, msg, render

MAX_QUIZZES = 1000
MIN_SECONDS, MAX_SECONDS = 5, 600
DEFAULT_QUESTIONS = "10"


class Material(NamedTuple):
    lesson: Lesson
    lesson_id: str | None = None  # if it is the host's own
    is_built_in: bool = False

    @property
    def shown_title(self) -> Message | str:
        return Message(self.lesson.title, {}) if self.is_built_in else self.lesson.title


class Options(NamedTuple):
    """As typed."""

    seconds: str = ""
    has_leaderboard: bool = False
    class_id: str = ""


def from_lesson(ctx: Context, me: Visitor, lesson_id: str) -> Material:
    return Material(own_lesson(ctx, me, lesson_id).lesson, lesson_id)


def from_link(ctx: Context, me: Visitor, token: str) -> Material:
    saved = shared_lesson(ctx, me, token)
    exams.check_uncovered(ctx, me, saved.lesson)
    return Material(saved.lesson, saved.id if saved.owner_id == me.id else None)


def from_chapter(ctx: Context, me: Visitor, name: str) -> Material:
    lesson = found(chapters().get(name))
    exams.check_uncovered(ctx, me, lesson)
    return Material(lesson, is_built_in=True)


def from_drills(
    ctx: Context, me: Visitor, drills: Sequence[str], count: str, game: str
) -> Material:
    """What a quiz of one's own would ask, with the drills taking turns."""
    run = solo_quizzes.start(ctx, me, drills, count=count or DEFAULT_QUESTIONS, game=game).run
    plan, dealt, game = run.plan, [drill_named(name) for name in drills], run.plan.game or ""
    items = tuple(
        Item(drill.id, count=1, game=game if game in (*drill.games, ALL_GAMES) else "")
        for drill in islice(cycle(dealt), plan.count)
    )
    title = render(solo_quizzes.QUIZ.title(run))
    rules, opponents = plan.rule_set, me.settings.table_kind
    return Material(Lesson(title, rules, items=items, opponents=opponents), is_built_in=True)


def start(
    ctx: Context,
    me: Visitor,
    quiz_id: str,
    material: Material,
    options: Options,
    address: str | None,
) -> str:
    """Returns the quiz's id. If the very same room is waiting in its lobby, it is that one's."""
    lesson, seconds = material.lesson, _seconds(options.seconds.strip())
    if not lesson.length:
        raise InputError("no-questions", msg("That lesson has no questions yet."))
    with ctx.writing() as db:
        if quizzes.by_id(db, quiz_id):
            return quiz_id
        quiz = Quiz(
            id=quiz_id,
            host_id=me.id,
            lesson_id=material.lesson_id and own_lesson(ctx, me, material.lesson_id).id,
            class_id=taught_class(ctx, me, options.class_id).id if options.class_id else None,
            code=admission.unused_code(ctx),
            title=lesson.title,
            length=lesson.length,
            pages=len(page_items(lesson)),
            seconds=seconds,
            has_leaderboard=options.has_leaderboard,
            is_locked=False,
            stage=Stage.LOBBY,
            turn=0,
            slide=0,
            started_at=ctx.now(),
            moved_at=ctx.now(),
            is_built_in=material.is_built_in,
        )
        hosted = quizzes.hosted_by(db, me.id)
        for other in hosted:
            if _is_waiting_like(ctx, other, quiz) and quizzes.lesson_of(db, other.id) == lesson:
                return other.id
        if len(hosted) >= MAX_QUIZZES:
            message = msg(
                "You may keep at most {most} live quizzes. Delete one first.", most=MAX_QUIZZES
            )
            raise InputError("too-many", message)
        if not me.name:
            note_activity(ctx, me)  # a guest is stored, and lapses, by what they do
        quizzes.add(db, quiz, lesson)
        admission.note_address(ctx, quiz, address)
    return quiz.id


def _is_waiting_like(ctx: Context, other: Quiz, new: Quiz) -> bool:
    chosen = attrgetter("stage", "lesson_id", "class_id", "seconds", "has_leaderboard")
    return chosen(other) == chosen(new) and not other.stage_due(ctx.now())


def _seconds(text: str) -> int | None:
    if text in ("", "0"):
        return None
    if not (text.isdecimal() and len(text) < 9 and MIN_SECONDS <= int(text) <= MAX_SECONDS):
        message = msg(
            "A time limit is from {least} to {most} seconds.", least=MIN_SECONDS, most=MAX_SECONDS
        )
        raise InputError("bad-timer", message)
    return int(text)
