"""What a teacher issues: a class's code, and accounts and passwords for students."""

from collections.abc import Collection, Sequence
from itertools import count
from typing import NamedTuple

from sqlite_utils import Database

from trainer.store import classes, learners, sign_ins
from trainer.store.classes import Class, Student
from trainer.store.learners import name_key
from trainer.text import InputError, msg
from trainer.text.errors import excerpt
from trainer.web import credentials
from trainer.web.site import db, new_id, now, writing

MAX_STUDENTS = 200
MAX_AT_ONCE = 60  # each password takes a moment to hash
MAX_ISSUED = 2000


class SignIn(NamedTuple):
    listed_name: str
    name: str
    password: str


class Namesake(NamedTuple):
    """An account that the teacher has already issued under a name on the list."""

    listed_name: str
    account: Student
    class_names: list[str]  # of this teacher's classes only


def free_code(connection: Database) -> str:
    code = credentials.random_code(2)
    return free_code(connection) if classes.by_code(connection, code) else code


def check_room(group: Class, newcomers: int) -> None:
    if len(classes.students(db(), group)) + newcomers > MAX_STUDENTS:
        message = msg("A class may have at most {most} students.", most=MAX_STUDENTS)
        raise InputError("too-many", message)


def new_names(group: Class, listed: Sequence[str]) -> tuple[list[str], list[str]]:
    """The names that need an account, and those that are in the class already."""
    if not 1 <= len(listed) <= MAX_AT_ONCE:
        message = msg("Give 1 to {most} names at a time, one to a line.", most=MAX_AT_ONCE)
        raise InputError("name-count", message)
    names: dict[str, str] = {}
    for text in listed:
        try:
            name = credentials.valid_name(text)
        except InputError as error:
            message = msg("“{name}”: {reason}", name=excerpt(text), reason=error.message)
            raise InputError(error.code, message) from None
        if name_key(name) in names:
            message = msg("“{name}” is listed twice. Tell them apart with an initial.", name=name)
            raise InputError("name-twice", message)
        names[name_key(name)] = name
    students = classes.students(db(), group)
    present = {
        name_key(name) for each in students for name in (each.name, each.listed_name) if name
    }
    new = [name for key, name in names.items() if key not in present]
    check_room(group, len(new))
    return new, [name for key, name in names.items() if key in present]


def namesakes(group: Class, names: Sequence[str]) -> list[Namesake]:
    listed, found = {name_key(name): name for name in names}, []
    for account in classes.issued_outside(db(), group):
        name = listed.get(name_key(account.name)) or listed.get(name_key(account.listed_name or ""))
        if name:
            attended = classes.attended_by(db(), account.id)
            own = [each.name for each in attended if each.teacher_id == group.teacher_id]
            found.append(Namesake(name, account, own))
    return found


def _newcomers(
    group: Class, listed: Sequence[str], chosen: Collection[str]
) -> tuple[list[str], list[Student]]:
    """The names that get an account, and the chosen accounts that stand for the other names."""
    names = new_names(group, listed)[0]
    known = [each for each in namesakes(group, names) if each.account.id in chosen]
    fresh = [name for name in names if all(each.listed_name != name for each in known)]
    check_room(group, len(fresh) + len(known))
    if classes.count_issued(db(), group.teacher_id) + len(fresh) > MAX_ISSUED:
        message = msg("One teacher may create at most {most} accounts.", most=MAX_ISSUED)
        raise InputError("too-many", message)
    return fresh, [each.account for each in known]


def _new_password() -> tuple[str, str]:
    password = credentials.random_code(3).lower()
    return password, credentials.hash_password(password)


def _free_name(connection: Database, wanted: str) -> str:
    name, numbers = wanted, count(2)
    while learners.by_name(connection, name):
        suffix = f" {next(numbers)}"
        name = wanted[: credentials.MAX_NAME - len(suffix)].rstrip() + suffix
    return name


def issue(
    group: Class, listed: Sequence[str], chosen: Collection[str]
) -> tuple[list[SignIn], list[Student]]:
    """The new accounts' sign-ins, and those of the `chosen` namesakes who were enrolled."""
    passwords = {name: _new_password() for name in _newcomers(group, listed, chosen)[0]}
    issued = []
    with writing() as connection:
        # Asked again under the lock, so that a form sent twice makes no second accounts.
        fresh, known = _newcomers(group, listed, chosen)
        for account in known:
            classes.enrol(connection, group.id, account.id)
        for listed_name in filter(passwords.__contains__, fresh):
            password, password_hash = passwords[listed_name]
            student_id, name = new_id(), _free_name(connection, listed_name)
            learners.add_account(connection, student_id, name, password_hash, now())
            classes.note_issued(connection, student_id, group.teacher_id, listed_name)
            classes.enrol(connection, group.id, student_id)
            issued.append(SignIn(listed_name, name, password))
    if not issued and not known:
        raise InputError("no-names", msg("Everyone on this list is in the class already."))
    return issued, known


def reset_passwords(students: Sequence[Student]) -> list[SignIn]:
    if not students or any(student.listed_name is None for student in students):
        message = msg("You can reset the password only of an account that you created.")
        raise InputError("not-issued", message)
    passwords = {student: _new_password() for student in students}
    with writing() as connection:
        for student, (_, password_hash) in passwords.items():
            learners.set_password(connection, student.id, password_hash)
            sign_ins.forgive(connection, credentials.throttle_key(student.name))
    return [
        SignIn(student.listed_name or student.name, student.name, password)
        for student, (password, _) in passwords.items()
    ]
