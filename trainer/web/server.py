"""Serving the app over HTTP, with waitress."""

import errno
import logging
import os
import signal
import socket
import time
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server

from trainer.text import InputError, msg
from trainer.web.request_log import log_to_standard_error, without_path
from trainer.web.security import MAX_REQUEST_BYTES

GRACE_SECONDS = 20


class PatientChannel(HTTPChannel):
    """A connection that the main loop leaves alone while a worker is answering on it.

    The worker sends its own output. Waitress would poll the socket without a pause until it had,
    and under load that takes half of the interpreter's time.
    """

    def writable(self) -> bool:
        # Past the watermark the worker stops, and waits for the main loop to send.
        if self.requests and self.total_outbufs_len <= self.adj.outbuf_high_watermark:
            return self.will_close
        return super().writable()

    def __repr__(self) -> str:
        return "connection"  # for the log, where waitress would put the client's address


def run_server(app: Flask, listener: socket.socket) -> None:
    """Serve until SIGTERM or Ctrl+C, then finish the requests that have arrived."""
    log_to_standard_error()
    logging.getLogger("waitress").addFilter(without_path)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a queue is no fault
    sockets: dict[int, Any] = {}
    server = create_server(
        app,
        sockets,
        sockets=[listener],
        threads=4,
        connection_limit=400,  # a browser opens up to six, and a class has thirty browsers
        # Above the app's own limit, so that a file a little too large gets a friendly page.
        max_request_body_size=10 * MAX_REQUEST_BYTES,
        # In memory rather than temporary files, so that a full disk stops no page or download.
        inbuf_overflow=2 * MAX_REQUEST_BYTES,
        outbuf_overflow=2**30,
        clear_untrusted_proxy_headers=not app.config.get("BEHIND_PROXY"),
        ident="stud-trainer",
    )
    assert isinstance(server, BaseWSGIServer)  # as it is for one socket
    server.channel_class = PatientChannel
    _serve_until_told(server, sockets)
    _finish_requests(server, sockets)


def _serve_until_told(server: BaseWSGIServer, sockets: dict[int, Any]) -> None:
    def stop(*_: object) -> None:
        server.accepting = False
        server.pull_trigger()

    earlier = {each: signal.signal(each, stop) for each in (signal.SIGINT, signal.SIGTERM)}
    while server.accepting:
        wasyncore.loop(timeout=1, map=sockets, count=1)
    for each, handler in earlier.items():  # so that a second signal does not wait
        signal.signal(each, handler)


def _finish_requests(server: BaseWSGIServer, sockets: dict[int, Any]) -> None:
    """Waitress's own shutdown would drop those that are still queued."""
    wasyncore.dispatcher.close(server)  # only the listener
    deadline = time.monotonic() + GRACE_SECONDS
    while time.monotonic() < deadline and (
        channels := [each for each in list(sockets.values()) if isinstance(each, HTTPChannel)]
    ):
        for channel in channels:
            if not channel.requests and channel.request is None:
                channel.close_when_flushed = True
        wasyncore.loop(timeout=1, map=sockets, count=1)
    server.task_dispatcher.shutdown()


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=1024)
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
