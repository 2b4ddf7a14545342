"""A hurried host loses nothing, and every page gives the same figure."""

import pytest

from tests.classroom.live.rooms import Room, attribute, send, split, texts
from tests.classroom.school import answer_all, press, rows, to_question
from tests.tools.support import sql
from tests.web.reviewing import assert_rebuilding_changes_nothing
from trainer.web.site import site_of


def marks(room):
    return [row[1] for row in rows(room.report, "#results")]


def test_a_removed_name_keeps_its_place_and_can_be_brought_back(room):
    for name in ("Ana", "Bo", "Cy"):
        room.join(name)
    screen = room.remove("Ana")
    assert [each.get("class") for each in screen.soup.select(".names li")] == [["gap"], None, None]
    assert texts(screen, ".names bdi") == ["Bo", "Cy"] and "Ana is removed" in screen.text
    undo = screen.soup.select_one("#removal button")
    screen = screen.submit(f"#{undo['form']}", player=undo["value"])
    assert texts(screen, ".names bdi") == ["Ana", "Bo", "Cy"] and "is removed" not in screen.text


def test_the_host_goes_back_from_a_reveal_that_came_too_soon(app, school):
    room = Room.of(school, leaderboard="on")
    ana, bo = room.join("Ana"), room.join("Bo")
    reveal = room.ask({ana: "2"})
    assert [attribute(reveal.submit("#back"), "stage") for _ in range(2)] == ["question"] * 2
    assert "Your answer is in" in ana.page.text
    bo.answer("2")
    assert split(room.advance()) == {"2": 2}
    assert [row[1:3] for row in rows(room.report, "#results")] == [["1/1", "1000"]] * 2
    assert len(ana.answers()) == len(bo.answers()) == 1
    assert_rebuilding_changes_nothing(site_of(app).store)


@pytest.mark.parametrize("then", ["advance", "twin"])
def test_the_host_goes_back_to_a_reveal_that_was_skipped(room, then):
    ana = room.join("Ana")
    room.ask({ana: "2"})
    question = room.advance()
    ana.answer("high-pair")
    reveal = question.submit("#back")
    assert split(reveal) == {"2": 1} and ana.page.result == "right" and len(ana.answers()) == 1
    reveal.submit(f"#{then}")
    assert split(room.advance()).get("high-pair") == (1 if then == "advance" else None)


def test_ending_during_a_question_makes_nobody_miss_it_and_can_be_undone(room):
    ana, bo = room.join("Ana"), room.join("Bo")
    room.ask({ana: "2", bo: "2"})
    question = room.advance()
    ana.answer("high-pair")
    end = press(question, "end")
    assert marks(room) == ["2/2", "1/1"] and "1 out of 1" in bo.page.text
    assert texts(room.report, ".live-question .figure") == ["100%", "100%"]
    assert "No answer" not in room.report.text + room.teacher.get(f"{room.url}/report.csv").html
    end.submit("#back")
    room.step()
    assert marks(room) == ["2/2", "1/2"]


def test_phones_keep_in_step_for_as_long_as_the_end_can_be_taken_back(room, clock):
    ana = room.join("Ana")
    end = press(room.screen, "end")
    poll, version = attribute(ana.page, "poll"), attribute(ana.page, "version")
    clock.advance(minutes=5)
    assert ana.get(poll).html != version and "data-poll" not in ana.page.html
    assert attribute(end.submit("#back"), "stage") == "end" and not room.screen.soup.select("#back")


def test_questions_asked_while_someone_was_removed_do_not_count_for_them(room):
    ana, bo = room.join("Ana"), room.join("Bo")
    player = room.remove("Bo").soup.select_one("#readmit button")["value"]
    room.ask({ana: "2"})
    room.screen.submit("#readmit", player=player)
    assert "1 of 1 right" in room.screen.text
    room.ask({ana: "high-pair", bo: "high-pair"})
    assert marks(room) == ["2/2", "1/1"]


def test_two_right_and_one_silent_is_two_of_three_everywhere(room):
    ana, bo, cy = map(room.join, ["Ana", "Bo", "Cy"])
    wall = room.ask({ana: "2", bo: "2"})
    assert "2 of 3 right" in wall.text and "2 of 3 right" in room.report.text
    assert texts(room.report, ".live-question .figure") == ["67%"]
    for page in (wall, cy.page, room.report):
        assert page.soup.select_one(".bar.right rect")["width"] == "66.7%"
        assert texts(page, "[data-silent]") == ["– No answer 1"]
    assert room.teacher.export()["live_quizzes"][0]["questions"][0]["unanswered"] == 1


def test_a_tie_that_does_not_fit_is_counted(school):
    room = Room.of(school, "drill,table\nbring-in,Kd / 7c", leaderboard="on")
    wall = room.ask({room.join(f"P{number}"): "2" for number in range(7)})
    assert texts(wall, ".leaders li")[2:] == ["1 P2 1000", "1 and 4 more 1000"]
    assert texts(room.advance(), ".leaders li")[4:] == ["1 P4 1000", "1 and 2 more 1000"]


def test_a_page_fetched_afresh_opens_no_second_room_and_assigns_nothing_twice(app, school):
    first, again = (school.teacher.get(school.lesson).submit("#live") for _ in range(2))
    assert first.url == again.url
    room = Room(school, first)
    ana = room.join("Ana")
    room.step()
    room.ask({ana: "3"})
    made, twice = (room.report.submit("#assign") for _ in range(2))
    assert made.url == twice.url and "already assigned" in twice.text
    assert sql(app, "SELECT count(*) FROM assignments") == [(1,)]
    assert sql(app, "SELECT count(*) FROM lessons") == [(2,)]
    assert school.teacher.get(school.lesson).submit("#live").url != first.url


@pytest.mark.parametrize("source", ["chapter=bring-in", "drill=bring-in"])
def test_built_in_text_is_in_each_readers_language(school, source):
    room = Room(school, send(school.teacher.get(f"/live/start?{source}")))
    phone = room.phone()
    assert not any(map(str.isascii, phone.get(f"{room.address}?lang=bg").soup.h1.text.split()))
    send(phone.page, name="Ана")
    for _ in range(6):
        room.step()
        said = texts(phone.page, ".run-title, [data-note] .reply, .authors-note")
        assert said and not any(" the " in each or "ring" in each for each in said)
    assert "ring" in room.screen.soup.h1.text


def test_a_player_who_goes_home_has_a_way_back_while_the_room_is_open(room):
    ana = room.join("Ana")
    for address in ("/", "/live"):
        assert ana.get(address).follow("Back to the room").url == room.address
    press(room.screen, "end")
    assert not ana.get("/").has("[data-task=room]")


def test_a_deleted_quiz_is_not_called_a_wrong_code(app, room):
    ana = room.join("Ana")
    press(room.report, "delete")
    assert "has deleted that live quiz" in ana.page.text
    assert sql(app, "SELECT * FROM live_guesses") == []


def test_an_answer_that_is_not_counted_is_not_shown_as_good_news(room):
    ana = room.join("Ana")
    room.step()
    form = ana.page
    room.step()
    assert "not counted" in texts(send(form, answer="2"), ".notice.caution")[0]


def test_someone_who_is_sitting_an_exam_sees_no_key_to_it_in_a_live_quiz(school):
    room, account = Room.of(school, leaderboard="on"), school.enrol("Ann")
    ann = room.join("", account)
    room.ask({ann: "3"}).submit("#twin")
    room.step()
    exam = to_question(account.get(school.assign("exam")).submit())
    [(run,)] = sql(school.app, "SELECT id FROM live_players")
    for page in (ann.page, ann.get(f"{room.address}/1"), ann.get(f"/runs/{run}/1")):
        assert page.soup.select("[data-covered]") and "brings it in" not in page.text
    press(room.screen, "end")
    assert not ann.page.soup.select("#misses")
    answer_all(exam, "2", "high-pair", "1")
    assert "Seat 2 brings it in" in ann.page.text
