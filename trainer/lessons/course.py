"""The built-in course and the example file: lessons in English that the catalogs translate."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from trainer.lessons.files import read_lesson
from trainer.lessons.lesson import Lesson
from trainer.resources import DATA
from trainer.text import render
from trainer.text.catalogs import catalog

COURSE_FOLDER = DATA / "course"
EXAMPLE_FILE = DATA / "example-lesson.csv"


@cache
def _built_in(path: Path) -> Lesson:
    # A test audits these. Doing so here would make the home page work out equities.
    reading = read_lesson(path.read_bytes(), "UTF-8", audit=False)
    for problem in reading.problems:
        raise ValueError(f"{path.name}, row {problem.row}: {render(problem.message)}")
    return reading.lesson


@cache
def chapters() -> dict[str, Lesson]:
    """In order, by id: the file's name without its number, so that chapters can be renumbered."""
    paths = sorted(COURSE_FOLDER.glob("*.csv"))
    return {path.stem.partition("-")[2]: _built_in(path) for path in paths}


def example_lesson() -> Lesson:
    return _built_in(EXAMPLE_FILE)


def translated(lesson: Lesson, language: str) -> Lesson:
    def say(text: str) -> str:
        return text and catalog(language).gettext(text)

    items = tuple(
        item._replace(
            note=say(item.note),
            answer=say(item.answer),
            choices="|".join(map(say, item.choices.split("|"))),
        )
        for item in lesson.items
    )
    return lesson._replace(title=say(lesson.title), items=items)


def translatable_texts() -> Iterator[str]:
    """Every text that `translated` looks up, for the catalogs."""
    for lesson in (*chapters().values(), example_lesson()):
        yield lesson.title
        for item in lesson.items:
            yield from filter(None, [item.note, *item.choices.split("|")])
