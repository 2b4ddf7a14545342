"""Reading a deadline as a teacher types it."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from trainer.text import InputError, msg
from trainer.text.errors import excerpt

_FURTHEST = timedelta(days=5 * 366)


def read_deadline(text: str, zone: ZoneInfo, now: datetime) -> datetime | None:
    """Read a deadline as it was typed, or return None if it was left empty."""
    if not text.strip():
        return None
    try:
        typed = datetime.fromisoformat(text.strip())
        if ":" not in text:  # a day alone means its end
            typed = typed.replace(hour=23, minute=59)
        due = typed.replace(tzinfo=typed.tzinfo or zone).astimezone(UTC)
    except (ValueError, OverflowError):
        message = msg(
            "“{text}” is not a date and time, such as 2030-01-31 18:00.", text=excerpt(text)
        )
        raise InputError("bad-deadline", message) from None
    if not now < due <= now + _FURTHEST:
        message = msg("A deadline must be in the future, and within five years.")
        raise InputError("bad-deadline", message)
    return due
