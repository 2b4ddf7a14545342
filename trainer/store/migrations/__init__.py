"""The schema, as numbered SQL files applied in order. A released file is never edited."""

import sqlite3
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from sqlite_utils import Database, Migrations

FILES = sorted(Path(__file__).parent.glob("*.sql"))


def _statements(script: str) -> Iterator[str]:
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""


def _apply(path: Path, db: Database) -> None:
    # One statement at a time, because executescript would commit midway.
    for statement in _statements(path.read_text(encoding="utf-8")):
        db.execute(statement)


def migration_set(files: list[Path] = FILES) -> Migrations:
    migrations = Migrations("stud-trainer")
    for path in files:
        migrations(name=path.stem)(partial(_apply, path))  # type: ignore[type-var]
    return migrations
