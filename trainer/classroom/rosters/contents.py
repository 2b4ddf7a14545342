"""What is in a cell or a column, whatever its heading says."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from trainer.classroom.rosters.headings import heading_of
from trainer.classroom.rosters.vocabulary import LONGEST, words_of

_LIST_MARK = re.compile(r"^(?:\d{1,3}[.)]|\d{1,3}\s|[-–*]\s|•)")
_ADDRESS = re.compile(r"(?<![^\s<(\[])[^\s<(\[@]+@\S+")
_REMARK = re.compile(r"\([^()]*\)|\s\d{1,3}$")
_PUNCTUATION = frozenset(" ,.-‐‑'’‘ʼ`·・\u200c\u200d")
_MOST_WORDS = 7
_SAMPLE = 40


def bare(cell: str) -> str:
    """Without its numbering and email address."""
    if len(cell) > 2 * LONGEST:
        return cell
    text = _ADDRESS.sub("", _LIST_MARK.sub("", cell))
    return " ".join((text.rstrip(' "<([').lstrip('"') if "@" in cell else text).split())


def is_spelt_like_name(text: str) -> bool:
    return (
        len(text) <= LONGEST
        and len(text.split()) <= _MOST_WORDS
        and any(map(str.isalpha, text))
        and all(each in _PUNCTUATION or unicodedata.category(each)[0] in "LM" for each in text)
    )


def could_be_name(cell: str) -> bool:
    """Lenient about “Ann Lee (Annie)”, “Ann Lee 2” and a few misread letters."""
    if len(cell) > 2 * LONGEST:
        return False
    text = _REMARK.sub("", bare(cell))
    letters = sum(unicodedata.category(each)[0] in "LM" for each in text)
    return (
        letters > 1
        and letters >= 2 * sum(not each.isalpha() and each not in _PUNCTUATION for each in text) - 6
        and not any(each in "0123456789:/_=" for each in text)
        and len(text.split()) <= _MOST_WORDS
    )


def is_figure(cell: str) -> bool:
    """A number, a date, a code or an address, which the name in “1. Ann Lee” is not."""
    return any(each.isdigit() or each == "@" for each in cell[:40]) and not could_be_name(cell)


def most(facts: Iterable[object], share: float = 0.5) -> bool:
    """Whether more than that share of them are true."""
    truths = [bool(fact) for fact in facts]
    return sum(truths) > share * len(truths)


class Column(NamedTuple):
    at: int
    heading: str
    cells: Sequence[str]  # of every row below the header that is not empty

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def holds_names(self) -> bool:
        """Words that could be names, and are not “Student, Student, Teacher”."""
        sample = self.filled[:_SAMPLE]
        names = (could_be_name(cell) and not heading_of(cell).is_known for cell in sample)
        return most(names, 0.4)

    @property
    def holds_initials(self) -> bool:
        return most(map(is_spelt_like_name, self.filled[:_SAMPLE]))

    @property
    def full_names(self) -> int:
        return sum(len(bare(cell).split()) > 1 for cell in self.filled)

    @property
    def holds_full_names(self) -> bool:
        return 2 * self.full_names > len(self.filled)

    @property
    def repeats(self) -> bool:
        """As classes, towns and teachers do."""
        filled = self.filled
        return len(filled) > 1 and len(set(filled)) <= 0.6 * len(filled)

    @property
    def is_sparse(self) -> bool:
        return not most(self.cells)

    def includes(self, part: "Column") -> bool:
        """Whether its cells have the other's words, and more."""
        pairs = zip(self.cells, part.cells, strict=True)
        return most(set(words_of(own)) > set(words_of(other)) for own, other in pairs if other)


def columns_below(rows: Sequence[Sequence[str]], header: int | None) -> list[Column]:
    body = [row for row in rows[0 if header is None else header + 1 :] if any(row)]
    headings = [""] * len(rows[0]) if header is None else rows[header]
    return [Column(at, heading, [row[at] for row in body]) for at, heading in enumerate(headings)]


def usual(values: Iterable[int]) -> int:
    """The commonest, or the greatest of those that tie."""
    counts = Counter(values)
    return max(counts, key=lambda value: (counts[value], value), default=0)
