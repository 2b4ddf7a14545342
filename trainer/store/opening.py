"""Opening a data directory: creating it, checking it and bringing it up to date."""

import secrets
from contextlib import closing
from datetime import datetime
from pathlib import Path

from sqlite_utils import Database

from trainer.store.backups import back_up
from trainer.store.checking import applied_migrations
from trainer.store.database import Store, connect, require_usable_sqlite
from trainer.store.directory import (
    DATABASE_NAME,
    explaining_failures,
    mark_in_use,
    unused_copy_path,
)
from trainer.store.migrations import FILES, migration_set


def open_store(directory: Path, now: datetime) -> Store:
    require_usable_sqlite()
    path = directory / DATABASE_NAME
    with explaining_failures(directory):
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        store = Store(path, mark_in_use(directory))
        try:
            _migrate(path, now)
        except BaseException:
            store.close()
            raise
    return store


def site_secret(db: Database) -> str:
    """It lives in the database, so a restored backup keeps everyone signed in, guests too."""
    return str(db.execute("SELECT value FROM site WHERE name = 'secret'").fetchone()[0])


def _migrate(path: Path, now: datetime) -> None:
    if not path.exists():
        path.touch(mode=0o600)
    if 0 < len(applied_migrations(path)) < len(FILES):
        back_up(path.parent, unused_copy_path(path.parent, "before-upgrade", now))
    with closing(connect(path)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA foreign_keys = OFF")  # so that rebuilding a table deletes no rows
        migration_set().apply(db)
        _ensure_secret(db)


def _ensure_secret(db: Database) -> None:
    # Looked for first, so that opening to read does not wait for another program's write.
    if not db.execute("SELECT 1 FROM site WHERE name = 'secret'").fetchall():
        db.execute("INSERT OR IGNORE INTO site VALUES ('secret', ?)", [secrets.token_hex()])
        db.conn.commit()
