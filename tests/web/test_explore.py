import re
from random import Random

import pytest
from bs4 import BeautifulSoup

from trainer.drills.registry import all_drills
from trainer.odds.equity import equity
from trainer.services import odds
from trainer.stud.cards import DECK
from trainer.stud.notation import parse_table
from trainer.stud.rules import STANDARD, Game
from trainer.web.pages.explore import EXAMPLES
from trainer.web.views.explore import table_query


@pytest.fixture(autouse=True)
def _nothing_remembered():
    odds.table_equity.cache_clear()
    odds.table_chances.cache_clear()
    odds.table_coaching.cache_clear()


def explore(me, table, **more):
    return me.get("/explore", query_string={"table": table, **more})


def texts(page, selector):
    return [" ".join(each.get_text().split()) for each in page.soup.select(selector)]


def test_a_table_shows_its_tiers_opener_cards_equity_and_chances(me):
    page = explore(me, "AsAhKd / QcQd7s")
    assert texts(page, ".shares strong") == ["66.5%", "33.5%"]
    assert "Exact" in page.text
    assert "everyone stays to the end. It is not advice" in page.text
    assert "Seat 2 brings it in" in page.text
    assert page.text.count("The tier is “High pair”.") == 2
    assert texts(page, ".deck-key li") == ["Live: 46", "In a hand: 6", "Dead: 0"]


def test_hi_lo_adds_scoops_lows_and_groups(me):
    page = explore(me, "KsKh9d / Ac2c5d", game="stud8")
    assert texts(page, ".shares strong") == ["49.7%", "50.3%"]
    assert texts(page, ".shares dt") == ["Scoop", "High", "Low"] * 2
    assert texts(page, ".shares dd")[2] == "0.0%"
    assert page.text.count("The group is") == 2


def test_a_lone_hand_has_chances_but_no_equity(me):
    page = explore(me, "Ac 4d 7h", game="stud8")
    assert texts(page, "#chances .low td") == ["48.3%"]
    assert "Equity needs at least two seats" in page.text


def test_folded_and_dead_cards_are_dead_and_a_sample_shows_its_margin(me):
    page = explore(me, "(Ah 9h) 4h / Kc / 7h folded | dead 2h")
    assert texts(page, ".deck .dead") == ["7 dead", "2 dead"]
    assert texts(page, ".whose > b") == ["Seat 1", "Seat 2"]
    assert "within ±0.20%" in page.text


@pytest.mark.parametrize(("rules", "seat"), [("standard", 2), ("seat-order", 1)])
def test_the_rule_set_in_the_address_decides_who_opens(me, rules, seat):
    assert f"Seat {seat} brings it in" in explore(me, "4s / 4d", rules=rules).text


@pytest.mark.parametrize(
    ("typed", "more", "cause"),
    [
        ("As As Kd", {}, "appears twice"),
        ("</textarea><b>x", {}, "is not a card"),
        ("AsAhKd / Qc Qd", {}, "Seats 1 and 2 are not on the same street"),
        ("As folded", {}, "Every seat has folded"),
        ("As " * 400, {}, "at most 1000 characters"),
        ("As Ah Kd", {"game": "omaha"}, "no game “omaha”"),
        ("As Ah Kd", {"rules": "mine"}, "no rule set “mine”"),
    ],
)
def test_bad_input_is_named_and_kept(me, typed, more, cause):
    page = explore(me, typed, **more)
    assert page.status == 400
    assert cause in page.soup.select_one("#problem").text
    assert page.soup.select_one("#table").text == typed


def test_whatever_the_picker_can_type_gets_findings_or_a_reason(me):
    rng = Random(1)
    for _ in range(150):
        cards = [rng.choice([card.code] * 4 + ["??"]) for card in rng.sample(DECK, 52)]
        size, seats = rng.randint(1, 7), []
        for _ in range(rng.choice([1, 3, 7])):
            held = [cards.pop() for _ in range(size if rng.random() < 0.9 else rng.randint(0, 7))]
            holes = f"({' '.join(held[:2])})" if rng.random() < 0.2 else " ".join(held[:2])
            seats.append(" ".join([holes, *held[2:], "folded" * (rng.random() < 0.2)]))
        extra = rng.choice(["", "", f"| board {cards.pop()}", f"| dead {' '.join(cards[:30])}"])
        page = explore(me, " / ".join(seats) + extra, game=rng.choice(list(Game)))
        assert ('class="notice problem">' in page.html) != ('id="deck"' in page.html), page.url


def test_every_example_has_an_equity(me):
    for number in range(len(EXAMPLES)):
        link = me.get("/explore").soup.select(".rows a")[number]
        assert texts(me.get(link["href"]), ".shares strong, .range-picture figcaption")


@pytest.mark.parametrize(
    "drill", [d for d in all_drills() if d.track != "dealer"], ids=lambda drill: drill.id
)
def test_feedback_links_to_its_own_table(me, drill):
    asked = me.get(f"/drills/{drill.id}")
    page = asked.answer_wrong().follow("Explore this table")
    assert page.status == 200
    shown = set(parse_table(asked.soup.select_one("[data-table]")["data-table"]).cards())
    assert shown <= set(parse_table(page.soup.select_one("#table").text).cards())


@pytest.mark.parametrize("seed", range(8))
def test_boards_from_a_question_are_not_mistaken_for_whole_hands(me, seed):
    [drill] = [drill for drill in all_drills() if drill.id == "first-to-act"]
    question = drill.deal(drill.skills[0], Random(seed), Game.STUD, STANDARD)
    page = me.get(f"/explore?{table_query(question.table)}")
    assert f"Seat {drill.answer(question)} acts first" in page.text


@pytest.mark.parametrize(("drill", "offered"), [("tier", 1), ("play-or-fold", 0), ("bring-in", 0)])
def test_feedback_on_a_start_offers_its_equity_without_computing_it(me, drill, offered):
    feedback = me.get(f"/drills/{drill}").answer_wrong()
    assert len(feedback.soup.select("[data-worth]")) == offered
    if offered:
        assert odds.table_equity.cache_info().misses == 0
        assert len(texts(feedback.follow("See its equity"), ".shares strong")) == 2


def test_worth_is_against_the_highest_live_door_card_with_the_others_dead(me):
    asked = {"table": "(9s 9h) 4d / 9c / Ac folded / (Kh Ks) Kc / 9d"}
    text = BeautifulSoup(
        me.client.get("/explore/worth", query_string=asked).text, "html.parser"
    ).text
    expected = equity(parse_table("9s 9h 4d / Kc | dead 9c Ac 9d"), Game.STUD).shares[0]
    share = int(text.split("Equity against K: ")[1].partition("%")[0])
    assert share == pytest.approx(expected * 100, abs=1)
    assert "Fair share: 50%" in text
    assert "not advice" in text


@pytest.mark.parametrize("table", ["", "As Ah Kd", "As Ah Kd / 7c folded", "As Ah Kd 2c / 7c 8c"])
def test_worth_needs_a_start_and_a_live_door_card(me, table):
    assert me.get("/explore/worth", query_string={"table": table}).status == 400


def test_while_odds_are_being_computed_nobody_waits(me):
    remembered = "As2s3s4s5s / Kd Kc Kh"
    explore(me, remembered)
    with odds.turn():
        busy = explore(me, "AsAhKd / QcQd7s")
        assert "High pair" in busy.text
        assert not texts(busy, ".shares")
        assert me.client.get("/explore/worth?table=AsAhKd/7c").status_code == 503
        assert me.get("/drills/tier").answer_right().result == "right"
        assert texts(explore(me, remembered), ".shares")
    assert texts(busy.follow("Try again"), ".shares strong") == ["66.5%", "33.5%"]


def test_the_bring_in_is_the_lowest_door_card_even_if_it_has_since_folded(me):
    page = me.get("/explore", query_string={"table": "(As Ah) Kd / Qc / 7d folded"})
    assert "Seat 3 brings it in" in page.text


@pytest.mark.parametrize(
    ("table", "street"),
    [("Kd Jc Th Td / 9c Kh Kc 3s", "Sixth street"), ("Kd Jc Th / 9c Kh Kc / 4s folded", "Fifth")],
)
def test_bare_cards_are_said_to_be_whole_hands_and_can_be_read_as_boards(me, table, street):
    page = explore(me, table)
    assert "read as whole hands" in page.text and street not in page.text
    boards = page.follow("Read them as up cards")
    assert street in boards.text and "Seat 2 acts first, showing a pair of kings" in boards.text
    assert "read as whole hands" not in boards.text


def test_a_table_with_one_reading_offers_no_other(me):
    assert not explore(me, "Kd Jc Th Td / 9c Kh").soup.select(".reading")


@pytest.mark.parametrize("language", ["en", "bg", "ru"])
def test_the_words_that_the_page_suggests_are_read_in_each_language(me, language):
    [hint] = texts(explore(me, "", lang=language), "#words-hint")
    *words, dead = re.findall("[“„«](.+?)[”“»]", hint)
    assert all(word.isascii() == (language == "en") for word in [*words, dead])
    read = [parse_table(f"Kd {word}").holdings[0].words for word in words]
    assert [" ".join(each) for each in read] == [
        *("checks", "bets", "calls", "completes", "raises", "folded")
    ]
    assert len(parse_table(f"Kd {dead}").dead) == 2
