"""Stepping through the worked hand and uploaded ones."""

import csv
import re

import pytest

from tests.histories.cases import refusal
from tests.histories.test_phh import ALL_IN, RUN_OUT, history
from tests.own_hands import uploading
from tests.stud.play import HANDS
from trainer.histories.phh import read_phh
from trainer.resources import DATA
from trainer.stud.notation import parse_table

WORKED = (DATA / "hands" / "worked-hand.phh").read_text(encoding="utf-8")


def upload(me, text):
    """The first step of a hand that is sent to /hands."""
    uploading.upload(me, uploading.file_of("hand.phh", text))
    return me.get(uploading.address_of(me, 1))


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
    for url, words in (
        ("/play", "Step through a worked hand"),
        ("/course/worked-hand", "step through"),
    ):
        table = me.get(url).follow(words).soup.select_one(".table")
        assert len(table.select(".seat [role=img]")) == 12 and not table.select(".card.back")


@pytest.mark.parametrize("step", ["0", "26", "x", "9" * 5000], ids=lambda step: step[:3])
def test_a_step_that_does_not_exist_is_refused(me, step):
    page = me.get(f"/play/worked?step={step}")
    assert (page.status, "numbered from 1 to 24" in page.text) == (400, True)


def test_the_names_of_an_upload_stay_text(me):
    names = ["<b>Мария</b>", "{seat} &amp;", '"; --', "x" * 500]
    page = upload(me, f"players = {names!r}\n{WORKED}")
    assert [name.text for name in page.soup.select(".seats bdi")] == [*names[:3], "x" * 100]
    assert me.get("/play").follow("My hands").soup.select("#upload")


def test_a_hand_with_endless_actions_is_refused():
    endless = WORKED.replace('"p2 sm Q', '"p2 sm -",' * 500 + '"p2 sm Q')
    assert "at most 500 actions" in str(refusal(endless))


def test_large_amounts_are_grouped_and_a_seat_with_no_chips_is_all_in(me):
    text = (HANDS / "low-card-all-in-on-ante.phh").read_text(encoding="utf-8")
    rich = re.sub(r"(starting_stacks = .*)\]", r"\g<1>0000]", text).replace(
        "finishing_stacks", "_was"
    )
    page = upload(me, rich)
    assert [each.text for each in page.soup.select(".all-in")] == ["All-in"]
    assert re.search(r"\d,\d{3}\b", page.soup.select(".seats td")[-2].text)


def test_every_table_of_the_course_chapter_is_from_the_worked_hand():
    held = [holding.known for holding in read_phh(WORKED).hand.table().holdings]
    with (DATA / "course" / "stud" / "20-worked-hand.csv").open(
        encoding="utf-8", newline=""
    ) as file:
        tables = [parse_table(row["table"]) for row in csv.DictReader(file) if row["table"]]
    written = [holding.known for table in tables for holding in table.holdings]
    assert len(written) > 30
    for cards in written:
        assert any(cards in (hand[: len(cards)], hand[2 : 2 + len(cards)]) for hand in held)


def test_the_worked_hand_explains_its_tied_door_cards(me):
    assert "Suits break the tie" in me.get("/play/worked").text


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
