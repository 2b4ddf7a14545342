"""Making, entering and looking after accounts. `address` is the client's, for the throttle."""

from typing import NamedTuple

from trainer.services import credentials, sign_ins
from trainer.services.context import Context, new_id
from trainer.services.visitors import Identity, Visitor
from trainer.store import learners
from trainer.text import InputError, msg


class SignedIn(NamedTuple):
    identity: Identity
    took_guest_answers: bool = False
    recovery_code: str | None = None  # a new one, to show once


class IssuedPassword(NamedTuple):
    name: str
    password: str


def sign_up(ctx: Context, me: Visitor, name: str, password: str) -> SignedIn:
    """The guest becomes the account, and so keeps their answers."""
    name, password_hash = credentials.valid_name(name), credentials.hash_password(password)
    code, code_hash = credentials.new_recovery_code()
    with ctx.writing() as db:
        if learners.by_name(db, name):
            message = msg("The name “{name}” is taken. If it is yours, sign in.", name=name)
            raise InputError("name-taken", message)
        learners.ensure(db, me.learner, ctx.now())
        if not learners.name_guest(db, me.id, name):
            raise InputError("signed-up", msg("You have just signed up in another tab."))
        learners.set_recovery(db, me.id, code_hash)
        version = learners.set_password(db, me.id, password_hash)
    return SignedIn(Identity(me.id, version), recovery_code=code)


def sign_in(ctx: Context, me: Visitor, name: str, password: str, address: str | None) -> SignedIn:
    account = sign_ins.by_password(ctx, name, password, address)
    identity = Identity(account.id, account.sign_in_version)
    return SignedIn(identity, _take_guest_answers(ctx, me, account))


def recover(
    ctx: Context, me: Visitor, name: str, code: str, new_password: str, address: str | None
) -> SignedIn:
    account = sign_ins.by_recovery_code(ctx, name, code, address)
    password_hash = credentials.hash_password(new_password)
    new_code, code_hash = credentials.new_recovery_code()
    with ctx.writing() as db:
        learners.set_recovery(db, account.id, code_hash)
        version = learners.set_password(db, account.id, password_hash)
    return SignedIn(Identity(account.id, version), _take_guest_answers(ctx, me, account), new_code)


def _take_guest_answers(ctx: Context, me: Visitor, account: learners.Learner) -> bool:
    if not me.stored or me.name:
        return False
    with ctx.writing() as db:
        learners.absorb_guest(db, me.learner, account)
    return True


def change_password(
    ctx: Context, me: Visitor, current: str, new: str, address: str | None
) -> Identity:
    sign_ins.by_password(ctx, me.name or "", current, address)
    password_hash = credentials.hash_password(new)
    with ctx.writing() as db:
        return Identity(me.id, learners.set_password(db, me.id, password_hash))


def replace_recovery_code(ctx: Context, me: Visitor, password: str, address: str | None) -> str:
    sign_ins.by_password(ctx, me.name or "", password, address)
    code, code_hash = credentials.new_recovery_code()
    with ctx.writing() as db:
        learners.set_recovery(db, me.id, code_hash)
    return code


def delete(ctx: Context, me: Visitor, password: str, address: str | None) -> None:
    """A guest has no password to give."""
    if me.name:
        sign_ins.by_password(ctx, me.name, password, address)
    with ctx.writing() as db:
        learners.delete(db, me.id)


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
