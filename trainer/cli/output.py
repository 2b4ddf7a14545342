"""How every command reports results and bad input."""

import io
import json
import sys
from collections.abc import Mapping
from decimal import Decimal

import click

from trainer.text import InputError, render

BAD_INPUT = 2

json_option = click.option("--json", "as_json", is_flag=True, help="One line of JSON per result.")


def write_utf_8() -> None:
    """Windows gives a pipe or a file a code page such as 1252, which has no suits or Cyrillic."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def say(value: object) -> None:
    click.echo(render(value))


def say_json(result: Mapping[str, object]) -> None:
    click.echo(json.dumps(result))


def json_number(amount: Decimal) -> int | float | None:
    if amount.is_infinite():
        return None  # JSON has no infinity
    # Stacks have at most 15 digits, which a float prints back exactly.
    return int(amount) if amount == int(amount) else float(amount)


def report(error: InputError, *, as_json: bool, file: str | None = None) -> None:
    """Report one bad input. The caller goes on with the rest, then exits with `BAD_INPUT`."""
    if as_json:
        source = {} if file is None else {"file": file}
        say_json({**source, "error": str(error), "code": error.code})
    else:
        click.echo(f"{file or 'Error'}: {error}", err=True)
