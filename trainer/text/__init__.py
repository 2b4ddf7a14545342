"""Text as data: messages, errors that carry them, and rendering in a language."""

from trainer.text.errors import InputError
from trainer.text.message import Listed, Message, Percent, msg, parts_of_whole, plural
from trainer.text.rendering import render

__all__ = [
    "InputError",
    "Listed",
    "Message",
    "Percent",
    "msg",
    "parts_of_whole",
    "plural",
    "render",
]
