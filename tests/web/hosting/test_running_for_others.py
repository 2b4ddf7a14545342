import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.tools.clients import HttpLearner, hidden_fields
from tests.tools.servers import Server
from tests.tools.support import PASSWORD, ROOT, Visitor, json_lines, run_command, sql
from tests.web.reviewing import schedules


@pytest.fixture
def command(app, tmp_path):
    return lambda *args: run_command(*args, "--data-dir", tmp_path / "data")


def test_users_are_listed_with_their_answers(app, me, command):
    me.get("/drills/tier").answer_right()
    me.sign_up("Иван")
    Visitor(app).get("/drills/tier").answer_right()
    assert json_lines(command("users", "--json")[1]) == [
        {"name": "Иван", "answers": 1, "last_study_day": "2026-01-05"}
    ]
    assert "Accounts: 1. Guests: 1." in command("users")[1]


def test_users_are_listed_while_another_program_writes(me, command, tmp_path):
    me.sign_up("ann")
    with closing(sqlite3.connect(tmp_path / "data" / "stud-trainer.db")) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert "Accounts: 1." in command("users")[1]


def test_an_added_user_signs_in_and_a_reset_ends_that(me, command):
    assert me.sign_in("Иван", command("add-user", "Иван")[1].split()[-1]).status == 200
    password = command("reset-password", "иван")[1].split()[-1]
    assert me.export()["name"] is None
    assert me.sign_in("Иван", password).status == 200
    assert command("add-user", "ИВАН")[0] == command("reset-password", "nobody")[0] == 2


def test_only_stale_guests_are_pruned(app, me, command):
    for visitor in (me, Visitor(app), Visitor(app)):
        visitor.get("/drills/tier").answer_right()
    me.sign_up("ann")
    sql(app, "UPDATE learners SET last_study_day = iif(rowid = 3, date(), '2020-01-01')")
    sql(app, "UPDATE runs SET started_on = '2020-01-01'")
    assert command("prune-guests")[1].startswith("Guests deleted: 1\n")
    assert sql(app, "SELECT count(*) FROM answers") == [(2,)]


def test_rebuild_brings_back_lost_schedules(app, me, command):
    me.get("/drills/tier").answer_wrong()
    before = schedules(app)
    sql(app, "DELETE FROM schedules")
    command("rebuild")
    assert schedules(app) == before != {}


def test_closed_sign_ups_refuse_the_form_but_not_guests(tmp_path):
    with (
        Server(tmp_path / "data", "--no-sign-ups") as server,
        closing(HttpLearner(server.port)) as guest,
    ):
        path, page = guest.open("/drills/tier")
        guest.answer(path, page, rightly=True)
        refused = guest.send(
            "/sign-up", hidden_fields(page) | {"name": "ann", "password": PASSWORD}
        )
        assert refused.status == 403 and "Sign-ups are closed" in refused.text
        assert "/sign-up" not in guest.open("/sign-in")[1]


@pytest.mark.parametrize("behind_proxy", [True, False])
def test_forwarded_headers_count_only_behind_a_proxy(tmp_path, behind_proxy):
    def through_proxy(address):
        forwarded = {
            "X-Forwarded-For": address,
            "X-Forwarded-Proto": "https",
            "X-Forwarded-Host": "stud.example",
        }
        return closing(HttpLearner(server.port, forwarded | {"Referer": "https://stud.example/"}))

    with Server(tmp_path / "data", *["--behind-proxy"] * behind_proxy) as server:
        with through_proxy("192.0.2.1") as guesser:
            assert ("Secure" in guesser.send("/").headers["Set-Cookie"]) == behind_proxy
            statuses = [
                guesser.submit("/sign-in", name="ann", password="guess").status for _ in range(9)
            ]
            assert statuses[-2:] == [400, 429]
        with through_proxy("192.0.2.2") as other:
            status = other.submit("/sign-in", name="ann", password="guess").status
            assert status == (400 if behind_proxy else 429)


def test_the_request_log_names_routes_and_no_secrets(server):
    with closing(HttpLearner(server.port)) as learner:
        path, _ = learner.open("/drills/tier")
        learner.submit("/sign-up?next=/private", name="annabel", password=PASSWORD)
        learner.send("/a-mistyped-code")
    server.stop()
    log = server.log.read_text()
    assert "POST /sign-up 303" in log and "GET /runs/<run_id>/" in log
    for secret in (path.split("/")[2], "start=", "private", "annabel", "horse", "mistyped"):
        assert secret not in log


def test_the_wsgi_entry_point_reads_the_environment_and_logs(monkeypatch):
    monkeypatch.setenv("STUD_TRAINER_SIGN_UPS", "0")
    script = "from trainer.wsgi import application\n"
    script += "print(application.test_client().get('/sign-up').status_code)"
    ran = subprocess.run([sys.executable, "-c", script], cwd=ROOT, text=True, capture_output=True)
    assert ran.stdout == "403\n" and "GET /sign-up 403" in ran.stderr
