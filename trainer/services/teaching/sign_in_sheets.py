"""The passwords that a teacher hands out. `token` names the form that asked for them."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from trainer.services import credentials, reveals
from trainer.services.accounts import replace_password
from trainer.services.context import Context
from trainer.services.teaching.access import student_of, taught_class
from trainer.services.visitors import Visitor
from trainer.store import classes, learners
from trainer.store.classes import Student
from trainer.text import InputError, msg

SHOWN_FOR = timedelta(hours=1)
_PASSWORD_GROUPS = 4  # 79 bits, which is what lets `credentials.hash_issued` be quick


class SignIn(NamedTuple):
    listed_name: str
    name: str
    password: str


class SignInSheet(NamedTuple):
    sign_ins: list[SignIn]
    changed: list[str]  # the names of those whose password has been changed since


def _password(ctx: Context, token: str, student_id: str) -> str:
    return reveals.secret_for(ctx, token, student_id, _PASSWORD_GROUPS).lower()


def password_hash(ctx: Context, token: str, student_id: str) -> str:
    return credentials.hash_issued(_password(ctx, token, student_id))


def sheet(ctx: Context, me: Visitor, class_id: str, token: str) -> SignInSheet:
    """Empty once it is no longer shown."""
    in_class = {each.id: each for each in classes.students(ctx.db, taught_class(ctx, me, class_id))}
    shown = SignInSheet([], [])
    for student in filter(
        None, map(in_class.get, reveals.accounts_shown(ctx, me, token, SHOWN_FOR))
    ):
        name, password = student.name, _password(ctx, token, student.id)
        known = learners.credentials(ctx.db, student.id).password_hash
        if credentials.issued_matches(password, known):
            shown.sign_ins.append(SignIn(student.listed_name or name, name, password))
        else:
            shown.changed.append(name)
    return shown


def reset_one(ctx: Context, me: Visitor, class_id: str, token: str, student_id: str) -> None:
    with ctx.writing():
        _reset(ctx, me, token, [student_of(ctx, taught_class(ctx, me, class_id), student_id)])


def reset_all(ctx: Context, me: Visitor, class_id: str, token: str) -> None:
    with ctx.writing() as db:
        students = classes.students(db, taught_class(ctx, me, class_id))
        _reset(ctx, me, token, [each for each in students if each.listed_name])


def _reset(ctx: Context, me: Visitor, token: str, students: Sequence[Student]) -> None:
    if reveals.is_used(ctx, token):
        return
    if not students or any(student.listed_name is None for student in students):
        message = msg("You can reset the password only of an account that you created.")
        raise InputError("not-issued", message)
    for student in students:
        replace_password(ctx, student.id, student.name, password_hash(ctx, token, student.id))
    reveals.record(ctx, token, me.id, [student.id for student in students])
