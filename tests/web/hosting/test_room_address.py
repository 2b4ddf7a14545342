"""Links that a room can open. No socket is used: interfaces are made up, and a host is a header."""

from contextlib import nullcontext
from unittest.mock import MagicMock

import ifaddr
import pytest
from click.testing import CliRunner

from tests.classroom.school import School
from tests.tools.support import Page
from trainer.cli import main
from trainer.web.network import Listening
from trainer.web.views.links import qr_code

EVERYWHERE = Listening("0.0.0.0", 8000)
LAPTOP = {"lo": ["127.0.0.1"], "docker0": ["172.17.0.1"], "wlan0": ["192.168.1.20"]}


@pytest.fixture
def interfaces(monkeypatch):
    def use(addresses):
        adapters = [
            ifaddr.Adapter(name, name, [ifaddr.IP(each, 24, name) for each in ips])
            for name, ips in addresses.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    return use


@pytest.mark.parametrize(
    "other",
    [
        *("docker0", "br-5f2c", "virbr0", "tun0", "tailscale0", "wg0"),
        *("utun3", "bridge100", "vmnet8", "vboxnet0"),
        *("Hyper-V Virtual Ethernet Adapter", "TAP-Windows Adapter V9", "WireGuard Tunnel"),
    ],
)
@pytest.mark.parametrize("real", ["wlp2s0", "en0", "Intel(R) Wi-Fi 6 AX201 160MHz"])
def test_a_real_network_comes_before_a_virtual_one(interfaces, other, real):
    interfaces({other: ["192.168.56.1"], real: ["10.0.0.7"]})
    assert EVERYWHERE.room_origins() == ["http://10.0.0.7:8000", "http://192.168.56.1:8000"]


def test_only_addresses_that_the_server_answers_on_and_a_phone_can_open_are_offered(interfaces):
    six = [("fe80::1", 0, 2), ("fd00::7", 0, 0)]
    interfaces({"lo": ["127.0.0.1", ("::1", 0, 0)], "eth0": ["169.254.3.4", *six, "10.0.0.7"]})
    assert EVERYWHERE.room_origins() == ["http://10.0.0.7:8000"]
    assert Listening("::", 80).room_origins() == ["http://[fd00::7]:80"]
    assert Listening("127.0.0.1", 8000).room_origins() == []


def seen_at(host, visitor, path):
    client = visitor.client.application.test_client(use_cookies=False)
    return Page(
        visitor, client.get(path, headers={"Host": host, "Cookie": "=".join(visitor.cookie)})
    )


@pytest.mark.parametrize(
    ("listening", "adapters", "host", "origin", "advice"),
    [
        (EVERYWHERE, LAPTOP, "localhost:8000", "http://192.168.1.20:8000", "let in port 8000"),
        (EVERYWHERE, LAPTOP, "0.0.0.0:8000", "http://192.168.1.20:8000", "let in port 8000"),
        (EVERYWHERE, LAPTOP, "10.0.0.7:8000", "http://10.0.0.7:8000", None),
        (EVERYWHERE, {}, "127.0.0.1:8000", "http://127.0.0.1:8000", "Connect the computer"),
        (Listening("::1", 81), LAPTOP, "[::1]:81", "http://[::1]:81", "serve --host 0.0.0.0"),
        (None, LAPTOP, "stud.localhost", "http://stud.localhost", "serve --host 0.0.0.0"),
        (None, LAPTOP, "stud.example", "http://stud.example", None),
    ],
)
def test_links_and_codes_work_in_the_room_or_the_page_says_how(
    app, interfaces, listening, adapters, host, origin, advice
):
    interfaces(adapters)
    app.config["LISTENING"] = listening
    school = School(app)
    teacher = school.teacher
    students = seen_at(host, teacher, f"{school.room}/students")
    link = students.soup.select_one("#link")["value"]
    assert link == f"{origin}/join?code={school.code}" and qr_code(link) in students.html
    lobby = seen_at(host, teacher, teacher.get("/live/start?drill=tier").submit().url)
    assert lobby.soup.select_one(".address").text == origin.removeprefix("http://") + "/live"
    for page in (students, lobby, seen_at(host, teacher, school.room)):
        notes = [each.text for each in page.soup.select("[data-reach]")]
        assert [advice in note for note in notes] == [True] * bool(advice)
    sheet = seen_at(host, teacher, school.roster.submit("#list", names="Ann").submit().url)
    assert f"{origin}/sign-in" in sheet.text


@pytest.mark.parametrize(
    ("arguments", "adapters", "said"),
    [
        ("--host 0.0.0.0", LAPTOP, "on this network can open http://192.168.1.20:8000/"),
        ("--host 0.0.0.0", LAPTOP, "one of these: http://172.17.0.1:8000/"),
        ("--host 0.0.0.0", {}, "on no network"),
        ("", LAPTOP, "For a room, add --host 0.0.0.0"),
        ("--behind-proxy", LAPTOP, "stops it)\nIts data"),
    ],
)
def test_serve_says_where_other_devices_find_it(monkeypatch, interfaces, arguments, adapters, said):
    def listen(host, port):
        return nullcontext(MagicMock(getsockname=lambda: (host, port)))

    interfaces(adapters)
    monkeypatch.setattr("trainer.cli.serve.listen", listen)
    monkeypatch.setattr("trainer.cli.serve.run_server", MagicMock())
    monkeypatch.setattr("signal.signal", MagicMock())
    output = CliRunner().invoke(main, ["serve", *arguments.split()], catch_exceptions=False).output
    assert output.startswith("Stud Trainer is at http://127.0.0.1:8000/") and said in output
