from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from trainer.drills.base import Level
from trainer.study.days import study_day
from trainer.study.log import Rating
from trainer.study.progress import streak
from trainer.study.rating import review_rating
from trainer.study.schedule import Schedule

DAY_ONE = date(2026, 1, 5)


@pytest.mark.parametrize(
    ("results", "if_established", "otherwise"),
    [
        ("y", Rating.GOOD, Rating.GOOD),
        ("n", None, Rating.AGAIN),
        ("ny", None, None),
        ("nyy", Rating.HARD, None),
        ("nyn", Rating.AGAIN, None),
        ("nn", Rating.AGAIN, None),
        ("yn", None, None),
        ("yy", None, None),
    ],
)
def test_the_first_answer_rates_a_skill_but_an_established_one_may_slip(
    results, if_established, otherwise
):
    rights = [each == "y" for each in results]
    assert (review_rating(rights, True), review_rating(rights, False)) == (
        if_established,
        otherwise,
    )


def test_good_reviews_lengthen_the_interval_to_sixty_days_and_harden_the_deals():
    schedule, day, gaps, levels = Schedule("skill"), DAY_ONE, [], []
    for answer_id in range(1, 7):
        schedule = schedule.rated(Rating.GOOD, day, answer_id)
        gaps.append((schedule.due_on - day).days)
        levels.append(schedule.level)
        day = schedule.due_on
    assert gaps == sorted(gaps) and gaps[0] < 5 and gaps[-2:] == [60, 60]
    assert levels[:3] == [Level.EASY, Level.NORMAL, Level.HARD]
    assert schedule.is_lasting
    assert not schedule.rated(Rating.AGAIN, day, 7).is_lasting


def test_a_skill_is_rated_once_a_day():
    first = Schedule("skill").rated(Rating.GOOD, DAY_ONE, 1)
    assert first.rated(Rating.AGAIN, DAY_ONE, 2) == first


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
