import signal
import socket
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import UTC, datetime
from http.client import HTTPException
from random import Random
from select import select

import pytest

from tests.tools.clients import HttpLearner, filled_in, hidden_fields
from tests.tools.servers import wait_until_closed
from tests.tools.support import run_command, transaction
from tests.web.reviewing import assert_rebuilding_changes_nothing
from trainer.store import database
from trainer.store.locks import sole_use
from trainer.store.opening import open_store
from trainer.web.server import THREADS
from trainer.web.site import site_of


def while_many_answer(server, starts, action, after=150):
    """Do `action` in the thick of it. Returns the (run, position) of each acknowledged answer."""
    acknowledged, busy, over = [], threading.Event(), threading.Event()

    def study(number):
        rng, (learner, path) = Random(number), starts[number]
        with closing(learner), suppress(OSError, HTTPException):
            while not over.is_set():
                path, page = learner.open(path)
                if "data-drill" not in page:
                    path = "/drills/tier"
                    continue
                feedback = learner.answer(path, page, rightly=rng.random() < 0.7)
                _, _, run, position = feedback.split("/")
                acknowledged.append((run, int(position)))
                if len(acknowledged) >= after:
                    busy.set()
                path = f"/runs/{run}/{int(position) + 1}"

    with ThreadPoolExecutor(len(starts)) as pool:
        studying = [pool.submit(study, number) for number in range(len(starts))]
        try:
            assert busy.wait(120)
            action(acknowledged)
        finally:
            over.set()
        for each in studying:
            each.result()
    return acknowledged


def guests(server, count):
    return [(HttpLearner(server.port), ("/review", "/drills/low")[n % 2]) for n in range(count)]


def assert_whole(directory, acknowledged):
    with closing(open_store(directory, datetime.now(UTC))) as store:
        with transaction(store) as db:
            logged = db.execute("SELECT run_id, position FROM answers").fetchall()
            assert len(set(logged)) == len(logged) and set(acknowledged) <= set(logged)
            disagreeing = db.execute(
                "SELECT id FROM runs WHERE (answered, marks) != (SELECT count(*),"
                " total(verdict = 'right') FROM answers WHERE run_id = runs.id)"
            )
            assert disagreeing.fetchall() == []
        assert_rebuilding_changes_nothing(store)


def test_killing_the_server_loses_no_acknowledged_answer(server):
    acknowledged = while_many_answer(
        server, guests(server, 16), lambda _: server.process.kill(), 250
    )
    server.stop()
    with sole_use(server.data_dir):  # nothing is left holding the data, or the port
        wait_until_closed(server.port)
    server.start()
    assert_whole(server.data_dir, acknowledged)


def test_a_backup_taken_while_people_answer_is_consistent(server, tmp_path):
    before = []

    def back_up(acknowledged):
        before.extend(acknowledged)
        assert run_command("backup", tmp_path / "copy.db", "--data-dir", server.data_dir)[0] == 0

    while_many_answer(server, guests(server, 4), back_up, 40)
    assert (
        run_command("restore", tmp_path / "copy.db", "--data-dir", tmp_path / "elsewhere")[0] == 0
    )
    assert_whole(tmp_path / "elsewhere", before)


def test_sigterm_stops_cleanly_in_the_thick_of_it(server):
    statuses = []
    acknowledged = while_many_answer(
        server, guests(server, 4), lambda _: statuses.append(server.stop()), 20
    )
    assert statuses == [0]
    assert "Traceback" not in server.log.read_text()
    assert_whole(server.data_dir, acknowledged)


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_stopping_answers_the_requests_that_are_queued(server, stop):
    learners = [HttpLearner(server.port) for _ in range(11)]
    asked = [learner.open("/drills/low") for learner in learners]
    with closing(sqlite3.connect(server.data_dir / "stud-trainer.db")) as other_program:
        other_program.execute("BEGIN IMMEDIATE")  # holds up the four workers
        for learner, (path, page) in zip(learners[1:], asked[1:], strict=True):
            learner.begin(path, filled_in(page, rightly=True))
        with socket.create_connection(("127.0.0.1", server.port)) as last:
            # The event loop answers this itself, so by then it has read the others.
            last.sendall(b"POST / HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\n\r\n")
            assert b"100 Continue" in last.recv(100)
        server.process.send_signal(stop)
        wait_until_closed(server.port)
    for learner in learners[1:]:
        assert learner.connection.getresponse().status in (303, 503)  # saved, or told otherwise
    assert learners[0].connection.sock.recv(1) == b""  # an idle connection does not delay it
    assert server.process.wait(60) == 0


def assert_told_and_resent(me, refused, mend):
    assert refused.status == 503 and "was not saved" in refused.text
    saved = len(me.answers())
    mend()
    assert refused.submit("form.resend").result == "right"
    assert len(me.answers()) == saved + 1


def test_on_a_locked_database_the_answer_can_be_sent_again(app, me, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.05)
    site_of(app).store.acquire().close()  # so that the next connection has the short wait
    page = me.get("/drills/low")
    with closing(sqlite3.connect(site_of(app).store.path)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert_told_and_resent(me, page.answer_right(), other_program.rollback)


def test_on_a_full_disk_the_answer_can_be_sent_again(app, me):
    def limit_pages(most):
        with transaction(site_of(app).store) as db:
            db.execute(f"PRAGMA max_page_count = {most}")

    limit_pages(1)  # no more than it has: SQLite then reports a full disk
    page = me.get("/drills/bring-in")
    for _ in range(200):
        if (page := page.answer_right()).result is None:
            break
        page = page.next()
    assert_told_and_resent(me, page, lambda: limit_pages(10**6))


def test_sign_ins_that_wait_hold_up_no_other_page(server):
    waiting = [HttpLearner(server.port) for _ in range(2 * THREADS)]
    forms = [hidden_fields(each.open("/sign-in")[1]) for each in waiting]
    with closing(sqlite3.connect(server.data_dir / "stud-trainer.db")) as other_program:
        other_program.execute("BEGIN IMMEDIATE")  # so that each sign-in waits for seconds
        for each, form in zip(waiting, forms, strict=True):
            each.begin("/sign-in", form | {"name": "ann", "password": "a guess"})
        with closing(HttpLearner(server.port)) as learner:
            assert "data-drill" in learner.open("/drills/bring-in")[1]
        answered, _, _ = select([each.connection.sock for each in waiting], [], [], 0)
    assert len(answered) < THREADS  # sharing the threads, the page would have come after these
    assert {each.connection.getresponse().status for each in waiting} <= {400, 503}
