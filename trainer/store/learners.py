"""Guests and accounts."""

import json
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from sqlite_utils import Database

from trainer.store import answers, derived, hand_imports, reviews
from trainer.store.database import instant
from trainer.study.settings import Settings
from trainer.text.characters import SHAPING

# A year, and a day for the time zones that are furthest behind.
GUEST_LIFETIME = timedelta(days=367)
_DEPARTURE_KEPT_FOR = timedelta(days=30)

_TYPED_AS = str.maketrans("’‘‛ʼʻʹ′`‐‒–—−ёѐѝ", "''''''''-----ееи")
_LONE_ACUTE = " \N{COMBINING ACUTE ACCENT}"  # what tidying a name makes of the one in O´Neil


class Learner(NamedTuple):
    id: str
    name: str | None = None  # a guest has none
    sign_in_version: int = 0
    settings: Settings = Settings()
    browser_zone: str = ""
    last_study_day: date | None = None
    in_exam: bool = False  # whether any run of theirs is held


class Credentials(NamedTuple):
    password_hash: str
    recovery_hash: str | None


_SELECT = (
    "SELECT id, name, sign_in_version, settings, browser_zone, last_study_day,"
    " EXISTS (SELECT 1 FROM runs INDEXED BY held_runs WHERE learner_id = learners.id AND held)"
    " FROM learners"
)
# Runs are looked at too, since a clock that ran behind may have set the last study day back.
_LAPSED = (
    "FROM learners WHERE name IS NULL AND coalesce(last_study_day, created_at) < :since"
    " AND NOT EXISTS (SELECT 1 FROM runs WHERE learner_id = learners.id AND started_on >= :since)"
)


def _learner(row: Any) -> Learner | None:
    if row is None:
        return None
    id, name, version, settings, zone, day, in_exam = row
    day = date.fromisoformat(day) if day else None
    restored = Settings.restore(json.loads(settings))
    return Learner(id, name, version, restored, zone, day, bool(in_exam))


def by_id(db: Database, learner_id: str) -> Learner | None:
    return _learner(db.execute(f"{_SELECT} WHERE id = ?", [learner_id]).fetchone())


def by_name(db: Database, name: str) -> Learner | None:
    """Older accounts may share a key. Then the exact spelling wins, or else the first made."""
    query = f"{_SELECT} WHERE name_key = ? ORDER BY spelling != ?, rowid LIMIT 1"
    return _learner(db.execute(query, [name_key(name), spelling(name)]).fetchone())


def spelling(name: str) -> str:
    # SQLite's NOCASE folds only ASCII.
    return name.casefold()


def name_key(name: str) -> str:
    """The same for every way of typing a name. It is stored, so a change needs a migration."""
    return SHAPING.sub("", spelling(name)).replace(_LONE_ACUTE, "'").translate(_TYPED_AS)


def credentials(db: Database, learner_id: str) -> Credentials:
    query = "SELECT password_hash, recovery_hash FROM learners WHERE id = ?"
    return Credentials(*db.execute(query, [learner_id]).fetchone())


def ensure(db: Database, learner: Learner, now: datetime) -> None:
    """Store a guest who until now lived only in a cookie."""
    db.execute(
        "INSERT INTO learners (id, settings, created_at) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
        [learner.id, json.dumps(learner.settings.changed()), instant(now)],
    )


def note_study(db: Database, learner_id: str, day: date, browser_zone: str) -> None:
    db.execute(
        "UPDATE learners SET last_study_day = ?, browser_zone = ? WHERE id = ?",
        [day.isoformat(), browser_zone, learner_id],
    )


def save_settings(db: Database, learner_id: str, settings: Settings) -> None:
    stored = json.dumps(settings.changed())
    db.execute("UPDATE learners SET settings = ? WHERE id = ?", [stored, learner_id])


def name_guest(db: Database, learner_id: str, name: str) -> bool:
    """False if the learner has a name already."""
    query = "UPDATE learners SET name = ?, spelling = ?, name_key = ? WHERE id = ? AND name IS NULL"
    return bool(db.execute(query, [name, spelling(name), name_key(name), learner_id]).rowcount)


def set_password(db: Database, learner_id: str, password_hash: str) -> int:
    """Returns the new sign-in version. Every cookie that holds an older one is void."""
    [(version,)] = db.execute(
        "UPDATE learners SET password_hash = ?, sign_in_version = sign_in_version + 1"
        " WHERE id = ? RETURNING sign_in_version",
        [password_hash, learner_id],
    ).fetchall()
    db.execute("DELETE FROM ended_sign_ins WHERE learner_id = ?", [learner_id])
    return int(version)


def end_sign_in(db: Database, learner_id: str, device: str) -> None:
    db.execute("INSERT OR IGNORE INTO ended_sign_ins VALUES (?, ?)", [learner_id, device])


def has_ended(db: Database, learner_id: str, device: str) -> bool:
    query = "SELECT 1 FROM ended_sign_ins WHERE learner_id = ? AND device = ?"
    return bool(db.execute(query, [learner_id, device]).fetchall())


def note_departure(db: Database, digest: str, today: date) -> None:
    since = (today - _DEPARTURE_KEPT_FOR).isoformat()
    db.execute("DELETE FROM departed_guests WHERE left_on < ?", [since])
    db.execute("INSERT OR IGNORE INTO departed_guests VALUES (?, ?)", [digest, today.isoformat()])


def has_departed(db: Database, digest: str) -> bool:
    return bool(db.execute("SELECT 1 FROM departed_guests WHERE digest = ?", [digest]).fetchall())


def add_account(
    db: Database, learner_id: str, name: str, password_hash: str, now: datetime
) -> None:
    """An account made for someone else, so it was never a guest and has no recovery code."""
    ensure(db, Learner(learner_id), now)
    name_guest(db, learner_id, name)
    set_password(db, learner_id, password_hash)


def set_recovery(db: Database, learner_id: str, recovery_hash: str | None) -> None:
    db.execute("UPDATE learners SET recovery_hash = ? WHERE id = ?", [recovery_hash, learner_id])


def absorb_guest(db: Database, guest: Learner, account: Learner) -> None:
    """Give an account a guest's history. The owner is all that ever changes in an answer."""
    if account.last_study_day:  # or else the guest's review is as good as its own would be
        db.execute("UPDATE runs SET from_guest = 1 WHERE learner_id = ?", [guest.id])
    for table in ("runs", "answers", "live_players"):
        db.execute(
            f"UPDATE {table} SET learner_id = ? WHERE learner_id = ?", [account.id, guest.id]
        )
    reviews.hand_over(db, guest.id, account.id)
    hand_imports.hand_over(db, guest.id, account.id)
    if guest.last_study_day:
        latest = max(guest.last_study_day, account.last_study_day or date.min)
        note_study(db, account.id, latest, guest.browser_zone)
    delete(db, guest.id)
    derived.rebuild(db, account.id, answers.released(db, account.id))


def delete(db: Database, learner_id: str) -> None:
    query = "DELETE FROM learners WHERE id = ? RETURNING name"
    if any(name for (name,) in db.execute(query, [learner_id]).fetchall()):
        db.execute("REINDEX learners")  # a page that was split can keep a copy of the name


def has_lapsed_guests(db: Database, today: date) -> bool:
    since = (today - GUEST_LIFETIME).isoformat()
    return bool(db.execute(f"SELECT 1 {_LAPSED} LIMIT 1", {"since": since}).fetchall())


def prune_guests(db: Database, today: date) -> int:
    """Delete the guests who have not answered for a year, and say how many there were."""
    since = (today - GUEST_LIFETIME).isoformat()
    return db.execute(f"DELETE {_LAPSED}", {"since": since}).rowcount


def everyone(db: Database) -> list[tuple[Learner, int]]:
    """Each learner, by name, with how many answers they have given."""
    counts = dict(db.execute("SELECT learner_id, sum(answered) FROM runs GROUP BY 1").fetchall())
    found = map(_learner, db.execute(f"{_SELECT} ORDER BY name_key").fetchall())
    return [(learner, counts.get(learner.id, 0)) for learner in found if learner]
