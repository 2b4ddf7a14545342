import json
import re
from contextlib import closing
from urllib.parse import parse_qs, urlsplit

import pytest
from itsdangerous import URLSafeSerializer

from tests.histories.cases import CASES, edited, sample
from tests.own_hands.uploading import (
    PLANTED,
    RIVERS,
    address_of,
    file_of,
    listed,
    upload,
    wait_for_jobs,
)
from tests.tools.support import PASSWORD, Visitor, sql
from trainer.services import today, upkeep, visitors
from trainer.services.context import Context
from trainer.stud.notation import format_cards
from trainer.web.site import site_of

TABLES = ("hand_imports", "own_hands", "hand_records", "hand_seats", "hand_decisions")
ORDER = "23456789TJQKA"


def junk_calls():
    """From the text alone: starts with which the hero called a completion, holding nothing."""
    found = {}
    for text in sample("session").split("\n\n\n\n"):
        third = text.partition("*** 3rd")[2].partition("\n***")[0]
        before, called, _ = third.rpartition("Hero: calls")
        if not called or before.count("raises") != 1 or "Hero: brings" in before:
            continue
        cards = re.search(r"Dealt to Hero \[(.*)\]", third)[1]
        low, middle, high = sorted(ORDER.index(card[0]) for card in cards.split())
        is_run = high - low == 2 or (low, middle, high) == (0, 1, 12)
        is_suited = len({card[1] for card in cards.split()}) == 1
        if low < middle < high and middle < ORDER.index("T") and not (is_run or is_suited):
            found[re.search(r"#(\d+)", text)[1]] = cards
    return found


def skills_in_review(app):
    with closing(Context(site_of(app))) as ctx:
        [(learner_id,)] = sql(app, "SELECT id FROM learners")
        me = visitors.identify(ctx, visitors.Identity(learner_id), {}, "")
        status = today.status(ctx, me)
    return [skill.id for skill in (*status.due, *status.new)]


@pytest.fixture
def report(me):
    return upload(me, "session.txt")


def test_the_planted_leak_comes_first_on_third_street_with_its_hands(report):
    leak, calls = report.soup.select_one("[data-leak^='stud.3']"), junk_calls()
    assert leak["data-leak"] == PLANTED and len(calls) >= 10
    words = r"You call a completion with nothing (\d+)% of the time; the coach, (\d)%\."
    mine = int(re.fullmatch(words, leak.h3.text)[1])
    cases = int(re.search(r"of (\d+) cases", leak.text)[1])
    assert mine == round(100 * len(calls) / cases)
    linked = listed(report.visitor.get(leak.select("a")[-1]["href"]))
    assert set(linked) <= set(calls) and len(linked) >= len(calls) - 2
    assert "too few hands to tell" in report.text


def test_the_result_and_the_entering_figure_agree_with_the_file(report):
    lines = map(json.loads, (CASES / "expected.jsonl").read_text(encoding="utf-8").splitlines())
    net = sum(line["net"]["5"] for line in lines if line["file"].endswith("session.txt"))
    shown = report.soup.select_one("[data-result-per-hundred]").text.replace("−", "-")
    assert float(shown) == pytest.approx(100 * net / 2 / 66, abs=0.05)
    firsts = [
        re.search(r"Hero: (folds|calls|raises)", text)[1]
        for text in sample("session").strip().split("\n\n\n\n")
    ]
    mine, _, cases = (td.text for td in report.soup.select(".usual tbody tr")[0].select("td"))
    assert (mine, cases) == (f"{1 - firsts.count('folds') / 66:.0%}", "66")


def test_calls_that_cannot_beat_the_board_are_a_leak_of_two_small_bets_each(app, me):
    lost = [case["phh"] for case in RIVERS if (case["game"], case["kind"]) == ("stud", "lost")]
    page = upload(me, *(file_of(f"{n}.phh", text) for n, text in enumerate(lost[:3])))
    page.submit("#pick-player", player="1:")
    wait_for_jobs(app)
    leak = me.get("/hands").soup.select_one("[data-leak='stud.7.facing-bet.one-pair.call']")
    assert float(leak.b.text) == 200


def test_a_few_hands_are_too_few_to_tell(me):
    page = upload(me, "stud-cash.txt")
    assert "too few hands to tell" in page.text and not page.soup.select("[data-leak]")


def test_a_leak_is_drilled_on_own_spots_and_then_on_fresh_deals(me, report):
    page, kinds, calls = report.follow("Drill this leak"), [], junk_calls()
    while page.question:
        kinds.append(page.soup.select_one("[data-own-spot]")["data-own-spot"] == "true")
        start = format_cards(page.question.table.holdings[0].known)
        feedback = page.answer_right()
        if kinds[-1]:
            number = re.search(r"<h1>Hand (\d+)", feedback.follow("See the hand").html)[1]
            assert calls[number] == start
        page = feedback.next()
    assert kinds == [True] * 5 + [False] * 5
    answers = me.answers()
    assert {each["skill"] for each in answers} == {"third-street/facing-completion"}
    assert [each["role"] for each in answers] == ["retry"] * 5 + ["practice"] * 5


def test_the_address_of_a_leaks_drill_is_its_owners_alone(app, me, report):
    page = report.follow("Drill this leak")
    assert Visitor(app).get(page.url).status == 404
    _, recipe = URLSafeSerializer("").loads_unsafe(parse_qs(urlsplit(page.url).query)["start"][0])
    assert "leak" in recipe and "completes" not in str(recipe)
    assert page.answer_right().result == "right"


def test_a_leak_is_due_in_the_review_until_its_hands_are_deleted(app, report):
    with closing(Context(site_of(app))) as ctx:
        upkeep.rebuild(ctx)
    assert "third-street/facing-completion" in skills_in_review(app)
    report.submit("#imports form")
    assert "third-street/facing-completion" not in skills_in_review(app)
    assert [table for table in TABLES if sql(app, f"SELECT * FROM {table}")] == []


def test_the_report_promises_no_review_of_a_drill_that_is_switched_off(me, report):
    assert "in your next review" in report.text
    me.get("/review/settings").submit(drill="tier")
    page = me.get("/hands")
    assert page.soup.select("[data-leak]") and "in your next review" not in page.text


def test_the_list_sorts_filters_and_turns_pages(me, report):
    upload(me, "hilo-cash.txt")
    first = me.get("/hands/list")
    costs = [float(each["data-lost"]) for each in first.soup.select("[data-lost]")]
    assert costs == sorted(costs, reverse=True) and costs[0] > 0
    assert len({*listed(first), *listed(first.next())}) == 70
    assert len(listed(me.get("/hands/list?cost=0.3"))) == sum(cost >= 0.3 for cost in costs)
    assert len(listed(me.get("/hands/list?game=stud8"))) == 4
    assert listed(me.get("/hands/list?sort=oldest&game=stud"))[:2] == ["900020000", "900020007"]
    nothing = listed(me.get("/hands/list?start=nothing&street=3&cost=0.01"))
    assert "900020077" in nothing and "900020000" not in nothing
    assert listed(me.get("/hands/list?start=nothing&street=3&sort=oldest"))[0] == "900020000"
    for order in first.soup.select("#sort option"):
        assert len(listed(me.get(f"/hands/list?sort={order['value']}"))) == 50
    assert len(listed(me.get("/hands/list?sort=;&game='&street=x&page=-1&cost=nan"))) == 50
    for leak in ("stud.9.x", "stud.4.unbet.draw.fold", "stud.3.opening.nothing.fold"):
        assert me.get(f"/hands/list?leak={leak}").status == 404


def test_the_replayer_hides_what_the_hero_could_not_see(me):
    upload(me, file_of("a.txt", sample("session", 1)))
    address = address_of(me, "900020000")
    page = me.get(address)
    assert page.soup.select_one(".seat.own.active") and page.soup.select("#decision .prices li")
    last = int(re.search(r"Step \d+ of (\d+)", page.text)[1])
    end = me.get(f"{address}?step={last}&cards=all")
    shown, mucked = "ace of hearts", "four of spades"
    assert shown not in page.html.lower() and shown in end.html.lower()
    assert mucked not in end.html.lower()
    assert "takes 0.33 of the pot as rake. You finish 0.20 down." in end.text


def test_an_observed_hand_hides_the_only_cards_shown_until_they_are(me):
    cards = "[5d 5s Ks 6h 9d 9h Kh]"
    one_shows = edited(
        sample("observed"), (f"shows {cards}", "mucks hand\n"), (f"showed {cards}", "mucked")
    )
    upload(me, text=one_shows)
    assert "queen of diamonds" not in me.get("/hands/1").html.lower()
    assert "queen of diamonds" in me.get("/hands/1?cards=all").html.lower()


def test_every_sample_replays_and_untrained_spots_say_why(me):
    upload(me, *(path.name for path in CASES.glob("*.txt") if path.name != "session.txt"))
    lines = me.get("/hands/list").soup.select("[data-hand]")
    pages = [me.client.get(line.a["href"]) for line in lines]
    assert len(pages) > 20 and {page.status_code for page in pages} == {200}
    text = "".join(page.text for page in pages)
    for caution in ("short of chips", "size of the bring-in", "Margin of error"):
        assert caution in text
    assert "double bet" in text and any("not graded" in line.text for line in lines)


def test_nobody_else_can_see_or_change_them(app, me):
    mine, other = upload(me, "stud-cash.txt"), Visitor(app)
    other.sign_up("Eve")
    hand, import_id = address_of(me, listed(mine)[0]), mine.url.partition("=")[2]
    token = other.get("/hands").soup.select_one("[name=csrf_token]")["value"]
    forms = [f"{hand}/{act}" for act in ("delete", "seat", "lesson")]
    forms += [f"/hands/imports/{import_id}/{act}" for act in ("delete", "player")]
    assert {other.post(form, {"csrf_token": token}).status for form in forms} == {404}
    assert {other.get(address).status for address in (hand, mine.url)} == {404}
    assert listed(other.get(f"/hands/list?import={import_id}")) == other.export()["hands"] == []
    assert "3 hands added" in upload(other, "stud-cash.txt").text


def test_one_hand_is_deleted_and_the_rest_go_with_the_account(app, me):
    me.sign_up("Ann")
    first, *rest = listed(upload(me, "stud-cash.txt"))
    me.get(address_of(me, first)).submit(".confirm form")
    assert sorted(hand["number"] for hand in me.export()["hands"]) == sorted(rest)
    me.get("/settings").follow("Delete my data").submit(current=PASSWORD)
    assert [table for table in TABLES if sql(app, f"SELECT * FROM {table}")] == []


def test_a_guests_hands_join_the_account_once_each(app, me):
    account = Visitor(app)
    account.sign_up("Ann")
    upload(account, "stud-cash.txt")
    upload(me, "stud-cash.txt", "hilo-cash.txt")
    me.sign_in("Ann")
    assert len(account.export()["hands"]) == len(sql(app, "SELECT * FROM hand_records")) == 7


def test_a_guest_takes_no_account_past_its_limit_and_brings_the_fuller_copy(app, me, monkeypatch):
    own = sample("session", 1)
    account = Visitor(app)
    account.sign_up("Ann")
    upload(account, text=edited(own, ("Hero [Qd 3d 9c]", "Hero [9c]")))
    upload(me, "stud-cash.txt", text=own)
    monkeypatch.setattr("trainer.services.own_hands.room.MOST_HANDS", 2)
    assert "2 of the guest's were left out" in me.sign_in("Ann").html.replace("&#39;", "'")
    assert [bool(hand["hero"]) for hand in account.export()["hands"]] == [True, True]


def test_a_hand_becomes_a_lesson_without_names(me):
    upload(me, text=sample("session", 12))
    me.sign_up("Teacher")
    editor = me.get(address_of(me, "900020094")).submit("#lesson")
    [lesson] = me.export()["lessons"]
    assert editor.url.startswith("/lessons/")
    assert {"bring-in", "first-to-act", "third-street"} <= {i["drill"] for i in lesson["items"]}
    assert not re.search("bot_|Hero|900020094|Made Up", json.dumps(lesson))
