"""Every figure of the report is true of what it counts. A made-up coach sets the costs."""

import re

import pytest

from tests.histories.cases import edited, sample
from tests.own_hands.uploading import RIVERS, address_of, file_of, listed, upload, wait_for_jobs
from tests.tools.support import sql
from tests.web.reviewing import choose, finish
from trainer.coach.spots import Choice
from trainer.coach.values import Values

FOLD, CALL, RAISE = Choice
FOLDED = sample("session", 1)  # the hero folds to a completion, and does nothing else
SHORT = ("Hero ($195.20 in", "Hero ($5 in")
AWAY = ("Hero ($195.20 in chips) ", "Hero ($195.20 in chips) is sitting out")


def values(spot, best, margin=0):
    """Any other choice costs one small bet."""
    of = {choice: float(choice is best) for choice in spot.choices}
    return Values(of, dict.fromkeys(of, margin), of)


@pytest.fixture
def coach(monkeypatch):
    def use(estimate):
        monkeypatch.setattr("trainer.play.decisions.values_at", estimate)
        monkeypatch.setattr("trainer.own_hands.grading.estimate", estimate)
        monkeypatch.setattr(
            "trainer.own_hands.grading.estimate_all", lambda all: map(estimate, all)
        )

    use(lambda spot: values(spot, CALL))
    return use


def copies(text, numbers, *changes):
    return "\n\n\n".join(re.sub(r"#\d+", f"#{n}", edited(text, *changes)) for n in numbers) + "\n\n"


def per_hundred(page):
    return float(page.soup.select_one("[data-lost-per-hundred]").text)


def test_ungraded_decisions_and_sitting_out_enter_no_rate(me, coach):
    nothing_graded = upload(me, text=copies(FOLDED, range(10), SHORT))
    assert "None of your decisions could be graded" in nothing_graded.text
    assert not nothing_graded.soup.select("[data-lost-per-hundred]")
    page = upload(me, text=copies(FOLDED, range(10, 14)) + copies(FOLDED, range(20, 27), AWAY))
    assert per_hundred(page) == 100 == float(page.soup.select_one("[data-leak] b").text)
    assert "4 of 4 cases" in page.text
    assert "10 decisions are left out" in page.text and "7 hands are left out" in page.text
    assert "the room did this" in me.get(address_of(me, 20)).text


def test_a_gap_within_its_margin_is_unsure_and_costs_nothing(me, coach):
    coach(lambda spot: values(spot, CALL, margin=1))
    page = upload(me, text=copies(FOLDED, range(4)))
    assert per_hundred(page) == 0 and "The coach is unsure of 4" in page.text
    decision = me.get(address_of(me, 0)).soup.select_one("#decision li")
    assert decision["data-verdict"] == "unsure" and "±1.00" in decision.text
    assert "cannot tell whether this was a mistake" in decision.text


def test_the_replayer_says_where_the_other_table_disagrees(me, coach):
    coach(lambda spot: values(spot, CALL if spot.conditions.opponents == "strong" else FOLD))
    assert per_hundred(upload(me, text=FOLDED)) == 0
    note = me.get("/hands/1").soup.select_one("[data-other-table]").text
    assert "against strong opponents, this is a clear mistake, and “Call 2.00” is best" in note
    me.get("/settings").submit(opponents="strong-rake")
    assert per_hundred(me.get("/hands")) == 100
    assert "against low-stakes opponents, this is right" in me.get("/hands/1").text
    coach(lambda spot: values(spot, CALL))
    assert not me.get("/hands/1").soup.select("[data-other-table]")


def test_an_observed_hand_stays_out_until_the_heros_own_copy_replaces_it(me, coach):
    observed = edited(FOLDED, ("Hero [Qd 3d 9c]", "Hero [9c]"))
    page = upload(me, text=observed)
    page = page.submit("#pick-player", player=":bot_c")
    assert "1 hand is left out" in page.text and not page.soup.select("#figures, #luck")
    assert "only because they were shown" in me.get("/hands/1").text
    page = page.submit("#unpick-player").submit("#pick-player", player=":bot_d")
    assert me.export()["hands"][0]["hero"] == 4
    page = upload(me, text=FOLDED)
    assert "1 hand added" in page.text and per_hundred(page) == 100
    assert "1 was here already" in upload(me, text=observed).text
    assert [hand["hero"] for hand in me.export()["hands"]] == [5]


def test_bad_river_calls_are_a_leak_even_if_spread_over_kinds_of_hand(app, me, coach):
    coach(lambda spot: values(spot, FOLD if spot.street == 7 else CALL))
    lost = [case["phh"] for case in RIVERS if (case["game"], case["kind"]) == ("stud", "lost")]
    page = upload(me, *(file_of(f"{n}.phh", text) for n, text in enumerate(lost[1:5])))
    page.submit("#pick-player", player="1:")
    wait_for_jobs(app)
    [leak] = me.get("/hands").soup.select("[data-leak^='stud.7']")
    assert leak["data-leak"] == "stud.7.facing-bet.any.call"
    assert leak.h3.text.startswith("You call a bet on seventh street")
    assert len(listed(me.get(leak.select("a")[-1]["href"]))) == 4


def test_a_habit_that_is_no_commoner_than_the_coachs_is_not_said_to_be(me, coach):
    coach(lambda spot: values(spot, CALL)._replace(chances={FOLD: 0, CALL: 1, RAISE: 0}))
    assert "100% of the time; the coach, 0%" in upload(me, text=copies(FOLDED, range(4))).text
    sql(me.client.application, "UPDATE hand_decisions SET folds = 1, calls = 0")
    assert "with nothing at the wrong times." in me.get("/hands").text


def test_a_leak_is_reviewed_in_its_own_game_alone(me, coach):
    upload(me, text=copies(FOLDED, range(4)))
    choose(me, ["third-street"], size=12, games=["stud8"])
    assert "in your next review" not in me.get("/hands").text
    choose(me, ["third-street"], size=12)
    finish(me.get("/review"), knows=lambda question: False)
    asked = [each["game"] for each in me.answers() if each["skill"].endswith("facing-completion")]
    assert len(asked) >= 2 and set(asked) == {"stud"}


def test_dearer_leaks_in_a_drill_that_is_off_keep_none_out_of_the_review(app, me, coach):
    def dearer_later(spot):
        found = values(spot, CALL if spot.street == 3 else RAISE)
        return Values({c: spot.street * v for c, v in found.of.items()}, found.margins, found.of)

    coach(dearer_later)
    files = (file_of(f"{n}.phh", case["phh"]) for n, case in enumerate(RIVERS[:8]))
    upload(me, *files).submit("#pick-player", player="1:")
    wait_for_jobs(app)
    page = upload(me, text=copies(FOLDED, range(4)))
    streets = [leak["data-leak"].split(".")[1] for leak in page.soup.select("[data-leak]")]
    assert len(set(streets[: streets.index("3")])) >= 3
    assert "in your next review" in page.text


def test_the_way_back_from_a_hand_keeps_the_game(me, coach):
    upload(me, "hilo-cash.txt", text=copies(FOLDED, range(4)))
    page = me.get("/hands?game=stud")
    for link in page.soup.select("[data-hand] a, .leak .baize"):
        assert me.get(link["href"]).follow("Back to the hands").url == "/hands?game=stud"
    assert page.follow("Sort and filter").soup.select("a[href='/hands?game=stud']")
