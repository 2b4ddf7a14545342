"""Who may use a data directory at once.

Each lock is SQLite's own, on an empty database. So it works alike on every system, and ends with
its process however that ends.
"""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from weakref import WeakValueDictionary, finalize

from trainer.text import InputError, msg

IN_USE = "in-use.lock"
_BRIEFLY, _WHILE_ANOTHER_OPENS = 1, 600  # seconds to wait


def _take(path: Path, seconds: float, *statements: str) -> sqlite3.Connection:
    """The lock lasts until the connection is closed."""
    with ExitStack() as on_failure:
        lock = sqlite3.connect(path, timeout=seconds, check_same_thread=False)
        on_failure.callback(lock.close)
        try:
            for statement in ("PRAGMA journal_mode = OFF", *statements):
                lock.execute(statement).fetchall()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            message = msg("A server is using {path}. Stop it first.", path=path.parent)
            raise InputError("in-use", message) from error
        on_failure.pop_all()
    return lock


def mark_in_use(directory: Path) -> sqlite3.Connection:
    """Held by the server and by every command that has the database open."""
    return _take(directory / IN_USE, _WHILE_ANOTHER_OPENS, "BEGIN", "SELECT * FROM sqlite_master")


@contextmanager
def sole_use(directory: Path) -> Iterator[None]:
    """Keeps everyone else out of the directory, or raises InputError if it is in use."""
    with closing(_take(directory / IN_USE, _BRIEFLY, "BEGIN EXCLUSIVE")):
        yield


@contextmanager
def turn_to_open(directory: Path) -> Iterator[None]:
    """One program at a time creates, checks and upgrades the database."""
    with closing(_take(directory / "opening.lock", _WHILE_ANOTHER_OPENS, "BEGIN IMMEDIATE")):
        yield


class _ServerLock:
    """This process is the directory's one server, for as long as something refers to this."""

    def __init__(self, directory: Path) -> None:
        finalize(self, _take(directory / "server.lock", _BRIEFLY, "BEGIN IMMEDIATE").close)


_served = WeakValueDictionary[Path, _ServerLock]()
_one_claim_at_a_time = threading.Lock()


@contextmanager
def serving(directory: Path) -> Iterator[None]:
    """Raises InputError if another process serves the directory. One process's apps share it."""
    directory = directory.resolve()
    with _one_claim_at_a_time:
        lock = _served[directory] = _served.get(directory) or _ServerLock(directory)
    try:
        yield
    finally:
        del lock
