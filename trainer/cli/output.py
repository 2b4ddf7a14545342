"""How every command reports results and bad input."""

import json
from collections.abc import Mapping

import click

from trainer.text import InputError, render

BAD_INPUT = 2

json_option = click.option("--json", "as_json", is_flag=True, help="One line of JSON per result.")


def say(value: object) -> None:
    click.echo(render(value))


def say_json(result: Mapping[str, object]) -> None:
    click.echo(json.dumps(result))


def report(error: InputError, *, as_json: bool, file: str | None = None) -> None:
    """Report one bad input. The caller goes on with the rest, then exits with `BAD_INPUT`."""
    if as_json:
        source = {} if file is None else {"file": file}
        say_json({**source, "error": str(error), "code": error.code})
    else:
        click.echo(f"{file or 'Error'}: {error}", err=True)
