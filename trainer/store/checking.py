"""Deciding, without changing it, whether a file is a sound database that this version can use."""

import os
import sqlite3
from contextlib import ExitStack, closing
from functools import cache
from pathlib import Path, PurePath
from urllib.parse import quote

from sqlite_utils import Database

from trainer.store.database import BUSY_SECONDS, is_fault_in_data
from trainer.store.migrations import FILES, migration_set
from trainer.text import InputError, msg

_SMALLEST_PAGE_BYTES = 512  # every page size is a multiple of it


def wal_path(database: Path) -> Path:
    """The write-ahead log: the latest writes, while a server runs or after it was killed."""
    return Path(f"{database}-wal")


def file_uri(path: PurePath, mode: str) -> str:
    """Not `Path.as_uri`, which turns a Windows share's server into a host that SQLite refuses."""
    return f"file:{quote(os.fsencode(path), safe='')}?mode={mode}"


def open_to_read(path: Path) -> sqlite3.Connection:
    def connect(mode: str, locking: str) -> sqlite3.Connection:
        with ExitStack() as on_failure:
            db = sqlite3.connect(file_uri(path.absolute(), mode), timeout=BUSY_SECONDS, uri=True)
            on_failure.callback(db.close)
            for pragma in ("query_only = ON", f"locking_mode = {locking}", "schema_version"):
                db.execute(f"PRAGMA {pragma}")
            on_failure.pop_all()
        return db

    try:
        # Only "rw" lets SQLite check CHECK constraints, but it would merge a log into the file.
        return connect("ro" if wal_path(path).exists() else "rw", "NORMAL")
    except sqlite3.OperationalError as error:
        if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_IOERR_SHMSIZE:
            raise
        # The disk has no room for the -shm file, which an exclusive connection does without.
        return connect("rw", "EXCLUSIVE")


def applied_migrations(path: Path) -> list[str]:
    """Empty for a database with nothing in it. Raises InputError for one that must not be used."""
    try:
        with closing(Database(open_to_read(path), execute_plugins=False)) as db:
            check_integrity(db.conn, path)
            applied = _known_migrations(db, path)
            if missing := _schema_after(tuple(applied)) - _schema(db):
                raise damaged_error(path, f"{min(missing)[0]} has an unexpected structure")
            if applied:
                db.execute("SELECT * FROM site").fetchall()  # the secret must be readable text
    except (UnicodeDecodeError, KeyError) as error:  # KeyError: a garbled migrations table
        raise damaged_error(path, "its schema is unreadable") from error
    except sqlite3.DatabaseError as error:
        if not is_fault_in_data(error):
            raise
        raise damaged_error(path, str(error)) from error
    if path.stat().st_size % _SMALLEST_PAGE_BYTES and not wal_path(path).exists():
        raise damaged_error(path, "its end is cut off")
    return applied


def check_integrity(db: sqlite3.Connection, path: Path) -> None:
    [fault] = db.execute("PRAGMA integrity_check(1)").fetchone()
    if fault != "ok":
        raise damaged_error(path, fault.splitlines()[-1])


def _schema(db: Database) -> set[tuple[str, ...]]:
    """Each table, view and index by name, with one row for each column or foreign key."""
    parts = {
        "table_info": 'part.name, upper(part.type), part."notnull", part.pk',
        "index_info": "part.name",
        "foreign_key_list": 'part."from", part."table", part.on_delete',
    }
    return {
        tuple(map(str, row))
        for pragma, columns in parts.items()
        for row in db.execute(
            f"SELECT owner.name, {columns}"
            f" FROM sqlite_master AS owner, pragma_{pragma}(owner.name) AS part"
        )
    }


@cache
def _schema_after(applied: tuple[str, ...]) -> set[tuple[str, ...]]:
    with closing(Database(memory=True, execute_plugins=False)) as db:
        migration_set([file for file in FILES if file.stem in applied]).apply(db)
        # sqlite-utils owns this table, and may change it.
        return {part for part in _schema(db) if "_sqlite_migrations" not in part[0]}


def _known_migrations(db: Database, path: Path) -> list[str]:
    applied = [migration.name for migration in migration_set().applied(db)]
    has_tables = bool(set(db.table_names()) - {"_sqlite_migrations"})
    if has_tables and not applied:
        raise foreign_error(path)
    if not set(applied) <= {file.stem for file in FILES}:
        message = msg(
            "{path} is from a newer version of Stud Trainer. Upgrade to use it; nothing was "
            "changed.",
            path=path,
        )
        raise InputError("newer-database", message)
    return applied


def damaged_error(path: Path, reason: str) -> InputError:
    message = msg("{path} is damaged ({reason}). Nothing was changed.", path=path, reason=reason)
    return InputError("damaged-database", message)


def foreign_error(path: Path) -> InputError:
    message = msg("{path} is not a Stud Trainer database. Nothing was changed.", path=path)
    return InputError("foreign-database", message)
