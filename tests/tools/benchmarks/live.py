"""A live quiz of 200 phones on the real server, with a learner drilling beside them.

Any request that fails, and any answer that is missing from a reveal, stops the benchmark.
The clients share one thread, so that they take little of the machine from the server.
"""

import asyncio
import re
import time
from collections import defaultdict
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import urlencode

from tests.tools.benchmarks.report import figure_row, memory_rows, report
from tests.tools.clients import hidden_fields, next_link
from tests.tools.servers import Server
from tests.tools.support import PASSWORD

PHONES, QUESTIONS = 200, 3
DRILLS = ("bring-in", "third-street", "first-to-act", "tier")
LEARNER = "another learner's pages"
POLL, THINKING, REVEAL = (
    2,
    4,
    3,
)  # in seconds; all answer within THINKING of seeing a question


class Client:
    """One kept-alive connection. Every response must have the status that is expected of it."""

    def __init__(self, streams):
        self.reader, self.writer = streams
        self.cookie = ""

    async def send(self, path, form=None, *, expect=200):
        """Returns the page, or the address that a redirect gives."""
        head = f"{'POST' if form else 'GET'} {path} HTTP/1.1\r\n"
        head += f"Host: 127.0.0.1\r\nCookie: {self.cookie}\r\n"
        body = urlencode(form or {}, doseq=True)
        if form:
            head += "Content-Type: application/x-www-form-urlencoded\r\n"
            head += f"Content-Length: {len(body)}\r\n"
        self.writer.write(f"{head}\r\n{body}".encode())
        reply = (await self.reader.readuntil(b"\r\n\r\n")).decode()
        assert reply.startswith(f"HTTP/1.1 {expect} "), (path, reply)
        headers = dict(re.findall(r"\n([\w-]+): ([^\r]*)", reply))
        page = await self.reader.readexactly(int(headers["Content-Length"]))
        self.cookie = headers.get("Set-Cookie", self.cookie).partition(";")[0]
        return headers.get("Location") or page.decode()


@asynccontextmanager
async def connected(port):
    client = Client(await asyncio.open_connection("127.0.0.1", port))
    try:
        yield client
    finally:
        client.writer.close()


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


async def play(phone, page, rng):
    next_poll, answer_at = time.perf_counter() + rng.uniform(0, POLL), None
    while data(page, "stage") != "end":
        if "data-drill" not in page:
            answer_at = None
        elif answer_at is None:
            answer_at = time.perf_counter() + rng.uniform(0, THINKING)
        if answer_at and answer_at < next_poll:
            await asyncio.sleep(answer_at - time.perf_counter())
            page = await phone.answer(any_answer(page, rng))
        else:
            await asyncio.sleep(next_poll - time.perf_counter())
            next_poll = max(next_poll + POLL, time.perf_counter())
            page = await phone.keep_up(page)


async def host(client, address):
    """Reveals each question as soon as everyone has answered it."""

    async def advance(page):
        await client.send(address, hidden_fields(page) | {"action": "advance"}, expect=303)
        return await client.send(address)

    page = await client.send(address)
    while data(page := await advance(page), "stage") != "end":
        async with asyncio.timeout(60):
            while int(data(page, "answered")) < PHONES:
                await asyncio.sleep(POLL)
                if await client.send(data(page, "poll")) != data(page, "version"):
                    page = await client.send(address)
        page = await advance(page)
        assert sum(map(int, re.findall(r"</svg></td><td>(\d+)", page))) == PHONES
        await asyncio.sleep(REVEAL)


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


async def quiz(port, kind):
    rng, times = Random(0), Times()
    start = f"/live/start?count={QUESTIONS}&" + "&".join(f"drill={each}" for each in DRILLS)
    async with connected(port) as teacher, AsyncExitStack() as stack, asyncio.TaskGroup() as tasks:
        account = {"name": kind.__name__, "password": PASSWORD}
        await teacher.send(
            "/sign-up", hidden_fields(await teacher.send("/sign-up")) | account, expect=303
        )
        form = hidden_fields(await teacher.send(start)) | {"leaderboard": "on"}
        screen = await teacher.send(start, form, expect=303)
        address = f"/live/{data(await teacher.send(screen), 'live-code')}"
        clients = [await stack.enter_async_context(connected(port)) for _ in range(PHONES)]
        joining = (join(each, address, f"Phone {at}") for at, each in enumerate(clients))
        for client, page in zip(clients, await asyncio.gather(*joining), strict=True):
            tasks.create_task(play(kind(client, address, times), page, rng))
        learner = tasks.create_task(drilling(port, times, rng))
        await host(teacher, screen)
        learner.cancel()
    return times


def rows(times):
    for kind, each in times.items():
        yield figure_row(f"{len(each):,} {kind}: the median", median(each))
        yield figure_row("  the 95th percentile", quantiles(each, n=20)[-1])


if __name__ == "__main__":
    with TemporaryDirectory() as folder, Server(Path(folder) / "data") as server:
        for name, kind in (("phones", ScriptedPhone), ("phones with no script", PlainPhone)):
            table = [
                *rows(asyncio.run(quiz(server.port, kind))),
                *memory_rows(server, "Peak memory"),
            ]
            note = "All joined at once, no request failed, and every answer was in its reveal."
            report(f"A live quiz of {PHONES} {name}", table, [note])
