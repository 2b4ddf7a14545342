"""From the bytes of a text file to its text, however it was saved."""

import codecs
import re
from typing import NamedTuple

from trainer.text import InputError, Message, msg
from trainer.text.errors import excerpt

# Those offered in a menu. The command line takes any that Python knows.
ENCODINGS = ("UTF-8", "UTF-16", "Windows-1251", "Windows-1252", "KOI8-R", "Mac-Cyrillic")

_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "UTF-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "UTF-16"),
    ((codecs.BOM_UTF8,), "UTF-8"),
)
_WORD = re.compile("[A-Za-zА-я0-9]+")
_CYRILLIC_CARDS = re.compile("(?:(?:10|[2-9TJQKAАКДВТ])[cdhsс])+", re.I)
_LIKELY_CYRILLIC_WORDS = frozenset("вскоуяВСКОУЯ")  # of one letter; not а or и, which are à and è


class Decoded(NamedTuple):
    text: str
    encoding: str
    doubt: Message | None = None


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    doubt = None
    if not encoding:
        encoding, doubt = _guess(data)
    try:
        codec = codecs.lookup(encoding).name
        if codec in ("punycode", "idna"):  # no file is in these, and they are very slow
            raise LookupError
        if codec == "utf-16" and not data.startswith(_MARKS[1][0]):
            codec = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
        text = data.decode(codec)
    except UnicodeDecodeError as error:
        message = msg(
            "Line {line} is not valid {encoding}. Choose another encoding, or save the file "
            "again as UTF-8.",
            line=data[: error.start].count(b"\n") + 1,
            encoding=excerpt(encoding),
        )
        raise InputError("wrong-encoding", message) from None
    except (LookupError, ValueError):
        message = msg("There is no encoding “{name}”.", name=excerpt(encoding))
        raise InputError("unknown-encoding", message) from None
    text = text.rstrip("\0\x1a")
    if "\0" in text:
        message = msg(
            "Read as {encoding}, this is not a text file. Save it as CSV or xlsx, or choose "
            "another encoding.",
            encoding=excerpt(encoding),
        )
        raise InputError("not-text", message)
    return Decoded(text.lstrip("\ufeff"), encoding, doubt)


def _guess(data: bytes) -> tuple[str, Message | None]:
    for marks, encoding in _MARKS:
        if data.startswith(marks):
            return encoding, None
    if data.rstrip(b"\0")[:400].count(0) > 1:  # a single zero byte is damage
        return "UTF-16", None
    # A file that is mostly UTF-8 is a damaged one, and must not be read as something else.
    text = data.decode(errors="surrogateescape")
    bad = len(re.findall("[\udc80-\udcff]", text))
    if len(re.findall("[^\0-\x7f]", text)) >= 2 * bad:
        return "UTF-8", None
    return _windows_encoding(data)


def _windows_encoding(data: bytes) -> tuple[str, Message | None]:
    """Cyrillic letters make whole words, while accented letters sit among plain ones."""
    as_cyrillic = data.decode("cp1251", errors="replace")
    cyrillic = western = hints = 0
    for word in _WORD.findall(as_cyrillic):
        if word.isascii():
            continue
        if _CYRILLIC_CARDS.fullmatch(word):
            cyrillic += 1
        elif re.search("[A-Za-z]", word):
            western += 1
        elif re.search("[А-я]{2}", word):
            cyrillic += 1
        else:  # a lone letter proves nothing: Ч is also ×, and е is å
            hints += word in _LIKELY_CYRILLIC_WORDS
    encoding = "Windows-1251" if (cyrillic, hints) > (western, 0) else "Windows-1252"
    is_clear = max(cyrillic, western) > 3 * min(cyrillic, western)
    if is_clear or not re.search("[А-я]", as_cyrillic):
        return encoding, None
    doubt = msg(
        "The letters in this file could be Cyrillic (Windows-1251) or Western (Windows-1252). "
        "It was read as {encoding}; change the encoding if the text looks wrong.",
        encoding=encoding,
    )
    return encoding, doubt
