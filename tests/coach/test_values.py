import pytest

from trainer.coach.spots import Choice
from trainer.coach.values import Values

FOLD, CALL, _ = Choice


@pytest.mark.parametrize(
    ("lost", "margin", "result", "charge"),
    [
        (0, 0.3, "right", 0),
        (0, 0.31, "unsure", 0),
        (0.1, 0.2, "right", 0),
        (0.1, 0.21, "unsure", 0),
        (0.11, 0.1, "close", 0.11),
        (0.2, 0.2, "unsure", 0),
        (0.3, 0.29, "close", 0.3),
        (0.31, 0.2, "wrong", 0.31),
        (0.4, 0.3, "unsure", 0),
        (2, 0, "wrong", 2),
        (2, 1.5, "wrong", 2),
    ],
)
def test_a_verdict_and_its_charge_follow_the_cost_and_its_margin(lost, margin, result, charge):
    values = Values({FOLD: 0, CALL: -lost}, {FOLD: 0, CALL: margin}, {})
    assert (values.result(CALL), values.charge(CALL)) == (result, charge)
    assert values.also == ([CALL] if result == "right" else [])
    assert values.is_sure == (result != "unsure")
