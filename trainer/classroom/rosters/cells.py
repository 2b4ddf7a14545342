"""What a cell of a register holds, whatever its heading says."""

import re
from collections.abc import Iterable

from trainer.classroom.rosters.vocabulary import LONGEST

_LIST_MARK = re.compile(r"^(?:\d{1,3}[.)]|\d{1,3}\s|[-–*]\s|•)")
_ADDRESS = re.compile(r"(?<![^\s<(\[])[^\s<(\[@]+@\S+")
_REMARK = re.compile(r"\([^()]*\)|\s\d{1,3}$")
_NEVER_IN_A_NAME = re.compile(r"[0-9:/_=@]")


def bare(cell: str) -> str:
    """Return the cell without its numbering and email address."""
    if len(cell) > 2 * LONGEST:
        return cell
    text = _ADDRESS.sub("", _LIST_MARK.sub("", cell))
    return " ".join((text.rstrip(' "<([').lstrip('"') if "@" in cell else text).split())


def could_be_name(cell: str) -> bool:
    """Whether it is only words. “1. Ann Lee”, “Ann Lee (Annie)” and “Ann Lee 2” pass."""
    text = _REMARK.sub("", bare(cell)) if len(cell) <= 2 * LONGEST else ""
    return any(map(str.isalpha, text)) and not _NEVER_IN_A_NAME.search(text)


def is_figure(cell: str) -> bool:
    """Whether it is a number, a date, a code or an address."""
    return bool(cell) and not could_be_name(cell)


def most(facts: Iterable[object], share: float = 0.5) -> bool:
    """Whether more than that share of them are true."""
    truths = [bool(fact) for fact in facts]
    return sum(truths) > share * len(truths)
