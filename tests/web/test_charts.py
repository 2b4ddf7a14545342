from math import comb

import pytest

from trainer.drills.shared.decisions.chart import chart_of
from trainer.drills.shared.decisions.presets import PRESETS, STAKES
from trainer.stud.notation import parse_table
from trainer.stud.rules import STANDARD, Game

TWO_BETS = "Jh / 6c / 2d / 5s folded / Qs completes / 8d folded / Ac raises / 4h folded"
HEADLINES = {"fold": "to fold.", "call": "to call.", "raise": "to raise."}


def chart(me, table=TWO_BETS, **more):
    return me.get("/charts", query_string={"table": table, **more})


def cells(page, part):
    return {link.b.text: link for link in page.soup.select(f"#{part} a")}


def test_every_pair_of_hole_cards_is_in_exactly_one_cell():
    charted = chart_of(parse_table(TWO_BETS), Game.STUD, STANDARD)
    pairs = [sum(cell.pairs for cell in part.values()) for part in charted[2:4]]
    hearts_left = 11
    assert pairs == [comb(52 - 8, 2) - comb(hearts_left, 2), comb(hearts_left, 2)]
    assert sum(charted.shares.values()) == pytest.approx(1)


def test_a_chart_plays_trips_folds_rags_and_leaves_out_what_cannot_be_held(me):
    page = chart(me)
    plain, suited = cells(page, "plain"), cells(page, "three-flushes")
    assert (len(plain), len(suited)) == (91, 55)
    assert plain["JJ"]["class"] != ["fold"] and plain["73"]["class"] == ["fold"]
    assert plain["73"].text == "73×: Fold"  # a mark and a name, besides the colour
    assert not [ranks for ranks in suited if "J" in ranks or "4" in ranks]


def test_a_cell_leads_to_an_explanation_of_the_same_action(me):
    page = chart(me)
    for part, ranks in [("plain", "JJ"), ("plain", "AA"), ("plain", "J3"), ("three-flushes", "KQ")]:
        link = cells(page, part)[ranks]
        explained = me.get(link["href"])
        assert HEADLINES[link["class"][0]] in explained.soup.select_one("#advice .headline").text
    again = explained.follow("Chart every start")
    assert cells(again, "plain") == cells(page, "plain")


@pytest.mark.parametrize("game", Game)
def test_every_preset_can_be_charted_at_all_the_stakes_on_offer(game):
    for preset in PRESETS[game]:
        for stakes in STAKES:
            table = parse_table(preset.table)._replace(stakes=stakes)
            assert chart_of(table, game, STANDARD).betting.to_act == 1


def test_a_razz_chart_has_no_suits_and_runs_from_the_ace_up(me):
    page = chart(me).follow("Razz").follow("Against two bets")  # stud's table is left behind
    plain = cells(page, "plain")
    assert not page.has("#three-flushes")
    assert (len(plain), list(plain)[:3], list(plain)[-1]) == (91, ["AA", "A2", "22"], "KK")
    assert plain["A2"]["class"] != ["fold"] == plain["KK"]["class"] == plain["AA"]["class"]
    assert "three low cards" in me.get(plain["A2"]["href"]).soup.select_one("#advice").text


def test_the_page_opens_on_a_preset_of_the_chosen_game(me):
    page = me.get("/charts").follow("Stud Hi-Lo").follow("A king against two lows")
    assert page.soup.select_one(".presets [aria-current]").text == "A king against two lows"
    assert "game=stud8" in cells(page, "plain")["AA"]["href"]


def menus(me, *seats):
    fields = {
        f"{name}{number}": value
        for number, seat in enumerate(seats, start=1)
        for name, value in zip(("rank", "suit", "act"), seat, strict=False)
    }
    return me.get("/charts", query_string=fields)


def test_the_menus_fold_those_whose_turn_has_passed_and_skip_empty_seats(me):
    page = menus(me, "Jh", "6c", "2d", ("", "s"), "5s", ("Q", "s", "completes"), "8d")
    typed = page.soup.select_one("#table")["value"]
    assert typed == "Jh / 6c / 2d / 5s folded / Qs completes / 8d folded"
    chosen = "".join(each["value"] for each in page.soup.select(".door-rows [selected]"))
    assert chosen.startswith("Jh6c2d5sQscompletes8d")


@pytest.mark.parametrize(
    ("seats", "cause"),
    [
        ([("", "s"), "2d"], "Choose your own door card"),
        (["Jh", "Jh"], "J♥"),
        (["Jh"], "at least two seats"),
        (["Jh", ("K", "s", "raises"), "2d"], "Seat 2 acts out of turn"),
        (["Jh", ("<b>", "s")], "not a card"),
    ],
)
def test_a_bad_choice_in_the_menus_is_named_and_kept(me, seats, cause):
    page = menus(me, *seats)
    problem = page.soup.select_one(".problem")
    assert page.status == 400
    assert cause in problem.text or problem.select(".pip")
    assert page.soup.select_one("[name=rank1] [selected]")["value"] == seats[0][0]


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("Jh / 2d | stakes 2/4 ante 1 bring-in 1", "antes of 0.05 to 0.3"),
        ("Jh / 2d / Ks", "seat 3 is to act"),
        ("Jh Qh / 2d 3d", "one door card"),
        ("Jh / 2d / ?? folded", "that of seat 3 is unknown"),
        ("Jh / 2d | dead As", "only door cards as dead"),
    ],
)
def test_a_typed_spot_that_cannot_be_charted_says_why(me, table, cause):
    page = chart(me, table)
    assert (page.status, cause in page.text) == (400, True)
    assert page.soup.select_one("#table")["value"] == table
