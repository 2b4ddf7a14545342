"""Finding where each hand starts, whatever a name, a chat line or a cut-off hand looks like."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

HAND_NUMBER = re.compile(
    r"PokerStars (?:[a-z]+ ){0,3}?(?:Hand|Game) #([0-9]{1,30})", re.IGNORECASE | re.ASCII
)
_CLUB = re.compile(r"(?<=[0-9]:) +\{.*\}")
SUMMARY = "*** SUMMARY ***"
UNCALLED = "Uncalled bet ("

# Far more than any true hand has. They bound the work on a file that is something else.
_MAX_LINE_LENGTH = 1000
_MAX_LINES = 2000

_ENDS_IN_TIME = re.compile(r"[0-9]:[0-9]{2}(?: \(?[A-Z]+\)?)?\]?$")
_TABLE = "Table '"


@dataclass
class HandText:
    number: str | None = None  # None if the hand's first line is lost
    header: str = ""  # what follows the number
    lines: list[str] = field(default_factory=list)  # stripped, and with no chat
    has_summary: bool = False


def split_hands(lines: Iterable[str]) -> Iterator[HandText]:
    hand: HandText | None = None
    for line in _without_chat(lines):
        is_between_hands = hand is None or hand.has_summary
        if "#" in line and (starts := _header_starts(line, hand)):
            if hand:
                yield hand
            *cut_off, hand = (_begun(line[start:end]) for start, end in starts)
            yield from cut_off
            continue
        if is_between_hands and line.startswith((_TABLE, "*** ")):
            if hand:
                yield hand
            hand = HandText()
        if hand and len(hand.lines) < _MAX_LINES:
            hand.lines.append(line)
            if line == SUMMARY:
                hand.has_summary = True
    if hand:
        yield hand


def _without_chat(lines: Iterable[str]) -> Iterator[str]:
    for line in filter(None, map(str.strip, lines)):
        # Apart from chat, only a line that ends in a name can end in a quotation mark.
        if line[-1] != '"' or ' said, "' not in line or line.startswith(UNCALLED):
            yield line[-_MAX_LINE_LENGTH:]


def _header_starts(line: str, hand: HandText | None) -> list[tuple[int, int | None]]:
    """Where a line holds headers. One may be glued to a line that was cut off, a header too."""
    unnamed = _CLUB.sub(lambda club: " " * len(club[0]), line)
    starts = [found.start() for found in HAND_NUMBER.finditer(unnamed)]
    if not starts:
        return []
    is_between_hands = hand is None or hand.has_summary
    spans: list[tuple[int, int | None]] = []
    is_whole = bool(_ENDS_IN_TIME.search(line)) and not (
        hand and _is_name(line[starts[-1] :], hand)
    )
    if is_whole:
        spans.append((starts.pop(), None))
    if is_between_hands and starts and not line.startswith("Seat "):
        spans.insert(0, (starts[0], spans[0][0] if spans else None))
    return spans


def _is_name(text: str, hand: HandText) -> bool:
    return any(line.startswith("Seat ") and text in line for line in hand.lines)


def _begun(header: str) -> HandText:
    found = HAND_NUMBER.match(header)
    assert found is not None
    return HandText(found[1], header[found.end() :])
