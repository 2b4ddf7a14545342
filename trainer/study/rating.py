"""Turning a day's answers on one skill into a single rating."""

from collections.abc import Sequence

from fsrs import Rating

FIRST_DEALS = 3
WITH_FOLLOW_UPS = 5
PLACEMENT_DEALS = 2


def deals_owed(results: Sequence[bool]) -> int:
    """How many rated questions a review asks of a skill, given its results so far."""
    two_of_three = len(results) >= FIRST_DEALS and sum(results[:FIRST_DEALS]) == 2
    return WITH_FOLLOW_UPS if two_of_three else FIRST_DEALS


def review_rating(results: Sequence[bool]) -> Rating | None:
    """None until the skill's last rated question is answered."""
    if len(results) != deals_owed(results):
        return None
    if all(results):
        return Rating.Good
    passed_follow_ups = len(results) == WITH_FOLLOW_UPS and all(results[FIRST_DEALS:])
    return Rating.Hard if passed_follow_ups else Rating.Again


def placement_rating(results: Sequence[bool]) -> Rating | None:
    """A skill that is not shown to be known gets no rating, and is taught as new."""
    return Rating.Easy if len(results) == PLACEMENT_DEALS and all(results) else None
