"""From bytes to text, for every file that a person gives us."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from trainer.text.errors import InputError, excerpt
from trainer.text.message import Message, msg, paragraph

# Those offered in a menu. The command line takes any that Python knows.
ENCODINGS = ("UTF-8", "UTF-16", "Windows-1251", "Windows-1252", "KOI8-R", "Mac-Cyrillic")

# What chardet may answer, and the name shown for each. With more, it misjudges more short files.
_DETECTED = {
    "ascii": "UTF-8",
    "utf-8": "UTF-8",
    "utf-8-sig": "UTF-8",
    "utf-16": "UTF-16",
    "utf-16-le": "UTF-16LE",
    "utf-16-be": "UTF-16BE",
    "utf-32": "UTF-32",
    "cp1251": "Windows-1251",
    "cp1252": "Windows-1252",
}


class Decoded(NamedTuple):
    text: str
    encoding: str


class DecodingError(InputError):
    """Choosing another encoding may help."""


def detect(data: bytes) -> str:
    """Return the name of the encoding that these bytes seem to be in."""
    import chardet  # takes a tenth of a second, and most commands read no file

    found = chardet.detect(
        data, include_encodings=_DETECTED, compat_names=False, max_bytes=len(data) + 1
    )
    if found["encoding"] is None:
        message = msg("This does not look like a text file. If it is one, choose its encoding.")
        raise DecodingError("not-text", message)
    return _DETECTED[found["encoding"]]


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    """Decode a whole file as `encoding` or, if none is given, as the one detected."""
    encoding = checked_encoding(encoding) if encoding else detect(data)
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        raise not_valid(encoding, error) from None
    if "\0" in text:
        message = msg(
            "Read as {encoding}, this is not a text file. Choose another encoding, or save the "
            "file again as UTF-8.",
            encoding=excerpt(encoding),
        )
        raise DecodingError("not-text", message)
    return Decoded(text.lstrip("\ufeff"), encoding)


def not_valid(encoding: str, error: UnicodeError, first_line: int = 1) -> DecodingError:
    before = error.object[: error.start] if isinstance(error, UnicodeDecodeError) else b""
    message = msg(
        "Line {line} is not valid {encoding}. Choose another encoding, or save the file "
        "again as UTF-8.",
        line=first_line + before.count(b"\n"),
        encoding=excerpt(encoding),
    )
    return DecodingError("wrong-encoding", message)


def checked_encoding(name: str) -> str:
    """Return the name, if it is that of an encoding in which a file can be saved."""
    try:
        "".encode(name)  # refuses codecs that are not for text, such as hex
        # These two are for host names, and take minutes over a long file.
        if codecs.lookup(name).name not in ("punycode", "idna"):
            return name
    except (LookupError, ValueError):
        pass
    message = msg("There is no encoding “{name}”.", name=excerpt(name))
    raise InputError("unknown-encoding", message)


def may_be_misread(message: Message, encoding: str | None) -> bool:
    """Whether a fault could come from the encoding: it quotes letters that another would change."""
    return encoding not in (None, "UTF-8") and not _quotes_only_ascii(message)


def _quotes_only_ascii(value: object) -> bool:
    if isinstance(value, Message):
        return all(map(_quotes_only_ascii, value.values.values()))
    if isinstance(value, list | tuple):
        return all(map(_quotes_only_ascii, value))
    return not isinstance(value, str) or value.replace("…", "").isascii()


@contextmanager
def naming_encoding(encoding: str | None) -> Iterator[None]:
    """Make an InputError name the encoding if that matters, for a page that has a menu of them."""
    try:
        yield
    except InputError as error:
        if not may_be_misread(error.message, encoding):
            raise
        note = msg(
            "Read as {encoding}. If any letters look wrong, choose another encoding.",
            encoding=encoding,
        )
        raise InputError(error.code, paragraph([error.message, note])) from None
