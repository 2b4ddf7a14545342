"""What a teacher keeps of a live quiz, and setting what was missed as homework."""

from collections.abc import Collection
from typing import NamedTuple

from trainer.classroom.deadlines import read_deadline
from trainer.classroom.live.quiz import Quiz
from trainer.classroom.live.results import Scorecard, Split, follow_up
from trainer.lessons.course import translated
from trainer.lessons.items import MAX_TITLE
from trainer.services.context import Context
from trainer.services.errors import found
from trainer.services.live.stages import discard, hosted_quiz, scorecard_of, split_of, up_to_date
from trainer.services.teaching import assigning, library, planning
from trainer.services.teaching.access import taught_class
from trainer.services.visitors import Visitor
from trainer.store import assignments, classes
from trainer.store.classes import Class, Student
from trainer.store.database import instant
from trainer.store.live import players, quizzes
from trainer.text import InputError, msg, render


class QuizListing(NamedTuple):
    quiz: Quiz
    people: int


class LiveReport(NamedTuple):
    """Of the questions revealed so far, since the teacher's screen may be on the wall."""

    quiz: Quiz
    splits: list[Split]
    scorecards: list[Scorecard]  # by name
    group: Class | None
    absent: list[Student]  # those of its class who did not join, or only as a guest


class ToAssign(NamedTuple):
    """As typed. With no class, only the lesson is made."""

    slides: Collection[int]
    with_fresh: bool
    class_id: str
    due: str


class FollowUp(NamedTuple):
    lesson_id: str
    assignment_id: str  # empty with no class
    is_new: bool


def my_quizzes(
    ctx: Context, me: Visitor, *, lesson_id: str | None = None, class_id: str | None = None
) -> list[QuizListing]:
    """The latest first."""
    hosted = quizzes.hosted_by(ctx.db, me.id, lesson_id, class_id)
    return [
        QuizListing(
            quiz._replace(stage=quiz.stage_due(ctx.now()) or quiz.stage),
            players.count(ctx.db, quiz.id),
        )
        for quiz in hosted
    ]


def report(ctx: Context, me: Visitor, quiz_id: str) -> LiveReport:
    quiz = up_to_date(ctx, hosted_quiz(ctx, me, quiz_id))
    slides = quizzes.revealed(ctx.db, quiz)
    present = [player for player in players.of_quiz(ctx.db, quiz.id) if not player.is_removed]
    present.sort(key=lambda player: player.name.casefold())
    group = classes.by_id(ctx.db, quiz.class_id) if quiz.class_id else None
    came = {player.learner_id for player in present}
    return LiveReport(
        quiz,
        [split_of(ctx, quiz, slide) for slide in slides],
        [scorecard_of(ctx, each, slides) for each in present],
        group,
        [each for each in classes.students(ctx.db, group) if each.id not in came] if group else [],
    )


def assign_missed(
    ctx: Context, me: Visitor, quiz_id: str, homework: ToAssign, language: str
) -> FollowUp:
    """Their ids follow from what was ticked, so asking again leads to what was made before."""
    quiz = hosted_quiz(ctx, me, quiz_id)
    slides = [each for each in quizzes.revealed(ctx.db, quiz) if each.number in homework.slides]
    if not slides:
        raise InputError("no-questions", msg("Tick at least one question."))
    lesson_id = ctx.digest("missed", quiz.id, [each.number for each in slides], homework.with_fresh)
    assignment_id = homework.class_id and ctx.digest("missed", lesson_id, homework.class_id)
    if assignments.by_id(ctx.db, assignment_id):
        return FollowUp(lesson_id, assignment_id, is_new=False)
    if homework.class_id:  # checked first, so that a slip leaves no lesson behind
        assigning.check_room(ctx, taught_class(ctx, me, homework.class_id))
        read_deadline(homework.due, me.zone, ctx.now())
    lesson = follow_up(found(quizzes.lesson_of(ctx.db, quiz.id)), slides, homework.with_fresh)
    lesson = translated(lesson, language) if quiz.is_built_in else lesson
    title = render(msg("Missed in: {title}", title=lesson.title), language)[:MAX_TITLE].strip()
    lesson.check_size()
    library.create(ctx, me, lesson_id, lesson._replace(title=title))
    if homework.class_id:
        row = planning.Row(lesson_id, due=homework.due)
        planning.assign(ctx, me, homework.class_id, assignment_id, row, language)
    return FollowUp(lesson_id, assignment_id, is_new=True)


def exported(ctx: Context, me: Visitor) -> list[dict[str, object]]:
    """Those that the visitor hosted, without anyone's name, and those that they joined."""
    hosted = [
        _about(quiz, role="host", people=people, questions=_exported_questions(ctx, quiz))
        for quiz, people in reversed(my_quizzes(ctx, me))
    ]
    joined = [
        _about(quiz, role="player", name=player.name, points=player.points, run=player.id)
        for player in players.of_learner(ctx.db, me.id)
        if (quiz := quizzes.by_id(ctx.db, player.quiz_id))
    ]
    return hosted + joined


def _about(quiz: Quiz, **more: object) -> dict[str, object]:
    return {"title": quiz.title, "started_at": instant(quiz.started_at), **more}


def _exported_questions(ctx: Context, quiz: Quiz) -> list[dict[str, object]]:
    return [_exported(split_of(ctx, quiz, slide)) for slide in quizzes.revealed(ctx.db, quiz)]


def _exported(split: Split) -> dict[str, object]:
    slide = split.slide
    return {
        **{name: getattr(slide, name) for name in ("drill", "skill", "game", "rules", "detail")},
        "table": slide.cards,
        "expected": slide.expected,
        "answers": [
            {"answer": share.response, "result": share.verdict, "people": share.people}
            for share in split.shares
        ],
        "unanswered": split.silent,
    }


def delete(ctx: Context, me: Visitor, quiz_id: str) -> None:
    with ctx.writing(erases=True):
        discard(ctx, hosted_quiz(ctx, me, quiz_id))
