"""Stepping through the worked hand and uploaded ones."""

import csv
import re
from io import BytesIO

import pytest

from tests.histories.test_phh import ALL_IN, RUN_OUT, history
from tests.stud.play import HANDS
from tests.tools.support import Visitor, sql
from trainer.histories.phh import read_phh
from trainer.resources import DATA
from trainer.stud.notation import parse_table

WORKED = (DATA / "hands" / "worked-hand.phh").read_text(encoding="utf-8")


def upload(me, text, encoding="utf-8", **fields):
    file = (BytesIO(text.encode(encoding)), "hand.phh")
    return me.get("/play").submit("#upload", file=file, **fields)


def every_step(page):
    pages = [page]
    while pages[-1].soup.select("a[rel=next]"):
        pages.append(pages[-1].next())
    return pages


def test_the_worked_hand_ends_as_the_rules_say(me):
    pages = every_step(me.get("/play/worked"))
    assert "Seat 3 brings it in with" in pages[0].text
    assert "any amount from 1.01 to 5.00 completes the bring-in" in pages[4].text
    nets = [cell.text for cell in pages[-1].soup.select(".seats td:last-child")]
    assert nets == ["−0.25", "+24.75", "−1.25", "−23.25"]


def test_a_link_that_promises_every_card_opens_the_worked_hand_face_up(me):
    for url, words in (("/play", "Step through it"), ("/course/worked-hand", "step through")):
        table = me.get(url).follow(words).soup.select_one(".table")
        assert len(table.select(".seat [role=img]")) == 12 and not table.select(".card.back")


@pytest.mark.parametrize("step", ["0", "26", "x", "9" * 5000], ids=lambda step: step[:3])
def test_a_step_that_does_not_exist_is_refused(me, step):
    page = me.get(f"/play/worked?step={step}")
    assert (page.status, "numbered from 1 to 24" in page.text) == (400, True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_guest_steps_through_an_upload_that_is_not_stored(app, me, encoding):
    names = ["<b>Мария</b>", "{seat} &amp;", '"; --', "x" * 500]
    pages = every_step(upload(me, f"players = {names!r}\n{WORKED}", encoding))
    assert "Seat 2 wins 48.00" in pages[-1].text
    assert [name.text for name in pages[0].soup.select(".seats bdi")] == [
        *names[:3],
        "x" * 40 + "…",
    ]
    assert Visitor(app).get(pages[3].url).text == pages[3].text
    assert sql(app, "SELECT id FROM learners UNION SELECT id FROM runs") == []
    assert me.get(pages[0].url[:-8]).status == 404


def test_the_chosen_rules_override_those_of_the_file(me):
    page = upload(me, WORKED, rules="seat-order")
    assert (page.status, "Seat 1 acts first" in page.text) == (400, True)
    assert page.soup.select_one("#rules [selected]")["value"] == "seat-order"


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        (WORKED.partition('"d dh p2 Th"')[0] + "]\n_limits = " + str([[1, 5]] * 5), "file stops"),
        (WORKED.replace("124.75", "125"), "records other finishing stacks"),
    ],
    ids=["unfinished", "disputed"],
)
def test_a_doubtful_file_is_shown_with_a_warning(me, text, notice):
    assert notice in every_step(upload(me, text))[-1].text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "“variant” is missing"),
        ("<h1>hello", "line 1, “<h1>hello”"),
        ("#" * 70_000, "at most 64 KB"),
        (WORKED.partition('"d dh p2 Qs')[0] + "]", "stop before the hand is over"),
        (WORKED.replace('"p2 sm Q', '"p2 sm -",' * 500 + '"p2 sm Q'), "at most 500 actions"),
        ((HANDS / "refused-raise-past-cap.phh").read_text(encoding="utf-8"), "capped"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_file_is_refused_with_its_cause(me, text, cause):
    page = upload(me, text)
    assert page.status == 400
    assert cause in page.soup.select_one("#upload [role=alert]").text


def test_large_amounts_are_grouped_and_a_seat_with_no_chips_is_all_in(me):
    text = (HANDS / "low-card-all-in-on-ante.phh").read_text(encoding="utf-8")
    rich = re.sub(r"(starting_stacks = .*)\]", r"\g<1>0000]", text)
    page = upload(me, rich)
    assert [each.text for each in page.soup.select(".all-in")] == ["All-in"]
    assert re.search(r"\d,\d{3}\b", page.soup.select(".seats td")[-2].text)


def test_no_file_is_asked_for(me):
    assert "Choose a PHH file" in me.get("/play").submit("#upload").text


def test_every_table_of_the_course_chapter_is_from_the_worked_hand():
    held = [holding.known for holding in read_phh(WORKED).hand.table().holdings]
    with (DATA / "course" / "20-worked-hand.csv").open(encoding="utf-8", newline="") as file:
        tables = [parse_table(row["table"]) for row in csv.DictReader(file) if row["table"]]
    written = [holding.known for table in tables for holding in table.holdings]
    assert len(written) > 30
    for cards in written:
        assert any(cards in (hand[: len(cards)], hand[2 : 2 + len(cards)]) for hand in held)


def test_the_worked_hand_explains_its_tied_door_cards(me):
    assert "Suits break the tie" in me.get("/play/worked").text


def test_an_upload_names_its_encoding_and_takes_another(me):
    text = f"players = ['Иван', 'Ян', 'C', 'D']\n{WORKED}"

    def send(text, **fields):
        file = (BytesIO(text.encode("koi8-r")), "hand.phh")
        return me.get("/play").submit("#upload", file=file, **fields)

    guessed = send(text)
    assert "Read as Windows-125" in guessed.text and "Иван" not in guessed.text
    assert "Иван" in send(text, encoding="KOI8-R").text
    refused = send("variant = 'Стад'", encoding="KOI8-R")
    assert refused.status == 400 and "Read as KOI8-R. " in refused.text
    assert refused.soup.select_one("#encoding [selected]")["value"] == "KOI8-R"


def test_down_cards_stay_down_until_they_are_shown_or_asked_for(me):
    def cards_seen(page):
        return len(page.soup.select(".scene .seat .card b"))

    first = me.get("/play/worked")
    face_up = first.follow("Show all down cards")
    assert (cards_seen(first), cards_seen(face_up), cards_seen(face_up.next())) == (4, 12, 12)
    assert cards_seen(face_up.follow("Hide the down cards")) == 4


def test_a_muck_is_not_shown_as_a_fold(me):
    text = history(starting_stacks="[4, inf]", actions=[*ALL_IN, *RUN_OUT, "p2 sm -", "p1 sm"])
    last = upload(me, text).follow("Paying the pot")
    assert last.soup.select_one(".seat.folded .seat-note").text == "mucked"
    assert "∞" in last.soup.select_one(".seats").text


def test_one_hand_of_several_is_chosen_by_its_place(me):
    text = f"[1]\n{WORKED}\n[2]\n{history(players=['Ann', 'Bob'])}"
    second = upload(me, text, place="2")
    assert "hand 2 of 2" in second.text and "Bob" in second.text
    assert "numbered from 1 to 2" in upload(me, text, place="3").text
