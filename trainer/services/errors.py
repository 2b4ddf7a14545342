"""How a service fails, besides `InputError`."""

from typing import TypeVar

from trainer.store.database import NotSaved

__all__ = ["NotFound", "NotSaved", "SignedOut", "VisitorChanged", "found"]

T = TypeVar("T")


class NotFound(Exception):
    """It does not exist, or it is someone else's. The two look alike, so that neither leaks."""


class SignedOut(NotFound):
    """It belongs to the account that this browser was last signed in to."""


class VisitorChanged(Exception):
    """The sender has since signed in or out, or deleted their data. Nothing was changed."""


def found(value: T | None) -> T:
    if value is None:
        raise NotFound
    return value
