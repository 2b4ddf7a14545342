"""Looking after the people on a server. All of these work while it runs."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from trainer.cli.options import data_dir_option
from trainer.cli.output import json_option, say_json
from trainer.services import accounts, upkeep
from trainer.services.context import Context, open_site
from trainer.services.teaching import classes
from trainer.store.directory import data_directory, existing_database, explaining_failures


@contextmanager
def _opened(data_dir: Path | None) -> Iterator[Context]:
    directory = existing_database(data_directory(data_dir)).parent
    with explaining_failures(directory):
        site = open_site(directory)
        with closing(site.store), closing(Context(site)) as ctx:
            yield ctx


@click.command()
@data_dir_option
@json_option
def users(data_dir: Path | None, as_json: bool) -> None:
    """List the accounts, and count the guests."""
    with _opened(data_dir) as ctx:
        everyone = upkeep.everyone(ctx)
    named = [(learner, count) for learner, count in everyone if learner.name]
    for learner, count in named:
        day = learner.last_study_day and learner.last_study_day.isoformat()
        if as_json:
            say_json({"name": learner.name, "answers": count, "last_study_day": day})
        else:
            click.echo(f"{learner.name:40} {count:>8} answers   last studied {day or 'never'}")
    if not as_json:
        click.echo(f"Accounts: {len(named)}. Guests: {len(everyone) - len(named)}.")


@click.command("add-user")
@click.argument("name")
@data_dir_option
def add_user(name: str, data_dir: Path | None) -> None:
    """Create an account, even where sign-ups are closed, and print its password."""
    with _opened(data_dir) as ctx:
        issued = accounts.add(ctx, name)
    click.echo(f"Password for {issued.name}: {issued.password}")


@click.command("make-teacher")
@click.argument("name")
@data_dir_option
def make_teacher(name: str, data_dir: Path | None) -> None:
    """Let a student's account make classes and accounts where sign-ups are closed."""
    with _opened(data_dir) as ctx:
        click.echo(f"{classes.make_teacher(ctx, name)} may now teach.")


@click.command("reset-password")
@click.argument("name")
@data_dir_option
def reset_password(name: str, data_dir: Path | None) -> None:
    """Give an account a new password, print it, and end the account's sign-ins."""
    with _opened(data_dir) as ctx:
        issued = accounts.reset_password(ctx, name)
    click.echo(f"Password for {issued.name}: {issued.password}")


@click.command("prune-guests")
@data_dir_option
def prune_guests(data_dir: Path | None) -> None:
    """Delete the guests who have not answered for a year. Starting the server does this too."""
    with _opened(data_dir) as ctx:
        pruned = upkeep.prune_guests(ctx)
    click.echo(f"Guests deleted: {pruned.guests}")
    if pruned.copy:
        click.echo(f"The data as it was is kept for 30 days as {pruned.copy}")


@click.command()
@data_dir_option
def rebuild(data_dir: Path | None) -> None:
    """Work out every schedule and progress figure again from the answers."""
    with _opened(data_dir) as ctx:
        click.echo(f"Learners rebuilt: {upkeep.rebuild(ctx)}")
