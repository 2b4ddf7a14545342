"""Looking after the people on a server. All of these work while it runs."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

import click

from trainer.cli.options import data_dir_option
from trainer.cli.output import json_option, say_json
from trainer.store import answers, derived, learners
from trainer.store.database import Store
from trainer.store.directory import data_directory, existing_database, explaining_failures
from trainer.store.opening import open_store
from trainer.text import InputError, msg
from trainer.web import credentials
from trainer.web.site import new_id


@contextmanager
def _opened(data_dir: Path | None) -> Iterator[Store]:
    directory = existing_database(data_directory(data_dir)).parent
    with explaining_failures(directory), closing(open_store(directory, datetime.now(UTC))) as store:
        yield store


@click.command()
@data_dir_option
@json_option
def users(data_dir: Path | None, as_json: bool) -> None:
    """List the accounts, and count the guests."""
    with _opened(data_dir) as store, store.connection() as db:
        everyone = learners.everyone(db)
    accounts = [(learner, count) for learner, count in everyone if learner.name]
    for learner, count in accounts:
        day = learner.last_study_day and learner.last_study_day.isoformat()
        if as_json:
            say_json({"name": learner.name, "answers": count, "last_study_day": day})
        else:
            click.echo(f"{learner.name:40} {count:>8} answers   last studied {day or 'never'}")
    if not as_json:
        click.echo(f"Accounts: {len(accounts)}. Guests: {len(everyone) - len(accounts)}.")


@click.command("add-user")
@click.argument("name")
@data_dir_option
def add_user(name: str, data_dir: Path | None) -> None:
    """Create an account, even where sign-ups are closed, and print its password."""
    name, password = credentials.valid_name(name), credentials.random_code(3)
    password_hash = credentials.hash_password(password)
    with _opened(data_dir) as store, store.transaction() as db:
        if learners.by_name(db, name):
            raise InputError("name-taken", msg("The name “{name}” is taken.", name=name))
        learners.add_account(db, new_id(), name, password_hash, datetime.now(UTC))
    click.echo(f"Password for {name}: {password}")


@click.command("reset-password")
@click.argument("name")
@data_dir_option
def reset_password(name: str, data_dir: Path | None) -> None:
    """Give an account a new password, print it, and end the account's sign-ins."""
    name, password = credentials.valid_name(name), credentials.random_code(3)
    password_hash = credentials.hash_password(password)
    with _opened(data_dir) as store, store.transaction() as db:
        account = learners.by_name(db, name)
        if account is None:
            raise InputError("unknown-user", msg("There is no account “{name}”.", name=name))
        learners.set_password(db, account.id, password_hash)
        learners.set_recovery(db, account.id, None)  # whoever took the account may hold it
    click.echo(f"Password for {account.name}: {password}")


@click.command("prune-guests")
@data_dir_option
def prune_guests(data_dir: Path | None) -> None:
    """Delete the guests who have not answered for a year. Starting the server does this too."""
    with _opened(data_dir) as store, store.transaction() as db:
        click.echo(f"Guests deleted: {learners.prune_guests(db, datetime.now(UTC).date())}")


@click.command()
@data_dir_option
def rebuild(data_dir: Path | None) -> None:
    """Work out every schedule and progress figure again from the answers."""
    with _opened(data_dir) as store:
        with store.connection() as db:
            everyone = learners.everyone(db)
        for learner, _ in everyone:
            with store.transaction() as db:
                derived.rebuild(db, learner.id, answers.released(db, learner.id))
    click.echo(f"Learners rebuilt: {len(everyone)}")
