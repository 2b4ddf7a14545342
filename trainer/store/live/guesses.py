"""Recent wrong codes, and the addresses that each room's people come from. All are digests."""

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlite_utils import Database

from trainer.store.database import instant

WINDOW = timedelta(minutes=10)


class RecentGuesses(NamedTuple):
    by_browser: int
    by_address: int
    latest: datetime | None


def _window(now: datetime) -> dict[str, str]:
    # The clock may have been put back.
    return {"since": instant(now - WINDOW), "until": instant(now + WINDOW)}


def recent(db: Database, browser: str, address: str, now: datetime) -> RecentGuesses:
    by_browser, by_address, latest = db.execute(
        "SELECT total(browser = :browser), total(address = :address), max(at) FROM live_guesses"
        " WHERE (browser = :browser OR address = :address) AND at BETWEEN :since AND :until",
        {"browser": browser, "address": address, **_window(now)},
    ).fetchone()
    return RecentGuesses(
        int(by_browser), int(by_address), latest and datetime.fromisoformat(latest)
    )


def add(db: Database, browser: str, address: str, now: datetime) -> None:
    db.execute("DELETE FROM live_guesses WHERE at NOT BETWEEN :since AND :until", _window(now))
    db.execute("INSERT INTO live_guesses VALUES (?, ?, ?)", [browser, address, instant(now)])


def note_address(db: Database, quiz_id: str, address: str) -> None:
    db.execute("INSERT OR IGNORE INTO live_addresses VALUES (?, ?)", [quiz_id, address])


def is_in_room(db: Database, quiz_id: str, address: str) -> bool:
    query = "SELECT 1 FROM live_addresses WHERE quiz_id = ? AND address = ?"
    return bool(db.execute(query, [quiz_id, address]).fetchall())


def forget_addresses(db: Database, quiz_id: str) -> None:
    db.execute("DELETE FROM live_addresses WHERE quiz_id = ?", [quiz_id])
