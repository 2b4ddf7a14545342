"""Turning a day's answers on one skill into a single rating."""

from collections.abc import Sequence

from trainer.study.log import Rating


def review_rating(results: Sequence[bool], is_established: bool) -> Rating | None:
    """The rating that the last of these results settles, if it settles one.

    The first answer is the true test, since the others follow an explanation. But anyone can
    slip, so a skill that is established gets two more questions to show that it was no more.
    """
    match list(results):
        case [True]:
            return Rating.GOOD
        case [False] if not is_established:
            return Rating.AGAIN
        case [False, True, True] if is_established:
            return Rating.HARD
        case [False, False] | [False, True, False] if is_established:
            return Rating.AGAIN
    return None


def awaits_rating(results: Sequence[bool], is_established: bool) -> bool:
    return is_established and list(results) in ([False], [False, True])
