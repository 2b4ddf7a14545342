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
_UNCALLED = "Uncalled bet ("

# Far more than any true hand has. They bound the work on a file that is something else.
_MAX_LINE_LENGTH = 1000
_MAX_LINES = 2000
_SEAT_LINES = 50

_ENDS_IN_TIME = re.compile(r"[0-9]:[0-9]{2}(?: \(?[A-Z]+\)?)?\]?$")
_ONLY_INSIDE_HANDS = ("Table '", "*** ")


@dataclass
class HandText:
    number: str | None = None  # None if the hand's first line is lost
    header: str = ""  # what follows the number
    lines: list[str] = field(default_factory=list)  # stripped, and with no chat
    has_summary: bool = False

    @classmethod
    def begun_by(cls, header: str) -> "HandText":
        found = HAND_NUMBER.match(header)
        assert found is not None
        return cls(found[1], header[found.end() :])

    def add(self, line: str) -> None:
        if len(self.lines) < _MAX_LINES:
            self.lines.append(line)
        if line == SUMMARY:
            self.has_summary = True

    def seats_name(self, text: str) -> bool:
        return any(line.startswith("Seat ") and text in line for line in self.lines[:_SEAT_LINES])


def split_hands(lines: Iterable[str]) -> Iterator[HandText]:
    hand: HandText | None = None
    for line in _without_chat(lines):
        if "#" in line and (starts := _header_starts(line, hand)):
            if hand:
                if starts[0]:
                    hand.add(line[: starts[0]].strip())
                yield hand
            headers = (line[start:end] for start, end in pairwise([*starts, len(line)]))
            *cut_off, hand = map(HandText.begun_by, headers)
            yield from cut_off
        elif (hand is None or hand.has_summary) and line.startswith(_ONLY_INSIDE_HANDS):
            if hand:
                yield hand
            hand = HandText()
            hand.add(line)
        elif hand:
            hand.add(line)
    if hand:
        yield hand


def _without_chat(lines: Iterable[str]) -> Iterator[str]:
    for line in filter(None, map(str.strip, lines)):
        # Apart from chat, only a line that ends in a name can end in a quotation mark.
        if line[-1] != '"' or ' said, "' not in line or line.startswith(_UNCALLED):
            yield line[-_MAX_LINE_LENGTH:]


def _header_starts(line: str, hand: HandText | None) -> list[int]:
    """A whole header counts anywhere, even glued to a line that was cut off. Part of one could be
    someone's name, so it counts only between hands."""
    without_club = _CLUB.sub(lambda club: " " * len(club[0]), line)
    found = [each.start() for each in HAND_NUMBER.finditer(without_club)]
    starts = []
    if found and _ENDS_IN_TIME.search(line) and not (hand and hand.seats_name(line[found[-1] :])):
        starts.append(found.pop())
    if found and (hand is None or hand.has_summary) and not line.startswith("Seat "):
        starts.insert(0, found[0])
    return starts
