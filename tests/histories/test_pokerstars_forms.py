"""The ways in which PokerStars words a hand, and in which a file holds it."""

from datetime import datetime

import pytest

from tests.histories.cases import edited, nets, read, read_one, refusal, sample, substance
from trainer.histories.records import Failed, Skipped
from trainer.stud.notation import format_cards, format_table

SHORT = sample("corrupt-and-cut-off", 1)  # seats 2, 4 and 7; the hero wins on fourth street
SHOWDOWN = sample("observed")
TOURNAMENT = sample("tournament-all-ins", 1)
DATE = "2024/03/22 8:12:07 ET"


def with_header(text, header):
    return header.replace("DATE", DATE) + "\n" + text.partition("\n")[2]


@pytest.mark.parametrize(
    "header",
    [
        "PokerStars Game #900012000:  7 Card Stud Limit ($1/$2) - DATE",
        "POKERSTARS GAME #900012000:  7 CARD STUD LIMIT ($1/$2 USD) - DATE",
        "PokerStars Zoom Hand #900012000:  7 Card Stud Limit ($1.00/$2.00) - DATE",
        "PokerStars Hand #900012000:  Triple Stud (7 Card Stud Limit, $1 / $2 USD) - DATE",
        "PokerStars Home Game #900012000: {Razz (5/10)} {x}  7 Card Stud Limit ($1/$2 USD) - DATE",
        "PokerStars Home Game Hand #900012000: {PokerStars Hand #1: Tournament #2 1999/1/1 1:00}  "
        "8-Game (7 Card Stud Limit, $1/$2 USD) - DATE",
        "PokerStars Hand #900012000:  7 Card Stud Limit ($1/$2 USD) - 2024/03/22 8:12:07 CET "
        "[2024/03/22 3:12:07 ET]",
        "PokerStars Game #900012000:  7 Card Stud Limit ($1/$2) - 2024/03/22 - 08:12:07 (ET)",
    ],
)
def test_cash_headers(header):
    recorded = read_one(with_header(SHORT, header))
    assert substance(recorded) == substance(read_one(SHORT))
    assert (recorded.currency, recorded.is_tournament) == ("USD", False)
    assert recorded.played_at == datetime.fromisoformat("2024-03-22 08:12:07")


@pytest.mark.parametrize(
    "played",
    [
        "Tournament #9, Freeroll  7 Card Stud Limit - Level IV (200/400)",
        "Zoom Tournament #9, $1,000+$50 USD HORSE (7 Card Stud Limit) - Level V (200/400)",
        "{Club} Tournament #9, 100+9 8-Game (7 Card Stud Limit) - Match Round I, Level V (200/400)",
        "Tournament #9, €4.50+€4.50+€1 EUR 7 Card Stud Limit - Level XX (200/400)",
    ],
)
def test_tournament_headers(played):
    recorded = read_one(with_header(TOURNAMENT, f"PokerStars Hand #900003000: {played} - DATE"))
    assert substance(recorded) == substance(read_one(TOURNAMENT))
    assert (recorded.currency, recorded.is_tournament) == (None, True)


@pytest.mark.parametrize(
    ("played", "game"),
    [
        ("{7 Card Stud} Hold'em No Limit ($1/$2 - $40 Cap - USD)", "holdem"),
        ("Mixed Hold'em (Omaha Hi/Lo Pot Limit, $1/$2)", "omaha"),
        ("8-Game (Triple Draw 2-7 Lowball Limit, $1/$2 USD)", "draw"),
        ("Badugi Limit ($1/$2 USD)", "badugi"),
        ("Pineapple No Limit ($1/$2 USD)", "other"),
    ],
)
def test_other_games_are_skipped(played, game):
    assert read(with_header(SHORT, f"PokerStars Hand #7: {played} - DATE")) == [Skipped("7", game)]


def test_a_cancelled_hand_is_skipped():
    text = (
        SHORT.partition("*** 3rd")[0]
        + "Hand cancelled\n*** SUMMARY ***\nSeat 4: Hero collected ($0)"
    )
    assert read(text) == [Skipped("900012000", "cancelled")]


@pytest.mark.parametrize(("sign", "code"), [("€", "EUR"), ("£", "GBP"), ("₹", "INR"), ("", None)])
def test_currencies(sign, code):
    recorded = read_one(edited(SHORT, (" USD", ""), ("$", sign)))
    assert (nets(recorded), recorded.currency) == ({2: -110, 4: 109, 7: -10}, code)


@pytest.mark.parametrize(("stack", "chips"), [("1,200", 1200_00), ("1,20,000.50", 120000_50)])
def test_thousands_may_be_grouped(stack, chips):
    assert read_one(edited(SHORT, ("42.40", stack))).hand.setup.stacks[0] == chips


@pytest.mark.parametrize(
    "change",
    [
        ("\n", " \r\n   "),
        ("\n", "\r"),
        ("PokerStars", "x" + " " * 2000 + "PokerStars"),
        ("\n", "\n\n"),
        (" ", "\xa0"),
        ("PokerStars", "Your transcript\n\n*********** # 1 **************\nPokerStars"),
        ("XI' 8-max", "PokerStars Hand #1: XI' 8-max (Play Money)"),
        ("in chips) ", "in chips, $2.50 bounty) "),
        ("Seat 4: Hero (", "Seat 3: away ($5 in chips) is sitting out\nSeat 4: Hero ("),
        ("seat_g: folds ", "seat_g has timed out while being disconnected\nseat_g: folds"),
        ("*** 4th", "Betting is capped\nnew joins the table at seat #5\nseat_g: sits out\n*** 4th"),
        ("*** SUMMARY", "Hero wins the $2 bounty for eliminating seat_b\n*** SUMMARY"),
        ("[Td 4s Jc]", "[10d 4s Jc]"),
    ],
)
def test_what_changes_nothing(change):
    assert substance(read_one(edited(SHORT, change))) == substance(read_one(SHORT))


def test_cards_shown_on_folding_are_known_but_were_not_in_view():
    hand = read_one(edited(SHORT, ("seat_g: folds ", "seat_g: folds [Ks]"))).hand
    assert format_cards(hand.table().seats[3].known) == "Ks Js"
    assert format_cards(hand.view(2).seats[3].known) == "Js"


def test_mucked_cards_are_known_but_were_not_in_view():
    hand = read_one(TOURNAMENT).hand
    assert format_cards(hand.table().seats[6].known) == "9h As 3c 5s Jc Ah 7d"
    assert format_cards(hand.view(3).seats[6].known) == "3c 5s Jc Ah"


def test_a_winner_may_show_only_some_cards():
    hand = read_one(edited(SHORT, ("doesn't show hand", "shows [4s]"))).hand
    assert format_table(hand.view(None)).split(" / ")[1] == "(?? 4s) Jc 7d"


def test_a_file_with_every_start_face_up_has_no_hero():
    assert read_one(edited(SHORT, ("seat_g [Js]", "seat_g [2c 3c Js]"))).hero is None


def test_the_same_hand_has_one_identity_in_any_file():
    again = edited(SHORT, ("Hand #", "Game #"), ("seat_b", "renamed"))
    assert read_one(again).identity == read_one(SHORT).identity != read_one(SHOWDOWN).identity


@pytest.mark.parametrize(
    ("change", "code", "words"),
    [
        (("[5d] [8s]", "[5d] [of]"), "bad-card", "“of” is not a card"),
        (("[5d] [8s]", "[5h] [8s]"), "wrong-cards-shown", "seat 2 was dealt"),
        (("[8s]", "[Js]"), "duplicate-card", "J♠"),
        (("Dealt to seat_b [5d] [8s]\n", ""), "card-count", "Seat 2 is dealt no card"),
        (("seat_g: folds \n", ""), "out-of-turn", "Seat 7 is to act"),
        (("seat_b: brings", "seat_g: brings"), "wrong-opener", "Seat 2 acts first"),
        (("Hero: bets $1\n", "seat_b: checks\nHero: bets $1\n"), "wrong-opener", "Seat 4 acts"),
        (("calls $0.50", "calls $0.40"), "wrong-amount", "Seat 2 needs 0.50 to stay in, not 0.40"),
        (("calls $0.50", "checks"), "wrong-amount", "Seat 2 needs 0.50"),
        (("calls $0.50", "calls $0,50"), "bad-amount", "$0,50"),
        (("calls $0.50", "calls"), "bad-action", "“seat_b: calls” cannot be read"),
        (("bets $1", "bets $2"), "wrong-amount", "Seat 4 can make it 1.00"),
        (("seat_g: posts the ante $0.10\n", ""), "bad-stakes", "antes the same"),
        (("Seat 7: seat_g (", "Seat 4: seat_g ("), "bad-seat", "already taken"),
        (("4th STREET", "5th STREET"), "bad-street", "out of order"),
        (("seat_b: folds \n", ""), "unfinished-hand", "Seat 2 is to act"),
        (("Total pot $2.30", "Total pot $3.30"), "wrong-total", "come to 2.30"),
        (("bet ($1) returned", "bet ($2) returned"), "wrong-total", "returns 2.00"),
        (("Rake $0.11", "Rake $0.12"), "wrong-total", "awards 2.19 and rakes 0.12"),
        (("Hero collected $", "seat_b collected $"), "wrong-award", "2.19 to seat 2"),
        (("($1/$2 USD)", ""), "bad-header", "stakes"),
        (("Total pot", ""), "cut-off", "cut off"),
    ],
)
def test_a_damaged_hand_gives_its_cause_with_the_files_seat_numbers(change, code, words):
    error = refusal(edited(SHORT, change))
    assert error.code == code
    assert words in str(error)


def test_a_hand_that_has_lost_its_header_is_reported_by_its_place():
    headless = SHORT.partition("\n")[2]
    results = read(headless + SHORT + headless + SHOWDOWN)
    assert [(result.number, isinstance(result, Failed)) for result in results] == [
        ("1", True),
        ("900012000", False),
        ("3", True),
        ("900005000", False),
    ]
