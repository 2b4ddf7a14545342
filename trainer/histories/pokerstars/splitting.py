"""Finding where each hand starts, whatever a name, a chat line or a cut-off hand looks like."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

HAND_NUMBER = re.compile(
    r"PokerStars (?:[a-z]+ ){0,3}?(?:Hand|Game) #([0-9]{1,30})", re.IGNORECASE | re.ASCII
)
_CLUB = re.compile(r"(?<=[0-9]:) +\{.*\}")
SUMMARY = "*** SUMMARY ***"

# Far more than any true hand has. They bound the work on a file that is something else.
_MAX_LINE_LENGTH = 1000
_MAX_LINES = 2000
_SEAT_LINES = 50

_ENDS_IN_TIME = re.compile(r":[0-9]{2}(?: \(?[A-Z]+\)?)?\]?$")
_ONLY_INSIDE_HANDS = ("Table '", "*** ")


@dataclass
class HandText:
    number: str | None = None  # None if the hand's first line is lost
    header: str = ""  # what follows the number
    lines: list[str] = field(default_factory=list)  # stripped, and with no chat
    is_over: bool = False  # its summary has begun

    @classmethod
    def begun_by(cls, header: str) -> "HandText":
        found = HAND_NUMBER.match(header)
        assert found is not None
        return cls(found[1], header[found.end() :])

    def is_uncalled_bet(self, line: str) -> bool:
        """That line ends in a name, so it can end like any other."""
        if not line.startswith("Uncalled bet ("):
            return False
        name = line.partition(") returned to ")[2]
        seats = (each for each in self.lines[:_SEAT_LINES] if each.startswith("Seat "))
        return bool(name) and any(f": {name} (" in seat for seat in seats)


def split_hands(lines: Iterable[str]) -> Iterator[HandText]:
    hand = before_any = HandText(is_over=True)
    for line in filter(None, map(str.strip, lines)):
        if line[-1] == '"' and ' said, "' in line and not hand.is_uncalled_bet(line):
            continue
        if len(line) > _MAX_LINE_LENGTH:
            line = line[-_MAX_LINE_LENGTH:].lstrip()
        if "#" in line and (starts := _header_starts(line, hand)):
            if starts[0]:
                hand.lines.append(line[: starts[0]].strip())
            for start, end in pairwise([*starts, len(line)]):
                if hand is not before_any:
                    yield hand
                hand = HandText.begun_by(line[start:end])
            continue
        if hand.is_over and line.startswith(_ONLY_INSIDE_HANDS):
            if hand is not before_any:
                yield hand
            hand = HandText()
        if line == SUMMARY:
            hand.is_over = True
        if len(hand.lines) < _MAX_LINES:
            hand.lines.append(line)
    if hand is not before_any:
        yield hand


def _header_starts(line: str, hand: HandText) -> list[int]:
    """A whole header counts anywhere, even glued to a line that was cut off. Part of one could be
    someone's name, so it counts only between hands."""
    without_club = _CLUB.sub(lambda club: " " * len(club[0]), line) if "{" in line else line
    found = [each.start() for each in HAND_NUMBER.finditer(without_club)]
    starts = []
    if found and _ENDS_IN_TIME.search(line) and not hand.is_uncalled_bet(line):
        starts.append(found.pop())
    if found and hand.is_over and not line.startswith("Seat "):
        starts.insert(0, found[0])
    return starts
