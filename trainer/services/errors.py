"""How a service fails, besides `InputError`."""

from typing import TypeVar

from trainer.store.database import NotSaved

__all__ = ["ExamNotClosed", "NotFound", "NotSaved", "SignedOut", "found"]

T = TypeVar("T")


class NotFound(Exception):
    """It does not exist, or it is someone else's. The two look alike, so that neither leaks."""


class SignedOut(NotFound):
    """It belongs to the account that this browser was last signed in to."""


class ExamNotClosed(NotSaved):
    """An exam is over, but that cannot be recorded yet."""


def found(value: T | None) -> T:
    if value is None:
        raise NotFound
    return value
