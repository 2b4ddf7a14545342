"""Who gets in, and who may do what."""

import pytest

from tests.classroom.live.rooms import Room, attribute, split, texts
from tests.classroom.school import import_lesson, person, press, rows
from tests.tools.support import Visitor, sql
from tests.web.reviewing import assert_rebuilding_changes_nothing
from trainer.services.live import admission
from trainer.web.site import site_of
from trainer.web.views import links

SCHOOL, ELSEWHERE = "10.0.0.1", "10.0.0.2"


def wrong_code(room):
    return f"/live/{(int(room.code) + 1) % 10**8:08}"


def guess_without_cookies(room, address):
    """Until the address is busy."""
    for _ in range(admission.BUSY_ADDRESS):
        assert Visitor(room.app, address).get(wrong_code(room)).status == 404


def test_a_code_is_read_as_people_type_it(room):
    typed = f" {room.code[:4]} - {room.code[4:]} "
    assert room.phone().get("/live", query_string={"code": typed}).soup.select("#join [name=name]")
    short = room.phone().get("/live?code=1234")
    assert short.status == 404 and "has 8 digits" in short.text


@pytest.mark.parametrize(
    ("name", "problem"),
    [(" ", "1 to 40"), ("x" * 41, "1 to 40"), ("a\u202eb", "1 to 40"), ("ANA ", "already called")],
)
def test_a_name_must_be_readable_and_free(room, name, problem):
    room.join("Ana")
    page = room.phone().page.submit("#join", name=name)
    assert page.status == 400 and problem in page.text


def test_a_student_joins_as_themselves_even_if_a_guest_took_the_name(school, room):
    room.join("maria")
    room.join("Somebody else", school.enrol("Maria"))
    assert texts(room.screen, ".names bdi") == ["maria 2", "Maria"]


def test_joining_twice_takes_one_place(room):
    form = room.phone().page
    form.submit("#join", name="Ana"), form.submit("#join", name="Ana")
    assert texts(room.screen, ".names bdi") == ["Ana"]


@pytest.mark.parametrize("way", ["sign_in", "sign_up"])
def test_a_guest_who_signs_in_midway_keeps_their_place_under_their_own_name(school, way):
    room = Room.of(school, **{"class": school.room.rpartition("/")[2]})
    if way == "sign_in":
        school.enrol("Maria")
    phone, _ = room.join("Ana"), room.join("maria")
    room.ask({phone: "2"})
    room.step()
    phone.answer("high-pair")
    before = attribute(room.screen, "version")
    getattr(phone, way)("Maria")
    assert attribute(room.screen, "version") != before
    room.step()
    assert phone.page.result == "right"
    assert [each["result"] for each in phone.answers()] == ["right", "right"]
    assert [row[:2] for row in rows(room.report, "#results")] == [
        ["Maria", "2/2"],
        ["maria 2 guest", "0/2"],
    ]
    assert not room.report.soup.select("#absent")


def test_a_guest_who_signs_in_to_an_account_in_the_room_leaves_one_row(app, school):
    room = Room.of(school, leaderboard="on")
    phone, laptop = room.join("Ana"), room.join("", person(app, "Maria"))
    room.ask({laptop: "2", phone: "3"})
    room.ask({phone: "high-pair"})
    room.step()
    phone.answer("1")
    phone.sign_in("Maria")
    assert split(room.advance()) == {"1": 1}
    assert [each["answer"] for each in laptop.answers()] == ["2", "high-pair", "1"]
    assert [row[:3] for row in rows(room.report, "#results")] == [["Maria", "3/3", "3000"]]
    assert_rebuilding_changes_nothing(site_of(app).store)


def test_a_guests_retries_follow_their_answers_into_the_accounts_row(app, school):
    room = Room.of(school)
    phone, _ = room.join("Ana"), room.join("", person(app, "Maria"))
    room.ask({phone: "3"})
    room.ask({phone: "unknown"})
    halfway = phone.get("/progress/mistakes/retry").answer_wrong()
    twin = phone.get(f"/answers/{phone.answers()[0]['id']}/twin").answer_right()
    phone.sign_in("Maria")
    assert phone.get(twin.url).result == "right"
    assert phone.get(halfway.url).next().question.drill == "bring-in"
    assert len(phone.get("/progress/mistakes").soup.select(".mistakes > li")) == 1
    assert_rebuilding_changes_nothing(site_of(app).store)


def test_a_locked_room_keeps_out_only_newcomers(room):
    inside = room.join("Ana")
    room.screen.submit("#lock")
    outside = room.phone()
    assert "This room is locked" in outside.page.submit("#join", name="Bo").text
    assert split(room.ask({inside: "2"})) == {"2": 1}
    room.screen.submit("#lock")
    assert outside.page.submit("#join", name="Bo").result == "unanswered"


def test_a_full_room_says_so(room, monkeypatch):
    monkeypatch.setattr(admission, "MAX_PLAYERS", 1)
    room.join("Ana")
    assert "This room is full" in room.phone().page.submit("#join", name="Bo").text


def test_someone_removed_is_out_of_every_count_until_let_back_in(room):
    ana, rude = room.join("Ana"), room.join("Rude")
    room.step()
    question = rude.page
    ana.answer("2"), rude.answer("1")
    assert attribute(room.remove("Rude"), "answered") == "1"
    assert rude.get(attribute(question, "poll")).html != attribute(question, "version")
    assert "has removed you" in rude.page.text and not rude.page.soup.select("main form")
    assert split(room.advance()) == {"2": 1} and "Rude" not in room.report.text
    room.step()
    question.submit("form[data-drill]", slide="2", answer="high-pair")
    button = room.screen.soup.select_one("#readmit button")
    assert attribute(room.screen.submit("#readmit", player=button["value"]), "answered") == "0"
    assert rude.page.question


def test_only_the_host_controls_it(app, school, room):
    player = room.join("", school.enrol("Maria"))
    room.ask({player: "3"})
    tables = ("live_quizzes", "live_players", "live_slides", "lessons")
    before = [sql(app, f"SELECT * FROM {table}") for table in tables]
    form = {"turn": attribute(room.screen, "turn"), "slide": "1"}
    form["player"] = room.screen.soup.select_one("#remove button")["value"]
    for intruder in (player, room.phone(), person(app, "Rival")):
        form["csrf_token"] = intruder.get("/settings").soup.select_one("[name=csrf_token]")["value"]
        pages = [intruder.get(room.url + end) for end in ("", "/poll", "/report", "/report.csv")]
        for action in ("advance", "twin", "end", "lock", "remove"):
            pages.append(intruder.post(room.url, {**form, "action": action}))
        for action in ("assign", "delete"):
            pages.append(intruder.post(f"{room.url}/report", {**form, "action": action}))
        assert all(page.status == 404 or page.url.startswith("/sign-in") for page in pages)
    assert [sql(app, f"SELECT * FROM {table}") for table in tables] == before


def test_a_code_dies_with_its_quiz_except_for_those_who_were_there(app, room):
    phone = room.join("Ana")
    press(room.screen, "end")
    assert room.phone().page.status == 404 and attribute(phone.page, "stage") == "end"
    assert sql(app, "SELECT * FROM live_addresses") == []


def test_an_abandoned_quiz_expires_and_its_last_answers_count(room, clock):
    phone = room.join("Ana")
    room.step()
    phone.answer("2")
    clock.advance(hours=5, minutes=59)
    assert room.phone().page.status == 200
    clock.advance(minutes=1)
    assert "its code has expired" in room.phone().page.text
    assert [each["result"] for each in phone.answers()] == ["right"]


def test_a_browser_that_guesses_is_stopped_alone(room, clock):
    guesser = room.phone()
    statuses = [guesser.get(wrong_code(room)).status for _ in range(12)]
    assert statuses == [404] * 10 + [429] * 2
    assert guesser.page.status == 429  # or it could tell a right code from a wrong one
    room.join("Classmate")
    clock.advance(minutes=11)
    assert guesser.page.status == 200


def test_guessing_without_cookies_is_slowed_but_shuts_no_school_out(school, clock, monkeypatch):
    scanned = []
    monkeypatch.setattr(links.segno, "make_qr", _noting(links.segno.make_qr, scanned))
    room = Room.of(school)
    assert room.screen.soup.select(".qr svg")
    inside = room.join("Inside", address=ELSEWHERE)
    guess_without_cookies(room, SCHOOL)
    newcomer = room.phone(address=SCHOOL)
    assert newcomer.get(wrong_code(room)).status == newcomer.page.status == 429
    clock.advance(seconds=5)
    assert newcomer.page.status == 200
    assert Visitor(room.app, SCHOOL).get(wrong_code(room)).status == 404
    assert newcomer.page.status == 429

    inside.client.environ_base["REMOTE_ADDR"] = SCHOOL
    assert inside.page.status == 200
    assert attribute(newcomer.get(scanned[0]).submit("#join", name="Scanned"), "stage") == "lobby"
    room.join("Typed", address=SCHOOL)  # now that the room has someone there


def _noting(make_qr, addresses):
    return lambda address, **options: addresses.append(address) or make_qr(address, **options)


def test_the_hosts_own_network_always_reaches_the_room(room):
    guess_without_cookies(room, "127.0.0.1")
    assert room.phone().get(wrong_code(room)).status == 429
    room.join("Ana")


def test_the_teacher_is_warned_of_an_open_exam(school, clock):
    def start(editor):
        return school.teacher.get(editor).submit("#live", leaderboard="on")

    school.assign("practice")
    assert attribute(start(school.lesson), "stage") == "lobby"
    school.assign("exam", "2026-01-06T12:00")
    warning = start(school.lesson)
    assert "Dealers" in texts(warning, "[data-open-exam]")[0]
    assert len(sql(school.app, "SELECT * FROM live_quizzes")) == 1
    room = Room(school, warning.submit("#live"))
    assert "Points" in school.teacher.get(f"{room.url}/report.csv").html

    overlapping = import_lesson(school.teacher, "drill,table\nbring-in,Kd / 7c / 7d").url
    assert start(overlapping).soup.select("[data-open-exam]")
    assert attribute(start(import_lesson(school.teacher, "drill\nlow").url), "stage") == "lobby"
    clock.advance(days=2)
    assert attribute(start(school.lesson), "stage") == "lobby"


def test_a_quiz_starts_from_drills_a_chapter_or_a_shared_lesson(app, school):
    setup = school.teacher.get("/live/start?drill=low&drill=showdown&count=3&game=stud")
    room = Room(school, setup.submit("#live"))
    phone, asked = room.join("Ana"), []
    while attribute(room.advance(), "stage") != "end":
        asked += [question[::3] for question in [phone.page.question] if question]
    assert asked == [("low", "stud8"), ("showdown", "stud"), ("low", "stud8")]

    chapter = school.teacher.get("/lessons").follow("Live quiz:")
    assert attribute(chapter.submit("#live"), "stage") == "lobby"
    link = press(school.teacher.get(school.lesson), "share").soup.select_one("#link")["value"]
    shared = person(app, "Colleague").get(link).follow("Host a live quiz")
    assert attribute(shared.submit("#live"), "stage") == "lobby"


@pytest.mark.parametrize("query", ["", "drill=opinion", "drill=omaha", "drill=low&count=201"])
def test_drills_that_cannot_be_dealt_are_refused(school, query):
    assert school.teacher.get(f"/live/start?{query}").status == 400


def test_a_form_sent_twice_starts_one_quiz_and_only_of_ones_own_lesson(app, school):
    editor = school.teacher.get(school.lesson)
    assert editor.submit("#live").url == editor.submit("#live").url
    assert person(app, "Rival").get(editor.soup.select_one("#live")["action"]).status == 404
