"""Marking an assignment's attempts again, by its lesson's corrected keys and pass mark."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from trainer.classroom.assignments import AssignedAttempt, Assignment
from trainer.classroom.corrections import corrected
from trainer.lessons.lesson import Lesson
from trainer.services.context import Context
from trainer.services.runs.answering import graded
from trainer.services.runs.kinds import attempts as lesson_runs
from trainer.services.runs.kinds.attempts import ATTEMPT, AttemptPlan, lesson_of
from trainer.services.teaching import gradebook
from trainer.services.teaching.access import own_lesson, taught_assignment
from trainer.services.visitors import Visitor
from trainer.store import answers, attempts, derived, results, runs
from trainer.store.classes import Student
from trainer.study.log import Answered, Run
from trainer.text import InputError, msg


class MarkChange(NamedTuple):
    student: Student
    number: int  # which of their attempts
    before: AssignedAttempt
    after: AssignedAttempt


class Marking(NamedTuple):
    """Both lists have only the results whose marks or verdict change."""

    is_due: bool
    coming: list[MarkChange]
    seal: str  # of what is coming, so that nothing is changed that the teacher has not seen
    may_undo: bool
    made: list[MarkChange]  # by the last marking


class _Marked(NamedTuple):
    """An attempt as it would be. It has no run if the account is deleted."""

    attempt: AssignedAttempt
    run: Run[AttemptPlan] | None
    answers: list[Answered]  # those that are graded anew


def is_due(ctx: Context, me: Visitor, assignment: Assignment) -> bool:
    """Whether any attempt has a key or a pass mark that the lesson no longer has."""
    lesson = own_lesson(ctx, me, assignment.lesson_id).lesson
    if results.pass_marks(ctx.db, assignment.id) - {lesson.pass_mark}:
        return True
    taken = results.lessons_taken(ctx.db, assignment.id)
    return any(corrected(each, lesson) != each for each in taken)


def may_undo(ctx: Context, assignment: Assignment) -> bool:
    return bool(results.earlier_marks(ctx.db, assignment.id))


def preview(ctx: Context, me: Visitor, assignment_id: str) -> Marking:
    group, assignment = taught_assignment(ctx, me, assignment_id)
    saved = own_lesson(ctx, me, assignment.lesson_id)
    students, earlier = gradebook.roll(ctx, group), results.earlier_marks(ctx.db, assignment.id)
    standings, due = gradebook.of_students(ctx, assignment, students), is_due(ctx, me, assignment)
    coming, made = [], []
    for student in (each for each in students if each.id in standings):
        for number, now in enumerate(standings[student.id].attempts, start=1):
            if due and now.is_result:
                coming.append(
                    MarkChange(student, number, now, _by_lesson(ctx, now, saved.lesson).attempt)
                )
            if now.is_result and now.run_id in earlier:
                marks, pass_mark = earlier[now.run_id]
                made.append(
                    MarkChange(student, number, replace(now, marks=marks, pass_mark=pass_mark), now)
                )
    coming, made = list(filter(_shows, coming)), list(filter(_shows, made))
    seal = ctx.digest("marking", saved.revision, [(e.after.run_id, e.after.marks) for e in coming])
    return Marking(due, coming, seal, bool(earlier), made)


def _shows(change: MarkChange) -> bool:
    return (change.before.marks, change.before.passed) != (change.after.marks, change.after.passed)


def mark_again(ctx: Context, me: Visitor, assignment_id: str, seal: str) -> None:
    """Attempts under way get the corrections too, so that all are marked alike."""
    if not (shown := preview(ctx, me, assignment_id)).is_due:
        return
    if seal != shown.seal:
        message = msg("The lesson or its results have changed. Check the list again.")
        raise InputError("stale", message)
    _, assignment = taught_assignment(ctx, me, assignment_id)
    lesson = own_lesson(ctx, me, assignment.lesson_id).lesson
    with ctx.writing() as db:
        for run_id in results.earlier_marks(db, assignment.id):
            results.note_earlier_marks(db, run_id, None)

    def mark(attempt: AssignedAttempt) -> _Marked | None:
        marked = _by_lesson(ctx, attempt, lesson)
        if marked.run is None and marked.attempt == attempt:
            return None
        results.note_earlier_marks(ctx.db, attempt.run_id, attempt)
        return marked

    _for_each_student(ctx, me, assignment_id, mark)


def undo(ctx: Context, me: Visitor, assignment_id: str) -> None:
    """Undo the last marking."""
    _, assignment = taught_assignment(ctx, me, assignment_id)
    earlier = results.earlier_marks(ctx.db, assignment.id)

    def mark(attempt: AssignedAttempt) -> _Marked | None:
        if attempt.run_id not in earlier:
            return None
        results.note_earlier_marks(ctx.db, attempt.run_id, None)
        marks, pass_mark = earlier[attempt.run_id]
        if (run := runs.by_id(ctx.db, attempt.run_id, AttemptPlan)) is None:
            return _Marked(replace(attempt, marks=marks, pass_mark=pass_mark), None, [])
        return _regraded(ctx, attempt, run, run._replace(plan=run.plan.earlier or run.plan))

    _for_each_student(ctx, me, assignment_id, mark)


def _by_lesson(ctx: Context, attempt: AssignedAttempt, lesson: Lesson) -> _Marked:
    if (run := runs.by_id(ctx.db, attempt.run_id, AttemptPlan)) is None:
        return _Marked(replace(attempt, pass_mark=lesson.pass_mark), None, [])
    taken = lesson_of(run)
    if (now := corrected(taken, lesson)) == taken:
        return _Marked(attempt, None, [])
    earlier = replace(run.plan, earlier=None)
    plan = replace(lesson_runs.with_lesson(ctx, run, now).plan, earlier=earlier)
    return _regraded(ctx, attempt, run, run._replace(plan=plan))


def _regraded(
    ctx: Context, attempt: AssignedAttempt, old: Run[AttemptPlan], new: Run[AttemptPlan]
) -> _Marked:
    before, after = lesson_of(old), lesson_of(new)

    def answers_anew() -> Iterator[tuple[Answered, Answered]]:
        for index, answer in zip(after.asking(), answers.of_run(ctx.db, old.id), strict=False):
            if after.items[index] != before.items[index]:
                question = ATTEMPT.question(ctx, new, answer.position)
                yield answer, answer._replace(**graded(question, answer.response))

    pairs = list(answers_anew())
    marks = old.marks + sum(now.verdict.mark - was.verdict.mark for was, now in pairs)
    marked = replace(attempt, marks=marks, pass_mark=after.pass_mark)
    return _Marked(marked, new, [now for _, now in pairs])


def _for_each_student(
    ctx: Context, me: Visitor, assignment_id: str, mark: Callable[[AssignedAttempt], _Marked | None]
) -> None:
    """In a transaction each, since their progress is worked out again from all their answers."""
    group, assignment = taught_assignment(ctx, me, assignment_id)
    for student in gradebook.roll(ctx, group):
        with ctx.writing() as db:
            made = results.by_student(db, assignment.id, [student.id])[student.id]
            changed = list(filter(None, map(mark, made)))
            for marked in changed:
                _store(ctx, marked)
            if any(each.answers and each.run and not each.run.held for each in changed):
                derived.rebuild(db, student.id, answers.released(db, student.id))


def _store(ctx: Context, marked: _Marked) -> None:
    results.save(ctx.db, marked.attempt)
    if marked.run:
        runs.save_plan(ctx.db, marked.run.id, marked.run.plan)
        attempts.mark_again(ctx.db, marked.attempt, marked.answers)
