"""The `stud-trainer` command. Each subcommand is imported only when it runs."""

from importlib import import_module

import click

from trainer.cli.output import BAD_INPUT, report, say_json, write_utf_8
from trainer.text import InputError

_MODULES = {
    "serve": "serve",
    "solve": "solve",
    "deal": "deal",
    "replay": "replay",
    "hands": "hands",
    "equity": "equity",
    "lesson": "lesson",
    "roster": "roster",
    "backup": "backups",
    "restore": "backups",
    "users": "upkeep",
    "add-user": "upkeep",
    "make-teacher": "upkeep",
    "reset-password": "upkeep",
    "prune-guests": "upkeep",
    "rebuild": "upkeep",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        module = import_module(f"trainer.cli.{_MODULES[cmd_name]}")
        command: click.Command = getattr(module, cmd_name.replace("-", "_"))
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        write_utf_8()
        if not args or (args[0].startswith("-") and args[0] not in ("--help", "-h", "--version")):
            args = ["serve", *args]
        ctx.meta["json"] = "--json" in args
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except InputError as error:
            report(error, as_json=ctx.meta["json"])
            if ctx.meta["json"]:
                report(error, as_json=False)
            ctx.exit(BAD_INPUT)
        except click.UsageError as error:
            if ctx.meta["json"]:
                say_json({"error": error.format_message(), "code": "bad-usage"})
            raise


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="stud-trainer")
def main() -> None:
    """Learn Seven Card Stud, Stud Hi-Lo and Razz. With no command, starts the web app."""
