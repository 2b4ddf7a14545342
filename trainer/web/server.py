"""Serving the app over HTTP: aiohttp holds the connections, and a few threads run the app."""

import asyncio
import errno
import gc
import logging
import os
import signal
import socket
import sys
from collections.abc import Collection
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from wsgiref.types import WSGIApplication

from aiohttp import web

from trainer.text import InputError, msg
from trainer.web.gateway import Gateway
from trainer.web.request_log import log_to_standard_error

THREADS = 4
QUIET_SECONDS = 120  # a connection that makes no progress for this long is closed
GRACE_SECONDS = 20  # for the requests under way at a stop
OPEN_FILES = 8192

_LINE_BYTES = 32_000  # an address may hold a table, at nine bytes for each suit sign

log = logging.getLogger("trainer.server")


def run_server(
    app: WSGIApplication, listener: socket.socket, slow_forms: Collection[str] = ()
) -> None:
    """Serve until SIGTERM or Ctrl+C, then finish the requests under way.

    Forms sent to the paths in `slow_forms` queue for a thread of their own, and hold up no others.
    """
    log_to_standard_error()
    for name in ("aiohttp.server", "asyncio"):
        logging.getLogger(name).addFilter(_keep_only_the_cause)
    raise_open_file_limit()
    gc.freeze()  # else each full collection holds everyone up to look through the modules again
    workers, slow_worker = ThreadPoolExecutor(THREADS), ThreadPoolExecutor(1)

    def workers_for(request: web.BaseRequest) -> Executor:
        return slow_worker if request.method == "POST" and request.path in slow_forms else workers

    try:
        asyncio.run(_serve(Gateway(app, workers_for, QUIET_SECONDS), listener))
    finally:
        for each in (workers, slow_worker):
            each.shutdown(cancel_futures=True)


async def _serve(gateway: Gateway, listener: socket.socket) -> None:
    application = web.Application()
    application.router.add_route("*", "/{path:(?s:.*)}", gateway.handle)
    runner = web.AppRunner(
        application,
        access_log=None,  # the app logs its own line, without the address
        keepalive_timeout=QUIET_SECONDS,
        lingering_time=QUIET_SECONDS,  # a browser shows a refusal only once it has sent everything
        shutdown_timeout=0.1,  # the grace is over by then
        max_line_size=_LINE_BYTES,
        max_headers=50,  # browsers send half as many, and each may take 8 KB of memory
        auto_decompress=False,
    )
    await runner.setup()
    assert runner.server
    with listener:
        accepting = asyncio.create_task(_accept(listener, runner.server))
        await _stop_signal()
        accepting.cancel()
        await asyncio.wait([accepting])
    # Before the cleanup, which stops reading and so would lose a form that is half sent.
    with suppress(TimeoutError):
        await asyncio.wait_for(gateway.finish(), GRACE_SECONDS)
    await runner.cleanup()


async def _accept(listener: socket.socket, server: web.Server) -> None:
    """Not `web.SockSite`, which on Windows stops listening for good if one accept fails.

    That takes only a client that hangs up early: https://github.com/python/cpython/issues/93821
    """
    loop = asyncio.get_running_loop()
    listener.setblocking(False)
    while True:
        try:
            connection, _ = await loop.sock_accept(listener)
            await loop.connect_accepted_socket(server, connection)
        except OSError as error:
            log.warning("A connection was not accepted: %s", error.strerror)
            await asyncio.sleep(0.2)  # it may be out of files until others close


async def _stop_signal() -> None:
    loop, received = asyncio.get_running_loop(), asyncio.Event()
    signals = (signal.SIGINT, signal.SIGTERM)
    for each in signals:  # loop.add_signal_handler does not exist on Windows
        signal.signal(each, lambda *_: loop.call_soon_threadsafe(received.set))
    await received.wait()
    for each in signals:  # so that a second signal does not wait
        signal.signal(each, signal.SIG_DFL)


def _keep_only_the_cause(record: logging.LogRecord) -> bool:
    """These libraries' messages and errors quote the client's address and the request."""
    error = record.exc_info[1] if record.exc_info else None
    cause = getattr(error, "strerror", None) or (type(error).__name__ if error else record.name)
    record.msg, record.args, record.exc_info = "A connection failed: %s", (cause,), None
    return True


def raise_open_file_limit() -> None:
    """Each connection is an open file, and a process starts with 256 on macOS, 1,024 on Linux."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if soft != resource.RLIM_INFINITY and soft < allowed:
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, TypeError, UnicodeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            message = msg("Port {port} is already in use. Choose another with --port.", port=port)
        else:
            reason = os.strerror(number) if number and number > 0 else str(error)
            message = msg(
                "Cannot listen on {host}, port {port}: {reason}.",
                host=host,
                port=port,
                reason=reason,
            )
        raise InputError("cannot-listen", message) from error
    # Connections inherit this. It bounds what is read into memory when many send at once.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**15)
    return listener
