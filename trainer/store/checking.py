"""Deciding, without changing it, whether a file is a sound database that this version can use."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlite_utils import Database

from trainer.store.database import BUSY_SECONDS
from trainer.store.migrations import FILES, migration_set
from trainer.text import InputError, msg

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", BUSY_SECONDS, uri=True)


def applied_migrations(path: Path) -> list[str]:
    """Empty for a database with nothing in it. Raises InputError for one that must not be used."""
    try:
        with closing(Database(read_only(path), execute_plugins=False)) as db:
            [fault] = db.execute("PRAGMA quick_check(1)").fetchone()
            if fault != "ok":
                raise damaged(path, fault.splitlines()[-1])
            applied = [migration.name for migration in migration_set().applied(db)]
            has_tables = bool(set(db.table_names()) - {"_sqlite_migrations"})
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF not in _DAMAGE:
            raise
        raise damaged(path, str(error)) from error
    if has_tables and not applied:
        raise not_ours(path)
    if not set(applied) <= {file.stem for file in FILES}:
        message = msg(
            "{path} is from a newer version of Stud Trainer. Upgrade to use it; nothing was "
            "changed.",
            path=path,
        )
        raise InputError("newer-database", message)
    return applied


def damaged(path: Path, reason: str) -> InputError:
    message = msg("{path} is damaged ({reason}). Nothing was changed.", path=path, reason=reason)
    return InputError("damaged-database", message)


def not_ours(path: Path) -> InputError:
    message = msg("{path} is not a Stud Trainer database. Nothing was changed.", path=path)
    return InputError("foreign-database", message)
