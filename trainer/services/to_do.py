"""What someone has to do on the site, the most pressing first."""

from datetime import timedelta
from enum import StrEnum
from typing import NamedTuple

from trainer.services import course, today
from trainer.services.context import Context
from trainer.services.live import admission
from trainer.services.runs.kinds import placement, quizzes
from trainer.services.teaching import classes, homework, standings
from trainer.services.visitors import Visitor
from trainer.store import hand_imports, reviews

_ONE_SITTING = timedelta(hours=6)


class Kind(StrEnum):
    ROOM = "room"  # of a live quiz
    ASSIGNMENT = "assignment"
    HOMEWORK = "homework"
    TEACHING = "teaching"
    REVIEW = "review"
    CHAPTER = "chapter"
    LEAKS = "leaks"
    QUIZ = "quiz"  # one that was left unfinished
    PRACTICE = "practice"  # when nothing else is waiting


class Task(NamedTuple):
    kind: Kind
    subject: object = None


class ToDo(NamedTuple):
    tasks: list[Task]
    today: today.Today
    is_student: bool


def of(ctx: Context, me: Visitor, language: str) -> ToDo | None:
    """None for a newcomer, who has done nothing and has been set nothing."""
    if not me.stored:
        return None
    attended, leaks = classes.attended(ctx, me), reviews.leaks(ctx.db, me.id)
    tasks = [Task(Kind.ROOM, quiz) for quiz in admission.my_rooms(ctx, me)]
    work = standings.my_work(ctx, me, attended)
    tasks += [Task(Kind.ASSIGNMENT, each) for each in work if each.is_to_do]
    days = [each for each in homework.set_to_me(ctx, me) if not each.is_done_today]
    tasks += [Task(Kind.HOMEWORK, each) for each in days if not each.this_week.is_met]
    if taught := classes.taught(ctx, me):
        tasks.append(Task(Kind.TEACHING, taught))
    has_begun = me.learner.last_study_day or hand_imports.of_learner(ctx.db, me.id)
    if not (tasks or attended or has_begun):
        return None
    status = today.status(ctx, me)
    progress = course.progress(ctx, me, language)
    tasks += _own_study(ctx, me, status, progress, len(leaks))
    tasks = tasks or [Task(Kind.PRACTICE)]
    if progress.current.next and not progress.current.is_chosen:
        tasks.append(Task(Kind.CHAPTER, progress.current))
    return ToDo(tasks, status, bool(attended))


def _own_study(
    ctx: Context, me: Visitor, status: today.Today, progress: course.CourseProgress, leaks: int
) -> list[Task]:
    review = [Task(Kind.REVIEW, status)] if status.left else []
    is_in_course = progress.current.next and progress.current.is_chosen
    # A miss in a chapter is due at once, but that is no reason to break off the course.
    is_reading = progress.last_begun and ctx.now() - progress.last_begun < _ONE_SITTING
    is_pressing = (status.due or status.answered) and not is_reading
    unfinished = placement.unfinished(ctx, me) + quizzes.unfinished(ctx, me)
    return [
        *(review if is_pressing else []),
        *([Task(Kind.CHAPTER, progress.current)] if is_in_course else []),
        *(Task(Kind.QUIZ, each) for each in unfinished[:1]),
        *([] if is_pressing else review),
        *([Task(Kind.LEAKS, leaks)] if leaks else []),
    ]
