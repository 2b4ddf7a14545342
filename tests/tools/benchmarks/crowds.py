"""What a crowd costs one visitor: many connections held open, and a whole school answering."""

import asyncio
import time
from contextlib import closing
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

from tests.tools.benchmarks.load import MIX, connected
from tests.tools.benchmarks.report import time_row
from tests.tools.clients import HttpLearner, filled_in, next_link
from tests.tools.servers import HELD_OPEN, held_open, is_open

CONNECTIONS, NEWCOMERS = 1000, 60
LEARNERS, SECONDS_AN_ANSWER, ROUNDS, ANSWERS_A_ROUND = 200, 5, 3, 3


def newcomers_time(server):
    """A new connection with no cookie, up to the first question of a drill."""
    started = time.perf_counter()
    with closing(HttpLearner(server.port)) as newcomer:
        assert "data-drill" in newcomer.open("/drills/tier")[1]
    return time.perf_counter() - started


def with_connections_held(busy, quiet):
    for kind in HELD_OPEN:
        with held_open(busy.port, kind, CONNECTIONS) as connections:
            rounds = [(newcomers_time(busy), newcomers_time(quiet)) for _ in range(NEWCOMERS)]
            assert all(map(is_open, connections))
        work = f"A newcomer beside {CONNECTIONS:,} connections {kind} / none"
        yield time_row(work, *map(median, zip(*rounds, strict=True)), 3)


class Page(NamedTuple):
    kind: str
    asked_at: float
    seconds: float


async def study(port, cookie, seconds_an_answer, rng):
    """Times each question page, and each feedback page from the sending of its answer."""
    pages = []
    start = time.perf_counter() + rng.uniform(0, seconds_an_answer)
    await asyncio.sleep(start - time.perf_counter())
    async with connected(port, cookie) as client:
        path = await client.send(MIX, expect=303)
        for number in range(ANSWERS_A_ROUND):
            await asyncio.sleep(start + number * seconds_an_answer - time.perf_counter())
            asked = time.perf_counter()
            text = await client.send(path)
            pages.append(Page("question", asked, time.perf_counter() - asked))
            form = filled_in(text, rightly=rng.random() < 0.75)
            await asyncio.sleep(rng.uniform(0.4, 0.8) * seconds_an_answer)
            asked = time.perf_counter()
            text = await client.send(await client.send(path, form, expect=303))
            pages.append(Page("feedback", asked, time.perf_counter() - asked))
            path = next_link(text)
    return pages


async def study_together(port, cookies, rng):
    """Only the pages from when all have begun and none has finished."""
    began = time.perf_counter()
    each = await asyncio.gather(*(study(port, one, SECONDS_AN_ANSWER, rng) for one in cookies))
    return [
        page
        for pages in each
        for page in pages
        if 1 <= (page.asked_at - began) / SECONDS_AN_ANSWER <= ANSWERS_A_ROUND
    ]


def a_school_answering(server, cookies):
    """The crowd and a lone learner take turns. Any failed request raises."""
    rng, alone, together = Random(0), [], []
    for _ in range(ROUNDS):
        together += asyncio.run(study_together(server.port, cookies, rng))
        for cookie in rng.sample(cookies, 10):
            alone += asyncio.run(study(server.port, cookie, 0.1, rng))
    for kind in ("question", "feedback"):
        slow = quantiles([page.seconds for page in together if page.kind == kind], n=20)[-1]
        lone = median(page.seconds for page in alone if page.kind == kind)
        work = f"95% of {kind} pages as {len(cookies)} learners answer / a lone learner's"
        yield time_row(work, slow, lone, 5)
