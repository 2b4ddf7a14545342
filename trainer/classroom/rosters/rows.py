"""Guessing which rows are students, and not titles, totals, teachers or signatures."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from trainer.classroom.rosters import vocabulary as words
from trainer.classroom.rosters.contents import (
    bare,
    could_be_name,
    is_figure,
    is_spelt_like_name,
    most,
    usual,
)
from trainer.classroom.rosters.header import table_end
from trainer.classroom.rosters.headings import heading_of
from trainer.files.sheets import Rows
from trainer.text import Message, msg

_NOT_A_STUDENT = msg("Left out, since it does not look like a student. Tick it if it is one.")
_OUTSIDE = msg("Left out, being outside the table. Tick it if it is a student.")
_NO_NAME = msg("Left out, since the ticked columns have no name here.")
_STAFF = msg("This may be a member of staff. Tick it only if it is a student.")
_GONE = msg("This student may have left. Untick the row if so.")
_UNLIKE = msg("This row is unlike the others. Check that it is one student's name.")
_SPILT = msg("This row has more cells than the header. Check that the name is whole.")
_PART_MISSING = msg("A part of this name is missing.")
_ODD_LETTERS = msg("Some of these characters are unusual in a name. Check the spelling.")

_SAMPLE = 20
_SEVERAL = re.compile(r" (?:and|и|und|et|-|–|—) |,.*,")


class Entry(NamedTuple):
    """What one row of the file comes to."""

    name: str
    ticked: bool
    doubt: Message | None = None


def guess_rows(rows: Rows, header: int | None, columns: Sequence[int]) -> dict[int, Entry]:
    """By row, from 0. Empty rows and the header have no entry."""
    start = 0 if header is None else header + 1
    end = len(rows) if header is None else table_end(rows, header, columns)
    body = {at: row for at, row in enumerate(rows[:end]) if at >= start and any(row)}
    norm = _Norm(list(body.values()), columns)
    named = [at for at, row in body.items() if could_be_name(_name(row, columns))]
    set_apart, seen = _set_apart(rows, named), set()
    entries = {at: norm.outside(row) for at, row in enumerate(rows) if any(row) and at != header}
    for at, row in body.items():
        person = _name(row, columns), *(cell for cell in row if "@" in cell)
        is_at_edge = at in named[-1:] or (header is None and at in named[:1])
        entries[at] = norm.judge(row, is_at_edge, is_set_apart=at in set_apart)
        if (header is not None and row == rows[header]) or (person[1:] and person in seen):
            entries[at] = Entry(person[0], ticked=False)  # the header again, or who rejoined a call
        elif header is not None and entries[at].ticked and _spills(row, rows[header]):
            entries[at] = entries[at]._replace(doubt=_SPILT)
        seen.add(person)
    return entries


def _name(row: Sequence[str], columns: Sequence[int]) -> str:
    """Without numbering and email addresses, unless there is nothing else."""
    cells = [row[at] for at in columns if row[at]]
    parts = [part for part in map(bare, cells) if any(map(str.isalpha, part))]
    return " ".join(" ".join(parts or cells).split())


def _spills(row: Sequence[str], header: Sequence[str]) -> bool:
    """Past the last heading, as after the comma in an unquoted “Lee, Ann”."""
    headed = max((at + 1 for at, heading in enumerate(header) if heading), default=0)
    return any(row[headed:])


def _set_apart(rows: Rows, named: Sequence[int]) -> list[int]:
    """The few rows that an empty one cuts off at either end of a list with no other gaps."""
    gaps = [row for row in named[1:] if not any(rows[row - 1])]
    if not 1 <= len(gaps) <= 2:
        return []
    ends = [row for row in named if row < gaps[0]], [row for row in named if row >= gaps[-1]]
    return [row for end in ends if len(end) <= 2 and 2 * len(end) < len(named) for row in end]


class _Norm:
    """What most rows are like, against which each is judged."""

    def __init__(self, body: Rows, columns: Sequence[int]) -> None:
        self._columns = columns
        body = [row for row in body if any(row[at] for at in columns)]
        names = self._names = [_name(row, columns) for row in body]
        width = len(body[0]) if body else 0
        filled = [at for at in range(width) if most((row[at] for row in body), 0.6)]
        self._parts = [at for at in columns if most((row[at] for row in body), 0.8)]
        self._details = [at for at in filled if at not in columns]
        self._figures = [
            at for at in self._details if most((is_figure(row[at]) for row in body[:_SAMPLE]), 0.7)
        ]
        self._capitalised = most(map(_is_capitalised, names))
        self._numbered = most(_is_numbered(row, columns) for row in body)
        self._length = usual(map(_length, names))
        self._shapes = Counter(map(_shape, names))
        self._labelled = most(map(_has_label, names))
        self._titled = most(map(_has_title, names))
        self._mostly_staff = most(map(self._is_staff, body))

    def outside(self, row: Sequence[str]) -> Entry:
        name = _name(row, self._columns)
        fits = could_be_name(name) and not _has_label(name) and not heading_of(name).is_known
        is_new = fits and name not in self._names and not self._lacks_details(row)
        return Entry(name, False, _OUTSIDE if is_new else None)

    def judge(self, row: Sequence[str], is_at_edge: bool, is_set_apart: bool) -> Entry:
        name = _name(row, self._columns)
        if not name:
            said = [cell for cell in row if any(map(str.isalpha, cell[: words.LONGEST]))]
            return Entry("", False, _NO_NAME if said and not _has_label(said[0]) else None)
        said_in_name = set(words.words_of(name))
        lacks_details = self._lacks_details(row)
        if not self._labelled:
            if said_in_name & words.TOTALS and said_in_name <= words.LABELS:
                return Entry(name, ticked=False)
            only_labels = all(word in words.LABELS for word in said_in_name if len(word) > 1)
            is_label = _has_label(name) and (lacks_details or only_labels or ":" in name)
            if is_label or heading_of(name).names_student:
                return Entry(name, False, _NOT_A_STUDENT)
        is_number = bool(self._details) and name.isdecimal() and self._capitalised
        if is_number or (lacks_details and not could_be_name(name)):
            return Entry(name, False, _NOT_A_STUDENT)
        if self._is_staff(row) and not self._mostly_staff:
            return Entry(name, False, _STAFF)
        is_set_apart = is_set_apart and not (self._details or self._numbered)
        is_unlike = lacks_details or is_set_apart or self._is_unlike(name, is_at_edge)
        return Entry(name, True, self._doubt(row, name) or (_UNLIKE if is_unlike else None))

    def _doubt(self, row: Sequence[str], name: str) -> Message | None:
        others = [cell for at, cell in enumerate(row) if cell and at not in self._columns]
        if any(words.GONE.intersection(words.words_of(cell)) for cell in others):
            return _GONE
        if _has_title(name) and not self._titled:
            return _STAFF
        if not is_spelt_like_name(name) or any(map(_is_garbled, name.split())):
            return _ODD_LETTERS
        if not all(row[at] for at in self._parts):
            return _PART_MISSING
        if _has_label(name) or any(cell.endswith(":") for cell in others):
            return _UNLIKE
        if self._figures and all(could_be_name(row[at]) for at in self._figures):
            return _UNLIKE  # words where the others have figures, as in a second header
        return None

    def _lacks_details(self, row: Sequence[str]) -> bool:
        """The number, class or address that the other rows have."""
        if self._numbered and not _is_numbered(row, self._columns):
            return True
        return bool(self._details) and not any(row[at] for at in self._details)

    def _is_staff(self, row: Sequence[str]) -> bool:
        others = (cell for at, cell in enumerate(row) if cell and at not in self._columns)
        said = (words.words_of(cell) for cell in others if "@" not in cell)
        return any(len(each) <= 3 and words.STAFF.intersection(each) for each in said)

    def _is_unlike(self, name: str, is_at_edge: bool) -> bool:
        """Titles and footers are at the edges, so less is let pass there."""
        length = _length(name)
        if (
            _SEVERAL.search(name)
            or length > self._length + 2
            or len(name.split()) > self._length + 4
        ):
            return True
        if self._capitalised and not _is_capitalised(name):
            return True
        if self._details or self._numbered:
            return is_at_edge and length == 1 < self._length
        alike = self._shapes[_shape(name)]
        is_odd = alike < max(self._shapes.values()) and alike <= max(1, self._shapes.total() // 10)
        return (length == 1 < self._length) or (is_at_edge and is_odd)


def _is_numbered(row: Sequence[str], columns: Sequence[int]) -> bool:
    """By a mark such as “1.” before the name, in its cell or in one to the left."""
    first = next((cell for cell in row[: min(columns) + 1] if cell), "")
    return bool(first) and (first[0].isdigit() or first[0] in "-–*•")


def _has_label(text: str) -> bool:
    return text.endswith(":") or not words.LABELS.isdisjoint(words.words_of(text))


def _has_title(name: str) -> bool:
    return not words.TITLES.isdisjoint(words.words_of(name)[:1]) and " " in name


def _length(name: str) -> int:
    """In words, but for particles such as “van” and “de los”."""
    parts = name.split()
    return sum(not part.islower() for part in parts) or len(parts)


def _is_capitalised(name: str) -> bool:
    """As “van Dijk, Zoe” is, and “Standard deviation” and “e.g. Ann Lee” are not."""
    parts = name.split()
    return not parts[-1].islower() and not (parts[0].islower() and "." in parts[0])


def _alphabet(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


def _shape(name: str) -> tuple[object, ...]:
    """Its alphabet and capitals, whether it is one word, and whether it has a comma."""
    parts = name.split()
    return _alphabet(name[0]), name.isupper(), parts[-1][0].isupper(), len(parts) == 1, "," in name


def _is_garbled(word: str) -> bool:
    """As after a wrong encoding, or with a Latin letter typed in a Cyrillic word."""
    if {"LATIN", "CYRILLIC"} <= set(map(_alphabet, word)):
        return True
    is_inverted = len(word) > 2 and word[0].islower() and word[1:].isupper()
    accented = [each for each in word if "À" <= each <= "ÿ"]
    return is_inverted or (len(word) > 3 and len(accented) == len(word))
