"""A session: its hands, its running cost, its end, and what it gives the leak report."""

import re

import pytest

from tests.own_hands.test_fair_figures import CALL, FOLD, values
from tests.own_hands.uploading import listed, upload, wait_for_jobs
from tests.tools.support import Visitor, sql
from tests.web.test_play import (  # noqa: F401
    _a_quick_coach,
    _the_same_deals_every_time,
    history,
    pages_to_the_end,
    stay,
    valued,
)
from trainer.histories.phh import read_phh
from trainer.own_hands.situations import LaterKind
from trainer.services.background import Background

CALLING = "stud.5.facing-bet.any.call"


@pytest.fixture(autouse=True)
def _only_a_call_on_fifth_street_is_wrong(monkeypatch, _a_quick_coach):  # noqa: F811
    """The opponent bets fifth street, and otherwise stays. That call costs one small bet."""

    def act(hand, *_):
        legal = hand.legal()
        bets = hand.street == 5 and not any(hand.bets.values())
        return (legal.raises[0] if bets else legal.stay).action()

    def estimate(spot):
        return values(spot, FOLD if spot.street == 5 and spot.to_call else CALL)

    monkeypatch.setattr("trainer.coach.strategy.act", act)
    monkeypatch.setattr("trainer.play.decisions.values_at", estimate)
    monkeypatch.setattr("trainer.own_hands.grading.estimate", estimate)
    monkeypatch.setattr("trainer.own_hands.grading.estimate_all", lambda all: map(estimate, all))


def start(me, **chosen):
    return me.get("/play/deal", query_string={"players": 2} | chosen)


def call_down(page):
    *_, end = pages_to_the_end(page)
    return end


def fold_on_fifth(page):
    while not page.has("[value^=fold]") or "Fifth street" not in page.soup.title.text:
        page = stay(page)
    return page.submit("form.moves", move=page.soup.select_one("[value^=fold]")["value"])


def session(me, hands, play=call_down, **chosen):
    end = play(start(me, **chosen))
    for _ in range(hands - 1):
        end = play(end.follow("Next hand"))
    wait_for_jobs(me.client.application)
    return valued(end)


def cost_shown(page):
    return float(page.soup.select_one("[data-session-cost]")["data-session-cost"])


def test_the_games_take_turns_at_the_learners_own_stakes_with_no_questions(me):
    page = start(me, game="all", small_bet="30", big_bet="$60", ante="5", bring_in="10")
    dealt = []
    for _ in range(4):
        end = call_down(page)
        setup = read_phh(history(end)).hand.setup
        dealt.append((setup.game, setup.stakes.small_bet, setup.stakes.amount(setup.stakes.ante)))
        page = end.follow("Next hand")
    assert dealt == [(game, 30, 5) for game in ("stud", "stud8", "razz", "stud")]
    assert "Hand 5" in page.text and me.answers() == []
    lobby = me.get("/play").soup
    assert [lobby.select_one(each)["value"] for each in ("[checked]", "#big_bet")] == ["all", "60"]


def test_a_hand_has_one_next_hand_and_none_before_its_end(me):
    page = stay(start(me))
    assert me.get(f"{page.url}/next").url == page.url
    end = call_down(page)
    following = stay(end.follow("Next hand"))
    assert end.follow("Next hand").url.startswith(following.url)


def test_the_reply_to_a_move_waits_for_no_value_of_a_later_street(me, monkeypatch):
    jobs = []
    monkeypatch.setattr(Background, "start", lambda _, name, steps: jobs.append(steps))
    end = call_down(start(me))
    assert end.has("[data-valuing]") and end.has("noscript meta[http-equiv=refresh]")
    assert cost_shown(end) == 0 and end.follow("End the session").has("[data-valuing]")
    list(jobs[0])
    assert cost_shown(valued(end)) == 1


def test_a_decision_has_one_cost_everywhere(me):
    end = session(me, 2)
    assert "Fifth street: “Call 4.00” cost 1.00 small bets, and “Fold” was best." in end.text
    summary = end.follow("End the session")
    assert cost_shown(end) == cost_shown(summary) == 2
    replayer = me.get(summary.soup.select_one(".costliest a")["href"])
    assert replayer.soup.select_one("#decision [data-cost]")["data-cost"] == "1.0"
    assert replayer.follow("Back to the hands").url == summary.url
    lines = summary.follow("See the hands").soup.select("[data-lost]")
    assert [float(each["data-lost"]) for each in lines] == [1, 1]
    assert float(me.get("/hands").soup.select_one("[data-lost-per-hundred]").text) == 100


@pytest.mark.parametrize(("hands", "is_proven"), [(1, "false"), (3, "true")])
def test_the_end_names_what_cost_most_and_calls_it_a_leak_only_once_it_is(me, hands, is_proven):
    habit = session(me, hands).follow("End the session").soup.select_one("[data-habit]")
    assert (habit["data-habit"], habit["data-proven"]) == (CALLING, is_proven)
    assert habit.h2.text == "You called too much on fifth street"
    assert habit.a["href"] == f"/hands/leaks/{CALLING}"


def test_the_report_says_that_a_leak_has_shrunk_only_when_the_numbers_do(me, monkeypatch):
    monkeypatch.setattr("trainer.own_hands.situations.later_kind", lambda *_: LaterKind.ONE_PAIR)

    def trend():
        return me.get("/hands").soup.select_one("[data-leak^='stud.5'] .trend")

    end = session(me, 4)
    assert "Play or import more" in trend().text
    end = fold_on_fifth(start(me))
    assert not valued(end).has("[data-mistake]") and trend()["data-change"] == "unproven"
    for _ in range(3):
        end = valued(fold_on_fifth(end.follow("Next hand")))
    assert "It has shrunk, from 100% of cases to 0%." in trend().text
    assert re.findall(r"\d of \d", trend().ol.text) == ["4 of 4", "0 of 4"]


def test_played_hands_are_told_from_imported_ones_and_go_with_their_session(app, me):
    end = session(me, 2)
    imported = listed(upload(me, "stud-cash.txt").follow("Sort and filter"))
    assert len(imported) == 5
    assert sorted(listed(me.get("/hands").follow("Played here"))) == ["1", "2"]
    assert len(listed(me.get("/hands/list?source=imported"))) == 3
    assert len(me.get("/hands/list").soup.select("[data-played]")) == 2
    assert [hand["table"] for hand in me.export()["hands"]] == ["low-stakes-rake"] * 2 + [None] * 3
    summary = end.follow("End the session")
    summary.submit(".confirm form")
    assert len(me.export()["hands"]) == 3 and sql(app, "SELECT id FROM runs") == []
    assert {me.get(page.url).status for page in (end, summary)} == {404}


def test_other_opponents_in_the_settings_leave_a_played_hands_costs_alone(me, monkeypatch):
    end = session(me, 1)
    monkeypatch.setattr("trainer.own_hands.grading.estimate", lambda spot: values(spot, CALL))
    me.get("/settings").submit(opponents="strong")
    assert cost_shown(valued(me.get(end.url))) == 1


def test_deleting_a_hand_keeps_the_answers_given_in_it(me):
    end = call_down(start(me, questions="on"))
    me.get("/hands/1").submit(".confirm form")
    me.get(end.url).submit("#questions", questions="off")
    assert len(me.answers()) == 7 and me.export()["hands"] == []


def test_a_hand_that_was_folded_is_kept_while_its_questions_still_wait(me):
    turns = (page for page in pages_to_the_end(start(me, players=4, questions="on")))
    page = next(page for page in turns if page.has("[value^=fold]"))
    page = page.submit("form.moves", move=page.soup.select_one("[value^=fold]")["value"])
    assert not page.has(".division") and len(me.export()["hands"]) == 1
    assert "Hand 2" in page.follow("Next hand").text
    call_down(page)
    assert len(me.export()["hands"]) == 1


@pytest.mark.parametrize(("limit", "why"), [("MOST_HANDS", "at most 0"), ("GUESTS_UP_TO", "guest")])
def test_with_no_room_a_hand_is_played_and_valued_but_not_kept(me, monkeypatch, limit, why):
    monkeypatch.setattr(f"trainer.services.own_hands.room.{limit}", 0)
    end = call_down(start(me))
    assert "is not kept" in end.text and why in end.text and end.has("[data-mistake]")
    assert me.export()["hands"] == [] and "Hand 2" in end.follow("Next hand").text


def test_a_session_is_its_owners_alone_and_joins_their_account(app, me):
    other = Visitor(app)
    other.sign_up("Ann")
    end = session(me, 1)
    summary, following = end.follow("End the session"), end.follow("Next hand")
    assert {other.get(page.url).status for page in (summary, following)} == {404}
    me.sign_in("Ann")
    valued(call_down(me.get(following.url)))
    assert cost_shown(other.get(summary.url)) == 2
