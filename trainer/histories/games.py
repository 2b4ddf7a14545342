"""Why a hand was skipped."""

from trainer.text import Message, msg

CANCELLED = "cancelled"
OTHER = "other"

_LABELS = {
    "razz": msg("Razz"),  # in imports from before it could be read
    "holdem": msg("Hold’em"),
    "omaha": msg("Omaha"),
    "draw": msg("Draw poker"),
    "badugi": msg("Badugi"),
    OTHER: msg("Another game"),
    CANCELLED: msg("Cancelled hand"),
}


def skipped_label(game: str) -> Message:
    """For the `game` of a `Skipped`."""
    return _LABELS.get(game, _LABELS[OTHER])
