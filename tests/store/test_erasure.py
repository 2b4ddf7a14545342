"""Deleting means deleted: from the files, and in time from their copies."""

import os
import sqlite3
from contextlib import closing
from random import Random

import pytest

from tests.own_hands.uploading import upload
from tests.tools.support import PASSWORD, Visitor, sql, transaction
from trainer.store import learners
from trainer.store.opening import open_store
from trainer.web import create_app
from trainer.web.site import site_of

NAME = "Zebedee Quill"


def found_in(directory, words):
    files = b"".join(path.read_bytes() for path in directory.iterdir()).lower()
    return [word for word in words if word.lower().encode() in files]


def test_a_deleted_account_is_in_no_file_of_a_running_site(app, me, tmp_path):
    me.sign_up(NAME)
    me.get("/drills/tier").answer_wrong()
    upload(me, "stud-cash.txt")
    [traces] = sql(app, "SELECT name, learners.id, password_hash, cards FROM learners, answers")
    traces = [*traces, "stud-cash.txt"]
    assert found_in(tmp_path / "data", traces) == traces
    me.get("/account/delete").submit(current=PASSWORD)
    assert found_in(tmp_path / "data", traces) == []


def test_a_backup_under_way_only_delays_that_until_the_next_write(app, me, tmp_path):
    me.sign_up(NAME)
    with closing(sqlite3.connect(site_of(app).store.path)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM learners").fetchall()
        assert "is deleted" in me.get("/account/delete").submit(current=PASSWORD).text
    Visitor(app).get("/drills/tier").answer_right()
    assert found_in(tmp_path / "data", [NAME]) == []


@pytest.mark.parametrize("is_large", [False, True])
def test_what_moved_rows_left_behind_goes_at_once_or_in_a_large_file_at_the_next_start(
    tmp_path, clock, monkeypatch, is_large
):
    if is_large:
        monkeypatch.setattr("trainer.store.erasure.COMPACTED_AT_ONCE", 0)
    rng = Random(0)
    ids = [rng.randbytes(12).hex() for _ in range(300)]
    with closing(open_store(tmp_path, clock())) as store:
        with transaction(store) as db:
            for id in ids:
                learners.add_account(db, id, f"Pupil {id}", "hash", clock())
        with store.connection() as db:
            db.execute("PRAGMA secure_delete = OFF")  # so that copies are sure to be left
            with store.writing(db, erases=True):
                learners.delete(db, ids[0])
        assert bool(found_in(tmp_path, ids[:1])) == is_large
    open_store(tmp_path, clock(), as_server=True).close()
    assert found_in(tmp_path, ids[:2]) == ids[1:2]


def test_automatic_copies_expire_and_nothing_else_does(app, me, clock, tmp_path):
    data = tmp_path / "data"
    copies = [
        data / "replaced-20260105-120000.db",
        data / "replaced-20260105-120000.db-wal",
        data / "before-upgrade-20260105-120000-1.db",
        data / "before-pruning-20260105-120000.db",
    ]
    own = [data / "nightly-20260105-120000.db", data / "replaced-by-hand.db"]
    for path in (*copies, *own):
        path.touch()
    unfinished = data / ".copying-killed"
    unfinished.mkdir()
    os.utime(unfinished, (clock().timestamp(),) * 2)

    clock.advance(days=29)
    site_of(create_app(data, clock=clock)).store.close()
    assert all(path.exists() for path in copies) and not unfinished.exists()
    clock.advance(days=2)
    me.get("/account/delete").submit()
    assert [path for path in (*copies, *own) if path.exists()] == own
