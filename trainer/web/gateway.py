"""Answering an aiohttp request with a WSGI app.

A worker thread gets a request only when all of it has arrived, and hands back the whole response,
so a slow client never holds one.
"""

import asyncio
import sys
from collections.abc import AsyncIterator, Callable, Iterable
from concurrent.futures import Executor
from contextlib import asynccontextmanager, suppress
from tempfile import SpooledTemporaryFile
from typing import IO
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIApplication, WSGIEnvironment

from aiohttp import web
from werkzeug.test import run_wsgi_app

from trainer.text import render
from trainer.text.catalogs import languages
from trainer.web.security import MAX_HANDS_BYTES
from trainer.web.spool import NO_ROOM

# The most that is received of one body. The app sets each page's limit, and explains it.
MAX_BODY_BYTES = MAX_HANDS_BYTES
# A body as small as an answer is always taken, and stays in memory. Larger ones share a little
# memory, so that a full disk stops no form on a quiet server, and then go to temporary files.
SMALL_BODY_BYTES = 16_000
SHARED_MEMORY_BYTES = 8_000_000
SHARED_DISK_BYTES = 1_000_000_000
LARGE_RESPONSE_BYTES = 1_000_000  # sent in its parts, since sending it whole copies it thrice


class Gateway:
    def __init__(
        self,
        app: WSGIApplication,
        workers_for: Callable[[web.BaseRequest], Executor],
        quiet_seconds: float,
    ) -> None:
        self._app, self._workers_for, self._quiet_seconds = app, workers_for, quiet_seconds
        self._held_bytes = 0
        self._under_way = 0
        self._stopping = False

    async def handle(self, request: web.BaseRequest) -> web.StreamResponse:
        self._under_way += 1
        try:
            async with self._whole_body(request) as (body, length):
                loop, environ = asyncio.get_running_loop(), _environ(request, body, length)
                workers = self._workers_for(request)
                response = await loop.run_in_executor(workers, self._call_app, environ)
            await self._send(request, response)
            return response
        except (TimeoutError, ConnectionError, web.RequestPayloadError):
            if request.transport:
                request.transport.abort()
            return web.Response(status=400)  # aiohttp needs one, though nobody will get it
        finally:
            self._under_way -= 1

    async def finish(self) -> None:
        """Wait for the requests under way. Each connection closes after its next response."""
        self._stopping = True
        while True:
            await asyncio.sleep(0.05)
            if not self._under_way:
                return

    @asynccontextmanager
    async def _whole_body(self, request: web.BaseRequest) -> AsyncIterator[tuple[IO[bytes], int]]:
        """A body over the limit is left unread: the app refuses it by its length."""
        declared, received = request.content_length or 0, 0
        with SpooledTemporaryFile(buffering=4096) as body:  # 128 KB by default in Python 3.14
            try:
                while request.can_read_body and max(declared, received) <= MAX_BODY_BYTES:
                    async with asyncio.timeout(self._quiet_seconds):
                        count = self._store(await request.content.readany(), body)
                    received += count
                    self._held_bytes += count
                body.seek(0)
                yield body, max(declared, received)
            finally:
                self._held_bytes -= received

    def _store(self, part: bytes, body: "SpooledTemporaryFile[bytes]") -> int:
        try:
            if body.tell() + len(part) > SMALL_BODY_BYTES:
                if self._held_bytes > SHARED_DISK_BYTES:
                    raise _no_room()
                if self._held_bytes > SHARED_MEMORY_BYTES:
                    body.rollover()
            body.write(part)
            body.flush()
        except OSError as error:
            with suppress(OSError):
                body.close()  # here, because it would fail again to write what is in its buffer
            raise _no_room() from error
        return len(part)

    def _call_app(self, environ: WSGIEnvironment) -> web.Response:
        parts, status, headers = run_wsgi_app(self._app, environ, buffered=True)
        headers["Server"] = "stud-trainer"
        is_large = int(headers.get("Content-Length", 0)) > LARGE_RESPONSE_BYTES
        body = _one_by_one(parts) if is_large else b"".join(parts)
        return web.Response(status=int(status[:3]), headers=list(headers), body=body)

    async def _send(self, request: web.BaseRequest, response: web.Response) -> None:
        """Not left to aiohttp, which would wait for ever for a client that stops reading."""
        if self._stopping:
            response.force_close()
        if request.transport:
            request.transport.set_write_buffer_limits(0)  # so that nothing is left unsent at a stop
        megabytes = (response.content_length or 0) / 10**6
        async with asyncio.timeout(self._quiet_seconds * max(1, megabytes)):
            await response.prepare(request)
            await response.write_eof()


async def _one_by_one(parts: Iterable[bytes]) -> AsyncIterator[bytes]:
    for part in parts:
        yield part


def _no_room() -> web.HTTPException:
    """In every language, since only the app knows the visitor's."""
    text = "\n\n".join(render(NO_ROOM, language) for language in languages())
    return web.HTTPServiceUnavailable(text=text)


def _environ(request: web.BaseRequest, body: IO[bytes], length: int) -> WSGIEnvironment:
    """As PEP 3333 describes it: each string holds the request's bytes, read as Latin-1."""
    headers: dict[str, str] = {}
    for name, value in request.raw_headers:
        if b"_" not in name:  # else X_Forwarded_For could pass for a proxy's X-Forwarded-For
            key = "HTTP_" + name.decode("latin-1").upper().replace("-", "_")
            text, separator = value.decode("latin-1"), "; " if key == "HTTP_COOKIE" else ","
            headers[key] = headers[key] + separator + text if key in headers else text
    headers.pop("HTTP_TRANSFER_ENCODING", None)  # the chunks have been joined
    headers.pop("HTTP_CONTENT_LENGTH", None)
    content_type = headers.pop("HTTP_CONTENT_TYPE", "")
    path, query = (
        part.encode(errors="surrogateescape")
        for part in (request.rel_url.raw_path, request.rel_url.raw_query_string)
    )
    host, port, *_ = request.get_extra_info("sockname") or ("localhost", 80)
    return headers | {
        "REQUEST_METHOD": request.method,
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(path).decode("latin-1"),
        "QUERY_STRING": query.decode("latin-1"),
        "CONTENT_TYPE": content_type,
        "CONTENT_LENGTH": str(length),
        "REMOTE_ADDR": request.remote or "",
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{request.version.major}.{request.version.minor}",
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": "http",
        "wsgi.input": body,
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": False,
        "wsgi.run_once": False,
    }
