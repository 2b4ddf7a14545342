"""The people in a live quiz, and their replies. Whoever is removed is in no count."""

from datetime import date, datetime
from typing import Any

from sqlite_utils import Database

from trainer.drills.base import Verdict
from trainer.lessons.live.quiz import Player, Reply
from trainer.lessons.live.results import Share
from trainer.store.database import instant
from trainer.store.learners import name_key

_SELECT = f"SELECT {', '.join(Player._fields)} FROM live_players"
_SELECT_REPLIES = f"SELECT {', '.join(Reply._fields)} FROM live_replies"
_COUNTED_REPLIES = (
    "FROM live_replies JOIN live_players ON id = player_id"
    " WHERE live_replies.quiz_id = ? AND slide = ? AND NOT is_removed"
)


def _where(db: Database, condition: str, *values: object) -> list[Player]:
    """In the order in which they joined."""
    rows = db.execute(f"{_SELECT} WHERE {condition} ORDER BY rowid", values).fetchall()
    return [
        Player._make((*names, bool(has_account), first_slide, bool(is_removed), points))
        for *names, has_account, first_slide, is_removed, points in rows
    ]


def by_id(db: Database, player_id: str) -> Player | None:
    return next(iter(_where(db, "id = ?", player_id)), None)


def by_learner(db: Database, quiz_id: str, learner_id: str) -> Player | None:
    """Someone who also joined as a guest, and then signed in, carries on in the account's place."""
    places = _where(db, "quiz_id = ? AND learner_id = ?", quiz_id, learner_id)
    return max(places, key=lambda player: player.has_account, default=None)


def by_name(db: Database, quiz_id: str, name: str) -> Player | None:
    return next(iter(_where(db, "quiz_id = ? AND name_key = ?", quiz_id, name_key(name))), None)


def of_quiz(db: Database, quiz_id: str) -> list[Player]:
    """Those removed too."""
    return _where(db, "quiz_id = ?", quiz_id)


def of_learner(db: Database, learner_id: str) -> list[Player]:
    return _where(db, "learner_id = ?", learner_id)


def count(db: Database, quiz_id: str, above: int = -1) -> int:
    """With `above`, of those who have more points than that."""
    query = "SELECT count(*) FROM live_players WHERE quiz_id = ? AND points > ? AND NOT is_removed"
    return int(db.execute(query, [quiz_id, above]).fetchone()[0])


def add(db: Database, player: Player) -> None:
    db.execute(
        f"INSERT INTO live_players ({', '.join(Player._fields)}, name_key)"
        f" VALUES ({'?, ' * len(Player._fields)}?)",
        [*player, name_key(player.name)],
    )


def rename(db: Database, player_id: str, name: str) -> None:
    query = "UPDATE live_players SET name = ?, name_key = ? WHERE id = ?"
    db.execute(query, [name, name_key(name), player_id])


def set_removed(db: Database, quiz_id: str, player_id: str, is_removed: bool) -> None:
    query = "UPDATE live_players SET is_removed = ? WHERE id = ? AND quiz_id = ?"
    db.execute(query, [is_removed, player_id, quiz_id])


def add_points(db: Database, player_id: str, points: int) -> None:
    db.execute("UPDATE live_players SET points = points + ? WHERE id = ?", [points, player_id])


def _reply(row: Any) -> Reply:
    slide, player_id, response, verdict, *graded, at, day = row
    when = datetime.fromisoformat(at), date.fromisoformat(day)
    return Reply._make((slide, player_id, response, Verdict(verdict), *graded, *when))


def _replies(db: Database, condition: str, *values: object) -> list[Reply]:
    rows = db.execute(f"{_SELECT_REPLIES} WHERE {condition}", values)
    return [_reply(row) for row in rows.fetchall()]


def add_reply(db: Database, quiz_id: str, reply: Reply) -> None:
    db.execute(
        f"INSERT INTO live_replies (quiz_id, {', '.join(Reply._fields)})"
        f" VALUES (?{', ?' * len(Reply._fields)})",
        [quiz_id, *reply[:-2], instant(reply.answered_at), reply.study_day.isoformat()],
    )


def reply(db: Database, player: Player, slide: int) -> Reply | None:
    condition = "quiz_id = ? AND slide = ? AND player_id = ?"
    return next(iter(_replies(db, condition, player.quiz_id, slide, player.id)), None)


def replies_to(db: Database, quiz_id: str, slide: int) -> list[Reply]:
    return _replies(db, "quiz_id = ? AND slide = ?", quiz_id, slide)


def replies_of(db: Database, player_id: str) -> list[Reply]:
    return _replies(db, "player_id = ?", player_id)


def count_replies(db: Database, quiz_id: str, slide: int) -> int:
    return int(db.execute(f"SELECT count(*) {_COUNTED_REPLIES}", [quiz_id, slide]).fetchone()[0])


def shares(db: Database, quiz_id: str, slide: int) -> tuple[Share, ...]:
    """The largest first."""
    rows = db.execute(
        f"SELECT response, verdict, mistake, count(*) {_COUNTED_REPLIES}"
        " GROUP BY 1, 2, 3 ORDER BY 4 DESC, 1",
        [quiz_id, slide],
    )
    return tuple(Share(given, Verdict(verdict), *rest) for given, verdict, *rest in rows.fetchall())
