"""The schema, as numbered files applied in order. A released file is never edited.

A file is SQL, or Python with an `upgrade(db)` that imports nothing from the rest of the program.
"""

import sqlite3
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from pathlib import Path

from sqlite_utils import Database, Migrations

FILES = sorted(
    path for path in Path(__file__).parent.glob("[0-9]*") if path.suffix in (".sql", ".py")
)


def _statements(script: str) -> Iterator[str]:
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""


def _apply(path: Path, db: Database) -> None:
    if path.suffix == ".py":
        import_module(f"{__name__}.{path.stem}").upgrade(db)
        return
    # One statement at a time, because executescript would commit midway.
    for statement in _statements(path.read_text(encoding="utf-8")):
        db.execute(statement)


def migration_set(files: list[Path] = FILES) -> Migrations:
    migrations = Migrations("stud-trainer")
    for path in files:
        migrations(name=path.stem)(partial(_apply, path))  # type: ignore[type-var]
    return migrations
