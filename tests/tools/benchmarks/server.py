"""The real server on loopback: in a crowd, under an upload, and killed. A failure stops it.

A busy and a quiet server get their newcomers in turn, so that a slow machine slows both alike.
"""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.own_hands.uploading import HttpPlayer, long_session
from tests.tools.benchmarks.report import figure_row, memory_rows, report, time_row
from tests.tools.clients import HttpLearner, hidden_fields
from tests.tools.servers import HELD_OPEN, Server, held_open, is_open, wait_until, wait_until_closed
from tests.tools.support import PASSWORD, transaction
from tests.web.hosting.crowd import assert_whole, guests, while_many_answer
from trainer.services.context import new_id
from trainer.services.credentials import hash_password
from trainer.store import learners
from trainer.store.opening import open_store

CONNECTIONS, NEWCOMERS, CLASSES, HANDS = 600, 40, (30, 200), 27_000


def newcomers_time(server):
    """A new connection with no cookie, up to the first question of a drill."""
    started = time.perf_counter()
    with closing(HttpLearner(server.port)) as newcomer:
        assert "data-drill" in newcomer.open("/drills/tier")[1]
    return time.perf_counter() - started


def newcomers_row(work, rounds):
    return time_row(f"A newcomer {work} / alone", *map(median, zip(*rounds, strict=True)), 3)


def rows_during(work, job, busy, quiet):
    rounds, started = [], time.perf_counter()
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(job)
        while not running.done():
            rounds.append((newcomers_time(busy), newcomers_time(quiet)))
            time.sleep(0.05)
        running.result()
    yield newcomers_row(f"while {work}", rounds)
    yield figure_row(f"  the slowest of {len(rounds)}", max(rounds)[0])
    yield figure_row("  until that is done", time.perf_counter() - started)


def beside_connections(busy, quiet):
    for kind in HELD_OPEN:
        with held_open(busy.port, kind, CONNECTIONS) as connections:
            rounds = [(newcomers_time(busy), newcomers_time(quiet)) for _ in range(NEWCOMERS)]
            assert all(map(is_open, connections))
        yield newcomers_row(f"beside {CONNECTIONS} connections {kind}", rounds)


def add_accounts(directory):
    now, password_hash = datetime.now(UTC), hash_password(PASSWORD)
    with closing(open_store(directory, now)) as store, transaction(store) as db:
        for number in range(max(CLASSES)):
            learners.add_account(db, new_id(), f"Student {number}", password_hash, now)


def beside_sign_ins(busy, quiet, size):
    def sign_in():
        for number, (student, form) in enumerate(zip(students, forms, strict=True)):
            student.begin("/sign-in", form | {"name": f"Student {number}", "password": PASSWORD})
        assert {each.connection.getresponse().status for each in students} == {303}

    with ExitStack() as stack:
        students = [stack.enter_context(closing(HttpLearner(busy.port))) for _ in range(size)]
        forms = [hidden_fields(each.open("/sign-in")[1]) for each in students]
        yield from rows_during(f"{size} sign in at once", sign_in, busy, quiet)


def beside_an_upload(busy, quiet):
    def upload():
        address = player.upload(form).headers["Location"]
        wait_until(lambda: "added so far" in player.open(address)[1])

    with closing(HttpPlayer(busy.port)) as player:
        form = player.form_with(long_session(HANDS).encode().ljust(49_999_000, b"\n"))
        yield from rows_during("50 MB of hands arrive and are begun", upload, busy, quiet)


def killed(server):
    saved = while_many_answer(server, guests(server, 16), lambda _: server.process.kill(), 500)
    server.stop()
    wait_until_closed(server.port)
    server.start()  # on the same port and data, so nothing holds either
    assert_whole(server.data_dir, saved)
    return f"After a kill, all {len(saved)} acknowledged answers were kept and nothing listened."


def main(folder):
    add_accounts(folder / "busy")
    with Server(folder / "busy") as busy, Server(folder / "quiet") as quiet:
        for server in (busy, quiet):
            newcomers_time(server)  # to load the templates
        rows = list(beside_connections(busy, quiet))
        for size in CLASSES:
            rows += beside_sign_ins(busy, quiet, size)
        rows += beside_an_upload(busy, quiet)
        rows += memory_rows(busy, "Peak memory")
        report("The server", rows, ["No request failed.", killed(busy)])


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
