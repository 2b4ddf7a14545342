"""The hands that a learner has imported or played, and who they were in each."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Any, NamedTuple

from sqlite_utils import Database

from trainer.coach.kinds import HandKind
from trainer.histories.records import Recorded
from trainer.histories.stored import from_stored, to_stored
from trainer.own_hands.imports import Candidate
from trainer.own_hands.listing import Line, Order, Selection
from trainer.stud.cards import Seat
from trainer.stud.conditions import TableKind
from trainer.stud.rules import Game


class NewHand(NamedTuple):
    """Made before the transaction, so that it holds the lock only to write."""

    identity: str
    number: str
    played_at: str | None
    game: str
    hero: Seat | None
    table_kind: str | None
    record: str
    seats: Mapping[Seat, str]

    @classmethod
    def of(cls, recorded: Recorded) -> "NewHand":
        return cls(
            recorded.identity,
            recorded.number,
            recorded.played_at.isoformat() if recorded.played_at else None,
            recorded.hand.setup.game.value,
            recorded.hero,
            recorded.table,
            to_stored(recorded),
            {} if recorded.hero else _seats_with_known_starts(recorded),
        )


class Kept(NamedTuple):
    id: int
    hero: Seat | None
    record: str
    table_kind: str | None

    def recorded(self) -> Recorded:
        table = TableKind(self.table_kind) if self.table_kind else None
        return from_stored(self.record)._replace(hero=self.hero, table=table)


class Copy(NamedTuple):
    """A hand that is kept already."""

    id: int
    import_id: str
    is_observed: bool  # its file named no hero


SOURCE = "iif(table_kind IS NULL, 'imported', 'played')"  # a `Source`
_NAMES_NO_HERO = "(hero IS NULL OR EXISTS (SELECT 1 FROM hand_seats WHERE hand_id = id))"
# A learner's hands, without the costs of any other grader.
_WITH_TODAYS_COSTS = (
    "(SELECT id, import_id, number, played_at, game, table_kind, hero, start, kind, net,"
    " iif(graded_by = :grader, street, NULL) AS street,"
    " iif(graded_by = :grader, lost, NULL) AS lost,"
    " iif(graded_by = :grader, ungraded, NULL) AS ungraded"
    " FROM own_hands WHERE learner_id = :learner) AS hands"
)
_KEPT = "SELECT id, hero, record, table_kind FROM own_hands JOIN hand_records ON hand_id = id"
_NEWEST = "played_at DESC, id DESC"
_KINDS_IN_ORDER = f",{','.join(HandKind)},"
_ORDERS = {
    Order.COST: "lost DESC",
    Order.NEWEST: _NEWEST,
    Order.OLDEST: "played_at NULLS LAST, id",
    Order.WON: "net DESC",
    Order.LOST: "net NULLS LAST",
    Order.GAME: "game, lost DESC",
    Order.STREET: "street NULLS LAST, lost DESC",
    Order.START: f"instr('{_KINDS_IN_ORDER}', ',' || kind || ',') NULLS LAST, lost DESC",
}
_CONDITIONS = {
    "least_lost": "lost >= round(100 * :least_lost)",
    "game": "game = :game",
    "street": "street = :street",
    "kind": "kind = :kind",
    "habit": "lost AND EXISTS (SELECT 1 FROM hand_decisions AS made"
    " WHERE hand_id = id AND habit GLOB :habit AND made.lost)",
    "import_id": "import_id = :import_id",
    "source": f"{SOURCE} = :source",
}
_UNSEATED = "own_hands JOIN hand_seats ON hand_id = id WHERE import_id = :import AND hero IS NULL"


def _seats_with_known_starts(recorded: Recorded) -> dict[Seat, str]:
    players = enumerate(recorded.players, start=1)
    return {seat: player.name for seat, player in players if all(recorded.start_of(seat))}


def copy_of(db: Database, learner_id: str, identity: str) -> Copy | None:
    query = f"SELECT id, import_id, {_NAMES_NO_HERO} FROM own_hands"
    query += " WHERE learner_id = ? AND identity = ?"
    row = db.execute(query, [learner_id, identity]).fetchone()
    return Copy(*row) if row else None


def kept_values(db: Database, hand_id: int, grader: str) -> str | None:
    """The values that `grader` graded the hand by, if it has."""
    query = "SELECT coach_values FROM own_hands JOIN hand_records ON hand_id = id"
    query += " WHERE id = ? AND graded_by = ?"
    row = db.execute(query, [hand_id, grader]).fetchone()
    return str(row[0]) if row else None


def add(db: Database, learner_id: str, import_id: str, hand: NewHand) -> int:
    *columns, record, seats = hand
    hand_id = db.execute(
        "INSERT INTO own_hands (learner_id, import_id, identity, number, played_at, game, hero,"
        " table_kind) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [learner_id, import_id, *columns],
    ).lastrowid
    assert hand_id
    db.execute("INSERT INTO hand_records (hand_id, record) VALUES (?, ?)", [hand_id, record])
    for seat, name in seats.items():
        db.execute("INSERT INTO hand_seats VALUES (?, ?, ?)", [hand_id, seat, name])
    return hand_id


def last_identity(db: Database, import_id: str) -> str | None:
    query = "SELECT identity FROM own_hands WHERE import_id = ? ORDER BY id DESC LIMIT 1"
    row = db.execute(query, [import_id]).fetchone()
    return str(row[0]) if row else None


def count(db: Database, learner_id: str) -> int:
    query = "SELECT count(*) FROM own_hands WHERE learner_id = ?"
    return int(db.execute(query, [learner_id]).fetchone()[0])


def by_id(db: Database, learner_id: str, hand_id: int) -> Kept | None:
    row = db.execute(f"{_KEPT} WHERE id = ? AND learner_id = ?", [hand_id, learner_id]).fetchone()
    return Kept(*row) if row else None


def as_json(db: Database, learner_id: str) -> Iterator[str]:
    """Each hand's record, with what is kept beside it, in the order of their importing."""
    rows = db.execute(
        "SELECT json_set(record, '$.hero', hero, '$.import', import_id, '$.lost', lost / 100.0,"
        " '$.table', table_kind) FROM own_hands JOIN hand_records ON hand_id = id"
        " WHERE id IN (SELECT id FROM own_hands WHERE learner_id = ?) ORDER BY id",
        [learner_id],
    )
    return (text for (text,) in rows)


def listed(
    db: Database, learner_id: str, grader: str, selection: Selection, skip: int, most: int
) -> tuple[list[Line], int]:
    """Some of the selected hands, and how many there are in all."""
    values = selection._asdict() | {"habit": selection.habit and selection.habit.pattern}
    conditions = [condition for name, condition in _CONDITIONS.items() if values[name] is not None]
    selected = f"FROM {_WITH_TODAYS_COSTS} WHERE {' AND '.join(conditions) or 'TRUE'}"
    values |= {"learner": learner_id, "grader": grader, "skip": skip, "most": most}
    rows = db.execute(
        "SELECT id, number, played_at, game, table_kind, hero, start, kind, street, net,"
        f" lost / 100.0, ungraded {selected}"
        f" ORDER BY {_ORDERS[selection.order]}, {_NEWEST} LIMIT :most OFFSET :skip",
        values,
    ).fetchall()
    [(total,)] = db.execute(f"SELECT count(*) {selected}", values).fetchall()
    return [_line(row) for row in rows], total


def _line(row: Any) -> Line:
    id, number, played_at, game, table, hero, start, kind, *rest = row
    when = played_at and datetime.fromisoformat(played_at)
    about = id, number, when, Game(game), bool(table), bool(hero)
    return Line(*about, start, kind and HandKind(kind), *rest)


def candidates(db: Database, import_id: str, most: int) -> list[Candidate]:
    """In the import's hands that have no hero yet; whoever is in most of them first."""
    rows = db.execute(
        f"SELECT name, iif(name = '', seat, NULL), count(DISTINCT id) FROM {_UNSEATED}"
        " GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2 LIMIT :most",
        {"import": import_id, "most": most},
    )
    return [Candidate(*row) for row in rows.fetchall()]


def unseated(db: Database, learner_id: str) -> dict[str, int]:
    """By import, how many hands are waiting for the learner to pick a seat."""
    rows = db.execute(
        "SELECT import_id, count(*) FROM own_hands WHERE learner_id = ? AND hero IS NULL"
        " AND EXISTS (SELECT 1 FROM hand_seats WHERE hand_id = id) GROUP BY 1",
        [learner_id],
    )
    return dict(rows.fetchall())


def seat_in_import(db: Database, import_id: str, name: str, seat: Seat | None) -> int:
    """Make a candidate the hero wherever there is none. Returns in how many hands."""
    return db.execute(
        "UPDATE own_hands SET hero = picked.seat FROM"
        f" (SELECT hand_id, min(seat) AS seat FROM {_UNSEATED}"
        "  AND name = :name AND seat = coalesce(:seat, seat) GROUP BY 1) AS picked"
        " WHERE id = picked.hand_id",
        {"import": import_id, "name": name, "seat": seat},
    ).rowcount


def has_picked(db: Database, import_id: str) -> bool:
    query = f"SELECT 1 FROM own_hands WHERE import_id = ? AND hero AND {_NAMES_NO_HERO} LIMIT 1"
    return bool(db.execute(query, [import_id]).fetchall())


def unseat(db: Database, import_id: str) -> None:
    """Take back every seat that was picked in an import."""
    db.execute(
        "UPDATE own_hands SET hero = NULL, graded_by = '', start = NULL, kind = NULL, net = NULL,"
        f" lost = NULL WHERE import_id = ? AND {_NAMES_NO_HERO}",
        [import_id],
    )


def seats_to_pick(db: Database, hand_id: int) -> dict[Seat, str]:
    query = "SELECT seat, name FROM hand_seats WHERE hand_id = ? ORDER BY seat"
    return dict(db.execute(query, [hand_id]).fetchall())


def seat_in_hand(db: Database, hand_id: int, seat: Seat) -> None:
    db.execute("UPDATE own_hands SET hero = ?, graded_by = '' WHERE id = ?", [seat, hand_id])


def delete(db: Database, hand_id: int) -> None:
    _delete(db, "id = ?", hand_id)


def _delete(db: Database, condition: str, *values: object) -> int:
    """A played hand's run goes with it, unless answers belong to that."""
    query = f"DELETE FROM own_hands WHERE {condition} RETURNING identity, learner_id, table_kind"
    deleted = db.execute(query, values).fetchall()
    db.conn.executemany(
        "DELETE FROM runs WHERE id = ? AND learner_id = ? AND NOT answered",
        [(run_id, learner_id) for run_id, learner_id, table in deleted if table],
    )
    return len(deleted)


def lesser_copies(db: Database, guest_id: str, account_id: str) -> list[int]:
    """Of each hand that both have: the guest's, unless only that is from the hero's own file."""
    rows = db.execute(
        f"WITH hands AS NOT MATERIALIZED (SELECT *, {_NAMES_NO_HERO} AS is_observed FROM own_hands)"
        " SELECT iif(theirs.is_observed > guests.is_observed, theirs.id, guests.id)"
        " FROM hands AS guests JOIN hands AS theirs USING (identity)"
        " WHERE guests.learner_id = ? AND theirs.learner_id = ?",
        [guest_id, account_id],
    )
    return [hand_id for (hand_id,) in rows.fetchall()]


def past_limit(db: Database, guest_id: str, account_id: str, most: int) -> list[int]:
    """The guest's last hands, with which the account would have more than `most`."""
    rows = db.execute(
        "SELECT id FROM own_hands WHERE learner_id = ? AND identity NOT IN"
        " (SELECT identity FROM own_hands WHERE learner_id = ?) ORDER BY id LIMIT -1 OFFSET ?",
        [guest_id, account_id, max(0, most - count(db, account_id))],
    )
    return [hand_id for (hand_id,) in rows.fetchall()]


def delete_some(db: Database, import_id: str, most: int) -> int:
    some = "id IN (SELECT id FROM own_hands WHERE import_id = ? LIMIT ?)"
    return _delete(db, some, import_id, most)
