"""A live quiz on the real server: 200 phones against one, with a learner drilling beside them.

Any request that fails, and any answer that is missing from a reveal, stops the benchmark.
"""

import asyncio
import re
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests.benchmarks.load import connected
from tests.benchmarks.report import Row, memory_rows, report, time_row
from tests.clients import hidden_fields, next_link
from tests.servers import Server
from tests.support import PASSWORD

PHONES = 200
DRILLS = ("bring-in", "third-street", "first-to-act", "tier")
TARGET = 5


class Pace(NamedTuple):
    """In seconds."""

    poll: float
    thinking: float  # everyone answers within this long of seeing the question
    reveal: float


ROOM = Pace(poll=1.5, thinking=3, reveal=3)  # live.js polls this often
RELOADING = ROOM._replace(poll=2)  # and a page with no script reloads this often
ALONE = Pace(poll=0.05, thinking=0.2, reveal=0.2)


def data(page, name):
    found = re.search(f'data-{name}="([^"]*)"', page)
    return found and found[1]


def any_answer(page, rng):
    values = re.findall(r'name="answer" value="([^"]*)"', page)
    return hidden_fields(page) | {"answer": rng.choice(values)}


class Times(defaultdict):
    """Of requests, by their kind."""

    def __init__(self):
        super().__init__(list)

    async def of(self, kind, request):
        started = time.perf_counter()
        reply = await request
        self[kind].append(time.perf_counter() - started)
        return reply


async def join(client, address, name):
    await client.send(address, hidden_fields(await client.send(address)) | {"name": name}, expect=303)
    return await client.send(address)


async def phone(client, address, page, pace, has_script, times, rng):
    next_poll = time.perf_counter() + rng.uniform(0, pace.poll)
    answer_at = None
    while data(page, "stage") != "end":
        if "data-drill" not in page:
            answer_at = None
        elif answer_at is None:
            answer_at = time.perf_counter() + rng.uniform(0, pace.thinking)
        if answer_at and answer_at < next_poll:
            await asyncio.sleep(answer_at - time.perf_counter())
            await times.of("answer", client.send(address, any_answer(page, rng), expect=303))
            page = await times.of("page", client.send(address))
            continue
        await asyncio.sleep(next_poll - time.perf_counter())
        next_poll += pace.poll
        version = has_script and await times.of("poll", client.send(data(page, "poll")))
        if version != data(page, "version"):
            page = await times.of("page", client.send(address))


async def host(client, address, people, pace):
    """Reveals each question as soon as everyone has answered it."""

    async def advance(page):
        await client.send(address, hidden_fields(page) | {"action": "advance"}, expect=303)
        return await client.send(address)

    page = await client.send(address)
    while data(page := await advance(page), "stage") != "end":
        async with asyncio.timeout(60):
            while int(data(page, "answered")) < people:
                await asyncio.sleep(pace.poll)
                if await client.send(data(page, "poll")) != data(page, "version"):
                    page = await client.send(address)
        page = await advance(page)
        assert sum(map(int, re.findall(r"</svg></td><td>(\d+)", page))) == people
        await asyncio.sleep(pace.reveal)


async def drilling(port, times, rng):
    """Someone who is not in the quiz."""
    async with connected(port) as client:
        path = await client.send("/drills/bring-in", expect=303)
        while True:
            await asyncio.sleep(0.25)
            form = any_answer(await times.of("learner", client.send(path)), rng)
            feedback = await client.send(path, form, expect=303)
            await asyncio.sleep(0.25)
            path = next_link(await times.of("learner", client.send(feedback)))


async def quiz(teacher, port, times, people, pace, questions, has_script=True):
    rng = Random(people)
    start = f"/live/start?count={questions}&" + "&".join(f"drill={each}" for each in DRILLS)
    form = hidden_fields(await teacher.send(start)) | {"leaderboard": "on"}
    screen = await teacher.send(start, form, expect=303)
    address = f"/live/{data(await teacher.send(screen), 'live-code')}"
    async with AsyncExitStack() as stack, asyncio.TaskGroup() as tasks:
        clients = [await stack.enter_async_context(connected(port)) for _ in range(people)]
        pages = [await join(each, address, f"Phone {at}") for at, each in enumerate(clients)]
        for client, page in zip(clients, pages, strict=True):
            tasks.create_task(phone(client, address, page, pace, has_script, times, rng))
        learner = tasks.create_task(drilling(port, times, rng))
        await host(teacher, screen, people, pace)
        learner.cancel()


async def measure(port):
    """The lone phone plays before, between and after the two rooms."""
    alone, polling, reloading = Times(), Times(), Times()
    async with connected(port) as teacher:
        form = hidden_fields(await teacher.send("/sign-up"))
        await teacher.send("/sign-up", form | {"name": "Teacher", "password": PASSWORD}, expect=303)
        await quiz(teacher, port, Times(), 1, ALONE, len(DRILLS))  # to warm up
        await quiz(teacher, port, alone, 1, ALONE, 8)
        await quiz(teacher, port, polling, PHONES, ROOM, 4)
        await quiz(teacher, port, alone, 1, ALONE, 8)
        await quiz(teacher, port, reloading, PHONES, RELOADING, 2, has_script=False)
        await quiz(teacher, port, alone, 1, ALONE, 8)
    return {kind: median(each) for kind, each in alone.items()}, polling, reloading


def slowest_twentieth(values):
    return quantiles(values, n=20)[-1]


def rows(name, times, lone):
    """Each request is set against the lone phone's median for its own kind."""
    kinds = [kind for kind in ("poll", "page", "answer") if kind in times]
    ratios = [seconds / lone[kind] for kind in kinds for seconds in times[kind]]
    ratio = slowest_twentieth(ratios)
    work = f"95% of the {len(ratios):,} requests of {PHONES} {name} / a lone phone's"
    yield Row(work, "", "", f"{ratio:.3g}×", f"≤ {TARGET}×", ratio <= TARGET)
    labels = {"poll": "polls", "page": "pages", "answer": "answers"}
    labels["learner"] = "another learner's pages, beside them / beside a lone phone"
    for kind in (*kinds, "learner"):
        row = time_row(f"  95% of {labels[kind]}", slowest_twentieth(times[kind]), lone[kind], 0)
        yield row._replace(target="", met=None)


def main():
    with TemporaryDirectory() as folder, Server(Path(folder) / "data") as server:
        lone, polling, reloading = asyncio.run(measure(server.port))
        table = [*rows("phones", polling, lone), *rows("phones with no script", reloading, lone)]
        table += memory_rows(server, "Peak memory")
    report("A live quiz", table, ["No request failed, and every answer was in its reveal."])


if __name__ == "__main__":
    main()
