"""Connections to the database, and the one way to write to it."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from sqlite_utils import Database

from trainer.store import erasure
from trainer.text import InputError, msg

BUSY_SECONDS = 5.0
FULL_FLUSH = "PRAGMA fullfsync = ON"  # on macOS, a plain fsync stops at the drive's cache
_OLDEST_SQLITE = (3, 35)  # for RETURNING


class NotSaved(Exception):
    """The disk is full, or another program holds the database. Nothing was changed."""


def is_fault_in_data(error: sqlite3.DatabaseError) -> bool:
    """Whether the file or our SQL is at fault, so that trying again would not help."""
    # Python's own error for undecodable text has no code.
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def require_usable_sqlite() -> None:
    if sqlite3.sqlite_version_info >= _OLDEST_SQLITE:
        with closing(sqlite3.connect(":memory:")) as db, suppress(sqlite3.OperationalError):
            db.execute("SELECT * FROM json_each('[]')")  # a build could leave it out until 3.38
            return
    message = msg(
        "Stud Trainer needs SQLite {needed} or later with its JSON functions, and this Python has "
        "SQLite {found}. Install a Python with a newer SQLite; nothing was changed.",
        needed=".".join(map(str, _OLDEST_SQLITE)),
        found=sqlite3.sqlite_version,
    )
    raise InputError("old-sqlite", message)


def connect(path: Path) -> Database:
    connection = sqlite3.connect(path, timeout=BUSY_SECONDS, check_same_thread=False)
    db = Database(connection, execute_plugins=False)
    for pragma in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
        db.execute(f"PRAGMA {pragma}")
    db.execute(FULL_FLUSH)
    return db


def bytes_in_use(db: Database) -> int:
    [(size,)] = db.execute(
        "SELECT (page_count - freelist_count) * page_size"
        " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
    ).fetchall()
    return int(size)


def instant(moment: datetime) -> str:
    """The stored form of a moment: UTC at a fixed width, so that text order is time order."""
    return moment.astimezone(UTC).isoformat(timespec="milliseconds")


class Store:
    """An open data directory. `trainer.store.opening.open_store` makes one."""

    def __init__(self, path: Path, locks: ExitStack) -> None:
        self.path = path
        self._locks = locks
        self._idle: list[Database] = []
        self._write_lock = threading.Lock()
        self._log_holds_erased = False

    def acquire(self) -> Database:
        """A connection for one request. They are reused, since opening one reads the schema."""
        try:
            return self._idle.pop()
        except IndexError:
            return connect(self.path)

    def release(self, db: Database) -> None:
        self._idle.append(db)

    @contextmanager
    def writing(self, db: Database, *, erases: bool = False) -> Iterator[Database]:
        """One transaction that holds the write lock from its start, so it can read, then write.

        With `erases`, what it deletes leaves the files too.
        """
        if not self._write_lock.acquire(timeout=2 * BUSY_SECONDS):
            raise NotSaved("the database is busy")
        try:
            db.execute("BEGIN IMMEDIATE")
            yield db
            if erases:
                erasure.note(db)
            db.execute("COMMIT")
            if erases:
                erasure.compact_if_small(db)
            if erases or self._log_holds_erased:
                is_empty = erasure.empty_log(db, milliseconds=1000 if erases else 0)
                self._log_holds_erased = not is_empty
        except sqlite3.OperationalError as error:
            if is_fault_in_data(error):
                raise
            raise NotSaved(str(error)) from error
        finally:
            try:
                db.conn.rollback()
            finally:
                self._write_lock.release()

    @contextmanager
    def connection(self) -> Iterator[Database]:
        db = self.acquire()
        try:
            yield db
        finally:
            self.release(db)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()
        self._locks.close()
