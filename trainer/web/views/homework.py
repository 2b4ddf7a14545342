"""The review as homework, in words."""

from collections.abc import Sequence
from datetime import date

from babel.dates import get_day_names

from trainer.classroom.homework import Homework
from trainer.drills.registry import all_drills
from trainer.services.teaching.homework import HomeworkBook
from trainer.text import Listed, Message, msg
from trainer.web.language import language

WEEKS_A_PAGE = 6


def drills_of(homework: Homework) -> Listed | Message:
    titles = [drill.title for drill in all_drills() if drill.id in homework.drills]
    return msg("Every drill") if len(titles) == len(all_drills()) else Listed(titles)


def weekdays(days: Sequence[date]) -> str:
    names = get_day_names("abbreviated", locale=language())
    return ", ".join(names[day.weekday()] for day in days)


def weeks_in_pages(book: HomeworkBook, today: date) -> list[list[date]]:
    """Their Mondays, the latest first."""
    ends = [record.latest_day for record in book.records.values()]
    mondays = book.homework.mondays(max(ends, default=book.homework.last_day or today))[::-1]
    return [mondays[at : at + WEEKS_A_PAGE] for at in range(0, len(mondays), WEEKS_A_PAGE)]
