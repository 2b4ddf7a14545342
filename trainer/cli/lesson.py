import sys
from pathlib import Path

import click

from trainer.cli.files import encoding_note, read_up_to
from trainer.cli.options import encoding_option
from trainer.cli.output import BAD_INPUT, json_option, say, say_json
from trainer.drills.registry import drill_named
from trainer.files.cells import one_line
from trainer.files.decoding import may_be_misread
from trainer.files.sheets import MAX_BYTES, is_text
from trainer.lessons.files import LessonReading, read_file
from trainer.lessons.items import COLUMNS
from trainer.lessons.keys import written_key
from trainer.lessons.lesson import Item, Kind, parts_of
from trainer.stud.rules import Rules
from trainer.text import msg, plural, render
from trainer.text.errors import excerpt


@click.group()
def lesson() -> None:
    """Work with lesson files."""


@lesson.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@encoding_option
@json_option
def check(file: Path, encoding: str | None, as_json: bool) -> None:
    """Read a CSV, TSV, xlsx or ods lesson or a PHH hand, list its problems, and store nothing."""
    data = read_up_to(file, MAX_BYTES)
    reading = read_file(data, file.name, encoding)
    if as_json:
        say_json(_as_json(reading))
    else:
        _describe(reading)
    for notice in reading.notices:
        click.echo(render(notice), err=True)
    is_undecoded = reading.problems and not reading.encoding and is_text(data)
    misread = any(may_be_misread(each.message, reading.encoding) for each in reading.problems)
    if misread or (is_undecoded and len(data) <= MAX_BYTES):
        click.echo(render(encoding_note(reading.encoding)), err=True)
    sys.exit(BAD_INPUT if reading.problems else 0)


def _as_json(reading: LessonReading) -> dict[str, object]:
    read = reading.lesson
    return {
        "title": read.title or None,
        "rules": read.rules.id,
        "opponents": read.opponents,
        "pass_mark": read.pass_mark,
        "encoding": reading.encoding,
        "items": [_item_json(item, read.rules) for item in read.items],
        "problems": [{"row": row, "message": render(text)} for row, text in reading.problems],
    }


def _item_json(item: Item, rules: Rules) -> dict[str, object]:
    fields = {name: getattr(item, name) or None for name in COLUMNS}
    if item.kind is Kind.EXACT:
        question = item.exact(rules)
        fields["answer"] = drill_named(question.drill).answer(question)
    own_key = {
        "explanations": parts_of(item.explanations),
        "half_marks": parts_of(item.half_marks),
        "own_answer": item.own_answer,
    }
    return {
        **fields,
        "count": item.count,
        "choices": parts_of(item.choices) or None,
        **{name: value for name, value in own_key.items() if value},
    }


def _describe(reading: LessonReading) -> None:
    read = reading.lesson
    if read.title:
        say(read.title)
    if reading.encoding and not reading.problems:
        say(encoding_note(reading.encoding))
    for number, item in enumerate(read.items, start=1):
        say([f"{number:3}.", _summary(item, read.rules)])
    for row, text in reading.problems:
        located = msg("Row {row}: {problem}", row=row, problem=text) if row else text
        click.echo(render(located), err=True)
    if not reading.problems:
        say(
            plural("No problems: {count} question.", "No problems: {count} questions.", read.length)
        )


def _summary(item: Item, rules: Rules) -> object:
    if item.kind is Kind.EXACT:
        asked = f"{item.drill}: {item.table} -> {written_key(item.exact(rules))}"
        return f"{asked} (opinion)" if item.is_opinion else asked
    if item.kind is Kind.FRESH:
        fresh = plural("{count} fresh question", "{count} fresh questions", item.count)
        return [f"{item.skill or item.drill}:", fresh]
    return f"{item.kind}: {excerpt(one_line(item.note))}"
