import json
import signal
import socket
import sys
from contextlib import closing
from hashlib import sha256
from http.client import HTTPConnection, IncompleteRead
from random import Random

import pytest

from tests.tools.clients import HttpLearner
from tests.tools.servers import (
    HELD_OPEN,
    Server,
    held_open,
    is_open,
    read_response,
    wait_until,
    wait_until_closed,
)

ECHO = (sys.executable, "-m", "tests.web.hosting.echo_server")
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs resource limits or signals")


def echo_server(folder, setup=""):
    return Server(folder / "unused", command=(*ECHO, setup))


@pytest.fixture(scope="module")
def echo(tmp_path_factory):
    with echo_server(tmp_path_factory.mktemp("echo")) as server:
        yield server


def connect(server):
    return closing(HTTPConnection("127.0.0.1", server.port, timeout=60))


def fetch(connection, path, body=None):
    connection.request("POST" if body else "GET", path, body)
    return connection.getresponse()


def send_raw(server, request):
    with socket.create_connection(("127.0.0.1", server.port), 60) as connection:
        connection.sendall(request)
        return read_response(connection)


def assert_arrives_whole(server, body, *, chunked=False):
    with connect(server) as connection:
        reply = json.load(fetch(connection, "/echo/a", iter([body]) if chunked else body))
    assert reply["digest"] == sha256(body).hexdigest()


def test_the_app_sees_the_request_as_it_was_sent(echo):
    request = (
        "GET /echo/%D0%B0%20%2541?table=A%E2%99%A0+|K?&b=%26[{^`\\%zz HTTP/1.1\r\nHost: a\r\n"
        "Cookie: a=1\r\nCookie: b=2\r\nX-Forwarded-For: 192.0.2.1\r\n"
        "X-Forwarded-For: 192.0.2.2\r\nX_Forwarded_For: 192.0.2.3\r\n\r\n"
    )
    assert json.loads(send_raw(echo, request.encode())[1]) == {
        "path": "а %41",
        "query": {"table": "A♠ |K?", "b": "&[{^`\\%zz"},
        "cookies": {"a": "1", "b": "2"},
        "forwarded": "192.0.2.1,192.0.2.2",
        "digest": sha256().hexdigest(),
    }


def test_an_address_may_hold_the_longest_table(echo):
    with connect(echo) as connection:
        reply = json.load(fetch(connection, "/echo/a?table=" + "%E2%99%A0" * 1000))
    assert reply["query"] == {"table": "♠" * 1000}


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize("length", [1, 100_000, 39_000_000])
def test_a_body_arrives_whole(echo, length, chunked):
    assert_arrives_whole(echo, Random(0).randbytes(length), chunked=chunked)


def test_a_body_of_undeclared_length_is_refused_past_the_limit(echo):
    with connect(echo) as connection:
        assert fetch(connection, "/echo/a", (bytes(10**6) for _ in range(60))).status == 413


def test_the_app_explains_a_body_that_is_too_large(server):
    for megabytes in (3, 60):
        with closing(HttpLearner(server.port)) as learner:
            refusal = learner.send("/sign-in", {"name": "a" * megabytes * 10**6})
        assert refusal.status == 413 and "at most 2 MB" in refusal.text
    unsent = b"POST /sign-in HTTP/1.1\r\nHost: a\r\nContent-Length: 9000000000\r\n"
    unsent += b"Content-Type: application/x-www-form-urlencoded\r\n\r\n"
    assert send_raw(server, unsent)[0] == 413


@posix_only
@pytest.mark.parametrize(
    "no_room",
    [
        "gateway.SHARED_DISK_BYTES = 2 * gateway.SHARED_MEMORY_BYTES",
        "from resource import *; setrlimit(RLIMIT_FSIZE, (100_000, 100_000))",
    ],
)
def test_with_no_room_only_a_large_upload_is_refused(tmp_path, no_room):
    with echo_server(tmp_path, no_room) as server, connect(server) as connection:
        refusal = fetch(connection, "/echo/a", bytes(20_000_000))
        assert refusal.status == 503 and b"no room for this upload" in refusal.read()
        assert_arrives_whole(server, bytes(4_000_000))


def test_a_response_arrives_whole_though_its_reader_keeps_it_waiting(echo):
    with connect(echo) as slow, connect(echo) as other:
        waiting = fetch(slow, "/20")
        assert len(fetch(other, "/20").read()) == 20 * 10**6
        for number in range(20):
            assert waiting.read(10**6) == bytes([number]) * 10**6
        slow.request("HEAD", "/echo/a")
        assert slow.getresponse().read() == b""
        assert fetch(slow, "/1").read() == bytes(10**6)


def test_readers_who_stall_hold_no_worker(echo):
    with held_open(echo.port, "silent", 8) as readers:
        for reader in readers:
            reader.sendall(b"GET /10 HTTP/1.1\r\nHost: a\r\n\r\n")
            assert reader.recv(1) == b"H"
        assert_arrives_whole(echo, b"next")


@posix_only
def test_a_newcomer_is_served_beside_a_thousand_quiet_connections(tmp_path):
    as_on_macos = "from resource import *\n"
    as_on_macos += "setrlimit(RLIMIT_NOFILE, (256, getrlimit(RLIMIT_NOFILE)[1]))"
    with echo_server(tmp_path, as_on_macos) as server:
        for kind in HELD_OPEN:
            with held_open(server.port, kind, 1000) as connections:
                assert_arrives_whole(server, bytes(1_000_000))
                assert all(map(is_open, connections))


@posix_only
def test_a_server_that_runs_out_of_files_goes_on_once_some_close(tmp_path):
    few_files = "from resource import *; setrlimit(RLIMIT_NOFILE, (50, 50))"
    with echo_server(tmp_path, few_files) as server, connect(server) as newcomer:
        with held_open(server.port, "silent", 60):
            newcomer.request("GET", "/1")
            wait_until(lambda: "Too many open files" in server.log.read_text())
        assert newcomer.getresponse().read() == bytes(10**6)


def test_a_quiet_connection_is_closed_in_the_end(tmp_path):
    with echo_server(tmp_path, "server.QUIET_SECONDS = 0.1") as server, connect(server) as reader:
        unread = fetch(reader, "/10")
        for kind in list(HELD_OPEN) * 3:  # for longer than the reader is allowed
            with held_open(server.port, kind, 1) as [connection]:
                assert connection.recv(1) == b""
        with pytest.raises((IncompleteRead, ConnectionError)):
            unread.read()


def test_a_connection_that_fails_as_it_is_accepted_does_not_end_the_listening(tmp_path):
    as_on_windows = """
import socket
class Listener(socket.socket):
    failures = [ConnectionResetError(64, "The specified network name is no longer available")]
    def accept(self):
        if self.failures:
            raise self.failures.pop()
        return super().accept()
listener = Listener(fileno=listener.detach())
"""
    with echo_server(tmp_path, as_on_windows) as server:
        assert_arrives_whole(server, b"next")
    assert "no longer available" in server.log.read_text()


def begin_upload(connection):
    connection.sendall(
        b"POST /echo/a HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\nContent-Length: 4\r\n\r\n"
    )
    assert b"100 Continue" in connection.recv(100)
    connection.sendall(b"ab")


@posix_only
def test_a_stop_finishes_an_upload_and_a_download_that_have_begun(tmp_path):
    with echo_server(tmp_path) as server, connect(server) as reader:
        download = fetch(reader, "/10")
        with held_open(server.port, "silent", 1) as [sender]:
            begin_upload(sender)
            server.process.terminate()
            wait_until_closed(server.port)
            sender.sendall(b"cd")
            assert json.loads(read_response(sender)[1])["digest"] == sha256(b"abcd").hexdigest()
        assert len(download.read()) == 10 * 10**6
        assert server.process.wait(60) == 0


@posix_only
@pytest.mark.parametrize(("grace", "signals", "status"), [(0.1, 1, 0), (600, 2, -signal.SIGTERM)])
def test_a_stalled_upload_delays_a_stop_until_the_grace_ends_or_a_second_signal(
    tmp_path, grace, signals, status
):
    with (
        echo_server(tmp_path, f"server.GRACE_SECONDS = {grace}") as server,
        held_open(server.port, "silent", 1) as [sender],
    ):
        begin_upload(sender)
        for _ in range(signals):
            server.process.terminate()
            wait_until_closed(server.port)
        assert server.process.wait(60) == status
    assert "Traceback" not in server.log.read_text()


def test_failed_requests_are_logged_without_address_or_path(tmp_path):
    with echo_server(tmp_path) as server:
        assert send_raw(server, b"GET /private HTTP/9\r\n\r\n")[0] == 400
        assert send_raw(server, b"GET /private" + b"e" * 33_000 + b" HTTP/1.1\r\n\r\n")[0] == 400
        with connect(server) as leaver:
            fetch(leaver, "/22?private").close()
        with held_open(server.port, "stalled in the body", 1):
            pass
    log = server.log.read_text()
    assert "A connection failed: LineTooLong" in log
    for secret in ("private", "127.0.0.1", "sign-in", "Traceback"):
        assert secret not in log
