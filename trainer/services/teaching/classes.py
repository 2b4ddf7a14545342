"""Making and joining classes."""

from collections.abc import Collection

from trainer.files.cells import one_line, within_length
from trainer.services import credentials
from trainer.services.context import Context
from trainer.services.teaching import consent, gradebook
from trainer.services.teaching.access import taught_class, teaches
from trainer.services.visitors import Visitor
from trainer.store import classes, learners
from trainer.store.classes import Class
from trainer.text import InputError, msg

MAX_CLASSES = 50
MAX_STUDENTS = 200
MAX_CLASS_NAME = 80

# A code read from a board may be typed on a Cyrillic keyboard.
_LOOK_ALIKES = str.maketrans("АВСЕНКМРТХУ", "ABCEHKMPTXY")


def taught(ctx: Context, me: Visitor) -> list[Class]:
    return classes.taught_by(ctx.db, me.id)


def attended(ctx: Context, me: Visitor) -> list[Class]:
    return classes.attended_by(ctx.db, me.id)


def may_teach(ctx: Context, me: Visitor, *, has_sign_ups: bool) -> bool:
    """Where nobody may sign up, a student must not be able to make accounts either."""
    return has_sign_ups or not classes.is_students_account(ctx.db, me.id)


def make_teacher(ctx: Context, name: str) -> str:
    """For whoever runs the site. Returns the account's own spelling of the name."""
    with ctx.writing() as db:
        account = learners.by_name(db, credentials.tidy_name(name))
        if account is None or account.name is None:
            raise InputError("unknown-user", msg("There is no account “{name}”.", name=name))
        classes.make_teacher(db, account.id)
    return account.name


def create(ctx: Context, me: Visitor, class_id: str, name: str) -> None:
    name = _class_name(name)
    with ctx.writing() as db:
        if classes.by_id(db, class_id):
            return
        if len(taught(ctx, me)) >= MAX_CLASSES:
            message = msg("You may teach at most {most} classes.", most=MAX_CLASSES)
            raise InputError("too-many", message)
        classes.add(db, class_id, me.id, name, _unused_code(ctx))


def rename(ctx: Context, me: Visitor, class_id: str, name: str) -> None:
    with ctx.writing() as db:
        classes.rename(db, taught_class(ctx, me, class_id).id, _class_name(name))


def change_code(ctx: Context, me: Visitor, class_id: str) -> None:
    with ctx.writing() as db:
        classes.set_code(db, taught_class(ctx, me, class_id).id, _unused_code(ctx))


def delete(ctx: Context, me: Visitor, class_id: str, confirmed: Collection[str]) -> None:
    """Each student keeps their own results."""
    with ctx.writing(erases=True) as db:
        group = taught_class(ctx, me, class_id)
        sitting = consent.sitting_in(ctx, group, classes.students(db, group))
        consent.require(confirmed, consent.Affected(closing=sitting))
        classes.delete(db, group.id)


def with_code(ctx: Context, typed: str) -> Class | None:
    letters = "".join(filter(str.isalnum, typed[:40].upper().translate(_LOOK_ALIKES)))
    return classes.by_code(ctx.db, f"{letters[:4]}-{letters[4:]}")


def join(ctx: Context, me: Visitor, group: Class) -> None:
    if teaches(me, group):
        raise InputError("own-class", msg("You teach this class, so you cannot join it."))
    with ctx.writing() as db:
        check_room(ctx, group, 1)
        classes.enrol(db, group.id, me.id, me.today)
        gradebook.settle_exams(ctx, group.id, me.id)


def check_room(ctx: Context, group: Class, newcomers: int) -> None:
    if len(classes.students(ctx.db, group)) + newcomers > MAX_STUDENTS:
        message = msg("A class may have at most {most} students.", most=MAX_STUDENTS)
        raise InputError("too-many", message)


def _class_name(typed: str) -> str:
    if not (name := within_length(one_line(typed), MAX_CLASS_NAME)):
        raise InputError("bad-name", msg("A class needs a name."))
    return name


def _unused_code(ctx: Context) -> str:
    code = credentials.random_code(2)
    return _unused_code(ctx) if classes.by_code(ctx.db, code) else code
