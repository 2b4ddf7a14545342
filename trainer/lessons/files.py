"""Lesson files: reading one with all its problems at once, and the rows that write it back."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from trainer.drills.own_key import DECISIONS
from trainer.files.cells import name_key
from trainer.files.sheets import RowError, Rows, Sheet, load, read_sheet
from trainer.lessons.from_hand import is_hand_history, lesson_from_hand
from trainer.lessons.items import (
    COLUMNS,
    KEY_COLUMNS,
    read_item,
    read_opponents,
    read_pass_mark,
    read_rules,
    read_title,
)
from trainer.lessons.lesson import Item, Kind, Lesson
from trainer.stud.conditions import TableKind
from trainer.text import InputError, Listed, Message, msg
from trainer.text.errors import excerpt
from trainer.text.message import paragraph

_SETTINGS: dict[str, tuple[str, Callable[[str], Any]]] = {
    "title": ("title", read_title),
    "rules": ("rules", read_rules),
    "opponents": ("opponents", read_opponents),
    "passmark": ("pass_mark", read_pass_mark),
}
_EVERY_COLUMN = COLUMNS + KEY_COLUMNS
_LONGEST_HEADING = 40
_IGNORED_SETTING = "format"  # which lessons that were downloaded in the past have


class Problem(NamedTuple):
    row: int | None  # None if it is about the whole file
    message: Message


class LessonReading(NamedTuple):
    """`lesson` holds the rows that had no problem; it may be stored only if none had."""

    lesson: Lesson
    problems: Sequence[Problem] = ()
    notices: Sequence[Message] = ()
    encoding: str | None = None  # a workbook or a paste has none


def read_file(
    source: bytes | str, file_name: str, encoding: str | None = None, *, audit: bool = True
) -> LessonReading:
    """Read a lesson file, or make a lesson of the questions in a hand history."""
    used = None
    try:
        content, used = load(source, encoding)
        if isinstance(content, str) and is_hand_history(content, file_name):
            reading = LessonReading(lesson_from_hand(content))
        else:
            reading = _from_sheet(read_sheet(content, _header_score, _split_score), audit)
    except InputError as error:
        row = error.row if isinstance(error, RowError) else None
        reading = LessonReading(Lesson(), [Problem(row, error.message)])
    return reading._replace(encoding=used)


def read_lesson(
    source: bytes | str, encoding: str | None = None, *, audit: bool = True
) -> LessonReading:
    """Read a file that is known to be a lesson."""
    return read_file(source, "lesson.csv", encoding, audit=audit)


def _from_sheet(sheet: Sheet, audit: bool) -> LessonReading:
    if sheet.header is None:
        message = msg(
            "There is no header row. Name the columns in a row above the lesson; they are "
            "{columns}.",
            columns=Listed(COLUMNS),
        )
        return LessonReading(Lesson(), [Problem(1, message)], sheet.notices)
    problems: list[Problem] = []
    rows = dict(_named_cells(sheet, sheet.header, problems))
    lesson = _with_items(_with_settings(rows, problems), rows, problems, audit)
    if not lesson.items and not problems:
        problems.append(Problem(sheet.header + 1, msg("There are no notes or questions.")))
    notices = [*sheet.notices, *_ignored_columns(sheet.rows[sheet.header])]
    notices += _betting_cautions(lesson)
    problems.sort(key=lambda problem: problem.row or 0)
    return LessonReading(lesson, problems, notices)


def _column(heading: str) -> str | None:
    name = name_key(heading) if len(heading) < _LONGEST_HEADING else None
    return next((column for column in _EVERY_COLUMN if column.replace("-", "") == name), None)


def _header_score(row: Sequence[str]) -> int:
    return len({_column(cell) for cell in row if cell} - {None})


def _split_score(rows: Rows) -> tuple[int]:
    return (max(map(_header_score, rows), default=0),)


def _ignored_columns(header: Sequence[str]) -> Iterator[Message]:
    ignored = [excerpt(heading) for heading in header if heading and not _column(heading)]
    if ignored:
        yield msg("These columns are no part of a lesson: {columns}.", columns=Listed(ignored))


def _betting_cautions(lesson: Lesson) -> Iterator[Message]:
    for number, item in enumerate(lesson.items, start=1):
        if caution := item.betting_caution(lesson.rules):
            yield msg("Item {number}: {caution}", number=number, caution=caution)


def _named_cells(
    sheet: Sheet, header: int, problems: list[Problem]
) -> Iterator[tuple[int, dict[str, str]]]:
    columns = [_column(heading) for heading in sheet.rows[header]]
    for column in _EVERY_COLUMN:
        if columns.count(column) > 1:
            message = msg("Two columns are called “{name}”. Rename or remove one.", name=column)
            problems.append(Problem(header + 1, message))
    named = [at for at, heading in enumerate(sheet.rows[header]) if heading]
    # An unquoted comma spills text past the last heading, or into a blank column after the note.
    spills = {at + 1 for at in named if columns[at] == "note"}.difference(named)
    for number, row in enumerate(sheet.rows[header + 1 :], start=header + 2):
        cells = {name: cell for name, cell in zip(columns, row, strict=False) if name and cell}
        if any(row[named[-1] + 1 :]) or any(row[at] for at in spills if at < len(row)):
            message = msg(
                "This row has more cells than the header. Put quotation marks around text that "
                "holds a comma or a semicolon."
            )
            problems.append(Problem(number, message))
        elif cells and row != sheet.rows[header]:  # joined files repeat the header
            yield number, cells


def _with_settings(rows: dict[int, dict[str, str]], problems: list[Problem]) -> Lesson:
    """Read the settings first, wherever they stand, since the rule set decides the answers."""
    settings: dict[str, Any] = {}
    for number, cells in rows.items():
        if setting := _SETTINGS.get(name_key(cells.get("drill", ""))):
            name, read = setting
            try:
                if "note" not in cells:
                    raise RowError(number, msg("A setting's value goes in the note column."))
                value = read(cells["note"])
                if settings.setdefault(name, value) != value:
                    raise RowError(number, msg("An earlier row gives this setting another value."))
            except InputError as error:
                problems.append(Problem(number, error.message))
    return Lesson(**settings)


def _with_items(
    lesson: Lesson, rows: dict[int, dict[str, str]], problems: list[Problem], audit: bool
) -> Lesson:
    for number, cells in rows.items():
        if name_key(cells.get("drill", "")) in (*_SETTINGS, _IGNORED_SETTING):
            continue
        try:
            item = read_item(cells, lesson.rules, audit=audit)
            longer = lesson._replace(items=(*lesson.items, item))
            longer.check_size()
            lesson = longer
        except InputError as error:
            problems.append(Problem(number, _with_way_out(error, cells)))
            if error.code == "too-large":
                break
    return lesson


def _with_way_out(error: InputError, cells: dict[str, str]) -> Message:
    is_coachs_word = error.code in ("wrong-key", "not-askable")
    if not is_coachs_word or name_key(cells.get("drill", "")) != name_key(DECISIONS):
        return error.message
    way_out = msg("To keep your own key, write it in a column “own-answer”.")
    return paragraph([error.message, way_out])


def lesson_rows(lesson: Lesson) -> list[Sequence[object]]:
    pass_mark = "1%" if lesson.pass_mark == 1 else str(lesson.pass_mark)
    settings = {"title": lesson.title, "rules": lesson.rules.id, "pass-mark": pass_mark}
    if lesson.opponents is not TableKind.STRONG:
        settings["opponents"] = lesson.opponents.value
    columns: Sequence[str] = COLUMNS
    if any(any(item[len(COLUMNS) :]) for item in lesson.items):
        columns = _EVERY_COLUMN
    items = [Item(name, note=value) for name, value in settings.items()] + list(lesson.items)
    return [columns, *(_row(item)[: len(columns)] for item in items)]


def _row(item: Item) -> list[object]:
    count = item.count if item.kind is Kind.FRESH and item.count else ""
    return list({**item._asdict(), "count": count}.values())
