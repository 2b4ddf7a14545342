"""What our choice of waitress's options is meant to give."""

import json
import socket
import sys
from contextlib import closing
from hashlib import sha256
from http.client import HTTPConnection, IncompleteRead
from random import Random

import pytest

from tests.tools.servers import HELD_OPEN, Server, held_open, is_open, read_response, wait_until

ECHO = (sys.executable, "-m", "tests.web.hosting.echo_server")
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs resource limits")


def echo_server(folder, setup):
    return Server(folder / "unused", command=(*ECHO, setup))


@pytest.fixture(scope="module")
def echo(tmp_path_factory):
    """It has one thread, so that a client who held it would be noticed."""
    setup = "server.THREADS = 1"
    if sys.platform != "win32":  # with as few files as on macOS
        setup += "; from resource import *"
        setup += "; setrlimit(RLIMIT_NOFILE, (256, getrlimit(RLIMIT_NOFILE)[1]))"
    with echo_server(tmp_path_factory.mktemp("echo"), setup) as server:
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


def assert_arrives_whole(server, body):
    with connect(server) as connection:
        reply = json.load(fetch(connection, "/echo", body))
    assert reply["digest"] == sha256(body).hexdigest()


def test_an_address_may_hold_the_longest_table(echo):
    with connect(echo) as connection:
        reply = json.load(fetch(connection, "/echo?table=" + "%E2%99%A0" * 1000))
    assert reply["query"] == {"table": "♠" * 1000}


def test_the_largest_upload_arrives_whole(echo):
    assert_arrives_whole(echo, Random(0).randbytes(10**6) * 50)


def test_the_app_explains_a_body_that_is_too_large_and_a_huge_one_is_not_read(server):
    for megabytes in (3, 60):
        with connect(server) as connection:
            form = {"Content-Type": "application/x-www-form-urlencoded"}
            connection.request("POST", "/sign-in", bytes(megabytes * 10**6), form)
            refusal = connection.getresponse()
            assert refusal.status == 413 and b"at most 2 MB" in refusal.read()
    unsent = b"POST /hands HTTP/1.1\r\nHost: a\r\nContent-Length: 100000000\r\n\r\n"
    assert send_raw(server, unsent)[0] == 413


def test_a_response_arrives_whole_though_its_reader_keeps_it_waiting(echo):
    with connect(echo) as slow:
        waiting = fetch(slow, "/40")
        assert_arrives_whole(echo, b"next")
        for number in range(40):
            assert waiting.read(10**6) == bytes([number]) * 10**6


@posix_only
@pytest.mark.parametrize("kind", HELD_OPEN)
def test_a_newcomer_is_served_beside_more_quiet_connections_than_select_can_watch(echo, kind):
    with held_open(echo.port, kind, 1050 if kind == "silent" else 50) as connections:
        assert_arrives_whole(echo, bytes(1_000_000))
        assert all(map(is_open, connections))


@posix_only
def test_with_few_files_and_a_full_disk_only_a_large_upload_fails(tmp_path):
    limits = "from resource import *; setrlimit(RLIMIT_NOFILE, (50, 50))"
    limits += (
        "; import sys; sys.dont_write_bytecode = True; setrlimit(RLIMIT_FSIZE, (10_000, 10_000))"
    )
    with echo_server(tmp_path, limits) as server, connect(server) as newcomer:
        with held_open(server.port, "silent", 60):
            newcomer.request("GET", "/7")
            wait_until(lambda: "reached the connection limit" in server.log.read_text())
        assert len(newcomer.getresponse().read()) == 7 * 10**6
        with pytest.raises(ConnectionError):
            fetch(newcomer, "/echo?private", bytes(1_000_000))
        assert_arrives_whole(server, bytes(50_000))
    log = server.log.read_text()
    assert "A connection failed: File too large" in log and "Too many open files" not in log
    assert "127.0.0.1" not in log and "private" not in log


def test_a_quiet_connection_is_closed_in_the_end(tmp_path):
    with (
        echo_server(tmp_path, "server.QUIET_SECONDS = 1") as server,
        held_open(server.port, "silent", len(HELD_OPEN)) as connections,
    ):
        for connection, sent in zip(connections, HELD_OPEN.values(), strict=True):
            connection.sendall(sent)
        replies = [connection.makefile("rb").read() for connection in connections]  # to the close
    assert [reply[:8] for reply in replies] == [b"HTTP/1.1", b"", b"", b""]


def test_failed_requests_are_logged_without_address_or_path(echo):
    assert send_raw(echo, b"GET /private HTTP/1.1\r\nno colon\r\n\r\n")[0] == 400
    assert send_raw(echo, b"GET /private" + b"e" * 64_000 + b" HTTP/1.1\r\n\r\n")[0] == 431
    with connect(echo) as leaver:
        fetch(leaver, "/22?private").close()
    with connect(echo) as unlucky, pytest.raises(IncompleteRead):
        fetch(unlucky, "/private").read()
    log = echo.log.read_text()
    assert "A connection failed: ZeroDivisionError" in log
    for secret in ("private", "127.0.0.1", "sign-in", "Traceback"):
        assert secret not in log
