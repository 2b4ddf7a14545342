"""A room, from its lobby to its end."""

import gc
import re
import tracemalloc

import pytest

from tests.classroom.live.rooms import Room, attribute, send, split, texts
from tests.classroom.school import import_lesson, items, press
from tests.tools.clients import hidden_fields
from tests.tools.support import right_values, sql
from tests.web.reviewing import assert_rebuilding_changes_nothing
from trainer.drills.registry import drill_ids
from trainer.web.site import site_of


def test_a_whole_quiz(room):
    ana, bo, cy = map(room.join, ["Ana", "Bo", "Cy"])
    assert texts(room.screen, ".names bdi") == ["Ana", "Bo", "Cy"]
    assert attribute(room.advance(), "stage") == attribute(ana.page, "stage") == "question"
    assert ana.page.question == bo.page.question
    ana.answer("2"), bo.answer("3")
    assert attribute(room.screen, "answered") == "2"

    reveal = room.advance()
    assert split(reveal) == split(cy.page) == {"2": 1, "3": 1}
    assert "Seat 2 brings it in" in reveal.text and "Remember the suits." in reveal.text
    assert [each.page.result for each in (ana, bo, cy)] == ["right", "wrong", "unanswered"]

    room.ask({ana: "high-pair", bo: "high-pair"})
    room.ask({ana: "2", bo: "1"})
    assert attribute(room.advance(), "stage") == attribute(ana.page, "stage") == "end"
    assert "You scored 2 out of 3" in bo.page.text
    assert [line[:12] for line in texts(bo.page, "#misses .grow")] == ["Question 1 S"]
    assert len(texts(cy.page, "#misses li")) == 3
    assert bo.page.follow("Question 1").result == "wrong"


def test_every_drill_can_be_asked_and_counts_towards_progress(app, school):
    rows = "".join(f"{drill},1\n" for drill in drill_ids())
    room = Room.of(school, f"drill,count\n{rows}")
    sure, unsure = room.join("Sure"), room.join("Unsure")
    for _ in drill_ids():
        room.step()
        page = sure.page
        assert "Your answer is in" in page.answer(*right_values(page.question)).text
        unsure.answer("unknown")
        assert "1 of 2 right" in room.advance().text
        assert (sure.page.result, unsure.page.result) == ("right", "wrong")
    logged = sure.answers()
    assert [(each["drill"], each["result"]) for each in logged] == [
        (drill, "right") for drill in drill_ids()
    ]
    assert sure.get(f"/runs/{logged[0]['run']}/1").result == "right"
    assert len(texts(unsure.get("/progress/mistakes"), ".miss")) == len(logged)
    assert_rebuilding_changes_nothing(site_of(app).store)

    # What was missed is asked again as the very same tables.
    editor = room.report.submit("#assign", fresh=None, **{"class": ""})
    page = editor.follow("Preview as a student")
    for answer in logged:
        page = page.answer(*answer["answer"].split())
        assert page.result == "right"
        page = page.next()
    assert [each["table"] for each in school.teacher.answers()] == [a["table"] for a in logged]


def test_a_note_is_a_stage_of_its_own(school):
    room = Room.of(school, "drill,table,note\n,Kd / 7c,Read the **doors**.\nlow,,")
    phone = room.join("Ana")
    for page in (room.advance(), phone.page):
        assert page.soup.select_one("[data-note] strong").text == "doors"
        assert page.soup.select("[data-note] .card") and not page.question
    room.step()
    assert phone.page.question.drill == "low" and "1 of 1" in phone.page.text


def everything_sent_to(phone):
    page = phone.page
    addresses = [attribute(page, "poll"), f"{phone.room.address}/1", f"{phone.room.address}?bare"]
    addresses += ["/", "/progress"]
    addresses += ["/progress/mistakes", "/progress/export.csv", "/progress/export.json"]
    player = attribute(page, "poll").rpartition("/")[2]
    addresses += [f"/runs/{player}", f"/runs/{player}/1"]
    sent = page.html + "".join(phone.get(address).html for address in addresses)
    return re.sub(r'name="csrf_token" value="[^"]*"', "", sent)


def test_nothing_tells_a_right_answer_from_a_wrong_one_before_the_reveal(school):
    """Two rooms differ only in their key, so whatever differs between their phones leaks it."""
    seen = []
    for key in ("Fold", "Call"):
        lesson = f"drill,answer,choices,note\nopinion,{key},Fold|Call,What now?"
        room = Room.of(school, lesson, leaderboard="on")
        phone = room.join("Ana")
        room.step()
        before = everything_sent_to(phone)
        phone.answer("1")
        sent = before + everything_sent_to(phone)
        seen.append(re.sub(rf"[0-9a-f]{{24}}|{room.code}", "", sent))
        assert phone.answers() == [] and room.report.soup.select(".live-question") == []
    assert seen[0] == seen[1]


def test_an_explanation_and_its_note_wait_for_the_reveal(room):
    phone = room.join("Ana")
    for page in (room.advance(), phone.page, phone.answer("2")):
        assert not re.search('Remember the suits|suit-tie|deciding|class="stamp', page.html)
    assert phone.get(f"{room.address}/1").status == 404
    room.step()
    assert phone.get(f"{room.address}/1").result == "right"


def test_an_answer_counts_once(room):
    phone = room.join("Ana")
    room.step()
    question = phone.page
    assert "already" not in question.answer("3").text + question.answer("3").text
    assert "Your first answer counts" in question.answer("2").text
    assert split(room.advance()) == {"3": 1, "2": 0}
    assert "not counted" not in question.answer("3").text  # a copy that was slow to arrive
    assert [each["answer"] for each in phone.answers()] == ["3"]


@pytest.mark.parametrize("steps", [1, 2])
def test_an_answer_after_the_reveal_is_refused_kindly(room, steps):
    phone = room.join("Ana")
    room.step()
    question = phone.page
    room.step(steps)
    assert "Sorry, that question had already closed" in question.answer("2").text
    assert (attribute(room.screen, "answered"), phone.answers()) == ("0", [])


@pytest.mark.parametrize("slide", ["0", "2", "x", "9" * 30])
def test_a_slide_that_is_not_shown_takes_no_answer(room, slide):
    phone = room.join("Ana")
    room.step()
    assert phone.page.submit("form[data-drill]", slide=slide, answer="2").question
    assert attribute(room.screen, "answered") == "0"


def test_a_half_picked_answer_is_handed_back_and_is_never_reloaded_away(school):
    room = Room.of(school, "drill,table\nlow,(As 2d) 3c 4h 7s Kd (Qc)")
    phone = room.join("Ana")
    assert phone.page.soup.select("noscript meta[http-equiv=refresh]")
    room.step()
    page = phone.answer("As", "2d")
    assert page.status == 400 and "Pick exactly 5 cards" in page.text
    assert [each["value"] for each in page.soup.select("[checked]")] == ["As", "2d"]
    assert not page.soup.select("meta[http-equiv=refresh]")
    frame = page.soup.select_one("noscript iframe")["src"]
    assert not phone.get(frame).soup.select("a")
    room.step()
    assert phone.get(frame).follow("Catch up").result == "unanswered"


def test_a_refused_answer_is_not_kept_in_memory(room):
    phone = room.join("Ana")
    room.step()
    question = phone.page
    tracemalloc.start()
    try:
        for digit in "12345":
            assert send(question, answer=digit * 500_000).status == 400
        gc.collect()
        kept, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert kept < 1_000_000


def test_a_phone_can_stop_its_page_reloading(room):
    still = room.join("Ana").page.follow("Stop this page reloading")
    assert not still.soup.select("meta[http-equiv=refresh]") and still.soup.select("iframe")


def test_a_double_tap_skips_no_stage(room):
    for stage in ("question", "reveal", "question"):
        screen = room.screen
        screen.submit("#advance")
        assert attribute(screen.submit("#advance"), "stage") == stage


def test_a_poll_changes_only_when_the_page_should(room):
    ana, bo = room.join("Ana"), room.join("Bo")
    room.step()
    poll, version = attribute(ana.page, "poll"), attribute(ana.page, "version")
    bo.answer("2")
    assert ana.get(poll).html == version
    assert room.teacher.get(attribute(room.screen, "poll")).html == attribute(
        room.screen, "version"
    )
    room.step()
    assert version != ana.get(poll).html == attribute(ana.page, "version")


def test_the_timer_reveals_and_the_teacher_still_sets_the_pace(school, clock):
    room = Room.of(school, seconds="20")
    ana, bo = room.join("Ana"), room.join("Bo")
    screen, question = room.advance(), bo.page
    clock.advance(seconds=19)
    assert float(attribute(ana.answer("2"), "left")) == 1
    clock.advance(seconds=2)
    assert bo.get(attribute(question, "poll")).html != attribute(question, "version")
    assert "already closed" in question.answer("2").text
    clock.advance(minutes=5)
    assert split(screen.submit("#advance")) == {"2": 1}  # a late tap on Reveal skips nothing
    assert [(each["role"], each["milliseconds"]) for each in ana.answers()] == [("hurried", 19000)]


@pytest.mark.parametrize("seconds", ["4", "601", "ten", "-5", "1e1"])
def test_a_timer_out_of_range_is_refused(school, seconds):
    page = school.teacher.get(school.lesson).submit("#live", seconds=seconds)
    assert page.status == 400 and "from 5 to 600 seconds" in page.text


def test_points_are_for_being_right_and_quick(school, clock):
    room = Room.of(school, seconds="23", leaderboard="on")
    quick, also, slow, wrong = map(room.join, ["Quick", "Also", "Slow", "Wrong"])
    room.step()
    quick.answer("2"), wrong.answer("1")
    clock.advance(seconds=3)
    also.answer("2")
    clock.advance(seconds=10)
    slow.answer("2")
    assert texts(room.advance(), ".leaders li") == ["1 Quick 1000", "1 Also 1000", "3 Slow 750"]
    assert "Place 3 of 4" in slow.page.text and attribute(wrong.page, "points") == "0"


def test_there_is_no_leaderboard_unless_asked_for(room):
    phone = room.join("Ana")
    assert not room.ask({phone: "2"}).soup.select(".leaders")
    assert not phone.page.soup.select("[data-points]")


def test_the_commonest_misunderstanding_adds_up_the_answers_that_show_it(school):
    room = Room.of(school, "drill,table\nbring-in,3h / As / Ad / 3s / Ah")
    phones = [room.join(f"P{number}") for number in range(5)]
    reveal = room.ask(dict(zip(phones, "44235", strict=True)))
    [miss] = texts(reveal, "[data-common-miss]")
    assert "3 people" in miss and "counted the ace as low" in miss
    assert split(reveal) == {"4": 2, "2": 1, "3": 1, "5": 1, "1": 0}


def test_the_twin_changes_one_card_and_the_answer(room):
    ana, bo = room.join("Ana"), room.join("Bo")
    room.step()
    original = ana.page.question
    ana.answer("2"), bo.answer("3")
    reveal = room.advance()
    reveal.submit("#twin"), reveal.submit("#twin")
    twin = ana.page.question
    assert len(set(twin.table.cards()) - set(original.table.cards())) == 1
    assert right_values(twin) != ["2"]
    ana.page.answer_right(), bo.page.answer_right()
    reveal = room.advance()
    assert texts(reveal, "[data-landed]") == ["100% right, against 50% before the twin"]
    assert "Remember the suits." not in reveal.text
    first, second = bo.answers()
    assert (second["role"], second["retry_of"]) == ("twin", first["id"])
    room.step()
    assert ana.page.question.drill == "tier"


def test_someone_late_is_in_step_and_is_not_marked_on_what_came_before(room):
    room.step(3)
    late = room.join("Late")
    late.answer("high-pair")
    press(room.screen, "end")
    assert "You scored 1 out of 1" in late.page.text
    assert [each["position"] for each in late.answers()] == [1]


def test_a_quiz_outlives_its_lesson(school):
    editor = import_lesson(school.teacher, "drill,table\nbring-in,Kd / 7c / 7d")
    room = Room(school, editor.submit("#live"))
    press(editor, "delete")
    assert split(room.ask({room.join("Ana"): "2"})) == {"2": 1}


def test_a_verdict_is_the_one_that_was_stored(app, room):
    phone = room.join("Ana")
    room.step()
    phone.answer("3")
    sql(app, "UPDATE live_replies SET verdict = 'close'")  # as an older version graded it
    room.step()
    assert phone.page.result == phone.answers()[0]["result"] == "close"


def test_each_phone_reads_the_same_slide_in_its_own_language(room):
    ana, bo = room.join("Ana"), room.join("Bo")
    bo.get("/?lang=ru")
    room.ask({ana: "2", bo: "2"})
    assert "How the room answered" in ana.page.text and "Как ответили все" in bo.page.text


def test_a_script_gets_the_stage_alone_and_no_redirect(room):
    phone = room.join("Ana")
    room.step()
    bare = f"{room.address}?bare"
    form = hidden_fields(phone.get(bare).html) | {"answer": "2"}
    reply = phone.client.post(bare, data=form)
    assert reply.status_code == 200 and "Your answer is in" in reply.text
    assert "<html" not in reply.text
    assert "Your first answer counts" in phone.post(bare, form | {"answer": "1"}).text


def test_half_marks_explanations_and_a_teachers_own_key(school):
    lesson = """drill,table,answer,choices,explanations,half_marks,own_answer,note
opinion,,Fold,Fold|Call|Raise,Too weak.|Loose.|Wild.,Call,,What now?
third-street,(As Ah) Kd / 9h / 2c,,,,call,fold,Mine alone.
"""
    room = Room.of(school, lesson)
    ana, bo = room.join("Ana"), room.join("Bo")
    room.step()
    assert "Too weak." not in room.screen.html + ana.page.html
    ana.answer("1"), bo.answer("2")
    assert "Loose." in room.advance().text
    assert bo.page.result == "close" and "Too weak." in bo.page.text
    reveal = room.ask({ana: "fold", bo: "call"})
    assert "Mine alone." in reveal.text and not reveal.soup.select("#twin")
    assert (ana.page.result, bo.page.result) == ("right", "close")
    room.step()
    assert "You scored 1 out of 2" in bo.page.text
    assert len(items(room.report.submit("#assign", **{"class": ""}))) == 2
