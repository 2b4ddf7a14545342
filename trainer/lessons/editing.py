"""Finding an item again in a lesson that may have been changed in another tab."""

import hashlib
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from trainer.lessons.lesson import Item


class Found(NamedTuple):
    place: int | None  # its index; None for a new item, or one that has been removed
    is_conflict: bool = False  # it has been edited or removed


def outline(items: Sequence[Item]) -> list[str]:
    """A short digest of each item, for a form to say what the lesson was when it was opened."""
    return [hashlib.sha256(repr(item).encode()).hexdigest()[:8] for item in items]


def find_again(index: int, then: Sequence[str], now: Sequence[str]) -> Found:
    """The item that was at `index`, by the lesson's outline then and now."""
    blocks = SequenceMatcher(a=then, b=now, autojunk=False).get_opcodes()
    disturbed = [at for tag, *_, first, end in blocks if tag != "equal" for at in range(first, end)]
    for tag, old_first, old_end, first, end in blocks:
        if not old_first <= index < old_end:
            continue
        if tag == "equal":
            return Found(first + index - old_first)
        if moved := [at for at in disturbed if now[at] == then[index]]:
            return Found(moved[0])
        # Of the new items, one in its place is likeliest to be what became of it.
        new = [at for at in disturbed if now[at] not in then]
        if near := [at for at in new if first <= at < end] or new:
            return Found(near[min(index - old_first, len(near) - 1)], is_conflict=True)
    return Found(None, is_conflict=True)
