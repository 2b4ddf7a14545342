"""The review's choices, in words."""

from collections.abc import Sequence
from datetime import date

from trainer.services.runs.kinds.reviews import DRILL_REVIEW
from trainer.study.agenda import Entry, Reason
from trainer.study.log import AnyRun
from trainer.text import Message, msg, plural


def which_review(run: AnyRun, today: date) -> Message | None:
    """Of one that is finished, if it is not today's own."""
    if run.started_on != today:
        return msg("That was the review of {day}.", day=run.started_on)
    if run.kind == DRILL_REVIEW.name:
        return msg("You have finished today's review of the chosen drills.")
    return None


def why_asked(entry: Entry, results_before: Sequence[bool]) -> Message:
    if not all(results_before):
        return msg("You missed this skill earlier in the review, so it came up once more.")
    is_explained = entry.is_new or entry.reason is Reason.LEAK
    if results_before and not is_explained:
        return msg("This skill has been shaky, so one right answer was not enough.")
    match entry.reason:
        case Reason.NEW:
            return msg("This skill is new today.")
        case Reason.MISSED:
            return msg("This skill came up because you missed it recently.")
        case Reason.LEAK:
            return msg("This skill came up because it cost you money in your own hands.")
        case Reason.PLACED:
            return msg("The placement quiz took this skill as known, and this is its first check.")
        case Reason.MET:
            return msg("You have met this skill elsewhere, and this is its first check.")
        case Reason.RELEARNING:
            return msg("This skill came up because it went badly in its last review.")
        case Reason.EARLY:
            return msg("This skill is not due yet, but it is among the closest to slipping.")
        case Reason.DUE:
            return plural(
                "This skill was due: you last reviewed it {count} day ago.",
                "This skill was due: you last reviewed it {count} days ago.",
                entry.days_since or 0,
            )
