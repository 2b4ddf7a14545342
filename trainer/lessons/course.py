"""The built-in course and the example file: lessons in English that the catalogs translate.

A track's chapters are the files in its folder. Each row of a chapter has an id, which never
changes. An attempt keeps the questions that it began with, and finds their present wording by those
ids.
"""

import csv
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from trainer.drills.tracks import Track
from trainer.lessons.files import read_lesson
from trainer.lessons.lesson import Item, Kind, Lesson, parts_of
from trainer.resources import DATA
from trainer.text import render
from trainer.text.catalogs import catalog

COURSE_FOLDER = DATA / "course"
EXAMPLE_FILE = DATA / "example-lesson.csv"
_TESTS = ("checkpoint", "dealers-test")
_LEAST_TESTED = 5


@cache
def _built_in(path: Path) -> Lesson:
    # A test audits these. Doing so here would make the home page work out equities.
    reading = read_lesson(path.read_bytes(), "UTF-8", audit=False)
    for problem in reading.problems:
        raise ValueError(f"{path.name}, row {problem.row}: {render(problem.message)}")
    return reading.lesson


@cache
def _files() -> dict[str, Path]:
    return {name: path for track in Track for name, path in _files_of(track).items()}


@cache
def _files_of(track: Track) -> dict[str, Path]:
    """In order, by name: the file's, without its number, so that chapters can be renumbered."""
    paths = sorted((COURSE_FOLDER / track.value).glob("*.csv"))
    return {path.stem.partition("-")[2]: path for path in paths}


def chapters(track: Track | None = None) -> dict[str, Lesson]:
    """Those of one track, or of all."""
    files = _files_of(track) if track else _files()
    return {name: _built_in(path) for name, path in files.items()}


@cache
def rows_by_id(name: str) -> dict[int, Item]:
    with _files()[name].open(encoding="utf-8", newline="") as file:
        ids = [int(row["id"]) for row in csv.DictReader(file) if row["id"]]
    return dict(zip(ids, chapters()[name].items, strict=True))


@cache
def rows_to_test_out(name: str) -> dict[int, Item]:
    """The last question on each of a chapter's ideas, and enough others for a fair test.

    There are none for a chapter that asks no questions, or that is a test already.
    """
    rows = rows_by_id(name)
    following = [*chapters()[name].items[1:], Item()]
    asking = [id for id, item in rows.items() if item.count]
    closing = [
        id for id, after in zip(rows, following, strict=True) if id in asking and not after.count
    ]
    if name in _TESTS:
        return {}
    others = [id for id in reversed(asking) if id not in closing]
    chosen = (closing + others)[: max(_LEAST_TESTED, len(closing))]
    if len(chosen) < _LEAST_TESTED:
        return {id: rows[id] for id in asking}
    return {id: rows[id]._replace(count=1) for id in asking if id in chosen}


def as_worded_now(begun: Lesson, name: str, row_ids: Sequence[int]) -> Lesson:
    """A copy of a chapter, with the corrections that have been made to its text since."""
    if name not in _files():
        return begun
    rows = rows_by_id(name)
    items = (
        _reworded(old, rows.get(id, old)) for id, old in zip(row_ids, begun.items, strict=True)
    )
    return begun._replace(title=chapters()[name].title, items=tuple(items))


def _reworded(old: Item, new: Item) -> Item:
    if old.kind is new.kind is Kind.NOTE:
        return new
    # A note that was written for another table would be false of this one.
    is_same_question = new._replace(note=old.note, count=old.count) == old
    return old._replace(note=new.note) if is_same_question else old


def example_lesson() -> Lesson:
    return _built_in(EXAMPLE_FILE)


def translated(lesson: Lesson, language: str) -> Lesson:
    def say(text: str) -> str:
        return text and catalog(language).gettext(text)

    def say_each(cell: str) -> str:
        return "|".join(map(say, parts_of(cell)))

    items = tuple(
        item._replace(
            note=say(item.note),
            answer=say(item.answer),
            choices=say_each(item.choices),
            explanations=say_each(item.explanations),
            half_marks=item.half_marks if item.own_answer else say_each(item.half_marks),
        )
        for item in lesson.items
    )
    return lesson._replace(title=say(lesson.title), items=items)


def translatable_texts() -> Iterator[str]:
    """Every text that `translated` looks up, for the catalogs."""
    for lesson in (*chapters().values(), example_lesson()):
        yield lesson.title
        for item in lesson.items:
            yield from filter(
                None, [item.note, *parts_of(item.choices), *parts_of(item.explanations)]
            )
