"""Opening a data directory: creating it, checking it and bringing it up to date."""

import secrets
from contextlib import ExitStack, closing
from datetime import datetime
from pathlib import Path

from sqlite_utils import Database

from trainer.store import erasure, locks
from trainer.store.backups import back_up
from trainer.store.checking import applied_migrations
from trainer.store.database import Store, connect, require_usable_sqlite
from trainer.store.directory import DATABASE_NAME, explaining_failures, unused_copy_path
from trainer.store.migrations import FILES, migration_set


def open_store(directory: Path, now: datetime, *, as_server: bool = False) -> Store:
    require_usable_sqlite()
    path = directory / DATABASE_NAME
    with explaining_failures(directory), ExitStack() as held:
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        if as_server:
            held.enter_context(locks.serving(directory))
        with locks.turn_to_open(directory):
            with closing(locks.mark_in_use(directory)):
                applied = len(applied_migrations(path)) if path.exists() else 0
            if applied < len(FILES):
                with locks.sole_use(directory):  # an older version's server may still be running
                    _migrate(path, now, has_data=applied > 0)
            held.enter_context(closing(locks.mark_in_use(directory)))
            with closing(connect(path)) as db:
                db.execute("PRAGMA journal_mode = WAL")
                _ensure_secret(db)
                if as_server:
                    erasure.compact_if_due(db)
        return Store(path, held.pop_all())


def site_secret(db: Database) -> str:
    """It lives in the database, so a restored backup keeps everyone signed in, guests too."""
    return str(db.execute("SELECT value FROM site WHERE name = 'secret'").fetchone()[0])


def cookie_name(db: Database) -> str:
    """A browser sends a host's cookies to all its ports, so each new site has a name of its own."""
    return str(db.execute("SELECT value FROM site WHERE name = 'cookie'").fetchone()[0])


def _migrate(path: Path, now: datetime, *, has_data: bool) -> None:
    """In one transaction, so that a kill leaves what the old version can open, or the new."""
    path.touch(mode=0o600)
    if has_data:
        back_up(path.parent, unused_copy_path(path.parent, "before-upgrade", now))
    with closing(connect(path)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA foreign_keys = OFF")  # so that rebuilding a table deletes no rows
        db.execute("BEGIN IMMEDIATE")
        migration_set().apply(db)
        db.execute("COMMIT")


def _ensure_secret(db: Database) -> None:
    # Looked for first, so that opening to read does not wait for another program's write.
    if not db.execute("SELECT 1 FROM site WHERE name = 'secret'").fetchall():
        db.execute(
            "INSERT OR IGNORE INTO site VALUES ('secret', ?), ('cookie', ?)",
            [secrets.token_hex(), f"stud_trainer_{secrets.token_hex(4)}"],
        )
        db.conn.commit()
