"""`stud-trainer roster check`: the names that a class list would give."""

import sys
from pathlib import Path

import click

from trainer.classroom.rosters.grid import column_letter
from trainer.classroom.rosters.roster import Roster, read_roster
from trainer.cli.files import encoding_note, read_up_to, with_encoding_note
from trainer.cli.options import encoding_option
from trainer.cli.output import BAD_INPUT, json_option, say, say_json
from trainer.files.sheets import MAX_BYTES, RowError, load
from trainer.services.teaching.students import count_fault, name_faults
from trainer.text import InputError, Message, msg, plural, render
from trainer.text.errors import excerpt

Problems = list[tuple[int | None, Message]]


@click.group()
def roster() -> None:
    """Work with lists of students."""


@roster.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@encoding_option
@json_option
def check(file: Path, encoding: str | None, as_json: bool) -> None:
    """Read a CSV, xlsx, ods or text list, print its names and doubts, and store nothing."""
    data, used = read_up_to(file, MAX_BYTES), None
    names: list[str] = []
    doubts: Problems = []
    try:
        content, used = load(data, encoding)
        read = read_roster(content)
        names, doubts, faults = read.names, _doubts(read), _faults(read)
    except InputError as error:
        row = error.row if isinstance(error, RowError) else None
        faults = [(row, with_encoding_note(error, used).message)]
    problems = sorted(doubts + faults, key=lambda problem: problem[0] or 0)
    if as_json:
        listed = [{"row": row, "message": render(text)} for row, text in problems]
        say_json({"names": names, "problems": listed, "encoding": used})
    else:
        _describe(names, problems, used)
    sys.exit(BAD_INPUT if faults else 0)


def _doubts(read: Roster) -> Problems:
    doubts: Problems = [(None, doubt) for doubt in read.grid.doubts]
    for at, doubt in sorted(read.column_doubts.items()):
        text = msg("Column {column}: {problem}", column=column_letter(at), problem=doubt)
        doubts.append((None if read.header is None else read.header + 1, text))
    for row, (name, _, in_doubt) in read.entries.items():
        if in_doubt:
            quoted = msg("“{name}”: {reason}", name=excerpt(name), reason=in_doubt)
            doubts.append((row + 1, quoted if name else in_doubt))
    return doubts


def _faults(read: Roster) -> Problems:
    faults: Problems = [(row + 1, error.message) for row, error in name_faults(read.ticked).items()]
    if error := count_fault(len(read.names)):
        faults.append((None, error.message))
    return faults


def _describe(names: list[str], problems: Problems, encoding: str | None) -> None:
    for number, name in enumerate(names, start=1):
        click.echo(f"{number:3}. {excerpt(name)}")
    if encoding and not "".join(names).isascii():
        say(encoding_note(encoding))
    for row, text in problems:
        located = msg("Row {row}: {problem}", row=row, problem=text) if row else text
        click.echo(render(located), err=True)
    if not problems:
        say(plural("No problems: {count} name.", "No problems: {count} names.", len(names)))
