"""Names, passwords and recovery codes: what is acceptable, and hashing them."""

import hashlib
import secrets
import threading
import unicodedata
from functools import cache

from werkzeug.security import check_password_hash, generate_password_hash

from trainer.text import InputError, msg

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


def code_matches(code: str, code_hash: str | None) -> bool:
    return secrets.compare_digest(code_hash or "", _hash_code(code))


def password_matches(password: str, password_hash: str | None) -> bool:
    """It takes as long with no hash, so that timing does not show who has an account."""
    known = password_hash or _dummy_hash()
    typed = unicodedata.normalize("NFKC", password[: MAX_PASSWORD + 1])
    with _one_hash_at_a_time:
        return check_password_hash(known, typed)


@cache
def _dummy_hash() -> str:
    return hash_password(secrets.token_hex())
