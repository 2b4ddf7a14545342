from datetime import UTC, datetime
from pathlib import Path

import click

from trainer.cli.options import data_dir_option
from trainer.store import backups
from trainer.store.directory import data_directory

_file_argument = click.argument("file", type=click.Path(path_type=Path, readable=False))


@click.command()
@_file_argument
@data_dir_option
def backup(file: Path, data_dir: Path | None) -> None:
    """Write a consistent copy of all data to FILE, even while the server runs."""
    backups.back_up(data_directory(data_dir), file)
    click.echo(f"Backed up to {file}")


@click.command()
@_file_argument
@data_dir_option
def restore(file: Path, data_dir: Path | None) -> None:
    """Check the backup in FILE and put it back, keeping what it replaces."""
    kept = backups.restore(file, data_directory(data_dir), datetime.now(UTC))
    click.echo(f"Restored from {file}")
    if kept:
        click.echo(f"What it replaced is kept as {kept}, for 30 days")
