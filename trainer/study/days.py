"""The study day: the learner's own date, turning at 4 am."""

from datetime import date, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

DAY_TURNS_AT = timedelta(hours=4)
_WIDEST_TRAVEL = timedelta(days=2)  # time zones span 26 hours


@cache
def zone_names() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


def first_known_zone(*names: str) -> ZoneInfo:
    return ZoneInfo(next((name for name in names if name and name in zone_names()), "UTC"))


def is_misdated(day: date, today: date) -> bool:
    """Whether it is further ahead than travel explains, so that the clock was wrong then."""
    return day - today > _WIDEST_TRAVEL


def study_day(now: datetime, zone: ZoneInfo, latest: date | None = None) -> date:
    """Never before the `latest` day studied, so that flying west cannot reopen a past day."""
    # Subtracting from a zoned time moves the wall clock, so 4 am is 4 am on a clock-change day.
    today = (now.astimezone(zone) - DAY_TURNS_AT).date()
    return max(today, latest) if latest and not is_misdated(latest, today) else today
