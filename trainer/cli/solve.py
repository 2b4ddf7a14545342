import codecs
import io
import json
import sys
from collections.abc import Iterator
from typing import BinaryIO

import click

from trainer.cli.options import game_option, rules_option
from trainer.cli.output import BAD_INPUT, json_option, report, say, say_json
from trainer.drills.registry import drill_named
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
@json_option
def solve(
    drill: str | None,
    table: tuple[str, ...],
    game: str | None,
    rules: str,
    batch: bool,
    as_json: bool,
) -> None:
    """Answer and explain a question.

    \b
    stud-trainer solve tier "(As Ah) Kd / 7c / 7d"
    """
    if batch:
        if drill:
            raise click.UsageError("--batch reads its questions from standard input.")
        sys.exit(0 if _solve_lines(sys.stdin.buffer, game, rules) else BAD_INPUT)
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
    sentences = [explanation.headline, *explanation.reasons]
    result = {"answer": drill.answer(question), **drill.extra_output(question)}
    return {**result, "explanation": render(sentences)}, sentences


def _solve_lines(stream: BinaryIO, game: str | None, rules: str) -> bool:
    """Write one result for each line that is not blank. True if none was an error."""
    all_solved = True
    for line in _lines(stream):
        try:
            asked = _fields(line)
            result, _ = _solve(
                asked["drill"], asked["table"], asked.get("game", game), asked.get("rules", rules)
            )
            say_json(result)
        except InputError as error:
            report(error, as_json=True)
            all_solved = False
    return all_solved


def _lines(stream: BinaryIO) -> Iterator[str]:
    # PowerShell redirects as UTF-16, which announces itself in its first bytes.
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
    is_utf16 = buffered.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    text = io.TextIOWrapper(buffered, "utf-16" if is_utf16 else "utf-8-sig", errors="replace")
    while line := text.readline(MAX_LINE + 1):
        rest = line
        while len(rest) > MAX_LINE and not rest.endswith("\n"):
            rest = text.readline(MAX_LINE + 1)
        if line.strip():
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
