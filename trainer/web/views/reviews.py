"""The review's choices, in words."""

from trainer.study.agenda import Entry, Reason
from trainer.study.log import Role
from trainer.text import Message, msg, plural


def why_asked(entry: Entry, role: Role) -> Message:
    if role is Role.RETRY:
        return msg("You missed this skill earlier in the review, so it came up once more.")
    match entry.reason:
        case Reason.NEW:
            return msg("This skill is new today.")
        case Reason.MISSED:
            return msg("This skill came up because you missed it in a quiz or lesson.")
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
