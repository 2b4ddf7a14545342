"""Reading an assignment's dates and time limit as a teacher types them."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from trainer.text import InputError, msg
from trainer.text.errors import excerpt

MAX_MINUTES = 600
_FURTHEST = timedelta(days=5 * 366)


def read_deadline(text: str, zone: ZoneInfo, now: datetime) -> datetime | None:
    """Return None if it was left empty. A day alone means its end."""
    due = _moment(text, zone, time(23, 59), "bad-deadline")
    if due and not now < due <= now + _FURTHEST:
        message = msg("A deadline must be in the future, and within five years.")
        raise InputError("bad-deadline", message)
    return due


def read_opening(text: str, zone: ZoneInfo, now: datetime) -> datetime | None:
    """Return None if it was left empty. A day alone means its start.

    An earlier day is refused, since a slip in the month or year would open an exam at once.
    """
    opens = _moment(text, zone, time(), "bad-opening")
    today = datetime.combine(now.astimezone(zone), time(), zone)
    if opens and not today <= opens <= now + _FURTHEST:
        message = msg("An opening date must be today or later, and within five years.")
        raise InputError("bad-opening", message)
    return opens


def check_order(opens_at: datetime | None, due_at: datetime | None) -> None:
    if opens_at and due_at and due_at <= opens_at:
        raise InputError("bad-deadline", msg("The deadline must come after the opening date."))


def read_minutes(text: str, *, is_exam: bool) -> int | None:
    """Return None if it was left empty."""
    if not (typed := text.strip()):
        return None
    if not is_exam:
        raise InputError("bad-minutes", msg("Only an exam can have a time limit."))
    if not (typed.isdecimal() and len(typed) < 9 and 1 <= int(typed) <= MAX_MINUTES):
        message = msg("Give a whole number of minutes, from 1 to {most}.", most=MAX_MINUTES)
        raise InputError("bad-minutes", message)
    return int(typed)


def week_after(text: str) -> str:
    """Return the same time on the wall a week later, as typed. It is empty if `text` is no date."""
    try:
        later = datetime.fromisoformat(text.strip()) + timedelta(weeks=1)
    except (ValueError, OverflowError):
        return ""
    return later.isoformat(timespec="minutes") if ":" in text else str(later.date())


def _moment(text: str, zone: ZoneInfo, usual_time: time, code: str) -> datetime | None:
    if not text.strip():
        return None
    try:
        typed = datetime.fromisoformat(text.strip())
        if ":" not in text:
            typed = datetime.combine(typed, usual_time)
        return typed.replace(tzinfo=typed.tzinfo or zone).astimezone(UTC)
    except (ValueError, OverflowError):
        message = msg(
            "“{text}” is not a date and time, such as 2030-01-31 18:00.", text=excerpt(text)
        )
        raise InputError(code, message) from None
