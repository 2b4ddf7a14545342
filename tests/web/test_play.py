"""Playing a hand through its pages."""

import json
import re
from itertools import count
from random import Random
from urllib.parse import urlsplit

import pytest

from tests.own_hands.test_fair_figures import CALL, values
from tests.own_hands.uploading import wait_for_jobs
from tests.tools.support import Visitor, sql
from trainer.histories.phh import read_phh
from trainer.play.played import PlayedHand, Record
from trainer.services.context import Context
from trainer.stud.names import card_name
from trainer.text import render

STAY = re.compile("^(check|call|bring-in):")


@pytest.fixture(autouse=True)
def _the_same_deals_every_time(monkeypatch):
    ids = count()
    monkeypatch.setattr("trainer.services.runs.kinds.hands.new_id", lambda: f"hand{next(ids)}")
    monkeypatch.setattr(Context, "dealer", lambda _, *parts: Random(str(parts)))


@pytest.fixture(autouse=True)
def _a_quick_coach(app, monkeypatch):
    """After third street, anything but a call costs one small bet."""
    monkeypatch.setattr("trainer.own_hands.grading.estimate", lambda spot: values(spot, CALL))
    yield
    wait_for_jobs(app)


@pytest.fixture(autouse=True)
def _opponents_who_stay(monkeypatch):
    """So that hands reach a showdown whatever the weights. Only the last two of eight fold."""

    def act(hand, *_):
        legal = hand.legal()
        return (legal.fold if legal.seat > 6 and legal.fold else legal.stay).action()

    monkeypatch.setattr("trainer.coach.strategy.act", act)


def deal(me, game="stud", players=6, questions="on"):
    chosen = {"game": game, "players": players, "questions": questions}
    return me.get("/play/deal", query_string=chosen)


def stay(page):
    return page.submit("form.moves", move=page.soup.find("button", value=STAY)["value"])


def pages_to_the_end(page):
    """Every page on the way, answering rightly and never folding."""
    yield page
    while not page.has(".division"):
        if page.question:
            page = page.answer_right()
        else:
            page = stay(page) if page.soup.select("form.moves") else page.next()
        assert page.status == 200
        yield page


def valued(page):
    """The page as it is once the coach has finished."""
    while page.has("[data-awaited]"):
        wait_for_jobs(page.visitor.client.application)
        page = page.visitor.get(page.soup.select_one("[data-awaited]")["data-awaited"])
    return page


def history(page):
    return page.follow("Download as PHH").html


def stored_actions(app):
    [(plan,)] = sql(app, "SELECT plan FROM runs")
    return json.loads(plan)["actions"]


@pytest.mark.parametrize("questions", ["on", "off"])
def test_dealing_stores_nothing_and_survives_a_reload(app, me, questions):
    me.get("/play")
    page = deal(me, questions=questions)
    assert me.get(page.url).text == page.text
    assert len(read_phh(history(page), allow_unfinished=True).hand.setup.stacks) == 6
    assert sql(app, "SELECT id FROM learners UNION SELECT id FROM runs") == []


@pytest.mark.parametrize(("game", "start"), [("stud", "tier"), ("stud8", "hilo-start")])
def test_a_whole_hand_asks_its_questions_and_they_count(me, game, start):
    *_, end = pages_to_the_end(deal(me, game))
    answers = me.answers()
    drills = ["bring-in", start, *["first-to-act"] * 4, "showdown"]
    assert [answer["drill"] for answer in answers] == drills
    assert {(answer["result"], answer["game"]) for answer in answers} == {("right", game)}
    assert me.get(end.url).soup.h1 == end.soup.h1
    hand = read_phh(history(end)).hand
    net = hand.setup.stakes.amount(hand.settlement.stacks[0] - hand.setup.stacks[0])
    assert end.soup.h1.text == f"You finish {abs(net)} {'up' if net > 0 else 'down'}"
    assert "You scored 7 out of 7" in end.follow("Your answers").text
    pot = f"The pot is {hand.setup.stakes.amount(hand.pot)}."
    for steps in end.follow("Step through it"), me.get(f"{end.url}?step=1"):
        assert steps.follow("Paying the pot").soup.select_one(".told").text == pot


def test_no_down_card_of_an_opponent_is_sent_before_it_is_shown(app, me):
    sent = []
    for page in pages_to_the_end(deal(me, "stud8", players=8)):
        download = history(page) if "Download as PHH" in page.text else ""
        showing = page.soup.select("[data-drill=showdown]")
        sent.append((bool(showing), page.html + download + json.dumps(me.export())))
    sent += [(False, me.get(f"{page.url}?step={step}").html) for step in (1, 30)]
    [(plan,)] = sql(app, "SELECT plan FROM runs")
    table = PlayedHand(Record(**json.loads(plan)), Random).hand.table()
    shown_at = [showing for showing, _ in sent].index(True)
    assert 2 <= len(table.live) < 8
    for holding in table.holdings[1:]:
        for card in set(holding.known) - set(holding.up):
            # A code counts only among other cards, since tokens are full of such pairs.
            written = rf"(?<![\w.-])(?:[2-9TJQKA][cdhs])*{card.code}(?:[2-9TJQKA][cdhs])*(?![\w.-])"
            pattern = re.compile(f"{render(card_name(card))}|{written}")
            first = next((n for n, (_, text) in enumerate(sent) if pattern.search(text)), None)
            assert first == (None if holding.folded else shown_at)


def test_the_table_gives_no_answer_away(me):
    waiting = []
    for page in pages_to_the_end(deal(me)):
        if page.has(".turn a[rel=next]"):
            waiting.append(page.soup.select_one(".turn a[rel=next]").text)
            assert not page.soup.select(".active, .deciding, .won, .moves")
            assert not re.search("To act|[0-9] acts first| wins [0-9]|You hold", page.text)
            assert "finishing_stacks" not in history(page)
            assert me.get(f"{page.url}{'&' if '?' in page.url else '?'}step=1").text == page.text
        elif page.has("form.moves"):
            assert page.soup.select(".seat.own.active")
    assert len(waiting) == 6


def test_a_bet_or_an_answer_sent_twice_acts_once(app, me):
    question = deal(me).next()
    question.answer_right()
    turn = question.answer_wrong().next().answer_right().next()
    assert [answer["result"] for answer in me.answers()] == ["right", "right"]
    stay(turn)
    actions = stored_actions(app)
    assert "had already moved on" in stay(turn).text
    assert stored_actions(app) == actions


def test_a_stale_tab_cannot_make_a_move_that_is_on_offer_again(app, me):
    first = deal(me, questions="off")
    later = stay(first)
    actions = stored_actions(app)
    page = first.submit("form.moves", move=later.soup.find("button", value=STAY)["value"])
    assert "had already moved on" in page.text
    assert stored_actions(app) == actions


@pytest.mark.parametrize("move", ["raise:99999", "", None])
def test_a_move_that_is_not_on_offer_is_refused(app, me, move):
    page = deal(me, questions="off").submit("form.moves", move=move)
    assert "Choose one of the moves on offer" in page.text
    assert sql(app, "SELECT id FROM learners") == []


def test_each_bet_says_why_it_is_that_amount(me):
    pages = pages_to_the_end(deal(me, questions="off"))
    offered = " ".join(move.text for page in pages for move in page.soup.select("#amounts"))
    assert "small bet of 2.00" in offered
    assert "From fifth street on, each bet or raise is the big bet of 4.00" in offered
    assert me.answers() == []


def test_the_cap_is_explained(me, monkeypatch):
    monkeypatch.setattr(
        "trainer.coach.strategy.act", lambda hand, *_: hand.legal().options[-1].action()
    )
    page = stay(deal(me, players=8, questions="off"))
    while not page.has(".no-raise"):
        page = stay(page)
    assert "capped: these rules allow a bet and 3 raises" in page.text
    assert [move["value"][:4] for move in page.soup.select(".move")] == ["fold", "call"]


def test_the_rule_of_thumb_comes_after_the_choice_for_those_who_ask_for_questions(me):
    assert "rule of thumb" not in stay(deal(me, questions="off")).text
    page = next(page for page in pages_to_the_end(deal(me)) if page.has("form.moves"))
    assert "rule of thumb" not in page.text
    assert "A beginner's rule of thumb" in stay(page).text


def test_turning_the_questions_off_stays_with_the_hand_and_carries_to_the_next(me):
    page = deal(me, "stud8", players=3)
    question = page.next()
    page = page.submit("#questions", questions="off")
    assert "your turn to bet" in question.answer_right().text
    *_, end = pages_to_the_end(page)
    assert me.answers() == []
    following = end.follow("Next hand")
    assert following.soup.select("form.moves")
    assert (len(following.soup.select(".seat")), "Stud Hi-Lo" in following.text) == (3, True)
    chosen = me.get("/play").soup.select("[name=game][checked], .panel [selected]")
    assert [each["value"] for each in chosen] == ["stud8", "low-stakes-rake", "3", "off"]


def test_a_hand_keeps_the_rules_that_it_was_dealt_under(me):
    me.get("/settings").submit(rules="cardroom")
    page = deal(me)
    me.get("/settings").submit(rules="standard")
    assert page.next().question.rules.id == "cardroom"
    assert '_rules = "cardroom"' in history(page)


def test_an_unfinished_hand_is_found_again_by_its_owner_alone(app, me):
    page = stay(deal(me, questions="off"))
    assert me.get("/play").follow("Carry on").text == page.text
    other = Visitor(app)
    assert [other.get(page.url + end).status for end in ("", ".phh")] == [404, 404]


def test_a_quiz_is_not_a_hand(me):
    quiz = urlsplit(me.get("/drills/tier").url)
    assert me.get(f"/play/hands/{quiz.path.split('/')[2]}?{quiz.query}").status == 404


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("players=9", "two to eight"),
        ("game=omaha", "no game “omaha”"),
        ("questions=1", "on or off"),
        ("table=soft", "no opponents “soft”"),
        ("big_bet=5", "big bet is twice the small bet"),
        ("ante=1", "antes of 0.05 to 0.3 small bets, and this one is 0.5"),
        ("bring_in=0,10", "bring-ins of 0.2 to 0.5 small bets"),
        ("small_bet=two", "“two” is not an amount"),
        ("small_bet=0", "above zero"),
        ("small_bet=1e9", "is not an amount"),
        ("big_bet=9999999", "is too much"),
    ],
)
def test_a_bad_choice_is_named(me, query, cause):
    page = me.get(f"/play/deal?{query}")
    assert (page.status, cause in page.text) == (400, True)


def test_a_hand_is_valued_at_the_table_that_it_was_dealt_at(me):
    page = stay(deal(me, players=2, questions="off"))
    me.get("/settings").submit(opponents="strong")
    *_, end = pages_to_the_end(page)
    assert "low-stakes opponents, with 5% rake" in end.soup.select_one("#decisions").text
    pot = float(end.soup.select_one(".pot").text.split()[-1])
    rake = float(re.search(r"would take ([\d.]+) of this pot", end.text)[1])
    assert rake == pytest.approx(min(0.05 * pot, 2), abs=0.006)
    assert "Low-stakes opponents, 5% rake" in end.follow("Next hand").text
    assert "Low-stakes opponents, 5% rake" in me.get("/hands/1").text
    assert "Strong opponents, no rake" in deal(me).text


def test_after_a_hand_each_of_the_learners_decisions_has_its_cost(app, me):
    *during, end = pages_to_the_end(deal(me, players=3, questions="off"))
    assert not [page for page in during if page.soup.select("#decisions")]
    own_bets = [line for line in stored_actions(app) if re.match("p1 (cc|pb)", line)]
    end = valued(end)
    listed = end.soup.select("#decisions > ol > li")
    assert len(listed) == len(end.soup.select("#decisions [data-cost]")) == len(own_bets)
    assert len(end.soup.select("#decisions [data-verdict] [data-margin]")) == len(listed)
    assert "rule of thumb" not in end.text


def test_a_decision_on_third_street_leads_to_its_explanation(me):
    pages = (deal(me, questions="off") for _ in range(20))
    turn = next(page for page in pages if page.soup.select("[value^=fold]"))
    end = turn.submit("form.moves", move=turn.soup.select_one("[value^=fold]")["value"])
    prices = [each.text for each in end.soup.select(".prices b")]
    values = end.follow("Why?").soup.select(".action-values td:first-of-type")
    assert [each.text for each in values] == prices
