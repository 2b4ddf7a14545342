from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.histories.cases import read_one
from tests.stud.play import HANDS
from trainer.files.decoding import DecodingError
from trainer.histories.phh import read_phh, write_phh
from trainer.histories.phh.document import MAX_BYTES
from trainer.stud.errors import IllegalAction, MalformedHand
from trainer.stud.notation import format_table
from trainer.stud.rules import SEAT_ORDER
from trainer.stud.turns import Need

DEAL = ["d dh p1 2c3c4c", "d dh p2 AsAhKs"]
ALL_IN = [*DEAL, "p1 pb", "p2 cc"]  # with stacks of 4
RUN_OUT = [
    f"d dh p{seat} {card}"
    for street in (("7d", "9h"), ("8d", "Th"), ("Jd", "2h"), ("Qd", "3h"))
    for seat, card in enumerate(street, start=1)
]
FIELDS = {
    "variant": "'F7S'",
    "antes": "[1, 1]",
    "bring_in": "3",
    "small_bet": "10",
    "big_bet": "20",
    "starting_stacks": "[100, 100]",
    "actions": [*DEAL, "p1 pb", "p2 f"],
}
SAMPLE = (HANDS / "side-pot-without-low.phh").read_text(encoding="utf-8")


def history(**changes):
    fields = FIELDS | changes
    return "".join(f"{name} = {value}\n" for name, value in fields.items() if value is not None)


def stacks(**changes):
    hand = read_phh(history(**changes)).hand
    return [str(hand.setup.stakes.amount(chips)) for chips in hand.settlement.stacks]


def malformed(source):
    with pytest.raises(MalformedHand) as refused:
        read_phh(source)
    return refused.value


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_file_reads_the_same_however_it_was_saved(encoding, newline):
    read = read_one(history(players="['José', 'Zoë']").replace("\n", newline).encode(encoding))
    assert [(each.name, each.net) for each in read.players] == [("José", 1), ("Zoë", -1)]


def test_no_break_spaces_from_a_web_page_are_spaces():
    assert read_one(history().replace(" ", "\xa0")).hand.settlement.stacks == (101, 99)


def test_any_decimal_amount_makes_the_chip_a_cent():
    assert stacks(antes="[0.1, 0.1]") == ["100.10", "99.90"]
    assert stacks(actions=[*DEAL, "p1 cbr 10.0", "p2 f"]) == ["101.00", "99.00"]
    assert stacks(actions=[*DEAL, "p1 pb # 2.5 seconds", "p2 f"]) == ["101", "99"]


def test_an_error_gives_amounts_in_the_files_own_units():
    text = history(bring_in="0.25", small_bet="0.5", actions=[*DEAL, "p1 cbr 0.75"])
    with pytest.raises(IllegalAction, match=r"can make it 0\.50, but not 0\.75"):
        read_phh(text)


def test_the_rules_are_the_callers_else_the_files_else_cardroom():
    assert read_phh(history()).hand.setup.rules.id == "cardroom"
    assert read_phh(history(_rules="'standard'")).hand.setup.rules.id == "standard"
    assert read_phh(history(_rules="'standard'"), SEAT_ORDER).hand.setup.rules is SEAT_ORDER


def test_comments_and_blank_actions_are_skipped_but_keep_their_numbers():
    with pytest.raises(IllegalAction, match="Action 5, “p1 f # oops”"):
        read_phh(history(actions=["# hello", "", *DEAL, "p1 f # oops"]))


@pytest.mark.parametrize("opening", ["p1 cbr 10", "p1 cbr 3"])
def test_cbr_may_stand_in_place_of_the_bring_in(opening):
    assert stacks(actions=[*DEAL, opening, "p2 f"]) == ["101", "99"]


@pytest.mark.parametrize("total", [7, 10])
def test_a_raise_may_be_written_capped_at_the_last_opponents_stack(total):
    actions = [*DEAL, f"p1 cbr {total}", "p2 cc", *RUN_OUT]
    assert stacks(starting_stacks="[100, 8]", actions=actions) == ["92", "16"]


def test_a_short_ante_may_be_written_as_what_was_paid():
    changes = {"antes": "[5, 2]", "starting_stacks": "[100, 2]", "actions": DEAL + RUN_OUT}
    assert stacks(**changes, ante_trimming_status="true") == ["98", "4"]


def test_a_known_hand_that_is_not_mucked_plays():
    actions = [*ALL_IN, *RUN_OUT, "p1 sm -"]
    assert stacks(starting_stacks="[4, 4]", actions=actions) == ["0", "8"]


def test_an_all_in_player_may_show_twice_and_so_make_unknown_cards_known():
    actions = [DEAL[0], "d dh p2 ????Ks", "p1 pb", "p2 cc", "p2 sm AsAhKs", *RUN_OUT[:-1]]
    actions += ["d dh p2 ??", "p2 sm AsAhKs9hTh2h3h"]
    hand = read_phh(history(starting_stacks="[4, 4]", actions=actions)).hand
    assert format_table(hand.table()).endswith("(As Ah) Ks 9h Th 2h (3h)")
    assert hand.settlement.stacks == (0, 8)


def test_the_last_claimant_wins_even_if_it_mucks_too():
    actions = [*ALL_IN, *RUN_OUT, "p2 sm", "p1 sm"]
    assert stacks(starting_stacks="[4, 4]", actions=actions) == ["8", "0"]


def test_unknown_cards_in_a_contested_showdown_are_an_error():
    actions = [*ALL_IN, *RUN_OUT[:-1], "d dh p2 ??"]
    assert malformed(history(starting_stacks="[4, 4]", actions=actions)).code == "unknown-cards"


def test_an_unfinished_hand_is_an_error_unless_the_caller_allows_it():
    text = history(actions=[*DEAL, "p1 pb"])
    error = malformed(text)
    assert (error.code, str(error).endswith("Seat 2 is to act.")) == ("unfinished-hand", True)
    hand = read_phh(text, allow_unfinished=True).hand
    assert read_phh(write_phh(hand), allow_unfinished=True).hand.log == hand.log


def test_the_recorded_stacks_are_reported_and_not_believed():
    read = read_phh(history(finishing_stacks="[0.333, 199.667]"))
    assert read.recorded_stacks == (Decimal("0.333"), Decimal("199.667"))
    assert read.hand.settlement.stacks == (10100, 9900)


def test_a_read_hand_can_be_stepped_through():
    hand = read_phh(history()).hand
    steps = [hand.after(count) for count in range(len(hand.log) + 1)]
    assert [step.need for step in steps] == [Need.DEAL] * 2 + [Need.BET] * 2 + [Need.OVER]
    assert [step.pot for step in steps] == [2, 2, 2, 5, 2]


@pytest.mark.parametrize(
    ("field", "value", "code"),
    [
        ("variant", None, "missing-field"),
        ("variant", "'NT'", "unknown-variant"),
        ("variant", "7", "bad-field"),
        ("actions", "'p1 f'", "bad-field"),
        ("actions", "[1]", "bad-field"),
        ("antes", "[1]", "bad-field"),
        ("antes", "[0, 2]", "bad-stakes"),
        ("bring_in", "true", "bad-field"),
        ("bring_in", "'3'", "bad-field"),
        ("bring_in", "-3", "bad-amount"),
        ("bring_in", "0.125", "bad-amount"),
        ("bring_in", "10", "bad-stakes"),
        ("small_bet", "nan", "bad-amount"),
        ("small_bet", "1e-999999999", "bad-amount"),
        ("big_bet", "1e999999999", "bad-amount"),
        ("big_bet", "5", "bad-stakes"),
        pytest.param("big_bet", "0x" + "f" * 9000, "bad-amount", id="long-hex"),
        ("starting_stacks", "[-inf, 100]", "bad-amount"),
        ("starting_stacks", "[0, 100]", "bad-stakes"),
        ("starting_stacks", "[100]", "seat-count"),
        ("starting_stacks", str([100] * 9), "seat-count"),
        ("finishing_stacks", "[nan, 1]", "bad-amount"),
        ("players", "['Ann']", "bad-field"),
        ("_rules", "'house'", "unknown-rules"),
        ("_limits", "[[1, 5]]", "bad-field"),
        ("_limits", str([[9, 5]] * 5), "bad-stakes"),
    ],
)
def test_a_bad_field_is_named(field, value, code):
    error = malformed(history(**{field: value}))
    assert (error.code, f"“{field}”" in str(error)) == (code, True)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("p1 raises", "bad-action"),
        ("p1 cbr", "bad-action"),
        ("p3 pb", "bad-action"),
        ("p1 cbr 1,000", "bad-amount"),
        ("p1 cbr inf", "bad-amount"),
        ("p1 cbr 10.001", "bad-amount"),
        pytest.param("p1 cbr " + "9" * 9000, "bad-amount", id="long-number"),
        ("d dh p1 Zz", "bad-card"),
        ("d db ??", "card-count"),
    ],
)
def test_a_bad_action_is_numbered_and_quoted(line, code):
    error = malformed(history(actions=[*DEAL, line]))
    assert (error.code, str(error).startswith(f"Action 3, “{line[:20]}")) == (code, True)


@pytest.mark.parametrize(
    ("source", "code"),
    [
        pytest.param(b"#" * (MAX_BYTES + 1), "too-large", id="too-large"),
        pytest.param(b"", "missing-field", id="empty"),
        pytest.param("actions = ['p1", "bad-toml", id="cut-short"),
        pytest.param("a = " + "[" * 30000, "bad-toml", id="deep-list"),
        pytest.param("a = " + "{a=" * 20000, "bad-toml", id="deep-table"),
        pytest.param("a." * 30000 + "a = 1", "bad-toml", id="deep-key"),
        pytest.param("a = " + "9" * 9000, "bad-amount", id="long-integer"),
        pytest.param("a = 1e" + "9" * 30, "bad-amount", id="long-exponent"),
    ],
)
def test_a_file_that_is_no_hand_history_is_refused(source, code):
    assert malformed(source).code == code


def assert_plays_or_explains(source):
    try:
        hand = read_phh(source).hand
    except (MalformedHand, IllegalAction, DecodingError) as error:
        assert 0 < len(str(error)) < 500
        assert str(error).isprintable()
    else:
        assert sum(hand.settlement.stacks) == sum(hand.setup.stacks)


fuzz = settings(max_examples=250, deadline=None, derandomize=True)
scalars = st.sampled_from(
    ["0", "-1", "2", "0.5", "-0.0", "1e400", "inf", "-nan", "true", "''", "2023-06-22", "{}"]
)
values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=5).map(lambda items: f"[{', '.join(items)}]"),
    max_leaves=12,
)
lines = st.builds(
    str.format,
    st.sampled_from(
        [
            "p{0} pb",
            "p{0} f",
            "p{0} cc",
            "p{0} sm",
            "p{0} sm {1}",
            "p{0} cbr {2}",
            "d dh p{0} {1}",
            "d db {1}",
        ]
    ),
    st.integers(0, 3),
    st.sampled_from(["-", ",", "??", "??????", "5s", "As", "2c3c4c", "5s5s", "??" * 7]),
    st.sampled_from(["0", "3", "4", "10", "20", "2.5", ".", "-1"]),
)


@fuzz
@given(st.binary(max_size=60), st.integers(0, len(SAMPLE)), st.integers(0, 30))
def test_a_damaged_file_plays_or_is_explained(junk, start, length):
    data = SAMPLE.encode()
    assert_plays_or_explains(data[:start] + junk + data[start + length :])


@fuzz
@given(st.sampled_from([*FIELDS, "players", "finishing_stacks", "_limits", "_rules"]), values)
def test_any_value_in_any_field_plays_or_is_explained(field, value):
    assert_plays_or_explains(history(**{field: value}))


@fuzz
@given(st.integers(0, 12), st.lists(lines, max_size=3), st.integers(0, 2), st.integers(1, 9))
def test_any_actions_play_or_are_explained(start, inserted, dropped, stack):
    actions = ALL_IN + RUN_OUT
    actions[start : start + dropped] = inserted
    assert_plays_or_explains(history(starting_stacks=[4, stack], actions=actions))
