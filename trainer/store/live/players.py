"""The people in a live quiz, and their replies. Whoever is removed is in no count."""

from datetime import date, datetime
from typing import Any

from sqlite_utils import Database

from trainer.classroom.live.quiz import Player, Reply
from trainer.classroom.live.results import ResponseCount
from trainer.drills.base import Verdict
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
    """An earlier release left a guest who signed in with two places. The account's is taken."""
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


def count_signed_in(db: Database, quiz_id: str) -> int:
    query = "SELECT count(*) FROM live_players WHERE quiz_id = ? AND has_account"
    return int(db.execute(query, [quiz_id]).fetchone()[0])


def add(db: Database, player: Player) -> None:
    db.execute(
        f"INSERT INTO live_players ({', '.join(Player._fields)}, name_key)"
        f" VALUES ({'?, ' * len(Player._fields)}?)",
        [*player, name_key(player.name)],
    )


def rename(db: Database, player_id: str, name: str, *, has_account: bool) -> None:
    query = "UPDATE live_players SET name = ?, name_key = ?, has_account = ? WHERE id = ?"
    db.execute(query, [name, name_key(name), has_account, player_id])


def merge(db: Database, guest: Player, own: Player) -> list[Reply]:
    """Delete the guest and their run. Returns the replies that `own` gains and has to count."""
    answered = {each.slide for each in replies_of(db, own.id)}
    counted = _replies(db, "player_id = ? AND is_counted ORDER BY slide", guest.id)
    values = {"guest": guest.id, "own": own.id, "first": own.first_slide}
    for statement in (
        "UPDATE OR IGNORE live_replies SET player_id = :own WHERE player_id = :guest",
        "UPDATE OR IGNORE live_excuses SET player_id = :own"
        " WHERE player_id = :guest AND slide < :first",
        "UPDATE live_players SET first_slide ="
        " (SELECT min(first_slide) FROM live_players WHERE id IN (:guest, :own)) WHERE id = :own",
        "DELETE FROM live_players WHERE id = :guest",
        "DELETE FROM answers WHERE run_id = :guest",
        "DELETE FROM runs WHERE id = :guest",
    ):
        db.execute(statement, values)
    return [each._replace(player_id=own.id) for each in counted if each.slide not in answered]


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
        f"INSERT INTO live_replies (is_counted, quiz_id, {', '.join(Reply._fields)})"
        f" VALUES (0, ?{', ?' * len(Reply._fields)})",
        [quiz_id, *reply[:-2], instant(reply.answered_at), reply.study_day.isoformat()],
    )


def reply(db: Database, player: Player, slide: int) -> Reply | None:
    condition = "quiz_id = ? AND slide = ? AND player_id = ?"
    return next(iter(_replies(db, condition, player.quiz_id, slide, player.id)), None)


def take_uncounted(db: Database, quiz_id: str, slide: int) -> list[Reply]:
    """From now on they are marked as counted."""
    condition = "quiz_id = ? AND slide = ? AND NOT is_counted"
    replies = _replies(db, condition, quiz_id, slide)
    db.execute(f"UPDATE live_replies SET is_counted = 1 WHERE {condition}", [quiz_id, slide])
    return replies


def excuse(db: Database, quiz_id: str, slide: int, *, everyone: bool) -> None:
    """Those who are removed, or everyone, in place of any who were excused from it before."""
    values = {"quiz": quiz_id, "slide": slide, "everyone": everyone}
    db.execute(
        "DELETE FROM live_excuses WHERE slide = :slide"
        " AND player_id IN (SELECT id FROM live_players WHERE quiz_id = :quiz)",
        values,
    )
    db.execute(
        "INSERT INTO live_excuses SELECT id, :slide FROM live_players"
        " WHERE quiz_id = :quiz AND (is_removed OR :everyone)",
        values,
    )


def excused_from(db: Database, player_id: str) -> set[int]:
    query = "SELECT slide FROM live_excuses WHERE player_id = ?"
    return {slide for (slide,) in db.execute(query, [player_id]).fetchall()}


def count_silent(db: Database, quiz_id: str, slide: int) -> int:
    [(silent,)] = db.execute(
        "SELECT count(*) FROM live_players"
        " WHERE quiz_id = :quiz AND NOT is_removed AND first_slide <= :slide"
        " AND id NOT IN"
        " (SELECT player_id FROM live_replies WHERE quiz_id = :quiz AND slide = :slide)"
        " AND NOT EXISTS (SELECT 1 FROM live_excuses WHERE player_id = id AND slide = :slide)",
        {"quiz": quiz_id, "slide": slide},
    ).fetchall()
    return int(silent)


def replies_of(db: Database, player_id: str) -> list[Reply]:
    return _replies(db, "player_id = ?", player_id)


def count_replies(db: Database, quiz_id: str, slide: int) -> int:
    return int(db.execute(f"SELECT count(*) {_COUNTED_REPLIES}", [quiz_id, slide]).fetchone()[0])


def shares(db: Database, quiz_id: str, slide: int) -> tuple[ResponseCount, ...]:
    """The largest first."""
    rows = db.execute(
        f"SELECT response, verdict, mistake, count(*) {_COUNTED_REPLIES}"
        " GROUP BY 1, 2, 3 ORDER BY 4 DESC, 1",
        [quiz_id, slide],
    )
    return tuple(
        ResponseCount(given, Verdict(verdict), *rest) for given, verdict, *rest in rows.fetchall()
    )
