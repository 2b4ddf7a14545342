import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.stud.notation import format_table, parse_table
from trainer.text import InputError


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("as KD", "As Kd"),
        ("10s,10H, 10d", "Ts Th Td"),
        ("AsAhKd/7c", "As Ah Kd / 7c"),
        ("A♠ K♡ Q♦️ J♧ 2❤️", "As Kh Qd Jc 2h"),
        ("Аs Кс Дh вd", "As Kc Qh Jd"),
        ("( as\u00a0ah )kd\t/ 7c FOLDED", "(As Ah) Kd / 7c folded"),
        ("7cfolded / ?? ?? Kd", "7c folded / ?? ?? Kd"),
        ("As | board 6h | dead 2c,5h", "As | dead 2c 5h | board 6h"),
        ("As | dead 2c board 6h", "As | dead 2c | board 6h"),
        ("7c Calls, RAISE fold / 8dcompletes", "7c calls raises folded / 8d completes"),
        (
            "7c пас / 8d допълва / Кс вдига | мъртви 2c | залози 30/60 анте 5 бринг-ин 10",
            "7c folded / 8d completes / Kc raises | dead 2c | stakes 30/60 ante 5 bring-in 10",
        ),
        (
            "7c колл / 8d комплит / Кс рейз | ставки 2/4 анте 0,2 бринг-ин 1 | мёртвые 2c",
            "7c calls / 8d completes / Kc raises | dead 2c | stakes 2/4 ante 0.20 bring-in 1",
        ),
        ("As | Stakes: $1 / $2, bring in $.5, ante 0", "As | stakes 1/2 ante 0 bring-in 0.50"),
        ("As | stakes 2.00/4.00 ante 1 bring-in 1", "As | stakes 2/4 ante 1 bring-in 1"),
        ("(k? ??) Ks / (?? 10?) 2c Д?", "(K? ??) Ks / (?? T?) 2c Q?"),
        ("Kd Paid: $1,200 / 2c folded paid 4.00", "Kd paid 1200 / 2c paid 4 folded"),
        ("Kd платил 1 200, 7h / 2c внёс 4 фолд", "Kd 7h paid 1200 / 2c paid 4 folded"),
        ("paid 10 10h / Kd paid10", "Th paid 10 / Kd paid 10"),
        ("Kd bets 10s raises to 40 / 2c All in for 1,5", "Kd bets Ts raises 40 / 2c all-in 1.50"),
        ("Kd олин 25 / 2c колл олл-ин на 8", "Kd all-in 25 / 2c calls all-in 8"),
        ("\ufeff（Ａs Ah）Kd", "(As Ah) Kd"),
    ],
)
def test_what_people_type_is_understood(typed, meant):
    assert format_table(parse_table(typed)) == meant
    assert parse_table(meant) == parse_table(typed)


@pytest.mark.parametrize(
    ("typed", "code", "named"),
    [
        ("As Kd / As", "duplicate-card", "As"),
        ("As | dead as", "duplicate-card", "As"),
        ("Тs", "ambiguous-card", "ace or a ten"),
        ("As 1h", "bad-card", "1h"),
        ("As Kx", "bad-card", "Kx"),
        ("As / / Kd", "card-count", "Seat 2"),
        ("2c 3c 4c 5c 6c 7c 8c 9c", "card-count", "Seat 1"),
        ("Kd / (As Ah", "bad-notation", "seat 2"),
        ("As | 2c", "bad-notation", "dead"),
        ("As | board 2c 3c", "card-count", "one community card"),
        ("/".join(f"{rank}c" for rank in "23456789T"), "seat-count", "eight"),
        ("As / 2c folded calls", "out-of-turn", "Seat 2"),
        ("As / calls", "card-count", "Seat 2"),
        ("As | stakes 30/60", "bad-stakes", "ante 5 bring-in 10"),
        ("As | stakes 1,000/2,000 ante 200 bring-in 300", "bad-stakes", "thousands"),
        ("As | stakes 30/60 ante 5 ante 6 bring-in 10", "bad-stakes", "is not stakes"),
        ("As | stakes 30/60 ante 5 bring-in 30", "bad-stakes", "below a full bet"),
        ("As | stakes 2/4 ante 1 bring-in 1 | stakes 2/4", "bad-stakes", "twice"),
        (f"As | stakes 2/{'9' * 90} ante 1 bring-in 1", "bad-amount", "from 0 to"),
        ("Ks Kh / (K? K?) Kd", "duplicate-card", "more than four"),
        ("As | dead K?", "bad-card", r"K\?"),
        ("As / Kd paid", "bad-amount", "Seat 2: “paid” needs an amount"),
        ("As / Kd paid 7h", "bad-amount", "Seat 2: “paid” needs an amount"),
        ("As / Kd all-in", "bad-amount", "Seat 2: “all-in” needs an amount"),
        ("As paid -5", "bad-amount", "Seat 1: “-5” is below zero"),
        ("As paid 2.5", "bad-amount", "whole number"),
        ("As paid 10 5", "bad-amount", "“10 5” is not an amount"),
        (f"As paid {'9' * 500}", "bad-amount", "too much"),
        ("As paid 5 paid 6", "bad-amount", "twice"),
        ("As folded 5", "bad-amount", "paid 4 folded"),
        ("As | dead 2c paid 5", "bad-card", "paid"),
        (" ", "empty-table", "no cards"),
        ("As " * 1000, "too-long", "1000"),
    ],
)
def test_a_fault_is_named(typed, code, named):
    with pytest.raises(InputError, match=named) as error:
        parse_table(typed)
    assert error.value.code == code


PIECES = [*"AKQJT98210cdhs()/|?, ♠♡️АКДВТсſK", "??", "As", "10h", "folded", "dead", "board"]
PIECES += ["calls", "raıses", "вдига", "K?", " | stakes 2/4 ante 0.2 bring-in 1", "ᲂбща"]
PIECES += [" paid ", " all-in ", " 25 ", "1,200", ".", "-"]


@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_reads_as_a_table_or_a_clear_error(text):
    try:
        table = parse_table(text)
    except InputError as error:
        assert error.code and str(error)
    else:
        assert parse_table(format_table(table)) == table
