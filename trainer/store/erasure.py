"""Making what was deleted leave the files too.

`secure_delete` zeroes a deleted row. But the write-ahead log still has its page as it was, and a
row that once moved to another page may have left a copy in the first one's unused space.
"""

import sqlite3
from contextlib import suppress

from sqlite_utils import Database

COMPACTED_AT_ONCE = 20_000_000  # bytes


def note(db: Database) -> None:
    """Within the transaction that deletes."""
    db.execute("INSERT OR IGNORE INTO site VALUES ('erased', '')")


def empty_log(db: Database, *, milliseconds: int) -> bool:
    """False if a reader, such as a backup, needs the log for longer than this."""
    [(usual,)] = db.execute("PRAGMA busy_timeout").fetchall()
    db.execute(f"PRAGMA busy_timeout = {milliseconds}")
    try:
        [(is_busy, _, _)] = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
    except sqlite3.OperationalError:  # the disk is full
        return False
    finally:
        db.execute(f"PRAGMA busy_timeout = {usual}")
    return not is_busy


def compact_if_small(db: Database) -> None:
    """Write the whole file afresh, if that takes only a moment: nobody can answer meanwhile."""
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    if db.execute(query).fetchall()[0][0] <= COMPACTED_AT_ONCE:
        with suppress(sqlite3.OperationalError):  # with no room, the next start tries again
            db.execute("VACUUM")


def compact_if_due(db: Database) -> None:
    """At a start, when a file of any size can be written afresh."""
    if db.execute("SELECT 1 FROM site WHERE name = 'erased'").fetchall():
        with suppress(sqlite3.OperationalError):  # with no room, the next start tries again
            db.execute("VACUUM")
            if empty_log(db, milliseconds=1000):
                db.execute("DELETE FROM site WHERE name = 'erased'")
                db.conn.commit()
