"""The coach on the explore page."""

import pytest

from tests.web.test_explore import explore, texts
from trainer.drills.figures import signed_small_bets
from trainer.drills.registry import drill_named
from trainer.services import odds
from trainer.stud.conditions import TableKind
from trainer.stud.names import card_name
from trainer.stud.notation import parse_table
from trainer.stud.rules import STANDARD, Game
from trainer.stud.written_betting import replay
from trainer.text import render

RAGS = "(9s 3h) Jd / 2c / Ks completes / Ah raises"


def test_betting_gets_the_coachs_values_and_ranges_in_place_of_equity_against_random_cards(me):
    page = explore(me, RAGS)
    assert texts(page, "#advice .headline") == ["The best play is to fold."]
    assert [row["data-action"] for row in page.soup.select(".action-values [data-action]")] == [
        "fold",
        "call",
        "raise",
    ]
    assert len(page.soup.select(".range-picture")) == 2
    assert "equity against these hands" in page.text
    assert not page.soup.select("#equity") and "Fair share" not in page.text


def test_written_hole_cards_get_their_equity_but_change_no_value(me):
    known = explore(me, RAGS.replace("Ks", "(K? ??) Ks"))
    assert texts(known, "#advice") == texts(explore(me, RAGS), "#advice")
    assert len(texts(known, ".shares strong")) == 4
    assert "does not know them" in known.text and "Fair share" not in known.text


def test_a_table_without_betting_is_read_as_before_and_offers_the_coach(me):
    page = explore(me, "(As Ah) Kd / 7c / 9d folded")
    assert texts(page, ".shares") and not texts(page, ".action-values")
    assert texts(page.follow("ask the coach"), ".action-values")
    assert not explore(me, "(As Ah) Kd / 7c / 9d").soup.select("#advice")  # seat 3 is to act


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("(9s 3h) Jd / 2c / Ks completes / Ah", "seat 4 is to act"),
        (f"{RAGS} | stakes 2/4 ante 1 bring-in 1", "antes of 0.05 to 0.3"),
    ],
)
def test_a_spot_that_has_no_value_says_why_and_keeps_its_odds(me, table, cause):
    page = explore(me, table)
    assert cause in page.soup.select_one("#advice").text
    assert texts(page, ".shares") and not texts(page, ".action-values")


NUTS = (
    "(Ks Kh) Kd completes Kc bets 9s bets 9h bets (2h) / ?? folded / "
    "3c calls 7d calls 8h calls Qs calls (??)"
)
FIFTH = "(9s 9d) 4h calls Jc calls 2d / ?? folded / 3c folded / Kd completes 7s bets Kh bets"


@pytest.mark.parametrize(
    ("game", "table"),
    [
        ("stud", FIFTH),
        ("stud8", FIFTH),
        (
            "razz",
            "(9s 8d) 4h calls Jc calls Kd / ?? folded / Kc folded / Ad completes 2s bets 5h bets",
        ),
    ],
)
@pytest.mark.parametrize("kind", ["strong", "low-stakes-rake"])
def test_a_later_street_has_the_values_that_the_drill_gives_with_their_margins(
    me, game, table, kind
):
    page, conditions = explore(me, table, game=game, opponents=kind), TableKind(kind).conditions
    drill = drill_named("later-street")
    values = drill.values(drill.pose(parse_table(table).with_conditions(conditions), Game(game)))
    assert texts(page, ".action-values tbody td:nth-child(2)") == [
        render(signed_small_bets(value)) for value in values.of.values()
    ]
    margins = [float(each["data-margin"]) for each in page.soup.select("[data-margin]")]
    assert margins == [margin for margin in values.margins.values() if margin]
    assert texts(page, ".action-values caption") == [render(conditions.label)]
    assert [each["data-seat"] for each in page.soup.select(".range-picture")] == ["4"]
    assert "equity against these hands" in page.text and "taken for a blank" in page.text
    assert not page.soup.select("#equity")


def test_an_earlier_turn_is_valued_as_if_nothing_after_it_were_known(me):
    page = explore(me, FIFTH)
    assert texts(page, ".turns a") == [
        "3rd calls",
        "4th calls",
        "5th now",
    ]
    earlier = me.get(page.soup.select(".turns a")[1]["href"])
    then = explore(me, "(9s 9d) 4h calls Jc / ?? folded / 3c folded / Kd completes 7s bets")
    for part in ".action-values td", ".range-picture", ".table", ".deck":
        assert texts(earlier, part) == texts(then, part)
    assert earlier.soup.select_one(".action-values .chosen")["data-action"] == "call"
    assert explore(me, FIFTH, turn="3").status == explore(me, FIFTH, turn="x").status == 400


def test_a_finished_hand_opens_at_its_last_turn(me):
    page = explore(me, NUTS.replace("(2h)", "(2h) checks").replace("(??)", "(??) checks"))
    assert texts(page, ".turns [aria-current]") == ["7th checks"]
    assert page.soup.select_one(".action-values .chosen")["data-action"] == "call"


@pytest.mark.parametrize(
    "table",
    [
        "(4s 4d) 6h / ?? / ?? / 2c",  # a blank is a higher door card still to act
        "(8s 7s) 6s / ?? / ?? / 2c / Kd completes",
        "(Qs Jd) 8h / 2c / ?? folded / ?? folded / Kd completes",
        FIFTH,
    ],
)
def test_a_stand_in_is_never_shown_or_named(me, table):
    page = explore(me, f"{table} | opponents strong")
    named = {
        each["aria-label"].split(",")[0] for each in page.soup.select("#findings :is(.card, .pip)")
    }
    stand_ins = replay(parse_table(table), Game.STUD, STANDARD).stand_ins.values()
    assert page.soup.select(".action-values") and "taken for a blank" in page.text
    assert named.isdisjoint(render(card_name(card)) for card in stand_ins)
    assert "Chart every start" not in page.text


@pytest.mark.parametrize(
    ("table", "more", "cause"),
    [
        (FIFTH.replace("Jc calls", "Jc"), {}, "Fourth street. An action of seat 1 is missing"),
        (
            FIFTH.replace("2d", "2d bets").replace("Kh bets", "Kh"),
            {},
            "Fifth street. Seat 1 acts out",
        ),
        (f"{FIFTH} | dead As", {}, "only door cards as dead"),
        (FIFTH.replace("Kh bets", "Kh all-in 1"), {}, "seat 4 is short"),
        (FIFTH.replace("Kh bets", "Kh all-in 1"), {"turn": 2}, "seat 4 is short"),
        (
            "(9s 9d) 4h calls Jc / 3c folded / Kd completes Kh bets 4",
            {"rules": "cardroom"},
            "double bet",
        ),
        ("(9s 9d) 4h / 2c / ?? completes", {}, "every up card"),
    ],
)
def test_a_later_spot_that_has_no_value_says_why(me, table, more, cause):
    page = explore(me, table, **more)
    assert cause in page.soup.select_one("#advice").text and not texts(page, ".action-values")


def test_a_spot_is_valued_one_at_a_time_and_nobody_waits(me):
    odds.table_coaching.cache_clear()
    with odds.turn():
        busy = explore(me, FIFTH, turn=2)
    assert busy.soup.select(".table.streets") and not texts(busy, ".action-values")
    assert texts(busy.follow("Try again"), ".turns [aria-current]") == ["4th calls"]
    assert texts(explore(me, FIFTH, turn=2), ".action-values")


def tap(page, what):
    links = page.soup.select(f'[data-card="{what}"]')
    return page.visitor.get(links[0]["href"]) if links else page.follow(what)


def test_a_hand_is_tapped_in_without_valuing_anything_until_the_coach_is_asked(me):
    page = me.get("/explore/enter?seats=4&game=stud&stakes=10/20+ante+1+bring-in+3")
    taps = "9s,9d,4h,Forgot:,3c,Kd,Seat 3,Complete,Call,Fold,Jc,7s,Bet,Call,2d,Ah,Undo,Kh,Bet"
    with odds.turn():
        for each in taps.split(","):
            page = tap(page, each)
    asked = page.follow("Ask the coach")
    written = f"{FIFTH.replace('3c', '3c bring-in')} | stakes 10/20 ante 1 bring-in 3"
    assert asked.soup.select_one("#table").text == written
    assert texts(asked, ".action-values")
    assert asked.follow("Go on with this hand").text == page.text
    ended = page.follow("Fold")
    assert texts(ended, ".turns [aria-current]") == ["5th folded"]
    assert ended.follow("Change the last action").text == page.text


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("seats=9", "two to eight"),
        ("seats=2&stakes=lots", "is not stakes"),
        ("seats=2&table=(As+As)", "appears twice"),
        ("seats=2&table=(As+Ah)+Kd/2c/3c", "cannot be continued"),
        ("seats=3&table=(As+Ah)+Kd/2c/??+bring-in", "cannot be continued"),
        ("seats=2&table=folded", "cannot be continued"),
        ("seats=2&table=(As+Ah)+Kd/folded/K?", "cannot be continued"),
        ("game=omaha", "no game"),
    ],
)
def test_an_entry_that_makes_no_sense_says_why(me, query, cause):
    page = me.get(f"/explore/enter?{query}")
    assert page.status == 400 and cause in page.text


@pytest.mark.parametrize("game", list(Game))
def test_third_streets_picture_shows_what_a_completion_changed(me, game):
    doors = "Kc / Ad completes" if game.low and not game.high else "2c / Ad completes"
    page = explore(me, f"(7s 7d) 4h / {doors}", game=game)
    dealt, acted = (
        sum(int(part["width"][:-1]) for part in row.select(".is-nothing, .is-two-lows"))
        for row in page.soup.select(".range-picture tr")
    )
    assert acted < dealt  # junk completes less often than a hand does
