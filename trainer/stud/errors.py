"""The two ways in which a hand can be wrong."""

from trainer.text import InputError


class IllegalAction(InputError):
    """The action is understood, and the rules forbid it."""


class MalformedHand(InputError):
    """The input does not describe a hand of stud."""
