"""A consistent copy of the database, and putting one back."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from trainer.store.checking import applied_migrations, check_sound, log_of, not_ours, open_to_read
from trainer.store.directory import (
    DATABASE_NAME,
    existing_database,
    explaining_failures,
    is_own_database,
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
        with closing(open_to_read(source)) as reading, closing(sqlite3.connect(copy)) as writing:
            reading.backup(writing)
            writing.execute("PRAGMA journal_mode = DELETE")
            check_sound(writing, source)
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
    is_a_sites = is_own_database(target) or log_of(target).exists()
    if not target.is_file() or target.samefile(source) or is_a_sites:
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
    if not (os.access(source, os.R_OK) and source.is_file()):
        raise InputError("missing-file", msg("There is no readable file at {path}.", path=source))
    current = directory / DATABASE_NAME
    with explaining_failures(directory):
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        with sole_use(directory), _checked_copy(source, directory) as copy:
            kept = keepsake_path(directory, "replaced", now) if current.exists() else None
            if kept:
                _keep(current, copy.with_name(kept.name), kept)
            for suffix in ("-wal", "-shm"):
                Path(f"{current}{suffix}").unlink(missing_ok=True)
            copy.replace(current)
    return kept


def _keep(current: Path, unfinished: Path, kept: Path) -> None:
    """The copy gets its name only once it is whole."""
    # Byte for byte, since it may be damaged, and with the log that a killed server leaves.
    shutil.copy(current, unfinished)
    if log_of(current).exists():
        shutil.copy(log_of(current), log_of(unfinished))
    with suppress(sqlite3.DatabaseError, UnicodeError), closing(sqlite3.connect(unfinished)) as db:
        db.execute("PRAGMA journal_mode = DELETE")
    if log_of(unfinished).exists():
        log_of(unfinished).replace(log_of(kept))
    unfinished.replace(kept)
