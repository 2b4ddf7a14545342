"""The gradebook in words, and as the rows of a spreadsheet."""

from collections.abc import Iterator

from trainer.lessons.assignments import Standing, Status
from trainer.services.teaching.standings import ClassBook
from trainer.text import Message, msg, render
from trainer.web.language import language
from trainer.web.visitor import visitor

_ON_TIME = {
    Status.NOT_STARTED: msg("Not started"),
    Status.UNDER_WAY: msg("Under way"),
    Status.FINISHED: msg("Finished"),
    Status.CUT_OFF: msg("Closed unfinished"),
}
_LATE = {
    Status.NOT_STARTED: msg("Late, not started"),
    Status.UNDER_WAY: msg("Late, under way"),
    Status.FINISHED: msg("Finished late"),
    Status.CUT_OFF: msg("Late, closed unfinished"),
}


def status_name(standing: Standing) -> Message:
    return (_LATE if standing.is_late else _ON_TIME)[standing.status]


def gradebook_rows(book: ClassBook) -> Iterator[list[object]]:
    skills = book.skills
    headings = [msg("Student")]
    for assignment in book.standings:
        title = assignment.title
        headings += [
            msg("{title}: status", title=title),
            msg("{title}: score, %", title=title),
            msg("{title}: marks", title=title),
            msg("{title}: questions", title=title),
            msg("{title}: passed", title=title),
            msg("{title}: attempts", title=title),
            msg("{title}: finished, {zone} time", title=title, zone=visitor().zone.key),
        ]
    headings += [msg("{skill}: right, %", skill=skill.name) for skill in skills.skills]
    yield [render(heading, language()) for heading in headings]
    for student in book.students:
        row: list[object] = [student.name]
        for standings in book.standings.values():
            row += _cells(standings[student.id])
        tallies = (skills.cells.get((student.id, skill.id)) for skill in skills.skills)
        yield row + [round(100 * tally.share, 1) if tally else "" for tally in tallies]


def _cells(standing: Standing) -> list[object]:
    status, scored = render(status_name(standing), language()), standing.scored
    if scored is None:
        return [status, "", "", "", "", len(standing.attempts), ""]
    passed = render(msg("Yes") if scored.passed else msg("No"), language())
    ended = scored.finished_at
    finished = f"{ended.astimezone(visitor().zone):%Y-%m-%d %H:%M}" if ended else ""
    marks = [round(100 * scored.share, 1), scored.marks, scored.length]
    return [status, *marks, passed, len(standing.attempts), finished]
