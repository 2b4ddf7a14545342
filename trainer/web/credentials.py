"""Names, passwords and recovery codes: what is acceptable, hashing, and throttled checking."""

import hashlib
import secrets
import threading
import unicodedata
from functools import cache

from flask import request
from werkzeug.security import check_password_hash, generate_password_hash

from trainer.store import learners, sign_ins
from trainer.store.learners import Learner
from trainer.text import InputError, msg
from trainer.web.site import db, digest, now, writing

MAX_NAME = 40
MIN_PASSWORD = 8
MAX_PASSWORD = 200
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that can be taken for another

# A hash takes 32 MB, so a class that signs in together takes turns.
_one_hash_at_a_time = threading.Lock()


def tidy_name(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text[: MAX_NAME * 10]).split())


def valid_name(text: str) -> str:
    name = tidy_name(text)
    if not 1 <= len(name) <= MAX_NAME or not name.isprintable():
        message = msg("A name needs 1 to {most} visible characters.", most=MAX_NAME)
        raise InputError("bad-name", message)
    return name


def hash_password(password: str) -> str:
    if not MIN_PASSWORD <= len(password) <= MAX_PASSWORD:
        message = msg(
            "A password needs {least} to {most} characters.", least=MIN_PASSWORD, most=MAX_PASSWORD
        )
        raise InputError("bad-password", message)
    with _one_hash_at_a_time:
        return generate_password_hash(unicodedata.normalize("NFKC", password))


def random_code(groups: int) -> str:
    """Groups of four characters that are easy to copy from paper."""
    return "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(4)) for _ in range(groups))


def new_recovery_code() -> tuple[str, str]:
    """A code to show once, and its hash to keep."""
    code = random_code(5)
    return code, _hash_code(code)


def _hash_code(code: str) -> str:
    # Nearly 100 random bits need no slow hash.
    return hashlib.sha256("".join(filter(str.isalnum, code.upper())).encode()).hexdigest()


@cache
def _nobodys_hash() -> str:
    return hash_password(secrets.token_hex())


def by_password(name: str, password: str) -> Learner:
    account = _begin_attempt(name)
    # An unknown name costs the same time as a known one.
    known = learners.credentials(db(), account.id).password_hash if account else _nobodys_hash()
    typed = unicodedata.normalize("NFKC", password[: MAX_PASSWORD + 1])
    with _one_hash_at_a_time:
        matches = check_password_hash(known, typed)
    if not account or not matches:
        raise InputError("wrong-password", msg("That name and password do not match."))
    _forgive(name)
    return account


def by_recovery_code(name: str, code: str) -> Learner:
    account = _begin_attempt(name)
    known = learners.credentials(db(), account.id).recovery_hash if account else None
    if not account or not secrets.compare_digest(known or "", _hash_code(code)):
        raise InputError("wrong-code", msg("That name and recovery code do not match."))
    _forgive(name)
    return account


def throttle_key(name: str) -> str:
    return digest("name", learners.name_key(tidy_name(name)))


def _begin_attempt(name: str) -> Learner | None:
    address = digest("address", request.remote_addr)
    with writing() as connection:
        allowed = sign_ins.begin_attempt(connection, throttle_key(name), address, now())
    if not allowed:
        message = msg("Too many tries for that name. Wait ten minutes, then try again.")
        raise InputError("throttled", message)
    return learners.by_name(db(), tidy_name(name))


def _forgive(name: str) -> None:
    with writing() as connection:
        sign_ins.forgive(connection, throttle_key(name))
