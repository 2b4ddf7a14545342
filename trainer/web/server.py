"""Serving the app over HTTP, with waitress."""

import errno
import logging
import os
import socket

from flask import Flask
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server

from trainer.text import InputError, msg
from trainer.web.security import MAX_REQUEST_BYTES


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


def run_server(app: Flask, listener: socket.socket) -> None:
    """Serve until the process is told to exit, then let the requests in hand finish."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a queue is no fault
    server = create_server(
        app,
        sockets=[listener],
        threads=4,
        connection_limit=400,  # a browser opens up to six, and a class has thirty browsers
        # Above the app's own limit, so that a file a little too large gets a friendly page.
        max_request_body_size=10 * MAX_REQUEST_BYTES,
        clear_untrusted_proxy_headers=not app.config.get("BEHIND_PROXY"),
        ident="stud-trainer",
    )
    assert isinstance(server, BaseWSGIServer)  # as it is for one socket
    server.channel_class = PatientChannel
    server.run()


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
