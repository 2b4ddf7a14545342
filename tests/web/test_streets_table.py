"""The table for betting past third street, as any page draws it."""

from urllib.parse import urlencode

RIVER = (
    "(5s Jd) Th completes 4c calls 7s calls Jh calls (9h) / 5c folded / 8d calls Qs folded / "
    "?? folded / 3c calls Kh bets 2c bets Kd bets (??) bets"
)


def table_on(me, text):
    return me.get("/explore?" + urlencode({"table": text})).soup.select_one(".table.streets")


def row_of(table, seat):
    """Each street's card, and the words under it."""
    return [
        (
            card["aria-label"] if (card := cell.select_one(".card")) else None,
            cell.select_one(".seat-acts").text.split(),
        )
        for cell in table.select(f'tr[data-seat="{seat}"] td')
    ]


def test_each_action_is_under_the_card_of_its_street(me):
    table = table_on(me, RIVER)
    assert [row["data-seat"] for row in table.select("tbody tr")] == ["3", "5", "1"]
    assert row_of(table, 5) == [
        ("three of clubs", ["bring-in", "calls"]),
        ("king of hearts", ["bets"]),
        ("two of clubs", ["bets"]),
        ("king of diamonds", ["bets"]),
        ("face-down card", ["bets"]),
    ]
    folded = [("eight of diamonds", ["calls"]), ("queen of spades", ["folded"])]
    assert row_of(table, 3) == folded + [(None, [])] * 3
    assert row_of(table, 1)[-1] == ("nine of hearts, face down", ["?"])
    doors = [card["aria-label"] for card in table.select(".bystanders .card")]
    assert doors == ["five of clubs", "unknown card"]
    # Five antes of 0.20, three completions of 2, and then 2, 4 and 4 from two seats, and a bet.
    assert table.select_one(".middle").text.split() == ["Pot", "31.00", "4.00", "to", "call"]


def test_a_bring_in_that_nobody_raised_is_shown_though_it_opens_fourth_street(me):
    table = table_on(me, "(5s Jd) Th calls 4c / 3c Ah bets")
    assert row_of(table, 2)[:2] == [("three of clubs", ["bring-in"]), ("ace of hearts", ["bets"])]
