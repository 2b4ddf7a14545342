"""The real server, in a process of its own on a free loopback port."""

import os
import re
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from http.client import HTTPResponse

from tests.tools.support import COMMAND, ROOT, STRICT_WARNINGS
from trainer.web.server import make_room_for_connections

SERVE = (*COMMAND, "serve")


class Server:
    def __init__(self, data_dir, *options, command=SERVE):
        self.data_dir, self.options, self.port = data_dir, options, 0
        self.command = command
        self.log = data_dir.with_name(f"{data_dir.name}.log")

    def start(self):
        """Starting again after a stop reuses the port, as a browser would expect."""
        command = [*self.command, "--port", str(self.port), "--data-dir", str(self.data_dir)]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*command, *self.options],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                cwd=ROOT,
                env=os.environ | STRICT_WARNINGS,
            )
        address = re.search(r"http://127\.0\.0\.1:(\d+)", self.process.stdout.readline())
        assert address, self.log.read_text()
        self.url, self.port = address[0], int(address[1])
        return self

    def stop(self):
        self.process.terminate()
        self.process.communicate(timeout=30)
        return self.process.returncode

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        if not self.process.stdout.closed:
            self.stop()


# What each kind of connection sends before it falls quiet.
HELD_OPEN = {
    "idle": b"GET /healthz HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n",
    "silent": b"",
    "stalled in the headers": b"GET / HTTP/1.1\r\nHost: 127.0.0.1\r\nAcc",
    "stalled in the body": (
        b"POST /sign-in HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 1000000\r\n"
        b"Content-Type: application/x-www-form-urlencoded\r\n\r\nname=" + b"a" * 20_000
    ),
}


@contextmanager
def held_open(port, kind, count):
    make_room_for_connections()
    with ExitStack() as stack:
        connections = []
        for _ in range(count):
            connection = stack.enter_context(socket.create_connection(("127.0.0.1", port), 30))
            connection.sendall(HELD_OPEN[kind])
            connections.append(connection)
        if kind == "idle":
            for connection in connections:
                read_response(connection)
        yield connections


def read_response(connection):
    with HTTPResponse(connection) as response:
        response.begin()
        return response.status, response.read()


def is_open(connection):
    """Whether the server has neither closed it nor sent anything more."""
    connection.setblocking(False)
    try:
        connection.recv(1)
    except BlockingIOError:
        return True
    return False


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def wait_until_closed(port):
    def is_refused():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) != 0

    wait_until(is_refused)
