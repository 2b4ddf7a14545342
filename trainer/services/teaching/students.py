"""A class's students, and making their accounts from a list."""

from collections.abc import Collection, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from trainer.services import credentials, reveals
from trainer.services.context import Context, new_id
from trainer.services.teaching import gradebook, sign_in_sheets
from trainer.services.teaching.access import taught_class
from trainer.services.teaching.classes import MAX_STUDENTS, check_room
from trainer.services.visitors import Visitor
from trainer.store import classes, learners
from trainer.store.classes import Class, Student
from trainer.store.learners import name_key
from trainer.text import InputError, msg
from trainer.text.errors import excerpt

MAX_ISSUED = 2000


class Namesake(NamedTuple):
    """An account that the teacher has already issued under a name on the list."""

    listed_name: str
    account: Student
    class_names: list[str]  # of this teacher's classes only


class CheckedList(NamedTuple):
    new: list[str]
    present: list[str]  # in the class already
    namesakes: list[Namesake]


class Issued(NamedTuple):
    has_sheet: bool
    enrolled: list[Student]  # namesakes, who keep the accounts that they have


def of_class(ctx: Context, me: Visitor, class_id: str) -> list[Student]:
    return classes.students(ctx.db, taught_class(ctx, me, class_id))


def check_list(ctx: Context, me: Visitor, class_id: str, listed: Sequence[str]) -> CheckedList:
    group = taught_class(ctx, me, class_id)
    names = _by_key(listed)
    students = classes.students(ctx.db, group)
    in_class = {
        name_key(name) for each in students for name in (each.name, each.listed_name) if name
    }
    new = {key: name for key, name in names.items() if key not in in_class}
    check_room(ctx, group, len(new))
    present = [name for key, name in names.items() if key in in_class]
    return CheckedList(list(new.values()), present, _namesakes(ctx, group, new))


def count_fault(names: int) -> InputError | None:
    message = msg("A list needs 1 to {most} names.", most=MAX_STUDENTS)
    return None if 1 <= names <= MAX_STUDENTS else InputError("name-count", message)


def name_faults(listed: Mapping[int, str]) -> dict[int, InputError]:
    """Why each name that cannot have an account cannot, by its row."""
    faults, seen = {}, set()
    for row, text in listed.items():
        try:
            name = credentials.valid_name(text)
        except InputError as error:
            message = msg("“{name}”: {reason}", name=excerpt(text), reason=error.message)
            faults[row] = InputError(error.code, message)
            continue
        if name_key(name) in seen:
            message = msg("“{name}” is listed twice. Tell them apart with an initial.", name=name)
            faults[row] = InputError("name-twice", message)
        seen.add(name_key(name))
    return faults


def _by_key(listed: Sequence[str]) -> dict[str, str]:
    if fault := count_fault(len(listed)):
        raise fault
    for fault in name_faults(dict(enumerate(listed))).values():
        raise fault
    return {name_key(name): name for name in map(credentials.valid_name, listed)}


def _namesakes(ctx: Context, group: Class, names: dict[str, str]) -> list[Namesake]:
    namesakes = []
    for account in classes.issued_outside(ctx.db, group):
        name = names.get(name_key(account.name)) or names.get(name_key(account.listed_name or ""))
        if name:
            attended = classes.attended_by(ctx.db, account.id)
            own = [each.name for each in attended if each.teacher_id == group.teacher_id]
            namesakes.append(Namesake(name, account, own))
    return namesakes


def issue(
    ctx: Context,
    me: Visitor,
    class_id: str,
    listed: Sequence[str],
    same_people: Collection[str],
    token: str,
) -> Issued:
    """`same_people` are the ids of namesakes to enrol, in place of making new accounts.

    `token` names the form, and then the sheet of the new accounts' sign-ins.
    """
    with ctx.writing() as db:
        if reveals.is_used(ctx, token):
            return Issued(has_sheet=True, enrolled=[])
        names, known = _newcomers(ctx, me, class_id, listed, same_people)
        if not names and not known:
            raise InputError("no-names", msg("Everyone on this list is in the class already."))
        for account in known:
            classes.enrol(db, class_id, account.id, me.today)
            gradebook.settle_exams(ctx, class_id, account.id)
        made = {new_id(): listed_name for listed_name in names}
        for student_id, listed_name in made.items():
            password_hash = sign_in_sheets.password_hash(ctx, token, student_id)
            name = _unused_name(ctx, listed_name)
            learners.add_account(db, student_id, name, password_hash, ctx.now())
            classes.note_issued(db, student_id, me.id, listed_name)
            classes.enrol(db, class_id, student_id, me.today)
        if made:
            reveals.record(ctx, token, me.id, list(made))
    return Issued(bool(made), known)


def _newcomers(
    ctx: Context, me: Visitor, class_id: str, listed: Sequence[str], same_people: Collection[str]
) -> tuple[list[str], list[Student]]:
    """The names that get an account, and the accounts that stand for the other names."""
    checked = check_list(ctx, me, class_id, listed)
    known = [each for each in checked.namesakes if each.account.id in same_people]
    names = [name for name in checked.new if all(each.listed_name != name for each in known)]
    check_room(ctx, taught_class(ctx, me, class_id), len(names) + len(known))
    if classes.count_issued(ctx.db, me.id) + len(names) > MAX_ISSUED:
        message = msg("One teacher may create at most {most} accounts.", most=MAX_ISSUED)
        raise InputError("too-many", message)
    return names, [each.account for each in known]


def _unused_name(ctx: Context, wanted: str) -> str:
    name, numbers = wanted, count(2)
    while learners.by_name(ctx.db, name):
        suffix = f" {next(numbers)}"
        name = wanted[: credentials.MAX_NAME - len(suffix)].rstrip() + suffix
    return name
