"""Many clients at once against a server on loopback, for a fixed time.

The clients share one thread, so that they take little of the machine from the server.
"""

import asyncio
import re
import time
from contextlib import asynccontextmanager
from random import Random
from urllib.parse import urlencode

from tests.tools.clients import filled_in, next_link

MIX = "/quiz?drill=tier&drill=bring-in&drill=first-to-act&drill=low"


class Client:
    """One kept-alive connection. Every response must have the status that is expected of it."""

    def __init__(self, streams, cookie):
        self.reader, self.writer = streams
        self.cookie, self.requests = cookie, 0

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
        self.requests += 1
        return headers.get("Location") or page.decode()


@asynccontextmanager
async def connected(port, cookie=""):
    client = Client(await asyncio.open_connection("127.0.0.1", port), cookie)
    try:
        yield client
    finally:
        client.writer.close()


async def answering(client, until):
    """Question, answer, feedback, with three answers in four right."""
    rng, path = Random(client.cookie), await client.send(MIX, expect=303)
    while time.perf_counter() < until:
        form = filled_in(await client.send(path), rightly=rng.random() < 0.75)
        path = next_link(await client.send(await client.send(path, form, expect=303)))


async def hitting(client, until):
    while time.perf_counter() < until:
        await client.send("/", {"answer": "1"})


def requests_a_second(port, work, cookies, seconds):
    """Any failed request raises, so a result means that there were no errors."""

    async def run():
        clients = [Client(await asyncio.open_connection("127.0.0.1", port), c) for c in cookies]
        started = time.perf_counter()
        await asyncio.gather(*(work(client, started + seconds) for client in clients))
        elapsed = time.perf_counter() - started
        for client in clients:
            client.writer.close()
        return sum(client.requests for client in clients) / elapsed

    return asyncio.run(run())
