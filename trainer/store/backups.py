"""A consistent copy of the database, and putting one back."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from trainer.store.checking import applied_migrations, damaged, not_ours, read_only
from trainer.store.directory import (
    DATABASE_NAME,
    existing_database,
    explaining_failures,
    keepsake_path,
    sole_use,
)
from trainer.text import InputError, msg


@contextmanager
def _checked_copy(source: Path, folder: Path) -> Iterator[Path]:
    """A snapshot in one self-contained file, beside where it will be moved in a single step."""
    if not applied_migrations(source):
        raise not_ours(source)
    with TemporaryDirectory(dir=folder, prefix=".copying-") as scratch:
        copy = Path(scratch, DATABASE_NAME)
        copy.touch(mode=0o600)
        with closing(read_only(source)) as reading, closing(sqlite3.connect(copy)) as writing:
            reading.backup(writing)
            writing.execute("PRAGMA journal_mode = DELETE")
            [fault] = writing.execute("PRAGMA integrity_check(1)").fetchone()
        if fault != "ok":
            raise damaged(source, fault.splitlines()[-1])
        yield copy


def back_up(directory: Path, target: Path) -> None:
    """Replaces an earlier backup at `target`, but never any other file."""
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
    if not target.is_file() or target.samefile(source) or _log_of(target).exists():
        return False
    try:
        return target.stat().st_size == 0 or bool(applied_migrations(target))
    except InputError:
        return False


def restore(source: Path, directory: Path, now: datetime) -> Path | None:
    """Returns where the database that it replaced is kept, if there was one."""
    if not (os.access(source, os.R_OK) and source.is_file()):
        raise InputError("missing-file", msg("There is no readable file at {path}.", path=source))
    current = directory / DATABASE_NAME
    with explaining_failures(directory):
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        with sole_use(directory), _checked_copy(source, directory) as copy:
            kept = keepsake_path(directory, "replaced", now) if current.exists() else None
            if kept:
                _keep(current, kept)
            for suffix in ("-wal", "-shm"):
                Path(f"{current}{suffix}").unlink(missing_ok=True)
            copy.replace(current)
    return kept


def _log_of(database: Path) -> Path:
    return Path(f"{database}-wal")


def _keep(current: Path, kept: Path) -> None:
    # Byte for byte, since it may be damaged, and with the log that a killed server leaves.
    shutil.copy(current, kept)
    if _log_of(current).exists():
        shutil.copy(_log_of(current), _log_of(kept))
    with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(kept)) as db:
        db.execute("PRAGMA journal_mode = DELETE")
