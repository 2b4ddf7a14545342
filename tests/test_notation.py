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
        (" ", "empty-table", "no cards"),
        ("As " * 1000, "too-long", "1000"),
    ],
)
def test_a_fault_is_named(typed, code, named):
    with pytest.raises(InputError, match=named) as error:
        parse_table(typed)
    assert error.value.code == code


PIECES = [*"AKQJT98210cdhs()/|?, ♠♡️АКДВТсſK", "??", "As", "10h", "folded", "dead", "board"]


@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_reads_as_a_table_or_a_clear_error(text):
    try:
        table = parse_table(text)
    except InputError as error:
        assert error.code and str(error)
    else:
        assert parse_table(format_table(table)) == table
