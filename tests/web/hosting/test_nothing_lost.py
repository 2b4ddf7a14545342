import shutil
import signal
import sqlite3
import sys
from contextlib import ExitStack, closing
from select import select

import pytest

from tests.tools.clients import HttpLearner, hidden_fields
from tests.tools.servers import Server, held_open, wait_until_closed
from tests.tools.support import run_command, transaction
from tests.web.hosting.crowd import assert_whole, guests, while_many_answer
from trainer.store import database
from trainer.store.directory import DATABASE_NAME
from trainer.store.locks import sole_use
from trainer.web.site import site_of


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
def test_stopping_finishes_a_request_that_is_under_way(tmp_path, empty_site, stop):
    slow_route = """
import threading, time
from trainer.cli import main
from trainer.web.pages import home

@home.blueprint.get("/slow")
def slow():
    print("begun", flush=True)
    while sum(each.name.startswith("waitress") for each in threading.enumerate()) > 1:
        time.sleep(0.01)  # until the other threads have been told to stop
    return "finished"

main()
"""
    data = shutil.copytree(empty_site, tmp_path / "data")
    with (
        Server(data, command=(sys.executable, "-c", slow_route, "serve")) as server,
        closing(HttpLearner(server.port)) as learner,
        held_open(server.port, "stalled in the body", 1),  # which does not delay it
    ):
        learner.begin("/slow")
        assert "begun\n" in server.process.stdout
        server.process.send_signal(stop)
        assert learner.connection.getresponse().read() == b"finished"
        assert server.process.wait(60) == 0
    assert "Traceback" not in server.log.read_text()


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


def test_the_largest_class_waiting_to_sign_in_holds_up_no_other_page(server):
    with ExitStack() as stack:
        first, *waiting = [
            stack.enter_context(closing(HttpLearner(server.port))) for _ in range(201)
        ]
        form = hidden_fields(first.open("/sign-in")[1]) | {"name": "ann", "password": "a guess"}
        other_program = stack.enter_context(
            closing(sqlite3.connect(server.data_dir / DATABASE_NAME))
        )
        other_program.execute("BEGIN IMMEDIATE")  # so that each sign-in waits for seconds
        for each in waiting:
            each.headers = first.headers
            each.begin("/sign-in", form)
        with closing(HttpLearner(server.port)) as learner:
            assert "data-drill" in learner.open("/drills/bring-in")[1]
        answered, _, _ = select([each.connection.sock for each in waiting], [], [], 0)
        assert len(answered) < 10  # short of threads, the page would have come after most of them
        server.process.kill()
