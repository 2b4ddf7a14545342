import socket
import sys
from contextlib import closing
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest
from waitress.adjustments import Adjustments

from tests.servers import Server
from trainer.web.server import PatientChannel

COMMAND = (sys.executable, "-m", "tests.hosting.download_server")


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("downloads") / "unused", command=COMMAND) as server:
        yield lambda: closing(HTTPConnection("127.0.0.1", server.port, timeout=60))


def fetch(connection, megabytes):
    connection.request("GET", f"/{megabytes}")
    return connection.getresponse()


# Ten overflow the socket's buffer, and sixty the 16 MiB at which waitress stops a worker.
@pytest.mark.parametrize("megabytes", [1, 10, 60])
def test_a_response_arrives_whole_though_its_reader_keeps_it_waiting(downloads, megabytes):
    with downloads() as slow, downloads() as other:
        waiting = fetch(slow, megabytes)
        assert len(fetch(other, 60).read()) == 60 * 10**6
        for number in range(megabytes):
            assert waiting.read(10**6) == bytes([number]) * 10**6
        assert fetch(slow, 1).read() == bytes(10**6)


def test_readers_who_leave_do_not_use_up_the_workers(downloads):
    for _ in range(8):
        with downloads() as leaver, fetch(leaver, 60) as response:
            response.read(1)
    with downloads() as stayer:
        assert fetch(stayer, 1).read() == bytes(10**6)


def test_a_request_that_is_cut_short_is_logged_without_its_path(tmp_path):
    with Server(tmp_path / "unused", command=COMMAND) as server:
        leaver = HTTPConnection("127.0.0.1", server.port, timeout=60)
        with closing(leaver), fetch(leaver, 222) as response:
            response.read(1)
    assert "Client disconnected" in server.log.read_text()
    assert "/222" not in server.log.read_text()


@pytest.fixture
def channel():
    near, far = socket.socketpair()
    with near, far:
        server = SimpleNamespace(active_channels={})
        yield PatientChannel(server, near, ("192.0.2.1", 4000), Adjustments(), {})


def test_the_main_loop_polls_unsent_output_only_once_the_worker_has_finished(channel):
    channel.requests, channel.total_outbufs_len = ["in hand"], 100
    assert not channel.writable()
    channel.requests = []
    assert channel.writable()


def test_a_failed_connection_is_logged_without_its_address(channel, caplog):
    try:
        raise OSError("no room")
    except OSError:
        channel.handle_error()
    assert "no room" in caplog.text and "192.0.2.1" not in caplog.text
