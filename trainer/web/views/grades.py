"""The gradebook in words, and as the rows of a spreadsheet."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

from markupsafe import Markup

from trainer.classroom.assignments import AssignedAttempt, Assignment
from trainer.classroom.homework import DaysDone
from trainer.classroom.reports import HeatMap, Score
from trainer.classroom.standing import Standing, Status
from trainer.drills.base import Skill
from trainer.lessons.lesson import score_in_tenths
from trainer.services.teaching.homework import HomeworkBook
from trainer.services.teaching.standings import ClassBook
from trainer.store.classes import Student
from trainer.text import Message, msg, render
from trainer.web.language import language
from trainer.web.visitor import visitor

_ON_TIME = {
    Status.NOT_STARTED: msg("Not started"),
    Status.UNDER_WAY: msg("Under way"),
    Status.HANDED_IN: msg("Handed in"),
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
_VERDICTS = {True: msg("Passed"), False: msg("Not passed")}
_WORDS = (*_ON_TIME.values(), *_LATE.values(), *_PASSED.values(), *_VERDICTS.values())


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


def heat_cells(heat: HeatMap, skills: Sequence[Skill], learner_id: str) -> Markup:
    """A student's row. A full class has ten thousand cells, but few that differ."""
    scores = (heat.cells.get((learner_id, skill.id)) for skill in skills)
    return Markup("".join(map(_heat_cell, scores)))


@lru_cache(maxsize=1024)
def _heat_cell(score: Score | None) -> str:
    return (
        f'<td class="heat-{score.band}">{score.right}/{score.asked}</td>' if score else "<td></td>"
    )


class _Block(NamedTuple):
    """An assignment's columns. The last few are there only if some student needs them."""

    title: str
    standings: Mapping[str, Standing]
    has_on_time: bool
    has_others: bool

    @classmethod
    def of(cls, title: str, standings: Mapping[str, Standing]) -> "_Block":
        several = [each for each in standings.values() if each.results[1:]]
        is_outscored = any(each.is_late and each.best_on_time for each in several)
        return cls(title, standings, is_outscored, bool(several))

    def headings(self, zone: ZoneInfo) -> Iterator[Message]:
        title = self.title
        yield msg("{title}: status", title=title)
        yield msg("{title}: score, %", title=title)
        yield msg("{title}: marks", title=title)
        yield msg("{title}: questions", title=title)
        yield msg("{title}: passed", title=title)
        yield msg("{title}: attempts", title=title)
        yield msg("{title}: finished, {zone} time", title=title, zone=zone.key)
        if self.has_on_time:
            yield msg("{title}: best score on time, %", title=title)
            yield msg("{title}: passed on time", title=title)
        if self.has_others:
            yield msg("{title}: other results", title=title)

    def cells(self, student_id: str, words: Mapping[str, str], zone: ZoneInfo) -> list[object]:
        if (standing := self.standings.get(student_id)) is None:
            return [""] * len(list(self.headings(zone)))
        status, made = words[status_name(standing).id], len(standing.attempts)
        cells: list[object] = [status, "", "", "", "", made, ""]
        if best := standing.scored:
            cells[1:5] = _tenths(best), best.marks, best.length, words[_PASSED[best.passed].id]
            cells[6] = _finished(best, zone)
        if self.has_on_time:
            on_time = standing.best_on_time
            cells += [_tenths(on_time), words[_PASSED[on_time.passed].id]] if on_time else ["", ""]
        if self.has_others:
            others = (each for each in standing.results if each != best)
            cells.append("; ".join(_in_words(standing, each, words, zone) for each in others))
        return cells


def _tenths(result: AssignedAttempt) -> float:
    return score_in_tenths(result.marks, result.length, result.pass_mark)


def _finished(result: AssignedAttempt, zone: ZoneInfo) -> str:
    return f"{result.finished_at.astimezone(zone):%Y-%m-%d %H:%M}" if result.finished_at else ""


def _in_words(
    standing: Standing, result: AssignedAttempt, words: Mapping[str, str], zone: ZoneInfo
) -> str:
    is_late = result.finished_at and standing.was_late(result)
    status = (_LATE if is_late else _ON_TIME)[
        Status.FINISHED if result.finished_at else Status.CUT_OFF
    ]
    ended = f"{words[status.id]} {_finished(result, zone)}".strip()
    return f"{_tenths(result):g}% ({words[_VERDICTS[result.passed].id]}, {ended})"


def left_note(student: Student) -> Message:
    return msg("Left on {day}", day=student.left_on) if student.left_on else msg("Left the class")


def gradebook_rows(book: ClassBook, reviews: Sequence[HomeworkBook]) -> Iterator[list[object]]:
    skills, zone, titles = book.skills, visitor().zone, headings_of(book.standings)
    blocks = [_Block.of(titles[each.id], column) for each, column in book.standings.items()]
    has_leavers = any(student.has_left for student in book.students)
    headings = [msg("Student"), *(each for block in blocks for each in block.headings(zone))]
    for title in _review_headings(reviews):
        headings += [
            msg("{title}: days", title=title),
            msg("{title}: weeks met", title=title),
            msg("{title}: weeks", title=title),
            msg("{title}: dates", title=title),
        ]
    headings += [msg("{skill}: right, %", skill=skill.name) for skill in skills.skills]
    headings += [msg("Left the class")] if has_leavers else []
    yield [render(heading, language()) for heading in headings]
    # Each is rendered once, and not in every one of up to 20,000 cells.
    words = {each.id: render(each, language()) for each in _WORDS}
    for student in book.students:
        row: list[object] = [student.name]
        for block in blocks:
            row += block.cells(student.id, words, zone)
        for review in reviews:
            row += _review_cells(review.records.get(student.id))
        tallies = (skills.cells.get((student.id, skill.id)) for skill in skills.skills)
        row += [round(100 * tally.share, 1) if tally else "" for tally in tallies]
        if has_leavers:
            row.append(render(left_note(student), language()) if student.has_left else "")
        yield row


def _review_headings(reviews: Sequence[HomeworkBook]) -> Iterator[str]:
    used = Counter[str]()
    for homework, *_ in reviews:
        heading = render(msg("Daily review from {day}", day=homework.first_day), language())
        used[heading] += 1
        yield f"{heading} #{used[heading]}" if used[heading] > 1 else heading


def _review_cells(record: DaysDone | None) -> list[object]:
    if record is None:
        return [""] * 4
    return [len(record.days), *record.weeks_met, " ".join(map(str, record.days))]
