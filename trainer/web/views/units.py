"""What the forms that assign lessons offer, and fill in."""

from collections.abc import Sequence

from trainer.classroom.deadlines import week_after
from trainer.drills.tracks import Track
from trainer.lessons.course import chapters
from trainer.services.teaching.planning import CHAPTER, Row
from trainer.store.lessons import Listing
from trainer.text import Message, msg

Choices = list[tuple[str, Message | str]]  # each one's value and title


def chapter_choices(prefix: str = "") -> list[tuple[Message, Choices]]:
    """Return the chapters that have questions, by track."""

    def of(track: Track) -> Choices:
        asking = {name: each for name, each in chapters(track).items() if each.length}
        return [(prefix + name, Message(each.title, {})) for name, each in asking.items()]

    return [(track.label, choices) for track in Track if (choices := of(track))]


def lesson_choices(own: Sequence[Listing]) -> list[tuple[Message, Choices]]:
    mine: Choices = [(each.id, each.title) for each in own if each.length]
    return ([(msg("Your lessons"), mine)] if mine else []) + chapter_choices(CHAPTER)


def weekly(rows: Sequence[Row]) -> list[Row]:
    """Give each chosen row the dates that it lacks, a week after those of the one above."""
    filled, above = [], Row()
    for row in rows:
        if row.lesson:
            opens, due = row.opens or week_after(above.opens), row.due or week_after(above.due)
            above = row._replace(opens=opens, due=due)
        filled.append(above if row.lesson else row)
    return filled
