import io
import json
import sys
from collections.abc import Iterator
from typing import TextIO, cast

import click

from trainer.cli.files import encoding_note, with_encoding_note
from trainer.cli.options import encoding_option, game_option, rules_option
from trainer.cli.output import BAD_INPUT, json_option, report, say, say_json
from trainer.drills.registry import drill_named
from trainer.files.decoding import detect, may_be_misread, not_valid
from trainer.stud.notation import parse_table
from trainer.stud.rules import game_named, rules_named
from trainer.text import InputError, Message, msg, render

MAX_LINE = 65_536


@click.command()
@click.argument("drill", required=False)
@click.argument("table", nargs=-1)
@game_option
@rules_option
@click.option(
    "--batch", is_flag=True, help="Read JSON lines from standard input; write JSON lines."
)
@encoding_option
@json_option
def solve(
    drill: str | None,
    table: tuple[str, ...],
    game: str | None,
    rules: str,
    batch: bool,
    encoding: str | None,
    as_json: bool,
) -> None:
    """Answer and explain a question.

    \b
    stud-trainer solve tier "(As Ah) Kd / 7c / 7d"
    """
    if batch:
        if drill:
            raise click.UsageError("--batch reads its questions from standard input.")
        sys.exit(0 if _solve_batch(encoding, game, rules) else BAD_INPUT)
    if not drill or not table:
        raise click.UsageError("Give a DRILL and a TABLE, or --batch.")
    result, sentences = _solve(drill, " ".join(table), game, rules)
    if as_json:
        say_json(result)
    else:
        for sentence in sentences:
            say(sentence)


def _solve(
    name: str, table: str, game: str | None, rules: str
) -> tuple[dict[str, object], list[Message]]:
    drill = drill_named(name.strip().lower())
    question = drill.pose(
        parse_table(table), game_named(game) if game else None, rules_named(rules)
    )
    explanation = drill.explain(question)
    sentences = explanation.sentences()
    result = {"answer": drill.answer(question), **drill.extra_output(question)}
    return {**result, "explanation": render(sentences)}, sentences


def _solve_batch(encoding: str | None, game: str | None, rules: str) -> bool:
    """True if every line of standard input was solved."""
    stdin = cast(io.BufferedReader, sys.stdin.buffer)
    try:
        # Lines are answered as they arrive, so only the first of them can tell the encoding.
        encoding = encoding or detect(stdin.peek())
        try:
            return _solve_lines(io.TextIOWrapper(stdin, encoding, errors="replace"), game, rules)
        except UnicodeError as error:  # UTF-16 with no byte-order mark, whatever `errors` says
            raise not_valid(encoding, error) from None
    except InputError as error:
        report(with_encoding_note(error, None), as_json=True)
        return False


def _solve_lines(text: TextIO, game: str | None, rules: str) -> bool:
    """Write one result for each line that is not blank. True if none was an error."""
    all_solved, misread = True, False
    for line in _lines(text):
        try:
            asked = _fields(line)
            result, _ = _solve(
                asked["drill"], asked["table"], asked.get("game", game), asked.get("rules", rules)
            )
            say_json(result)
        except InputError as error:
            report(error, as_json=True)
            all_solved = False
            misread = misread or may_be_misread(error.message, text.encoding)
    if misread:
        click.echo(render(encoding_note(text.encoding)), err=True)
    return all_solved


def _lines(text: TextIO) -> Iterator[str]:
    """The lines that are not blank, each cut to one character past the limit."""
    while line := text.readline(MAX_LINE + 1):
        rest = line
        while len(rest) > MAX_LINE and not rest.endswith("\n"):
            rest = text.readline(MAX_LINE + 1)
        if line.lstrip("\ufeff").strip():
            yield line


def _fields(line: str) -> dict[str, str]:
    if len(line) > MAX_LINE:
        message = msg("A line may be at most {limit} characters long.", limit=MAX_LINE)
        raise InputError("too-long", message)
    try:
        fields = json.loads(line.lstrip("\ufeff"))
    except (ValueError, RecursionError) as error:
        raise _bad_line(msg("The line is not JSON: {reason}.", reason=str(error))) from None
    if not isinstance(fields, dict):
        raise _bad_line(msg("Each line must be a JSON object with “drill” and “table”."))
    given = [name for name in ("game", "rules") if fields.get(name) not in (None, "")]
    for name in ("drill", "table", *given):
        if not isinstance(fields.get(name), str):
            raise _bad_line(msg("The line needs “{name}” as a string.", name=name))
    return {name: fields[name] for name in ("drill", "table", *given)}


def _bad_line(message: Message) -> InputError:
    return InputError("bad-line", message)
