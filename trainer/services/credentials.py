"""Names, passwords and recovery codes: what is acceptable, and hashing them."""

import hashlib
import secrets
import threading
import unicodedata
from collections.abc import Iterable
from functools import cache

from werkzeug.security import check_password_hash, generate_password_hash

from trainer.text import InputError, msg
from trainer.text.characters import SHAPING, STRAY, is_showable

MAX_NAME = 40
MIN_PASSWORD = 8
MAX_PASSWORD = 200
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that can be taken for another
_GROUP = 4
_QUICK_METHOD = "pbkdf2:sha256:1"

# A hash takes 32 MB, so a class that signs in together takes turns.
_one_hash_at_a_time = threading.Lock()


def tidy_name(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", STRAY.sub("", text[: MAX_NAME * 10])).split())


def valid_name(text: str) -> str:
    name = tidy_name(text)
    if len(name) > MAX_NAME or not SHAPING.sub("", name).strip() or not all(map(is_showable, name)):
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


def hash_issued(password: str) -> str:
    """Salted but quick, and only for a long random password that the site made.

    A slow hash makes up for how few passwords people choose among. Nobody can try 2**79, and an
    issued password is not one that its owner uses elsewhere.
    """
    return generate_password_hash(password, _QUICK_METHOD)


def issued_matches(password: str, password_hash: str) -> bool:
    return _is_quick(password_hash) and check_password_hash(password_hash, password)


def _is_quick(password_hash: str) -> bool:
    return password_hash.startswith(f"{_QUICK_METHOD}$")


def code_from(numbers: Iterable[int]) -> str:
    """For each large number, a group of four characters that are easy to copy from paper."""
    base = len(_CODE_LETTERS)
    return "-".join(
        "".join(_CODE_LETTERS[number // base**place % base] for place in range(_GROUP))
        for number in numbers
    )


def random_code(groups: int) -> str:
    return code_from(secrets.randbits(96) for _ in range(groups))


def hash_code(code: str) -> str:
    # A recovery code's 96 random bits need no slow hash.
    return hashlib.sha256("".join(filter(str.isalnum, code.upper())).encode()).hexdigest()


def code_matches(code: str, code_hash: str | None) -> bool:
    return secrets.compare_digest(code_hash or "", hash_code(code))


def password_matches(password: str, password_hash: str | None) -> bool:
    """A wrong one always costs a slow hash, so that timing does not show who has an account."""
    typed = unicodedata.normalize("NFKC", password[: MAX_PASSWORD + 1])
    if password_hash and issued_matches(typed, password_hash):
        return True
    known = password_hash if password_hash and not _is_quick(password_hash) else _dummy_hash()
    with _one_hash_at_a_time:
        return check_password_hash(known, typed)


@cache
def _dummy_hash() -> str:
    return hash_password(secrets.token_hex())
