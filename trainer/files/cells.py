"""What people type in a cell: names in any case or language, and numbers such as 5, +5 or 5.0."""

import re
import unicodedata
from functools import lru_cache

from trainer.text import InputError, msg, render
from trainer.text.catalogs import languages

_CONTROL = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff\ud800-\udfff]")
_LINE_END = re.compile("\r\n|[\r\x0b\x0c]")
# Normalising a run of combining marks takes quadratic time, so text goes a few words at a time.
_PIECE = re.compile(r".{1,256}(?=\s|\Z)|.{256}", re.S)
_LONGEST_NAME = 300
_WHOLE = re.compile(r"\+?(\d{1,9})(?:[.,]0{1,2}|\.0{4,})?")  # 1.000 could be a thousand


def clean(text: str) -> str:
    text = _CONTROL.sub("", _LINE_END.sub("\n", text)).strip()
    if text.isascii():
        return text
    return "".join(unicodedata.normalize("NFC", piece) for piece in _PIECE.findall(text))


def one_line(text: str) -> str:
    return " ".join(clean(text).split())


def name_key(text: str) -> str:
    """Keep only letters and digits, so that "High pair" and "high-pair" are the same."""
    return _name_key(text[:_LONGEST_NAME])


@lru_cache(maxsize=1024)
def _name_key(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text)[:_LONGEST_NAME]  # U+FDFA alone becomes 18 letters
    return "".join(filter(str.isalnum, plain.casefold()))


def matches_name(text: str, *names: object) -> bool:
    """Whether the text is one of these ids or messages, in any language."""
    known = {name_key(render(name, language)) for name in names for language in languages()}
    return name_key(text) in known


def whole_number(text: str) -> int | None:
    match = _WHOLE.fullmatch(text.strip())
    return int(match[1]) if match else None


def within_length(text: str, most: int) -> str:
    if len(text) > most:
        message = msg(
            "This text has {length} characters, and the limit is {most}.",
            length=len(text),
            most=most,
        )
        raise InputError("too-long", message)
    return text
