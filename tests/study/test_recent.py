from collections import Counter
from random import Random

import pytest

from trainer.study.recent import Direction, Recent, change, weakest, weaknesses


def answers(skill, right, wrong=0, seconds=5):
    return [Recent(0, skill, mark, 1000 * seconds) for mark in [0] * wrong + [1] * right]


@pytest.mark.parametrize(
    ("later", "direction"),
    [
        (answers("a", 38, 2), Direction.BETTER),
        (answers("a", 15, 25), Direction.WORSE),
        (answers("a", 31, 9), Direction.STEADY),
        (answers("a", 28, 12, seconds=3), Direction.FASTER),
        (answers("a", 24, 16, seconds=3), Direction.STEADY),  # haste is not progress
    ],
)
def test_the_direction_from_seven_in_ten(later, direction):
    found = change(answers("a", 28, 12) + later)
    assert found.direction is direction
    assert found.accuracy == pytest.approx((0.7, sum(each.mark for each in later) / 40))
    assert found.seconds == pytest.approx((5, later[0].milliseconds / 1000))


def test_turning_to_a_harder_skill_is_not_getting_worse():
    earlier = answers("easy", 90) + answers("hard", 5, 5, seconds=20)
    later = answers("easy", 10) + answers("hard", 45, 45, seconds=20)
    found = change(earlier + later)
    assert found.direction is Direction.STEADY
    assert found.accuracy == pytest.approx((0.75, 0.75))


@pytest.mark.parametrize(
    "latest", [[], answers("a", 1), answers("a", 10, 10), answers("a", 0, 50) + answers("b", 50)]
)
def test_too_little_to_compare_gives_no_verdict(latest):
    assert change(latest) is None


def fortnight_of_reviews(rng, chance):
    """Four new skills a day, and each returns the sooner the more it has been missed."""
    latest, due, marks = [], {}, {}
    for day in range(14):
        due |= {f"{new}/{day}": day for new in range(4)}
        for skill in [each for each in due if due[each] <= day]:
            own = marks.setdefault(skill, [])
            for _ in range(1 if own and own[-1] else 2):
                own.append(rng.random() < chance)
                latest.append(Recent(0, skill, own[-1], 5000 * rng.lognormvariate(0, 0.5)))
            due[skill] = day + 0.25 / (1.02 - sum(own) / len(own))
    return latest


def test_a_learner_who_does_not_change_is_told_otherwise_under_one_time_in_forty():
    rng = Random(1)
    told = Counter(change(fortnight_of_reviews(rng, 0.8)).direction for _ in range(400))
    assert told[Direction.STEADY] > 390


def test_a_habit_outranks_two_slips_and_one_slip_is_no_weakness():
    latest = answers("a/slips", 0, 2) + answers("a/habit", 3, 7) + answers("a/slip", 0, 1)
    assert [each[:3] for each in weaknesses(latest)] == [("a/habit", 7, 10), ("a/slips", 2, 2)]


def test_a_weakness_goes_once_the_skill_is_answered_well():
    assert weakest(answers("a/skill", 9, 30)) is None


def test_misses_spread_over_a_drill_name_the_drill():
    latest = answers("a/one", 1, 1) + answers("a/two", 0, 1) + answers("b/one", 3, 1)
    assert weakest(latest)[:3] == ("a", 2, 3)
