"""A consistent copy of the database, and putting one back."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from trainer.store.checking import (
    applied_migrations,
    check_integrity,
    foreign_error,
    open_to_read,
    wal_path,
)
from trainer.store.database import FULL_FLUSH, require_usable_sqlite
from trainer.store.directory import (
    DATABASE_NAME,
    SCRATCH_PREFIX,
    belongs_to_a_data_directory,
    existing_database,
    explaining_failures,
    unused_copy_path,
)
from trainer.store.locks import sole_use
from trainer.text import InputError, msg


@contextmanager
def _checked_copy(source: Path, folder: Path) -> Iterator[Path]:
    """A self-contained snapshot, made inside `folder` so that moving it into place is atomic."""
    if not applied_migrations(source):
        raise foreign_error(source)
    with TemporaryDirectory(dir=folder, prefix=SCRATCH_PREFIX) as scratch:
        copy = Path(scratch, DATABASE_NAME)
        copy.touch(mode=0o600)
        with closing(open_to_read(source)) as reading, closing(sqlite3.connect(copy)) as writing:
            writing.execute(FULL_FLUSH)
            reading.backup(writing)
            writing.execute("PRAGMA journal_mode = DELETE")
            check_integrity(writing, source)
        yield copy


def back_up(directory: Path, target: Path) -> None:
    """Replaces an earlier backup at `target`, but never any other file."""
    require_usable_sqlite()
    source = existing_database(directory)
    with explaining_failures(target):
        if target.exists() and not _is_earlier_backup(target, source):
            message = msg(
                "{path} exists and is not an earlier backup. Choose another name.", path=target
            )
            raise InputError("file-exists", message)
        with _checked_copy(source, target.absolute().parent) as copy:
            copy.replace(target)


def _is_earlier_backup(target: Path, source: Path) -> bool:
    is_live_data = belongs_to_a_data_directory(target) or wal_path(target).exists()
    if not target.is_file() or target.samefile(source) or is_live_data:
        return False
    try:
        if not applied_migrations(target):
            return target.stat().st_size == 0
    except InputError:
        return False
    with closing(open_to_read(target)) as db:  # one that a server has used is in WAL mode
        return bool(db.execute("PRAGMA journal_mode").fetchone()[0] != "wal")


def restore(source: Path, directory: Path, now: datetime) -> Path | None:
    """Returns where the database that it replaced is kept, if there was one."""
    require_usable_sqlite()
    if not (os.access(source, os.R_OK) and source.is_file()):
        raise InputError("missing-file", msg("There is no readable file at {path}.", path=source))
    current = directory / DATABASE_NAME
    with explaining_failures(directory):
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        with sole_use(directory), _checked_copy(source, directory) as copy:
            kept = unused_copy_path(directory, "replaced", now) if current.exists() else None
            if kept:
                _save_replaced(current, copy.with_name(kept.name), kept)
            for suffix in ("-wal", "-shm"):
                Path(f"{current}{suffix}").unlink(missing_ok=True)
            copy.replace(current)
    return kept


def _save_replaced(current: Path, unfinished: Path, kept: Path) -> None:
    """Copies `current` to `kept`, by way of `unfinished` so that `kept` is never half written."""
    # Byte for byte, since it may be damaged, and with the log that a killed server leaves.
    shutil.copy(current, unfinished)
    if wal_path(current).exists():
        shutil.copy(wal_path(current), wal_path(unfinished))
    with suppress(sqlite3.DatabaseError, UnicodeError), closing(sqlite3.connect(unfinished)) as db:
        db.execute("PRAGMA journal_mode = DELETE")
    if wal_path(unfinished).exists():
        wal_path(unfinished).replace(wal_path(kept))
    unfinished.replace(kept)
