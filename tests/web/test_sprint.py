import pytest

from tests.drills.test_dealing import by_id
from tests.drills.test_guessing import FEW_CHOICES, TIGHTER
from tests.tools.benchmarks.sprint import careful_score, expected_score
from tests.tools.support import Visitor, sql
from tests.web.reviewing import assert_rebuilding_changes_nothing, schedules
from trainer.drills.base import Level
from trainer.drills.registry import all_drills, drill_ids
from trainer.study import sprint
from trainer.web.site import site_of

BRING_IN = "/sprint?drill=bring-in&seconds=30"


def left(page):
    return int(page.soup.select_one("form[data-drill]")["data-seconds-left"])


def score(page):
    return int(page.soup.select_one("[data-score]")["data-score"])


def run_with(me, clock, right, url=BRING_IN):
    page = me.get(url)
    for _ in range(right):
        page = page.answer_right()
    clock.advance(seconds=180)
    return me.get(page.url)


def test_a_sprint_goes_straight_on_and_ends_with_its_score_and_misses(app, me, clock):
    page = me.get(BRING_IN)
    assert left(page) == 30
    clock.advance(seconds=2)
    page = page.answer_right()
    assert (left(page), page.result) == (28, None)
    missed = page.question
    clock.advance(seconds=3)
    page = page.answer_wrong()
    assert left(page) == 20 and "−5 s" in page.text
    clock.advance(seconds=20)
    end = page.answer_right()  # too late
    assert score(end) == 1
    [miss] = end.soup.select("[data-miss]")
    assert "lowest door card" in miss.text and miss.select(".table .card")
    assert me.get(miss.select_one("a")["href"]).result == "wrong"
    assert [(each["role"], each["milliseconds"]) for each in me.answers()] == [
        ("hurried", 2000),
        ("hurried", 3000),
    ]
    assert me.get("/progress/mistakes").follow("Retry").question == missed
    assert schedules(app) == {}
    assert_rebuilding_changes_nothing(site_of(app).store)


def test_a_reload_a_second_tab_and_an_old_address_gain_nothing(me, clock):
    first = me.get(BRING_IN)
    clock.advance(seconds=10)
    other_tab = me.get(first.url)
    assert (left(other_tab), other_tab.question) == (20, first.question)
    second = first.answer_wrong()
    for again in (other_tab.answer_right(), me.get(first.url), me.get(first.url.rsplit("/", 1)[0])):
        assert (left(again), again.question) == (15, second.question)
    clock.advance(seconds=15)
    assert score(me.get(second.url)) == 0
    assert len(me.answers()) == 1


def test_a_sprint_with_no_answer_ends_and_stores_nothing(app, me, clock):
    assert score(run_with(me, clock, 0)) == 0
    assert sql(app, "SELECT * FROM runs") == []


def test_a_penalty_can_end_it(me):
    page = me.get("/sprint?drill=play-or-fold&seconds=30").answer_wrong()
    assert left(page) == 10
    assert score(page.answer_wrong()) == 0


def test_the_tables_grow_fuller(me):
    page, seats = me.get(BRING_IN), []
    for _ in range(9):
        seats.append(len(page.question.table.holdings))
        page = page.answer_right()
    assert max(seats[:2]) <= 4 and min(seats[5:]) >= 7


@pytest.mark.parametrize("drill", drill_ids())
def test_every_drill_can_be_sprinted_and_explained(me, clock, drill):
    page = me.get(f"/sprint?drill={drill}&seconds=180").answer_right().answer_wrong()
    assert left(page) <= 175  # "I don't know" is no free skip
    clock.advance(seconds=180)
    end = me.get(page.url)
    assert score(end) == 1 and end.soup.select_one("[data-miss] .headline")


@pytest.mark.parametrize(
    ("query", "drills"),
    [
        ("drill=&seconds=60", {"tier", "bring-in", "first-to-act", "low"}),
        ("drill=low&drill=showdown&drill=low", {"low", "showdown"}),
    ],
)
def test_a_mix_takes_its_drills_in_turn(me, query, drills):
    page = me.get(f"/sprint?{query}")
    assert left(page) == 60
    for _ in drills:
        page = page.answer_right()
    assert {each["drill"] for each in me.answers()} == drills


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("seconds=45", "30, 60 or 180"),
        ("seconds=-30", "30, 60 or 180"),
        ("drill=omaha", "no drill"),
        ("drill=tier&drill=opinion", "only inside a lesson"),
    ],
)
def test_a_bad_address_says_why(me, query, cause):
    page = me.get(f"/sprint?{query}")
    assert page.status == 400 and cause in page.text


def test_bests_are_kept_for_each_drill_and_length_and_follow_a_guest(app, me, clock):
    Visitor(app).sign_up("ann")
    assert "Your first score" in run_with(me, clock, 2).text
    record = run_with(me, clock, 3)
    assert "A new personal best! The old one was 2." in record.text
    assert "Your first score" in run_with(me, clock, 4, "/sprint?drill=bring-in&seconds=60").text
    me.sign_in("ann")
    end = run_with(me, clock, 1)
    assert "Your best was 3." in end.text
    assert [each.text for each in end.soup.select(".bests li strong")] == ["3", "2", "1"]
    assert [each.text for each in me.get("/sprint").soup.select(".starts small")] == [
        "best 3",
        "best 4",
    ]
    assert [each["score"] for each in me.export()["sprints"]] == [2, 3, 4, 1]
    assert left(end.follow("Sprint again")) == 30


def test_a_question_fetched_ahead_is_the_one_asked_and_is_timed_from_its_turn(me, clock):
    first = me.get(BRING_IN)

    def after(page):
        return me.get(page.soup.select_one("form[data-drill]")["data-ahead"])

    second = after(first)
    assert not second.soup.select(".stamp, .deciding, .headline")
    assert after(after(second)).status == 404
    assert second.answer_right().question == first.question  # not its turn, so not counted
    clock.advance(seconds=4)
    assert first.answer_right().question == second.question
    clock.advance(seconds=1)
    second.answer_right()
    assert [each["milliseconds"] for each in me.answers()] == [4000, 1000]


def test_no_other_run_is_dealt_ahead(me):
    question = me.get("/drills/tier").answer_right().next()
    assert me.get(f"{question.url}/ahead").status == 404


@pytest.mark.parametrize("drill", all_drills(), ids=by_id)
@pytest.mark.parametrize("length", sprint.LENGTHS)
def test_an_instant_guesser_scores_less_than_a_careful_learner(drill, length):
    most = TIGHTER.get(drill.id, FEW_CHOICES if drill.id != "showdown" else (0.28,))[0]
    chance_at = dict.fromkeys(Level, most) | {Level.EASY: max(most, 0.4)}  # with three seats
    assert expected_score(drill, length, chance_at, 0) < careful_score(drill, length)


def test_with_a_slight_penalty_guessing_would_win(monkeypatch):
    monkeypatch.setattr(sprint, "penalty", lambda drill: 3)
    drill = all_drills()[0]
    assert expected_score(drill, 60, dict.fromkeys(Level, 0.5), 0) == pytest.approx(20)
    assert careful_score(drill, 60) < 20
