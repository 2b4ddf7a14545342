"""Proving who one is. Tries are counted, to slow down guessing."""

from collections.abc import Iterator

from trainer.services import credentials
from trainer.services.context import Context
from trainer.store import classes, learners, sign_ins
from trainer.store.learners import Learner
from trainer.text import InputError, msg

# Each is counted apart, since the code is for someone who has just tried many passwords.
_PASSWORD, _CODE = "name", "code"


def by_password(ctx: Context, name: str, password: str, address: str | None) -> Learner:
    account = _begin_try(ctx, _PASSWORD, name, address)
    known = learners.credentials(ctx.db, account.id).password_hash if account else None
    if not credentials.password_matches(password, known) or not account:
        raise InputError("wrong-password", msg("That name and password do not match."))
    with ctx.writing():
        forget_tries(ctx, name)
    return account


def by_recovery_code(ctx: Context, name: str, code: str, address: str | None) -> Learner:
    account = _begin_try(ctx, _CODE, name, address)
    known = learners.credentials(ctx.db, account.id).recovery_hash if account else None
    if not account or not credentials.code_matches(code, known):
        raise InputError("wrong-code", msg("That name and recovery code do not match."))
    with ctx.writing():
        forget_tries(ctx, name)
    return account


def forget_tries(ctx: Context, name: str) -> None:
    """Within a transaction."""
    for proof in (_PASSWORD, _CODE):
        sign_ins.forget(ctx.db, _name_digest(ctx, proof, name))


def _name_digest(ctx: Context, proof: str, name: str) -> str:
    """Every way of typing one account's name shares a count."""
    name = credentials.tidy_name(name)
    account = _account(ctx, name)
    return ctx.digest(proof, account.id if account else learners.name_key(name))


def _begin_try(ctx: Context, proof: str, name: str, address: str | None) -> Learner | None:
    with ctx.writing() as db:
        allowed = sign_ins.begin_attempt(
            db, _name_digest(ctx, proof, name), ctx.digest("address", address), ctx.now()
        )
    if not allowed:
        message = msg("Too many tries for that name. Wait ten minutes, then try again.")
        raise InputError("throttled", message)
    return _account(ctx, credentials.tidy_name(name))


def _account(ctx: Context, name: str) -> Learner | None:
    """One that was made from a register, surname first, also answers to its name as spoken."""
    reordered = (learners.by_name(ctx.db, each) for each in _other_orders(name))
    issued = (each for each in reordered if each and classes.is_issued(ctx.db, each.id))
    return learners.by_name(ctx.db, name) or next(issued, None)


def _other_orders(name: str) -> Iterator[str]:
    """Its last words moved to the front, with and without a comma. A number stays at the end."""
    words = name[: credentials.MAX_NAME].replace(",", " ").split()
    number = [words.pop()] if words and words[-1].isdecimal() else []
    for moved in range(len(words)):
        turned = words[len(words) - moved :] + words[: len(words) - moved]
        yield " ".join(turned + number)
        for at in [moved] if moved else range(1, len(words)):
            yield f"{' '.join(turned[:at])}, {' '.join(turned[at:] + number)}"
