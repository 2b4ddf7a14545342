"""The gradebook in words, and as the rows of a spreadsheet."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from zoneinfo import ZoneInfo

from markupsafe import Markup

from trainer.lessons.assignments import Assignment, Standing, Status
from trainer.lessons.homework import Record
from trainer.lessons.lesson import score_in_tenths
from trainer.lessons.reports import HeatMap, Score
from trainer.services.teaching.homework import HomeworkBook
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
_PASSED = {True: msg("Yes"), False: msg("No")}
_WORDS = (*_ON_TIME.values(), *_LATE.values(), *_PASSED.values())


def status_name(standing: Standing) -> Message:
    return (_LATE if standing.is_late else _ON_TIME)[standing.status]


def headings_of(assigned: Collection[Assignment]) -> dict[str, str]:
    """By id. Titles that are alike get the mode and date, and a number if they are alike still."""
    titles = Counter(each.title for each in assigned)
    headings, used = {}, Counter[str]()
    for each in assigned:
        heading = render(_in_full(each), language()) if titles[each.title] > 1 else each.title
        if each.withdrawn:
            heading = render(msg("{title} (withdrawn)", title=heading), language())
        used[heading] += 1
        headings[each.id] = f"{heading} #{used[heading]}" if used[heading] > 1 else heading
    return headings


def _in_full(assignment: Assignment) -> Message:
    mode = msg("Exam") if assignment.is_exam else msg("Practice")
    if (when := assignment.due_at or assignment.assigned_at) is None:
        return Message("{title} ({mode})", {"title": assignment.title, "mode": mode})
    day = when.astimezone(visitor().zone).date()
    return Message("{title} ({mode}, {day})", {"title": assignment.title, "mode": mode, "day": day})


def heat_cells(skills: HeatMap, learner_id: str) -> Markup:
    """A student's row. A full class has ten thousand cells, but few that differ."""
    scores = (skills.cells.get((learner_id, skill.id)) for skill in skills.skills)
    return Markup("".join(map(_heat_cell, scores)))


@lru_cache(maxsize=1024)
def _heat_cell(score: Score | None) -> str:
    return (
        f'<td class="heat-{score.band}">{score.right}/{score.asked}</td>' if score else "<td></td>"
    )


def gradebook_rows(book: ClassBook, reviews: Sequence[HomeworkBook]) -> Iterator[list[object]]:
    skills = book.skills
    headings = [msg("Student")]
    for title in headings_of(book.standings).values():
        headings += [
            msg("{title}: status", title=title),
            msg("{title}: score, %", title=title),
            msg("{title}: marks", title=title),
            msg("{title}: questions", title=title),
            msg("{title}: passed", title=title),
            msg("{title}: attempts", title=title),
            msg("{title}: finished, {zone} time", title=title, zone=visitor().zone.key),
        ]
    for title in _review_headings(reviews):
        headings += [
            msg("{title}: days", title=title),
            msg("{title}: weeks met", title=title),
            msg("{title}: weeks", title=title),
            msg("{title}: dates", title=title),
        ]
    headings += [msg("{skill}: right, %", skill=skill.name) for skill in skills.skills]
    yield [render(heading, language()) for heading in headings]
    # Each is rendered once, and not in every one of up to 20,000 cells.
    words = {each.id: render(each, language()) for each in _WORDS}
    zone = visitor().zone
    for student in book.students:
        row: list[object] = [student.name]
        for standings in book.standings.values():
            row += _cells(standings[student.id], words, zone)
        for review in reviews:
            row += _review_cells(review.records[student.id])
        tallies = (skills.cells.get((student.id, skill.id)) for skill in skills.skills)
        yield row + [round(100 * tally.share, 1) if tally else "" for tally in tallies]


def _review_headings(reviews: Sequence[HomeworkBook]) -> Iterator[str]:
    used = Counter[str]()
    for homework, *_ in reviews:
        heading = render(msg("Daily review from {day}", day=homework.first_day), language())
        used[heading] += 1
        yield f"{heading} #{used[heading]}" if used[heading] > 1 else heading


def _review_cells(record: Record) -> list[object]:
    return [len(record.days), *record.weeks_met, " ".join(map(str, record.days))]


def _cells(standing: Standing, words: Mapping[str, str], zone: ZoneInfo) -> list[object]:
    status, scored = words[status_name(standing).id], standing.scored
    if scored is None:
        return [status, "", "", "", "", len(standing.attempts), ""]
    passed = words[_PASSED[scored.passed].id]
    ended = scored.finished_at
    finished = f"{ended.astimezone(zone):%Y-%m-%d %H:%M}" if ended else ""
    marks = [
        score_in_tenths(scored.marks, scored.length, scored.pass_mark),
        scored.marks,
        scored.length,
    ]
    return [status, *marks, passed, len(standing.attempts), finished]
