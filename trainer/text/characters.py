"""Which characters may stand in a name, or be quoted back to someone."""

import re
import unicodedata

# These shape the letters or emoji around them: the two joiners, Mongolian's gap, a flag's tags.
SHAPING = re.compile("[\u200c\u200d\u180e\U000e0020-\U000e007f]")
# Copying from a page or a chat brings these along: marks of direction, and hints for line breaks.
STRAY = re.compile("[\xad\u061c\u200b\u200e\u200f\u202a-\u202c\u2060\u2066-\u2069\ufeff]")
# Unicode has promised never to put anything visible here.
_RESERVED = re.compile("[\u2065\ufdd0-\ufdef\ufff0-\uffff\U000e0000-\U0010ffff]")


def is_showable(character: str) -> bool:
    """`str.isprintable` alone refuses joiners, and whatever is newer than this Python."""
    is_newer = unicodedata.category(character) == "Cn" and not _RESERVED.match(character)
    return character.isprintable() or is_newer or bool(SHAPING.match(character))
