from datetime import UTC, date, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest
from fsrs import Rating
from hypothesis import given
from hypothesis import strategies as st

from trainer.drills.base import Level
from trainer.study.agenda import agenda
from trainer.study.days import study_day
from trainer.study.progress import streak
from trainer.study.rating import review_rating
from trainer.study.schedule import Schedule
from trainer.study.sitting import Sitting

DAY_ONE = date(2026, 1, 5)


@pytest.mark.parametrize(
    ("results", "rating"),
    [
        ("yyy", Rating.Good),
        ("yy", None),
        ("yny", None),
        ("ynyy", None),
        ("ynyyy", Rating.Hard),
        ("yynyn", Rating.Again),
        ("nyyny", Rating.Again),
        ("nny", Rating.Again),
        ("nnn", Rating.Again),
    ],
)
def test_a_days_answers_make_one_rating(results, rating):
    assert review_rating([each == "y" for each in results]) == rating


def test_good_reviews_lengthen_the_interval_to_sixty_days_and_harden_the_deals():
    schedule, day, gaps, levels = Schedule("skill"), DAY_ONE, [], []
    for answer_id in range(1, 7):
        schedule = schedule.rated(Rating.Good, day, answer_id)
        gaps.append((schedule.due_on - day).days)
        levels.append(schedule.level)
        day = schedule.due_on
    assert gaps == sorted(gaps) and gaps[0] < 5 and gaps[-2:] == [60, 60]
    assert levels[:3] == [Level.EASY, Level.NORMAL, Level.HARD]
    assert schedule.is_mastered
    assert not schedule.rated(Rating.Again, day, 7).is_mastered


def test_a_skill_is_rated_once_a_day():
    first = Schedule("skill").rated(Rating.Good, DAY_ONE, 1)
    assert first.rated(Rating.Again, DAY_ONE, 2) == first


def test_the_most_forgotten_comes_first():
    ratings = {"easy": Rating.Easy, "again": Rating.Again, "good": Rating.Good}
    schedules = [Schedule(skill).rated(rating, DAY_ONE, 1) for skill, rating in ratings.items()]
    entries = agenda([Schedule("new"), *schedules], DAY_ONE + timedelta(days=30))
    assert [entry.skill for entry in entries] == ["again", "good", "easy", "new"]


@given(st.integers(12, 60), st.integers(2, 30), st.floats(0, 1), st.integers())
def test_a_review_keeps_to_its_size_rates_all_it_starts_and_asks_misses_again(
    size, count, ability, seed
):
    rng, skills, answered, roles = Random(seed), list(map(str, range(count))), [], []
    while turn := (sitting := Sitting(skills, size, answered)).next_turn(rng):
        assert len(answered) < sum(sitting.expected().values()) <= size
        answered.append((turn.skill, rng.random() < ability))
        roles.append(turn.role)
    assert len(answered) == sum(sitting.expected().values())
    assert answered[0][0] != answered[1][0]
    for skill in dict(answered):
        own = [
            (right, role)
            for (each, right), role in zip(answered, roles, strict=True)
            if each == skill
        ]
        assert review_rating([right for right, role in own if role == "review"])
        assert own[-1] != (False, "review")


# Sofia's clocks go from 03:00 to 04:00 on 29 March 2026, and from 04:00 to 03:00 on 25 October.
@pytest.mark.parametrize(
    ("utc", "day"),
    [
        ("01-06T01:59", "01-05"),
        ("01-06T02:01", "01-06"),
        ("03-29T00:59", "03-28"),
        ("03-29T01:01", "03-29"),
        ("10-25T00:59", "10-24"),
        ("10-25T01:59", "10-24"),
        ("10-25T02:01", "10-25"),
    ],
)
def test_the_day_turns_at_four_on_the_wall_clock(utc, day):
    now = datetime.fromisoformat(f"2026-{utc}").replace(tzinfo=UTC)
    assert study_day(now, ZoneInfo("Europe/Sofia")) == date.fromisoformat(f"2026-{day}")


@pytest.mark.parametrize(("ago", "length"), [([0, 1, 2, 4], 3), ([1, 2], 2), ([2, 3], 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed(ago, length):
    assert streak({DAY_ONE - timedelta(days=days) for days in ago}, DAY_ONE) == length
