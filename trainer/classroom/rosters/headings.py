"""What a cell would mean as the heading of a column."""

import re
from enum import Enum, auto
from functools import lru_cache

from trainer.classroom.rosters import vocabulary as words


class Heading(Enum):
    WHOLE = auto()  # “Full name”, “Surname and given name”
    PART = auto()  # “Surname”
    NAME = auto()  # “Name” or “Student”, which could be either
    TITLE = auto()  # “Students”, which may stand above the real header
    OTHER = auto()  # “Email”, “Parent's name”
    PERHAPS = auto()  # a word for a name, among unknown words
    UNKNOWN = auto()

    @property
    def names_student(self) -> bool:
        return self in (Heading.WHOLE, Heading.PART, Heading.NAME, Heading.TITLE)

    @property
    def is_known(self) -> bool:
        return self.names_student or self is Heading.OTHER


_OF_NAMES = (
    words.NAME | words.WHOLE | words.WHICH_PART | words.PART | words.STUDENT | words.STUDENTS
)
_ASIDE = re.compile(r"\(.*\)")  # “Name (optional)”
_NUMBERED = re.compile(r"\s(\w|\d+)$")  # “Pupil A” and “Student 1” are people


def heading_of(cell: str) -> Heading:
    return _heading_of(cell) if 0 < len(cell) <= words.LONGEST else Heading.UNKNOWN


@lru_cache(maxsize=4096)
def _heading_of(cell: str) -> Heading:
    said = set(words.words_of(cell)) - words.FILLER
    if said & words.OTHER or cell.startswith(("#", "№")):
        return Heading.OTHER
    if not said & _OF_NAMES or (_NUMBERED.search(cell) and words.STUDENT & said):
        return Heading.UNKNOWN
    if not (set(words.words_of(_ASIDE.sub("", cell))) - words.FILLER or said) <= _OF_NAMES:
        return Heading.PERHAPS
    parts = max(len(said & (words.NAME | words.PART)), len(said & words.WHICH_PART))
    if said & words.WHOLE or (parts > 1 and not _lacks_surname(said)):
        return Heading.WHOLE
    if said & (words.PART | words.WHICH_PART):
        return Heading.PART
    return Heading.TITLE if said <= words.STUDENTS else Heading.NAME


def _lacks_surname(said: set[str]) -> bool:
    """As “First and middle names” and “Имя, отчество” do."""
    return (said >= {"first", "middle"} and "last" not in said) or said == {"имя", "отчество"}
