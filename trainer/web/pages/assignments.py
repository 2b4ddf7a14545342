"""One assignment: a student's way in, and the teacher's gradebook for it."""

from datetime import datetime

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.lessons.assignments import Allowance, Assignment, Attempt, Standing, Status
from trainer.lessons.lesson import Lesson
from trainer.lessons.reports import question_reports
from trainer.store import answers, assignments, classes, lessons, runs
from trainer.store.classes import Class
from trainer.store.lessons import Saved
from trainer.study.log import Answered
from trainer.text import InputError, Message, msg, plural
from trainer.web.question_view import explained
from trainer.web.site import db, writing
from trainer.web.teaching.access import student_of, taught_assignment, teaches, visible_assignment
from trainer.web.teaching.attempts import ASSIGNED, begin_stored, lesson_of, resume
from trainer.web.teaching.forms import form_page, read_deadline, sent, unknown_action
from trainer.web.teaching.standings import my_standings, skills_of, standings
from trainer.web.visitor import account_required, tell

blueprint = Blueprint("assignments", __name__, url_prefix="/assignments/<assignment_id>")


def _saved(assignment: Assignment) -> Saved:
    saved = lessons.by_id(db(), assignment.lesson_id)
    assert saved
    return saved


@blueprint.route("", methods=["GET", "POST"])
@account_required
def show(assignment_id: str) -> ResponseReturnValue:
    group, assignment = visible_assignment(assignment_id)
    return _gradebook(group, assignment) if teaches(group) else _sit(group, assignment)


def _sit(group: Class, assignment: Assignment) -> ResponseReturnValue:
    def page(problem: Message | None) -> str:
        return render_template(
            "classes/assignment.html",
            group=group,
            standing=my_standings([assignment])[0],
            lesson=_saved(assignment).lesson,
            problem=problem,
        )

    def act() -> ResponseReturnValue:
        if sent("action") != "start":
            raise unknown_action()
        with writing() as connection:  # read under the lock, so that two tabs share one attempt
            [standing] = my_standings([visible_assignment(assignment.id)[1]])
            if standing.open_attempt:
                run_id = standing.open_attempt.run_id
            elif standing.may_start:
                source, lesson = f"{ASSIGNED}:{assignment.id}", _saved(assignment).lesson
                run_id = begin_stored(connection, source, lesson, assignment)
            else:
                raise InputError("closed", msg("You cannot start this now. Ask your teacher."))
        return resume(run_id)

    return form_page(page, act)


def _answers(attempt: Attempt) -> tuple[Lesson, list[Answered]]:
    run = runs.by_id(db(), attempt.run_id)
    return (lesson_of(run), answers.of_run(db(), run.id)) if run else (Lesson(), [])


def _gradebook(group: Class, assignment: Assignment) -> ResponseReturnValue:
    def page(problem: Message | None) -> str:
        saved, students = _saved(assignment), classes.students(db(), group)
        by_student = standings(assignment, students)
        every = by_student.values()
        first_tries = [_answers(attempt) for each in every if (attempt := each.first_try)]
        shares = [attempt.share for each in every if (attempt := each.scored)]
        return render_template(
            "classes/gradebook.html",
            group=group,
            assignment=assignment,
            saved=saved,
            students=students,
            standings=by_student,
            average=sum(shares) / len(shares) if shares else None,
            skills=skills_of(every),
            reports=question_reports(saved.lesson, first_tries),
            explain=explained,
            problem=problem,
        )

    def act() -> ResponseReturnValue:
        if sent("action") == "withdraw":
            with writing() as connection:
                assignments.delete(connection, assignment.id)
            tell(msg("The assignment is withdrawn. Students keep their own answers."))
            return redirect(url_for("classes.show", class_id=group.id), 303)
        if sent("action") != "deadline":
            raise unknown_action()
        _move_deadline(assignment.id, read_deadline(sent("due")))
        return redirect(url_for(".show", assignment_id=assignment.id), 303)

    return form_page(page, act)


def _move_deadline(assignment_id: str, due_at: datetime | None) -> None:
    """For those whom an exam had closed on, this is an extension."""
    with writing() as connection:
        group, assignment = taught_assignment(assignment_id)
        reopened = {
            learner_id: standing._replace(assignment=assignment._replace(due_at=due_at))
            for learner_id, standing in standings(assignment, classes.students(db(), group)).items()
            if standing.is_closed
        }
        restarting = {key: each for key, each in reopened.items() if each.status is Status.CUT_OFF}
        assignments.set_deadline(connection, assignment.id, due_at)
        for learner_id, standing in restarting.items():
            assignments.allow(connection, assignment.id, learner_id, standing.afresh)
    tell(msg("The deadline is changed."))
    if reopened:
        tell(msg("The exam is open again to those who had not finished it."))
    if restarting:
        message = plural(
            "{count} student could already see the verdicts, and starts the exam again.",
            "{count} students could already see the verdicts, and start the exam again.",
            len(restarting),
        )
        tell(message)


@blueprint.route("/students/<student_id>", methods=["GET", "POST"])
@account_required
def student(assignment_id: str, student_id: str) -> ResponseReturnValue:
    group, assignment = taught_assignment(assignment_id)
    person = student_of(group, student_id)

    def page(problem: Message | None) -> str:
        standing = standings(assignment, [person])[person.id]
        numbered = dict(enumerate(standing.shown_attempts, start=1))
        chosen = numbered.get(request.args.get("attempt", 0, int))
        attempt = chosen or standing.scored or standing.first_try
        logged = answers.of_run(db(), attempt.run_id) if attempt else []
        return render_template(
            "classes/student.html",
            group=group,
            student=person,
            standing=standing,
            attempt=attempt,
            answers=[(each, explained(each.question(), each.response)) for each in logged],
            problem=problem,
        )

    def act() -> ResponseReturnValue:
        if sent("action") not in ("extend", "retake"):
            raise unknown_action()
        with writing() as connection:
            standing = standings(assignment, [person])[person.id]
            allowance, said = _grant(
                standing, read_deadline(sent("due")), sent("action") == "retake"
            )
            assignments.allow(connection, assignment.id, person.id, allowance)
            if allowance.attempts > standing.allowance.attempts:
                runs.release(connection, standing.attempts[-1].run_id)
        tell(said)
        return redirect(url_for(".student", assignment_id=assignment.id, student_id=person.id), 303)

    return form_page(page, act)


def _grant(standing: Standing, due_at: datetime | None, retake: bool) -> tuple[Allowance, Message]:
    allowance, class_due = standing.allowance, standing.assignment.due_at
    if due_at or not retake:
        if not (due_at and class_due and due_at > class_due):
            message = msg("An extension must be later than the class's deadline.")
            raise InputError("bad-deadline", message)
        allowance = allowance._replace(due_at=due_at)
    extended = standing._replace(allowance=allowance)
    if retake:
        if extended.is_closed:
            message = msg("The deadline has passed, so a retake needs a new one.")
            raise InputError("bad-deadline", message)
        return extended.afresh, msg("The retake is granted.")
    if extended.status is Status.CUT_OFF:
        return extended.afresh, msg(
            "The extension is granted. The student could already see the verdicts, so the exam "
            "starts again from its first question."
        )
    return allowance, msg("The extension is granted.")
