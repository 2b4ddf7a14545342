"""How a service fails, besides `InputError`."""

from typing import TypeVar

from trainer.store.database import NotSaved

__all__ = ["NotFound", "NotSaved", "found"]

T = TypeVar("T")


class NotFound(Exception):
    """It does not exist, or it is someone else's. The two look alike, so that neither leaks."""


def found(value: T | None) -> T:
    if value is None:
        raise NotFound
    return value
