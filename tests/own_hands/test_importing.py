import io
import re
import zipfile
from contextlib import closing

import pytest

from tests.histories.cases import sample
from tests.own_hands.uploading import (
    HttpPlayer,
    address_of,
    file_of,
    listed,
    long_session,
    upload,
    wait_for_jobs,
)
from tests.tools.servers import wait_until
from tests.tools.support import PASSWORD, ROOT, Visitor, sql
from trainer.histories import uploads
from trainer.services import background, export
from trainer.services.own_hands import grading, importing, room
from trainer.store import hand_imports
from trainer.store.database import NotSaved
from trainer.web import create_app
from trainer.web.site import site_of

PHH = (ROOT / "tests" / "cases" / "hands" / "odd-chip-to-high.phh").read_text(encoding="utf-8")


def zipped(**files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as writing:
        for name, content in files.items():
            writing.writestr(f"{name}.txt", content)
    return file_of("hands.zip", archive.getvalue())


@pytest.fixture
def held_job(monkeypatch, app):
    """Makes each import a long one, of which a test takes the steps itself."""
    jobs = {}
    monkeypatch.setattr(importing, "SHORT_JOB", 0)
    monkeypatch.setattr(grading, "SHORT_JOB", 0)
    monkeypatch.setattr(importing, "_BATCH", 4)
    monkeypatch.setattr(site_of(app).background, "start", jobs.__setitem__)
    monkeypatch.setattr(site_of(app).background, "names", lambda: set(jobs))

    def go_on(steps=10**6):
        while jobs and steps:
            name, job = next(iter(jobs.items()))
            if next(job, "over"):
                del jobs[name]
            else:
                steps -= 1

    return go_on


def test_files_a_zip_and_a_paste_are_one_import_and_a_second_adds_nothing(me):
    def send():
        archive = zipped(one=sample("hilo-cash"), again=sample("stud-cash"))
        return upload(me, "stud-cash.txt", archive, text=sample("double-bet"))

    assert "9 hands added. 3 were here already." in send().text
    again = send()
    assert "No hands were added. 12 were here already." in again.text
    assert len(again.soup.select("#imports li")) == 1
    assert len(me.export()["hands"]) == 9


def test_a_bad_hand_is_named_with_its_cause_and_other_games_are_counted(me):
    page = upload(me, "corrupt-and-cut-off.txt", "mixed-games.txt")
    twice, cut_off = (each.get_text() for each in page.soup.select(".problems li"))
    assert "corrupt-and-cut-off.txt · Hand 900012007" in twice and "already dealt" in twice
    assert "Hand 900012024" in cut_off
    assert "5 hands added" in page.text and "Hold’em (1)" in page.text
    assert "уже сдана" in me.get(page.url + "&lang=ru").text


def test_a_paste_with_no_hand_in_it_is_handed_back(me):
    page = upload(me, text="<b>last night</b>")
    assert (
        page.status == 400 and page.soup.select_one("textarea").text.strip() == "<b>last night</b>"
    )
    assert "Choose a file, or paste" in upload(me).text


def test_only_this_page_takes_over_two_megabytes(app, me):
    padded = [file_of(name, sample(name) + "\n" * 10**6) for name in ("stud-cash", "hilo-cash")]
    page = upload(me, *padded, zipped(one=sample("double-bet")))
    wait_for_jobs(app)
    assert "9 hands added" in me.get(page.url).text
    assert me.get("/sign-in").submit(name="x" * 2_100_000).status == 413


def test_what_is_past_a_limit_is_refused_before_it_is_read(me, monkeypatch):
    declared = {"CONTENT_LENGTH": "50000001", "CONTENT_TYPE": "multipart/form-data; boundary=a"}
    response = me.client.post("/hands", environ_overrides=declared)
    assert response.status_code == 413 and "at most 50 MB" in response.text
    for files in ([], ["stud-cash.txt"]):
        assert "a paste 2 MB" in upload(me, *files, text="x" * 2_000_001).text
    monkeypatch.setattr(uploads, "MAX_BYTES", 1_000_000)
    bomb = upload(me, zipped(huge=b"\n" * 1_000_001))
    assert bomb.status == 400 and "once unpacked" in bomb.text
    assert me.export()["hands"] == []


def test_a_learner_may_keep_only_so_many(me, monkeypatch):
    monkeypatch.setattr(room, "MOST_HANDS", 4)
    page = upload(me, "stud-cash.txt", "hilo-cash.txt")
    assert "4 hands added" in page.text and "the rest were left out" in page.text


@pytest.mark.parametrize(
    ("limit", "admits_accounts"), [("GUESTS_UP_TO", True), ("LEFT_FREE", False)]
)
def test_a_full_site_refuses_imports_and_never_answers(me, monkeypatch, limit, admits_accounts):
    monkeypatch.setattr(room, limit, 0 if admits_accounts else 10**18)
    refused = upload(me, "double-bet.txt")
    assert refused.status == 400 and "room for" in refused.text
    assert me.get("/drills/tier").answer_right().result == "right"
    me.sign_up("Ann")
    assert bool(listed(upload(me, "double-bet.txt"))) == admits_accounts


def test_an_import_stops_when_the_site_fills_up(me, held_job, monkeypatch):
    page = upload(me, file_of("a.txt", long_session(10)), wait=False)
    held_job(5)
    monkeypatch.setattr(room, "GUESTS_UP_TO", 0)
    held_job()
    assert "4 hands added. This site ran out of room" in me.get(page.url).text


def test_a_long_import_that_fails_is_still_there_to_see(me, held_job):
    upload(me, file_of("notes.txt", "no hands here"), wait=False)
    held_job()
    assert "No hands were found" in me.get("/hands").follow("added no hands. See why").text


def test_the_report_fills_in_while_slow_decisions_are_valued(me, held_job, monkeypatch):
    monkeypatch.setattr(grading, "SLOW_AT_ONCE", 1)
    page = upload(me, "stud-cash.txt", wait=False)
    while not page.soup.select("#leaks"):
        held_job(3)
        page = me.get(page.url)
    assert page.soup.select("[data-import=running]") and "left to value" in page.text
    assert "3 hands added." in page.text and not page.soup.select("[data-import=done]")
    held_job()


def test_a_long_job_lets_a_later_one_pass(monkeypatch):
    monkeypatch.setattr(background, "_STINT", 0)
    monkeypatch.setattr(background, "_TURN", 0)
    jobs, passed = background.Background(), []
    jobs.start("long", iter(lambda: True if passed else None, True))
    jobs.start("short", map(passed.append, [1]))
    wait_until(lambda: not jobs.names())


def test_where_sign_ups_are_closed_importing_needs_an_account(app, me):
    Visitor(app).sign_up("Ann")
    opened_before = upload(me, "double-bet.txt")
    app.config["SIGN_UPS"] = False
    refused = opened_before.submit("#upload", file=file_of("stud-cash.txt"))
    assert refused.status == 403 and "needs an account" in refused.text
    page = me.get("/hands")
    assert "needs an account" in page.text and not page.soup.select("[name=file]")
    assert listed(page) == listed(opened_before) != []
    signed_in = me.get(page.soup.select_one("#upload a")["href"]).submit(
        name="Ann", password=PASSWORD
    )
    assert "3 hands added" in signed_in.submit("#upload", file=file_of("stud-cash.txt")).text


def test_a_long_import_shows_its_progress_without_a_script(me, held_job):
    page = upload(me, file_of("a.txt", long_session(10)), wait=False)
    assert "Waiting to start" in page.text and page.response.headers["Refresh"]
    held_job(9)
    assert "8 hands added so far" in me.get(page.url).text
    assert "An import is under way" in me.get("/hands").text
    held_job(3)
    assert "10 hands left to value" in me.get(page.url).text
    held_job()
    done = me.get(page.url)
    assert "10 hands added" in done.text and "Refresh" not in done.response.headers


def test_deleting_an_import_stops_it(app, me, held_job):
    upload(me, file_of("a.txt", long_session(10)), wait=False)
    held_job(5)
    me.get("/hands").submit("#imports form")
    held_job()
    assert sql(app, "SELECT * FROM own_hands") == []


def test_an_import_follows_a_guest_who_signs_in_meanwhile(app, me, held_job):
    Visitor(app).sign_up("Ann")
    upload(me, file_of("a.txt", long_session(10)), wait=False)
    held_job(5)
    me.sign_in("Ann")
    held_job()
    assert [hand["lost"] is None for hand in me.export()["hands"]] == [False] * 10


def test_a_full_disk_cuts_an_import_short_and_the_page_says_so(me, monkeypatch):
    save = hand_imports.save_progress

    def save_until_full(db, import_id, outcome, *rest):
        if outcome.added > 4:
            raise NotSaved("database or disk is full")
        save(db, import_id, outcome, *rest)

    monkeypatch.setattr(importing, "_BATCH", 4)
    monkeypatch.setattr(hand_imports, "save_progress", save_until_full)
    page = upload(me, file_of("a.txt", long_session(10)))
    assert "4 hands added" in page.text and "cut short" in page.text and len(listed(page)) == 4
    monkeypatch.setattr(hand_imports, "save_progress", save)
    assert "cut short" in upload(me, "double-bet.txt").text
    again = upload(me, file_of("renamed.txt", long_session(10)))
    assert "6 hands added" in again.text and "cut short" not in again.text


def test_a_killed_server_leaves_whole_hands_and_says_so(server, compiled_templates):
    with closing(HttpPlayer(server.port)) as player:
        address = player.upload(player.form_with(long_session(5000, later_streets=False))).headers[
            "Location"
        ]
        wait_until(lambda: "added so far" in player.open(address)[1])
        server.process.kill()
        server.process.communicate()
    assert "Traceback" not in server.log.read_text()
    restarted = create_app(server.data_dir)
    restarted.testing, restarted.jinja_env.bytecode_cache = True, compiled_templates
    me = Visitor(restarted)
    me.client.set_cookie(*player.headers["Cookie"].split("=", 1))
    with closing(site_of(restarted).store):
        page = me.get(address).html
        added = int(re.search(r'data-import="cut-short" data-added="(\d+)"', page)[1])
        wait_for_jobs(restarted)
        assert "data-to-grade" not in me.get("/hands").html  # all replay
        assert 0 < added < 5000 and f'data-total="{added}"' in me.get("/hands/list").html


def test_an_export_in_many_parts_is_one_document(me, monkeypatch):
    monkeypatch.setattr(export, "_HANDS_IN_A_PART", 2)
    upload(me, "stud-cash.txt", "odd-names-euro-cp1252.txt", "observed.txt")
    hands = me.export()["hands"]
    assert [hand["lost"] is None for hand in hands] == [False] * 4 + [True]
    assert hands[3]["currency"] == "EUR" and not str(hands[3]["players"]).isascii()


def test_a_busy_server_refuses_a_long_import_but_not_a_short_one(me, monkeypatch):
    monkeypatch.setattr(background, "MOST_JOBS", 0)
    assert upload(me, file_of("a.txt", long_session(300))).status == 429
    assert upload(me, zipped(**{str(name): "x" for name in range(300)})).status == 429
    assert "3 hands added" in upload(me, "stud-cash.txt").text


def test_in_phh_the_learner_picks_a_name_for_the_import_or_a_seat_for_one_hand(me):
    named = re.sub(r"(?m)^players.*\n", "", PHH) + 'players = ["Ann", "B:ob <i>", "Cy"]\n'
    page = upload(me, file_of("a.phh", named), "stud-cash.txt")
    options = page.soup.select("#pick-player option")
    assert [each.text for each in options] == ["Ann (1)", "B:ob <i> (1)", "Cy (1)"]
    page = page.submit("#pick-player", player=options[1]["value"])
    assert "set in 1 hand" in page.text and not page.soup.select("#pick-player")
    assert me.export()["hands"][0]["hero"] == 2
    hand = me.get(address_of(me, "1"))
    assert "Seat 1 (you)" in hand.submit(".seat-choice", seat="1").text
    assert hand.submit(".seat-choice", seat="7").status == 400


def test_hands_are_graded_again_when_the_coach_changes(app, me, monkeypatch):
    before = upload(me, file_of("a.txt", long_session(20))).soup.select_one("#leaks").text
    sql(app, "UPDATE hand_decisions SET lost = 2 * lost")
    assert me.get("/hands").soup.select_one("#leaks").text != before
    monkeypatch.setattr("trainer.own_hands.grading.coach_digest", lambda: "other weights")
    monkeypatch.setattr(grading, "SHORT_JOB", 5)
    me.get("/hands")
    wait_for_jobs(app)
    assert me.get("/hands").soup.select_one("#leaks").text == before
