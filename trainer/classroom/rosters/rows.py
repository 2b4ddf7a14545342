"""Guessing which rows are students, and not titles, totals, teachers or signatures."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from trainer.classroom.rosters import vocabulary
from trainer.classroom.rosters.cells import bare, could_be_name, is_figure, most
from trainer.classroom.rosters.grid import width_of
from trainer.classroom.rosters.vocabulary import heading_of, words_of
from trainer.files.sheets import Rows
from trainer.text import Message, msg

_NOT_A_STUDENT = msg("Left out, since it does not look like a student. Tick it if it is one.")
_OUTSIDE = msg("Left out, being outside the table. Tick it if it is a student.")
_NO_NAME = msg("Left out, since the ticked columns have no name here.")
_STAFF = msg("This may be a member of staff. Tick it only if it is a student.")
_GONE = msg("This student may have left. Untick the row if so.")
_UNLIKE = msg("This row is unlike the others. Check that it is one student's name.")
_SPILT = msg("This row has more cells than the header. Check that the name is whole.")
_ODD_LETTERS = msg("Some of these characters are unusual in a name. Check the spelling.")

_PUNCTUATION = frozenset(" ,.-‐‑'’‘ʼ`·・\u200c\u200d")
_SEVERAL = re.compile(r" (?:and|и|und|et|-|–|—) |,.*,")


class ListedName(NamedTuple):
    """What one row of the file comes to."""

    name: str
    ticked: bool
    doubt: Message | None = None


class _Row(NamedTuple):
    name: str
    parts: Sequence[str]  # the cells of the name's columns
    details: Sequence[str]  # the other cells
    follows_gap: bool  # the row above it is empty
    is_alone: bool  # there is no row next to it

    @classmethod
    def at(cls, rows: Rows, at: int, columns: Sequence[int]) -> "_Row":
        parts = [rows[at][column] for column in columns]
        words = [part for part in map(bare, parts) if any(map(str.isalpha, part))]
        details = [cell for column, cell in enumerate(rows[at]) if column not in columns]
        follows_gap = at > 0 and not any(rows[at - 1])
        is_alone = sum(map(any, rows[max(0, at - 1) : at + 2])) == 1
        return cls(
            " ".join(" ".join(words or parts).split()), parts, details, follows_gap, is_alone
        )

    @property
    def has_details(self) -> bool:
        return any(self.details)

    @property
    def is_numbered(self) -> bool:
        return bare(self.parts[0]) != self.parts[0]

    @property
    def has_label(self) -> bool:
        said = words_of(self.name or " ".join(self.details))
        return ":" in self.name or not vocabulary.LABELS.isdisjoint(said)

    def says(self, words: frozenset[str]) -> bool:
        """Whether a short detail, such as a role or a status, has one of these words."""
        said = (words_of(cell) for cell in self.details if cell and "@" not in cell)
        return any(len(each) <= 3 and words.intersection(each) for each in said)

    def traits(self) -> set[tuple[str, object]]:
        """Describe it in ways in which the rows of one register are alike."""
        words = self.name.split()
        return {
            ("alphabet", _alphabet(self.name[0])),
            ("capitals", (self.name.isupper(), words[-1].islower(), "." in words[0])),
            ("length", (len(words) == 1, sum(not word.islower() for word in words) > 4)),
            ("comma", "," in self.name),
            ("title", not vocabulary.TITLES.isdisjoint(words_of(words[0]))),
            ("label", self.has_label),
            ("ends of the name", (bool(self.parts[0]), bool(self.parts[-1]))),
            ("details", (self.has_details, self.is_numbered, any(map(is_figure, self.details)))),
            ("alone", self.is_alone),
        }


def guess_rows(rows: Rows, header: int | None, columns: Sequence[int]) -> dict[int, ListedName]:
    """Return an entry for each row, by its place from 0, but for empty ones and the header."""
    every = {at: _Row.at(rows, at, columns) for at, row in enumerate(rows) if any(row)}
    table = _table(rows, header, columns)
    body = {at: row for at, row in every.items() if at in table}
    entries = _judged(body)
    headed = len(rows[0]) if header is None else width_of(rows[header])
    seen = set()
    for at, row in body.items():
        person = row.name, *(cell for cell in row.details if "@" in cell)
        if (header is not None and rows[at] == rows[header]) or (person[1:] and person in seen):
            entries[at] = ListedName(row.name, False)  # the header again, or who rejoined a call
        elif entries[at].ticked and width_of(rows[at]) > headed:  # as with an unquoted “Lee, Ann”
            entries[at] = ListedName(row.name, True, _SPILT)
        seen.add(person)
    names = {row.name for row in body.values()}
    for at, row in every.items():
        if at not in body and at != header:
            is_new = row.name not in names and not (row.has_label or heading_of(row.name).is_known)
            is_like_them = is_new and could_be_name(row.name) and width_of(rows[at]) >= headed
            entries[at] = ListedName(row.name, False, _OUTSIDE if is_like_them else None)
    return dict(sorted(entries.items()))


def _table(rows: Rows, header: int | None, columns: Sequence[int]) -> range:
    """Return the rows from the header to where another table has a header of its own."""
    if header is None:
        return range(len(rows))
    for at in range(header + 2, len(rows)):
        is_header = any(heading_of(rows[at][column]).names_student for column in columns)
        if is_header and rows[at] != rows[header] and sum(map(bool, rows[at])) > 1:
            return range(header + 1, at)
    return range(header + 1, len(rows))


def _judged(body: dict[int, _Row]) -> dict[int, ListedName]:
    """Leave out what is no student, and doubt a student who has a trait that is rare."""
    named = [row for row in body.values() if row.name]
    have_details = most(row.has_details for row in named)
    are_numbered = most(row.is_numbered for row in named)
    have_labels = most(row.has_label for row in named)
    are_words = most(could_be_name(row.name) for row in named)
    are_staff = most(row.says(vocabulary.STAFF) for row in named)
    entries = {}
    for at, row in body.items():
        said = set(words_of(row.name))
        lacks_details = not row.has_details if have_details else are_numbered > row.is_numbered
        is_label = row.has_label and not have_labels
        only_labels = is_label and all(word in vocabulary.LABELS for word in said if len(word) > 1)
        is_figures = have_details and are_words and not any(map(str.isalpha, row.name))
        if not row.name:
            has_words = any(map(could_be_name, row.details)) and not row.has_label
            entries[at] = ListedName("", False, _NO_NAME if has_words else None)
        elif only_labels and said & vocabulary.TOTALS:
            entries[at] = ListedName(row.name, False)
        elif (
            only_labels
            or is_figures
            or heading_of(row.name).names_student
            or (lacks_details and (is_label or row.follows_gap or not could_be_name(row.name)))
        ):
            entries[at] = ListedName(row.name, False, _NOT_A_STUDENT)
        elif row.says(vocabulary.STAFF) and not are_staff:
            entries[at] = ListedName(row.name, False, _STAFF)
    traits = {at: row.traits() for at, row in body.items() if at not in entries}
    counts = Counter(trait for own in traits.values() for trait in own)
    few = min(max(2, len(traits) // 5), (len(traits) - 1) // 2)
    for at, own in traits.items():
        is_unlike = any(counts[trait] <= few for trait in own)
        entries[at] = ListedName(body[at].name, True, _doubt(body[at], is_unlike))
    return entries


def _doubt(row: _Row, is_unlike: bool) -> Message | None:
    if row.says(vocabulary.GONE):
        return _GONE
    if any(map(_is_misspelt, row.name[: vocabulary.LONGEST].split())):
        return _ODD_LETTERS
    has_caption = any(cell.endswith(":") for cell in row.details)
    return _UNLIKE if is_unlike or has_caption or _SEVERAL.search(row.name[:200]) else None


def _is_misspelt(word: str) -> bool:
    """Whether it has signs, or looks as it would in a wrong encoding or a wrong keyboard layout."""
    return (
        any(each not in _PUNCTUATION and unicodedata.category(each)[0] not in "LM" for each in word)
        or {"LATIN", "CYRILLIC"} <= set(map(_alphabet, word))
        or (len(word) > 2 and word[0].islower() and word[1:].isupper())
        or (len(word) > 3 and all("À" <= each <= "ÿ" for each in word))
    )


def _alphabet(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]
