"""Reading where students stand, and storing what has happened to their attempts.

No timer runs. A standing is brought up to date whenever it is read, and stored before anything
that it depends on is changed, so that what the clock did in between is not lost.
"""

from collections.abc import Callable, Sequence

from trainer.classroom.assignments import Allowance, Assignment
from trainer.classroom.life import Event
from trainer.classroom.standing import Standing, is_over_for_all
from trainer.services.context import Context
from trainer.store import assignments, classes, former_members, results
from trainer.store.classes import Class, Student


def roll(ctx: Context, group: Class) -> list[Student]:
    """Its students, and then those who have left some work behind."""
    return classes.students(ctx.db, group) + former_members.of_class(ctx.db, group.id)


def of_students(
    ctx: Context, assignment: Assignment, students: Sequence[Student]
) -> dict[str, Standing]:
    """By student. Someone who has left is there only if they had begun it."""
    allowed, now = assignments.allowances(ctx.db, assignment.id), ctx.now()
    is_member = {student.id: not student.has_left for student in students}
    extended = [id for id, allowance in allowed.items() if allowance.may_outlast_class]
    made = results.by_student(ctx.db, assignment.id, {*is_member, *extended})

    def standing(id: str) -> Standing:
        allowance = allowed.get(id) or Allowance()
        return Standing(assignment, allowance, made[id], now, is_member.get(id, True)).up_to_date()

    has_ended = is_over_for_all(assignment, map(standing, extended), now)
    return {
        id: standing(id).with_verdicts_out(is_over=has_ended)
        for id in is_member
        if is_member[id] or made[id]
    }


def is_over(ctx: Context, exam: Assignment) -> bool:
    """For everyone, so that its key can do no harm."""
    allowed = assignments.allowances(ctx.db, exam.id)
    extended = [
        Student(id, "", None) for id, allowance in allowed.items() if allowance.may_outlast_class
    ]
    return is_over_for_all(exam, of_students(ctx, exam, extended).values(), ctx.now())


def learner_in(ctx: Context, class_id: str, learner_id: str) -> Student:
    return Student(learner_id, "", None, not classes.is_member(ctx.db, class_id, learner_id))


def of_learner(ctx: Context, assignment: Assignment, learner_id: str) -> Standing | None:
    """None for someone who is not in the class and has no attempt in its gradebook."""
    student = learner_in(ctx, assignment.class_id, learner_id)
    return of_students(ctx, assignment, [student]).get(learner_id)


def settle(
    ctx: Context,
    assignment: Assignment,
    students: Sequence[Student],
    change: Callable[[Standing], Standing] = lambda standing: standing,
) -> dict[str, Standing]:
    """Within a transaction: store these students' standings as they are now, after `change`."""
    standings = {id: change(each) for id, each in of_students(ctx, assignment, students).items()}
    stored = results.by_student(ctx.db, assignment.id, standings)
    for id, standing in standings.items():
        for attempt, before in zip(standing.attempts, stored[id], strict=True):
            if attempt != before:
                results.save(ctx.db, attempt)
    return standings


def settle_exams(ctx: Context, class_id: str, learner_id: str, event: Event | None = None) -> None:
    """Within a transaction, as someone joins or leaves: their exams' clocks start or stop now."""
    student = learner_in(ctx, class_id, learner_id)
    for exam in (each for each in assignments.of_class(ctx.db, class_id) if each.is_exam):
        settle(ctx, exam, [student], lambda each: each.after(event) if event else each)
