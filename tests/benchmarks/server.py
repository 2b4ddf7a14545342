"""The real server on loopback: against a bare route, with a million answers, and its weight."""

import os
import re
import shutil
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks import altered, school
from tests.benchmarks.load import answering, hitting, requests_a_second
from tests.benchmarks.report import Row, rate_row, report, time_row
from tests.clients import HttpLearner
from tests.servers import SERVE, Server
from tests.support import PASSWORD
from trainer.drills.registry import drill_ids

ROUNDS, SECONDS, PAGE_LOADS = 7, 2, 60
BARE = (sys.executable, "-m", "tests.benchmarks.bare_server")


def median_rates(*loads):
    """The loads take turns, after one round each to warm up."""
    rounds = [[requests_a_second(*load, SECONDS) for load in loads] for _ in range(ROUNDS + 1)]
    return map(median, zip(*rounds[1:], strict=True))


def against_a_bare_write(folder, cookies):
    """The target, and then what the ratio owes to the disk and to the server."""
    setups = {
        f"{len(cookies)} learners answering / a bare write": None,
        "  both with 1 ms more for each commit": altered.slower_disk,
        "  both on waitress as it comes": altered.plain_waitress,
    }
    loads = []
    with ExitStack() as servers:
        for number, alteration in enumerate(setups.values()):
            shutil.copytree(folder / "alone", folder / f"answering{number}")
            for work, command in ((answering, SERVE), (hitting, BARE)):
                command = altered.command(alteration, command) if alteration else command
                server = Server(folder / f"{work.__name__}{number}", command=command)
                loads.append((servers.enter_context(server).port, work, cookies))
        rates = median_rates(*loads)
    for name, alteration in setups.items():
        row = rate_row(name, next(rates), next(rates), 0.6, "requests")
        yield row._replace(target="", met=None) if alteration else row


def flush_milliseconds(folder):
    times = []
    with (folder / "flushed").open("wb", buffering=0) as file:
        for _ in range(100):
            file.seek(0)
            file.write(bytes(4096))
            started = time.perf_counter()
            os.fsync(file.fileno())
            times.append(time.perf_counter() - started)
    return median(times) * 1000


def best_page_times(path, *visits):
    """Each visit is a server and a cookie. Redirects are followed, as a browser would.

    Not medians: a shared machine flips between two speeds, and a median falls on either.
    """
    clients = [HttpLearner(server.port, {"Cookie": cookie}) for server, cookie in visits]

    def load(client):
        started = time.perf_counter()
        address, _ = client.open(path)
        assert "sign-in" not in address
        return time.perf_counter() - started

    rounds = [list(map(load, clients)) for _ in range(PAGE_LOADS)]
    return map(min, zip(*rounds, strict=True))


def question_page_weight(server):
    """The heaviest first load among the drills, uncompressed, with everything that it links."""
    weights = []
    for drill in drill_ids():
        with closing(HttpLearner(server.port)) as learner:
            _, page = learner.open(f"/drills/{drill}")
            assets = set(re.findall(r'"(/static/[^"]+)"', page))
            weights.append(
                sum(
                    len(text.encode())
                    for text in [page, *(learner.send(each).text for each in assets)]
                )
            )
    return Row(
        "First load of a question page",
        f"{max(weights) / 1000:.0f} KB",
        "",
        "",
        "< 100 KB",
        max(weights) < 100_000,
    )


def memory_while_signing_in(server, names):
    def sign_in(name):
        with closing(HttpLearner(server.port)) as learner:
            assert learner.submit("/sign-in", name=name, password=PASSWORD).status == 303
            learner.open("/explore?table=AsAhKd/QcQd7s")  # an exact equity, at the same time

    with ThreadPoolExecutor(len(names)) as pool:
        list(pool.map(sign_in, names))
    status = Path(f"/proc/{server.process.pid}/status")
    if status.exists():
        peak = int(re.search(r"VmHWM:\s*(\d+)", status.read_text())[1]) * 1024 / 1e6
        yield Row(
            f"Peak memory as {len(names)} sign in and explore",
            f"{peak:.0f} MB",
            "",
            "",
            "< 250 MB",
            peak < 250,
        )


def measure(folder):
    names = [f"learner {number}" for number in range(school.LEARNERS)]
    counts = dict.fromkeys(names, school.ANSWERS_EACH)
    cookies = list(school.build(folder / "alone", counts, with_class=True).values())
    answers, learners = school.multiply(folder / "alone", folder / "crowded")
    among = f"among {answers:,} answers of {learners:,} learners"
    yield from against_a_bare_write(folder, cookies)
    with Server(folder / "alone") as alone, Server(folder / "crowded") as crowded:
        pages = {
            "/review": "/review",
            "/progress": "/progress",
            "Gradebook": "/assignments/assignment",
        }
        for name, path in pages.items():
            times = best_page_times(path, (crowded, cookies[0]), (alone, cookies[0]))
            yield time_row(f"{name} {among} / alone", *times, 1.3)
        few, many = median_rates(
            (alone.port, answering, cookies), (crowded.port, answering, cookies)
        )
        yield time_row(f"Answering {among} / alone", 1 / many, 1 / few, 1.3)
        yield question_page_weight(crowded)
        yield from memory_while_signing_in(crowded, names[: school.STUDENTS])
    cookies = school.build(folder / "keen", {"keen": 20_000, "casual": 2000})
    with Server(folder / "keen") as server:
        times = best_page_times("/progress", (server, cookies["keen"]), (server, cookies["casual"]))
        yield time_row("/progress with 20,000 answers / 2,000", *times, 3)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        notes = [
            f"Medians of {ROUNDS} rounds of {SECONDS} s, or the best of {PAGE_LOADS} page loads.",
            "No request failed.",
            f"This disk flushes a write in {flush_milliseconds(Path(scratch)):.2f} ms.",
        ]
        report("The server", list(measure(Path(scratch))), notes)
