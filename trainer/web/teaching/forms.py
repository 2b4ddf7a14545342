"""What the teaching forms share: acting on a POST, uploads and deadlines."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from flask import current_app, request
from flask.typing import ResponseReturnValue

from trainer.lessons.sheets import MAX_BYTES
from trainer.store.database import NotSaved
from trainer.text import InputError, Message, msg
from trainer.text.errors import excerpt
from trainer.web.site import digest, new_id, now
from trainer.web.visitor import visitor

_FURTHEST_DEADLINE = timedelta(days=5 * 366)


def sent(name: str) -> str:
    return request.form.get(name, "")


def creation_id() -> str:
    """The id for what this form makes: the same if the very same form is sent again."""
    if not sent("once"):
        return new_id()
    return digest("creation", visitor().id, request.path, sorted(request.form.lists()))


def form_page(
    show: Callable[[Message | None], str], act: Callable[[], ResponseReturnValue]
) -> ResponseReturnValue:
    """Show a page or act on its form. After a failure the page shows what was typed."""
    if request.method != "POST":
        return show(None)
    try:
        return act()
    except InputError as error:
        return show(error.message), 409 if error.code == "stale" else 400
    except NotSaved as error:
        current_app.logger.error("Could not write to the database: %s", error)
        return show(msg("Nothing was saved: the database is busy or its disk is full.")), 503


def unknown_action() -> InputError:
    return InputError("bad-action", msg("The request could not be understood."))


def upload() -> tuple[bytes, str] | None:
    """The chosen file, or enough of it to see that it is too large, and its name."""
    file = request.files.get("file")
    return (file.read(MAX_BYTES + 1), file.filename) if file and file.filename else None


def read_deadline(text: str) -> datetime | None:
    """A time on the visitor's own clock, or None if it was left empty."""
    if not text.strip():
        return None
    try:
        typed = datetime.fromisoformat(text.strip())
        if ":" not in text:  # a day alone means its end
            typed = typed.replace(hour=23, minute=59)
        due = typed.replace(tzinfo=typed.tzinfo or visitor().zone).astimezone(UTC)
    except (ValueError, OverflowError):
        message = msg(
            "“{text}” is not a date and time, such as 2030-01-31 18:00.", text=excerpt(text)
        )
        raise InputError("bad-deadline", message) from None
    if not now() < due <= now() + _FURTHEST_DEADLINE:
        message = msg("A deadline must be in the future, and within five years.")
        raise InputError("bad-deadline", message)
    return due
