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

from tests.tools.benchmarks.load import Client, connected
from tests.tools.benchmarks.report import Row, memory_rows, report, time_row
from tests.tools.clients import hidden_fields, next_link
from tests.tools.servers import Server
from tests.tools.support import PASSWORD

PHONES = 200
DRILLS = ("bring-in", "third-street", "first-to-act", "tier")
TARGET = 5
LEARNER = "another learner's pages"


class Pace(NamedTuple):
    """In seconds."""

    poll: float
    thinking: float  # everyone answers within this long of seeing the question
    reveal: float


ROOM = Pace(poll=2, thinking=4, reveal=3)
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
    await client.send(
        address, hidden_fields(await client.send(address)) | {"name": name}, expect=303
    )
    return await client.send(address)


class ScriptedPhone(NamedTuple):
    """Asks for what live.js does."""

    client: Client
    address: str
    times: Times

    async def answer(self, form):
        return await self.times.of("answers", self.client.send(f"{self.address}?bare", form))

    async def keep_up(self, page):
        version = await self.times.of("polls", self.client.send(data(page, "poll")))
        if version == data(page, "version"):
            return page
        return await self.times.of("stages", self.client.send(f"{self.address}?bare"))


class PlainPhone(ScriptedPhone):
    """With no script, it loads the whole page every time."""

    async def answer(self, form):
        await self.times.of("forms", self.client.send(self.address, form, expect=303))
        return await self.keep_up(None)

    async def keep_up(self, page):
        return await self.times.of("whole pages", self.client.send(self.address))


async def play(phone, page, pace, rng):
    next_poll, answer_at = time.perf_counter() + rng.uniform(0, pace.poll), None
    while data(page, "stage") != "end":
        if "data-drill" not in page:
            answer_at = None
        elif answer_at is None:
            answer_at = time.perf_counter() + rng.uniform(0, pace.thinking)
        if answer_at and answer_at < next_poll:
            await asyncio.sleep(answer_at - time.perf_counter())
            page = await phone.answer(any_answer(page, rng))
        else:
            await asyncio.sleep(next_poll - time.perf_counter())
            next_poll = max(next_poll + pace.poll, time.perf_counter())
            page = await phone.keep_up(page)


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
            form = any_answer(await times.of(LEARNER, client.send(path)), rng)
            feedback = await client.send(path, form, expect=303)
            await asyncio.sleep(0.25)
            path = next_link(await times.of(LEARNER, client.send(feedback)))


async def quiz(teacher, port, times, kinds, pace, questions):
    people = len(kinds)
    rng = Random(people)
    start = f"/live/start?count={questions}&" + "&".join(f"drill={each}" for each in DRILLS)
    form = hidden_fields(await teacher.send(start)) | {"leaderboard": "on"}
    screen = await teacher.send(start, form, expect=303)
    address = f"/live/{data(await teacher.send(screen), 'live-code')}"
    async with AsyncExitStack() as stack, asyncio.TaskGroup() as tasks:
        clients = [await stack.enter_async_context(connected(port)) for _ in range(people)]
        pages = [await join(each, address, f"Phone {at}") for at, each in enumerate(clients)]
        for kind, client, page in zip(kinds, clients, pages, strict=True):
            tasks.create_task(play(kind(client, address, times), page, pace, rng))
        learner = tasks.create_task(drilling(port, times, rng))
        await host(teacher, screen, people, pace)
        learner.cancel()


async def measure(port):
    """The lone phone plays before, between and after the two rooms."""
    alone, polling, reloading = Times(), Times(), Times()
    async with connected(port) as teacher:
        form = hidden_fields(await teacher.send("/sign-up"))
        await teacher.send("/sign-up", form | {"name": "Teacher", "password": PASSWORD}, expect=303)

        async def play_alone(times):
            for kind in (ScriptedPhone, PlainPhone):
                await quiz(teacher, port, times, [kind], ALONE, len(DRILLS))

        await play_alone(Times())  # to warm up
        await play_alone(alone)
        await quiz(teacher, port, polling, [ScriptedPhone] * PHONES, ROOM, 3)
        await play_alone(alone)
        await quiz(teacher, port, reloading, [PlainPhone] * PHONES, ROOM, 2)
        await play_alone(alone)
    return {kind: median(each) for kind, each in alone.items()}, polling, reloading


def slowest_twentieth(values):
    return quantiles(values, n=20)[-1]


def rows(name, times, lone):
    """Each request is set against the lone phone's median for its own kind."""
    kinds = [kind for kind in times if kind != LEARNER]
    ratios = [seconds / lone[kind] for kind in kinds for seconds in times[kind]]
    ratio = slowest_twentieth(ratios)
    work = f"95% of the {len(ratios):,} requests of {PHONES} {name} / a lone phone's"
    yield Row(work, "", "", f"{ratio:.3g}×", f"≤ {TARGET}×", ratio <= TARGET)
    for kind in (*kinds, LEARNER):
        row = time_row(f"  95% of {kind}", slowest_twentieth(times[kind]), lone[kind], 0)
        yield row._replace(target="", met=None)


def main():
    with TemporaryDirectory() as folder, Server(Path(folder) / "data") as server:
        lone, polling, reloading = asyncio.run(measure(server.port))
        table = [*rows("phones", polling, lone), *rows("phones with no script", reloading, lone)]
        table += memory_rows(server, "Peak memory")
    report("A live quiz", table, ["No request failed, and every answer was in its reveal."])


if __name__ == "__main__":
    main()
