"""What people type in a cell: names in any case or language, and numbers such as 5, +5 or 5.0."""

import re
import unicodedata

from trainer.text import InputError, msg, render
from trainer.text.catalogs import languages

_CONTROL = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff\ud800-\udfff]")
_LINE_END = re.compile("\r\n|[\r\x0b\x0c]")
_WHOLE = re.compile(r"\+?(\d{1,9})(?:[.,]0{1,2}|\.0{4,})?")  # 1.000 could be a thousand


def clean(text: str) -> str:
    return unicodedata.normalize("NFC", _CONTROL.sub("", _LINE_END.sub("\n", text))).strip()


def one_line(text: str) -> str:
    return " ".join(clean(text).split())


def name_key(text: str) -> str:
    """Only the letters and digits, so that "High pair" and "high-pair" are the same."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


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
