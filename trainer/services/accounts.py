"""Making, entering and looking after accounts.

`address` is the client's, for the throttle. `token` names the form, as `reveals` explains.
"""

from datetime import timedelta
from typing import NamedTuple

from trainer.services import credentials, reveals, sign_ins, upkeep, visitors
from trainer.services.context import Context, new_id
from trainer.services.errors import VisitorChanged
from trainer.services.live import guests, stages
from trainer.services.own_hands import deleting
from trainer.services.teaching import leaving
from trainer.services.visitors import Identity, Visitor
from trainer.store import learners
from trainer.store.live import quizzes
from trainer.text import InputError, msg

CODE_SHOWN_FOR = timedelta(minutes=15)
_CODE_GROUPS = 5


class SignedIn(NamedTuple):
    identity: Identity
    took_guest_answers: bool = False
    hands_left_out: int = 0  # of the guest's, for which the account had no room


class IssuedPassword(NamedTuple):
    name: str
    password: str


def sign_up(
    ctx: Context, me: Visitor, name: str, password: str, address: str | None, token: str
) -> SignedIn:
    """The guest becomes the account, and so keeps their answers."""
    visitors.act_for_anyone(ctx)
    if reveals.is_used(ctx, token):
        return sign_in(ctx, me, name, password, address)
    name, password_hash = credentials.valid_name(name), credentials.hash_password(password)
    with ctx.writing() as db:
        if learners.by_name(db, name):
            message = msg("The name “{name}” is taken. If it is yours, sign in.", name=name)
            raise InputError("name-taken", message)
        learners.ensure(db, me.learner, ctx.now())
        if not learners.name_guest(db, me.id, name):
            raise InputError("signed-up", msg("You have just signed up in another tab."))
        guests.hand_over(ctx, me.id, me.id, name)
        _set_recovery_code(ctx, me.id, token)
        version = learners.set_password(db, me.id, password_hash)
    return SignedIn(Identity(me.id, version, new_id()))


def sign_in(ctx: Context, me: Visitor, name: str, password: str, address: str | None) -> SignedIn:
    visitors.act_for_anyone(ctx)
    account = sign_ins.by_password(ctx, name, password, address)
    return _enter(ctx, me, account, account.sign_in_version)


def recover(
    ctx: Context,
    me: Visitor,
    name: str,
    code: str,
    new_password: str,
    address: str | None,
    token: str,
) -> SignedIn:
    visitors.act_for_anyone(ctx)
    if reveals.is_used(ctx, token):
        return sign_in(ctx, me, name, new_password, address)
    account = sign_ins.by_recovery_code(ctx, name, code, address)
    password_hash = credentials.hash_password(new_password)
    with ctx.writing() as db:
        _set_recovery_code(ctx, account.id, token)
        version = learners.set_password(db, account.id, password_hash)
    return _enter(ctx, me, account, version)


def _enter(ctx: Context, me: Visitor, account: learners.Learner, version: int) -> SignedIn:
    if (me.id, me.learner.sign_in_version) == (account.id, version):
        return SignedIn(me.identity)
    if me.name:
        sign_out(ctx, me)
    left_out = deleting.make_room_to_join(ctx, me.id, account.id)
    took_answers = _take_guest_answers(ctx, me, account)
    return SignedIn(Identity(account.id, version, new_id()), took_answers, left_out)


def sign_out(ctx: Context, me: Visitor) -> None:
    """Voids this device's cookie and any copy of it. Other devices stay signed in."""
    with ctx.writing() as db:
        if learners.by_id(db, me.id):
            learners.end_sign_in(db, me.id, me.device)


def _take_guest_answers(ctx: Context, me: Visitor, account: learners.Learner) -> bool:
    if me.name:
        return False
    with ctx.writing() as db:
        # Read again, since another tab may have just answered, signed up, or deleted the account.
        guest, heir = learners.by_id(db, me.id), learners.by_id(db, account.id)
        if heir is None:
            raise VisitorChanged
        visitors.retire_guest(ctx, me)
        if guest is None or guest.name:
            return False
        guests.hand_over(ctx, guest.id, heir.id, heir.name or "")
        learners.absorb_guest(db, guest, heir)
    return True


def change_password(
    ctx: Context, me: Visitor, current: str, new: str, address: str | None
) -> Identity:
    sign_ins.by_password(ctx, me.name or "", current, address)
    password_hash = credentials.hash_password(new)
    with ctx.writing() as db:
        return Identity(me.id, learners.set_password(db, me.id, password_hash), new_id())


def replace_recovery_code(
    ctx: Context, me: Visitor, password: str, address: str | None, token: str
) -> None:
    sign_ins.by_password(ctx, me.name or "", password, address)
    with ctx.writing():
        _set_recovery_code(ctx, me.id, token)


def _set_recovery_code(ctx: Context, account_id: str, token: str) -> None:
    """Within a transaction."""
    if not reveals.is_used(ctx, token):
        code = reveals.secret_for(ctx, token, account_id, _CODE_GROUPS)
        learners.set_recovery(ctx.db, account_id, credentials.hash_code(code))
        reveals.record(ctx, token, account_id, [account_id])


def new_recovery_code(ctx: Context, me: Visitor, token: str) -> str | None:
    """None once it is no longer shown, or has been replaced."""
    if not reveals.accounts_shown(ctx, me, token, CODE_SHOWN_FOR):
        return None
    code = reveals.secret_for(ctx, token, me.id, _CODE_GROUPS)
    known = learners.credentials(ctx.db, me.id).recovery_hash
    return code if credentials.code_matches(code, known) else None


def delete(ctx: Context, me: Visitor, password: str, address: str | None) -> None:
    """A guest has no password to give."""
    if me.name:
        sign_ins.by_password(ctx, me.name, password, address)
    deleting.delete_all(ctx, me.id)
    with ctx.writing(erases=True) as db:
        for quiz in quizzes.hosted_by(db, me.id):
            stages.discard(ctx, quiz)
        leaving.before_deleting(ctx, me)
        learners.delete(db, me.id)
        if not me.name:
            visitors.retire_guest(ctx, me)
    upkeep.expire_copies(ctx)


def add(ctx: Context, name: str) -> IssuedPassword:
    """For whoever runs the site, so it works where sign-ups are closed."""
    name, password = credentials.valid_name(name), credentials.random_code(3)
    password_hash = credentials.hash_password(password)
    with ctx.writing() as db:
        if learners.by_name(db, name):
            raise InputError("name-taken", msg("The name “{name}” is taken.", name=name))
        learners.add_account(db, new_id(), name, password_hash, ctx.now())
    return IssuedPassword(name, password)


def reset_password(ctx: Context, name: str) -> IssuedPassword:
    """For whoever runs the site."""
    name, password = credentials.valid_name(name), credentials.random_code(3)
    password_hash = credentials.hash_password(password)
    with ctx.writing() as db:
        account = learners.by_name(db, name)
        if account is None or account.name is None:
            raise InputError("unknown-user", msg("There is no account “{name}”.", name=name))
        replace_password(ctx, account.id, account.name, password_hash)
        learners.set_recovery(db, account.id, None)  # whoever took the account may hold the code
    return IssuedPassword(account.name, password)


def replace_password(ctx: Context, account_id: str, name: str, password_hash: str) -> None:
    """Within a transaction. The new password works at once, however many tries had failed."""
    learners.set_password(ctx.db, account_id, password_hash)
    sign_ins.forget_tries(ctx, name)
