"""The real server on loopback: in a crowd, with a million answers, and its weight."""

import re
import shutil
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.tools.benchmarks import chores, crowds, school
from tests.tools.benchmarks.load import answering, hitting, requests_a_second
from tests.tools.benchmarks.report import Row, memory_rows, report, time_row
from tests.tools.clients import HttpLearner
from tests.tools.servers import Server, held_open
from tests.tools.support import PASSWORD
from trainer.drills.registry import drill_ids

ROUNDS, SECONDS, PAGE_LOADS = 7, 1.5, 60
BARE = (sys.executable, "-m", "tests.tools.benchmarks.bare_server")


def median_rates(*loads):
    """The loads take turns, after one round each to warm up."""
    rounds = [[requests_a_second(*load, SECONDS) for load in loads] for _ in range(ROUNDS + 1)]
    return map(median, zip(*rounds[1:], strict=True))


def against_a_bare_write(folder, cookies):
    shutil.copytree(folder / "alone", folder / "answering")
    with Server(folder / "answering") as ours, Server(folder / "bare", command=BARE) as bare:
        rates = list(median_rates((ours.port, answering, cookies), (bare.port, hitting, cookies)))
    figures = (f"{rate:,.0f} requests/s" for rate in rates)
    work = f"{len(cookies)} learners answering without a pause / a bare write"
    return Row(work, *figures, f"{rates[0] / rates[1]:.3g}×", "", None)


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


def sign_in_and_explore(server, names):
    def visit(name):
        with closing(HttpLearner(server.port)) as learner:
            assert learner.submit("/sign-in", name=name, password=PASSWORD).status == 303
            learner.open("/explore?table=AsAhKd/QcQd7s")  # an exact equity, at the same time

    with ThreadPoolExecutor(len(names)) as pool:
        list(pool.map(visit, names))


def peak_memory(server, names):
    with held_open(server.port, "stalled in the body", crowds.CONNECTIONS) as uploads:
        for upload in uploads * 5:
            upload.sendall(bytes(100_000))
        sign_in_and_explore(server, names)
    work = f"Peak memory as {len(names)} sign in and explore, beside stalled uploads"
    return memory_rows(server, work)


def in_a_crowd(folder):
    counts = {f"learner {number}": 30 for number in range(crowds.LEARNERS)}
    cookies = list(school.build(folder / "school", counts, quick_hashes=True).values())
    with Server(folder / "school") as server:
        yield from crowds.a_school_answering(server, cookies)
    with Server(folder / "busy") as busy, Server(folder / "quiet") as quiet:
        yield from crowds.with_connections_held(busy, quiet)


def with_many_answers(folder):
    names = [f"learner {number}" for number in range(school.LEARNERS)]
    counts = dict.fromkeys(names, school.ANSWERS_EACH)
    cookies = list(school.build(folder / "alone", counts, with_class=True).values())
    answers, learners = school.multiply(folder / "alone", folder / "crowded")
    among = f"among {answers:,} answers of {learners:,} learners"
    yield against_a_bare_write(folder, cookies)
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
        yield from peak_memory(crowded, names[: school.STUDENTS])
    with Server(folder / "alone") as server:
        yield from chores.beside_a_learner(server, cookies[-1], names[: school.STUDENTS])
    yield chores.a_full_sheet(folder / "sheet")
    cookies = school.build(folder / "keen", {"keen": 20_000, "casual": 2000})
    with Server(folder / "keen") as server:
        for path, target in (("/progress", 3), ("/review", 1.3)):
            times = best_page_times(path, (server, cookies["keen"]), (server, cookies["casual"]))
            yield time_row(f"{path} with 20,000 answers / 2,000", *times, target)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        report("The server in a crowd", list(in_a_crowd(Path(scratch))), ["No request failed."])
        note = f"Medians of {ROUNDS} rounds of {SECONDS} s, or the best of {PAGE_LOADS} page loads."
        report("The server with many answers", list(with_many_answers(Path(scratch))), [note])
