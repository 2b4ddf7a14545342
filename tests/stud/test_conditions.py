"""The opponents and the rake, as the notation writes them."""

from math import inf

import pytest

from trainer.stud.conditions import Conditions, Opponents, TableKind
from trainer.stud.notation import format_table, parse_table
from trainer.text import InputError, render

SPOT = "(Ts 3d) Th / 5c / 2c / Kd completes"
STAKES = " | stakes 30/60 ante 5 bring-in 10"
STRONG, LOW = Opponents


@pytest.mark.parametrize(
    ("parts", "conditions"),
    [
        ("", (STRONG, 0, inf)),
        ("| opponents low-stakes | rake 5% cap 2", (LOW, 0.05, 1)),
        ("| Rake: 4,5 %, max $3 | Opponents: Low stakes" + STAKES, (LOW, 0.045, 0.1)),
        ("| rake 10%", (STRONG, 0.1, inf)),
        ("| rake 0% cap 2 | opponents strong", (STRONG, 0, inf)),
        ("| противници ниски залози | рейк 5% таван 1", (LOW, 0.05, 0.5)),
        ("| соперники низкие ставки | рейк 5% до 6" + STAKES, (LOW, 0.05, 0.2)),
        ("| соперники низкие лимиты", (LOW, 0, inf)),
        ("| оппоненты сильные", (STRONG, 0, inf)),
    ],
)
def test_the_cap_is_in_the_money_of_the_stakes_and_all_of_it_is_written_back(parts, conditions):
    table = parse_table(f"{SPOT} {parts}")
    assert table.conditions == conditions
    assert parse_table(format_table(table)) == table


@pytest.mark.parametrize(
    ("parts", "code", "cause"),
    [
        ("opponents weak", "bad-opponents", "“weak” is not a kind"),
        ("opponents", "bad-opponents", "opponents strong"),
        ("opponents strong | opponents strong", "bad-opponents", "twice"),
        ("rake 0.05", "bad-rake", "percentage"),
        ("rake 100%", "bad-rake", "under 100"),
        ("rake -5%", "bad-rake", "“-5%”"),
        ("rake 5% cap", "bad-rake", "rake 5% cap 2"),
        ("rake 5% cap 1,000", "bad-rake", "1,000"),
        ("rake 5% | rake 5%", "bad-rake", "twice"),
        ("low-stakes", "bad-notation", "“opponents”"),
    ],
)
def test_a_bad_part_is_refused_with_its_cause(parts, code, cause):
    with pytest.raises(InputError) as refusal:
        parse_table(f"{SPOT} | {parts}")
    assert refusal.value.code == code and cause in render(refusal.value.message)


@pytest.mark.parametrize("kind", TableKind)
@pytest.mark.parametrize("stakes", ["", STAKES, " | stakes 0.04/0.08 ante 0.01 bring-in 0.02"])
def test_each_kind_of_table_survives_the_notation_at_any_stakes(kind, stakes):
    written = format_table(parse_table(SPOT + stakes).with_conditions(kind.conditions))
    assert TableKind.of(parse_table(written).conditions) is kind


def test_a_table_is_named_in_full():
    assert render(TableKind.LOW_STAKES_RAKE.conditions.phrase) == (
        "against low-stakes opponents, with 5% rake capped at one small bet"
    )
    assert render(Conditions(STRONG, 0.045, 0.1).phrase) == (
        "against strong opponents, with 4.5% rake capped at 0.10 small bets"
    )
