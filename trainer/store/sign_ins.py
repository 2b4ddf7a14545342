"""Recent attempts to sign in, for slowing down guessing."""

from datetime import datetime, timedelta

from sqlite_utils import Database

from trainer.store.database import instant

WINDOW = timedelta(minutes=10)
TRIES_FROM_ONE_ADDRESS = 8
TRIES_FROM_ANYWHERE = 40
# A whole classroom shares an address, so a busy one is never shut out: it only gets fewer
# tries at each name.
BUSY_ADDRESS = 100
TRIES_FROM_BUSY_ADDRESS = 3


def begin_attempt(db: Database, name: str, address: str, now: datetime) -> bool:
    """Count an attempt before it is checked, so that parallel ones count. False if too many."""
    recent = [instant(now - WINDOW), instant(now + WINDOW)]  # the clock may have been put back
    db.execute("DELETE FROM sign_in_attempts WHERE at NOT BETWEEN ? AND ?", recent)
    here, anywhere, by_address = db.execute(
        "SELECT total(name = :name AND address = :address), total(name = :name),"
        " total(address = :address) FROM sign_in_attempts WHERE name = :name OR address = :address",
        {"name": name, "address": address},
    ).fetchone()
    allowed = TRIES_FROM_BUSY_ADDRESS if by_address >= BUSY_ADDRESS else TRIES_FROM_ONE_ADDRESS
    if here >= allowed or anywhere >= TRIES_FROM_ANYWHERE:
        return False
    db.execute("INSERT INTO sign_in_attempts VALUES (?, ?, ?)", [name, address, instant(now)])
    return True


def forget(db: Database, name: str) -> None:
    db.execute("DELETE FROM sign_in_attempts WHERE name = ?", [name])
