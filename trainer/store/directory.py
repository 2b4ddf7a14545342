"""The data directory: where it is, and the copies that are kept in it."""

import errno
import os
import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from trainer.store.database import NotSaved
from trainer.store.locks import IN_USE
from trainer.text import InputError, msg

DATABASE_NAME = "stud-trainer.db"
SCRATCH_PREFIX = ".copying-"  # of a folder that holds a copy while it is being made
COPY_KEPT_FOR = timedelta(days=30)
_KEPT_COPY_NAME = re.compile(r"(replaced|before-upgrade|before-pruning)-(\d{8}-\d{6})(-\d+)?\.db")
_FREE_BYTES_WHEN_FULL = 2**16


def data_directory(given: str | os.PathLike[str] | None) -> Path:
    chosen = given or os.environ.get("STUD_TRAINER_DATA_DIR")
    return Path(chosen or user_data_path("stud-trainer", appauthor=False)).expanduser().absolute()


def existing_database(directory: Path) -> Path:
    path = directory / DATABASE_NAME
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises without permission)
        message = msg(
            "There is no database in {path}. Check --data-dir, or start the server once to make "
            "one.",
            path=directory,
        )
        raise InputError("no-database", message)
    return path


def unused_copy_path(directory: Path, purpose: str, now: datetime) -> Path:
    """A name that is not taken, for a copy of the database."""
    stem = f"{purpose}-{now:%Y%m%d-%H%M%S}"
    paths = (directory / f"{stem}{f'-{n}' if n else ''}.db" for n in count())
    return next(path for path in paths if not path.exists())


def kept_copies(directory: Path, purpose: str = "*") -> dict[Path, datetime]:
    """The copies that `unused_copy_path` named, and when each was made."""
    return {
        path: datetime.strptime(named[2], "%Y%m%d-%H%M%S").replace(tzinfo=UTC)
        for path in directory.glob(f"{purpose}-*")
        if (named := _KEPT_COPY_NAME.fullmatch(path.name))
    }


def remove_old_copies(directory: Path, now: datetime) -> None:
    """They hold people who may have been deleted since."""
    for path, made_at in kept_copies(directory).items():
        if now - made_at > COPY_KEPT_FOR:
            for suffix in ("-wal", "-shm", ""):
                Path(f"{path}{suffix}").unlink(missing_ok=True)
    for folder in directory.glob(f"{SCRATCH_PREFIX}*"):  # left by a program that was killed
        if now - datetime.fromtimestamp(folder.stat().st_mtime, UTC) > timedelta(days=1):
            shutil.rmtree(folder)


def belongs_to_a_data_directory(path: Path) -> bool:
    """Whether it is some data directory's database, or a copy of that which was kept there."""
    path = path.resolve()
    has_our_name = path.name == DATABASE_NAME or _KEPT_COPY_NAME.fullmatch(path.name)
    return bool(has_our_name) and path.with_name(IN_USE).exists()


def _is_full(path: Path) -> bool:
    with suppress(OSError):
        return (
            shutil.disk_usage(path if path.is_dir() else path.parent).free < _FREE_BYTES_WHEN_FULL
        )
    return False


@contextmanager
def explaining_failures(path: Path) -> Iterator[None]:
    """Turns a failure of the disk or the database into an InputError that names `path`."""
    try:
        yield
    except (OSError, sqlite3.OperationalError, NotSaved) as error:
        reason = getattr(error, "strerror", None) or str(error)
        if isinstance(error, FileExistsError):
            reason = os.strerror(errno.ENOTDIR)
        elif reason == "disk I/O error" and _is_full(path):
            reason = os.strerror(errno.ENOSPC)
        message = msg("Cannot write to {path}: {reason}.", path=path, reason=reason)
        raise InputError("unwritable", message) from error
