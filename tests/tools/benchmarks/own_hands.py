"""A long import on the real server, and what it does to another learner."""

import sys
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.own_hands.uploading import PLANTED, HttpPlayer, long_session
from tests.tools.benchmarks.bystander import slow_answer_during
from tests.tools.benchmarks.report import Row, memory_rows, report, time_row
from tests.tools.clients import HttpLearner, hidden_fields
from tests.tools.servers import Server

QUIET_SECONDS, SECONDS_BETWEEN_LOOKS = 5, 2


def timed(job):
    started = time.perf_counter()
    job()
    return time.perf_counter() - started


def rows(server, player, count):
    with closing(HttpLearner(server.port)) as learner:
        learner.open("/drills/bring-in")
    text = long_session(count)
    form, seconds = player.form_with(text), {}

    def import_all():
        started, address = time.perf_counter(), player.upload(form).headers["Location"]
        while 'data-import="running"' in (page := player.open(address)[1]):
            time.sleep(SECONDS_BETWEEN_LOOKS)
        assert f'data-added="{count}"' in page and PLANTED in page
        seconds[f"Importing and grading {count:,} hands, {len(text) / 1e6:.0f} MB"] = (
            time.perf_counter() - started
        )

    def delete_all():
        page = player.open("/hands")[1]
        address = "/hands/imports/" + page.partition('action="/hands/imports/')[2].partition('"')[0]
        assert player.send(address, hidden_fields(page)).status == 303

    def slow_answer(job):
        return slow_answer_during(job, server, learner.headers["Cookie"])

    quiet = slow_answer(lambda: time.sleep(QUIET_SECONDS))
    work = "99% of a learner's answers during the {} / alone"
    yield time_row(work.format("import"), slow_answer(import_all), quiet, 5)
    yield from memory_rows(server, "Peak memory, after the import")
    for address in ("/hands", "/hands/list?sort=start", "/progress/export.json"):
        seconds[address] = min(timed(lambda at=address: player.open(at)) for _ in range(2))
    yield from memory_rows(server, "Peak memory, after the export too")
    yield time_row(work.format("deletion"), slow_answer(delete_all), quiet, 5)
    for name, taken in seconds.items():
        yield Row(name, f"{taken:.2f} s", "", "", "", None)


def main(count=20_000):
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder) / "data") as server,
        closing(HttpPlayer(server.port)) as player,
    ):
        report("A learner's own hands", list(rows(server, player, count)))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
