"""Serving the app over HTTP, with waitress."""

import ctypes
import errno
import gc
import logging
import os
import platform
import socket
import sys
from wsgiref.types import WSGIApplication

import waitress

from trainer.text import InputError, msg
from trainer.web.request_log import log_to_standard_error
from trainer.web.security import MAX_HANDS_BYTES

# A sign-in keeps its thread while it waits to be hashed, and the largest class has 200 students.
THREADS = 256
QUIET_SECONDS = 30  # a connection that sends nothing for this long is closed
# Up to here the app explains a body that is too large. Past it, waitress refuses it unread.
MAX_BODY_BYTES = 2 * MAX_HANDS_BYTES

_CONNECTIONS = 2000  # a phone opens up to six for its first page
_FILES_EACH = 2  # a connection's socket, and a temporary file or the database
_M_ARENA_MAX = -8  # from malloc.h


def run_server(app: WSGIApplication, listener: socket.socket) -> None:
    """Serve until SystemExit or Ctrl+C, then give the requests under way five seconds."""
    log_to_standard_error()
    logging.getLogger("waitress").setLevel(logging.WARNING)
    logging.getLogger("waitress").addFilter(_keep_only_the_cause)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a queue is no fault
    _share_one_heap()
    gc.freeze()  # else each full collection holds everyone up to look through the modules again
    waitress.serve(
        app,
        sockets=[listener],
        threads=THREADS,
        connection_limit=make_room_for_connections(),
        asyncore_use_poll=True,  # select() stops at 1,024 files
        channel_timeout=QUIET_SECONDS,
        cleanup_interval=1,
        max_request_header_size=64_000,  # an address may hold a table, at nine bytes a suit sign
        max_request_body_size=MAX_BODY_BYTES,
        recv_bytes=2**16,
        inbuf_overflow=2**16,  # a larger body waits in a temporary file
        outbuf_overflow=8_000_000,  # so that a full disk stops only the very largest exports
        outbuf_high_watermark=2**30,  # so that a slow reader holds no thread
        clear_untrusted_proxy_headers=False,  # the app reads them, and only behind a proxy
        ident="stud-trainer",
    )


def _share_one_heap() -> None:
    """Otherwise glibc keeps freed memory apart for each thread, which adds about 100 MB."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _keep_only_the_cause(record: logging.LogRecord) -> bool:
    """Waitress's report of an error quotes the client's address, or the path that it asked for."""
    if error := sys.exception():
        cause = getattr(error, "strerror", None) or type(error).__name__
        record.msg, record.args, record.exc_info = "A connection failed: %s", (cause,), None
    return True


def make_room_for_connections() -> int:
    """Raise the limit on open files, which starts at 256 on macOS. Returns how many then fit."""
    if sys.platform == "win32":
        return 500  # there, waitress has only select(), which stops at 512
    import resource

    wanted = 2 * _FILES_EACH * _CONNECTIONS  # with as many to spare
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return min(_CONNECTIONS, allowed // _FILES_EACH)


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
