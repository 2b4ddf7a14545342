"""The coach on the explore page."""

import pytest

from tests.web.test_explore import explore, texts

RAGS = "(9s 3h) Jd / 2c / Ks completes / Ah raises"


def test_betting_gets_the_coachs_values_and_ranges_in_place_of_equity_against_random_cards(me):
    page = explore(me, RAGS)
    assert texts(page, "#advice .headline") == ["The best play is to fold."]
    assert [row["data-action"] for row in page.soup.select(".action-values [data-action]")] == [
        "fold",
        "call",
        "raise",
    ]
    assert len(page.soup.select(".likely-hands table")) == 2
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
