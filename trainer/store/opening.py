"""Opening a data directory: creating it, checking it and bringing it up to date."""

import errno
import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from platformdirs import user_data_path
from sqlite_utils import Database

from trainer.store.database import BUSY_SECONDS, NotSaved, Store, connect
from trainer.store.migrations import migration_set
from trainer.text import InputError, msg

DATABASE_NAME = "stud-trainer.db"


def data_directory(given: str | os.PathLike[str] | None) -> Path:
    chosen = given or os.environ.get("STUD_TRAINER_DATA_DIR")
    return Path(chosen or user_data_path("stud-trainer", appauthor=False)).expanduser().absolute()


def open_store(directory: Path) -> Store:
    path = directory / DATABASE_NAME
    with explaining_failures(directory):
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        store = Store(path, mark_in_use(directory))
        try:
            _migrate(path)
            with store.transaction() as db:
                db.execute("INSERT OR IGNORE INTO site VALUES ('secret', ?)", [secrets.token_hex()])
        except BaseException:
            store.close()
            raise
    return store


def site_secret(db: Database) -> str:
    """It lives in the database, so a restored backup keeps everyone signed in, guests too."""
    return str(db.execute("SELECT value FROM site WHERE name = 'secret'").fetchone()[0])


@contextmanager
def explaining_failures(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.OperationalError, NotSaved) as error:
        reason = getattr(error, "strerror", None) or str(error)
        if isinstance(error, FileExistsError):
            reason = os.strerror(errno.ENOTDIR)
        message = msg("Cannot write to {path}: {reason}.", path=path, reason=reason)
        raise InputError("unwritable", message) from error


def mark_in_use(directory: Path) -> sqlite3.Connection:
    """Hold a shared lock until the connection closes or the process dies.

    SQLite's own locking does this alike on every system.
    """
    lock = sqlite3.connect(directory / "in-use.lock", BUSY_SECONDS, check_same_thread=False)
    lock.execute("BEGIN")
    lock.execute("SELECT count(*) FROM sqlite_master").fetchall()
    return lock


def _migrate(path: Path) -> None:
    if not path.exists():
        path.touch(mode=0o600)
    with closing(connect(path)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA foreign_keys = OFF")
        migration_set().apply(db)
