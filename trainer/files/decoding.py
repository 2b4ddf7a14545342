"""From bytes to text, for every file that a person gives us."""

import codecs
import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, NamedTuple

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
_BYTE_ORDER_MARK = "\ufeff"
_BLOCK_BYTES = 1 << 17


class Decoded(NamedTuple):
    text: str
    encoding: str


class DecodingError(InputError):
    """Choosing another encoding may help."""


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    """Decode as `encoding` or, if none is given, as the one detected."""
    encoding = checked_encoding(encoding) if encoding else _detect(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise _not_valid(encoding, line=data[: error.start].count(b"\n") + 1) from None
    if "\0" in text:
        message = msg(
            "Read as {encoding}, this is not a text file. Choose another encoding, or save the "
            "file again as UTF-8.",
            encoding=excerpt(encoding),
        )
        raise DecodingError("not-text", message)
    return Decoded(text.lstrip(_BYTE_ORDER_MARK), encoding)


def decode_stream(stream: io.BufferedReader, encoding: str | None = None) -> io.TextIOWrapper:
    """Decode input as it arrives, judged by its first bytes. Invalid bytes become U+FFFD."""
    encoding = checked_encoding(encoding) if encoding else _detect(stream.peek())
    try:  # UTF-16 with no byte-order mark is refused whatever `errors` says
        codecs.getincrementaldecoder(encoding)("replace").decode(stream.peek())
    except UnicodeError:
        raise _not_valid(encoding, line=1) from None
    return io.TextIOWrapper(stream, encoding, errors="replace")


def decode_large(stream: IO[bytes], encoding: str | None = None) -> io.TextIOWrapper:
    """Decode a seekable file that is too large to hold. Invalid bytes become U+FFFD.

    The encoding is detected in, or checked against, the first block that is not ASCII.
    """
    sample, lines_before = b"", 0
    while sample.isascii() and (block := stream.read(_BLOCK_BYTES)):
        sample, lines_before = block, lines_before + sample.count(b"\n")
    stream.seek(0)
    if not encoding:
        sample = sample.replace(bytes(8), b"")  # a crash leaves zeros where a file was to go on
        return io.TextIOWrapper(stream, _detect(sample), errors="replace")
    try:
        codecs.getincrementaldecoder(checked_encoding(encoding))().decode(sample)
    except UnicodeError as error:
        start = error.start if isinstance(error, UnicodeDecodeError) else 0
        raise _not_valid(encoding, line=lines_before + sample[:start].count(b"\n") + 1) from None
    return io.TextIOWrapper(stream, encoding, errors="replace")


def checked_encoding(name: str) -> str:
    """The name, if it is that of an encoding in which a file can be saved."""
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
    """Make an InputError say how the file was decoded, if that matters. For a page with a menu."""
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


def _not_valid(encoding: str, line: int) -> DecodingError:
    message = msg(
        "Line {line} is not valid {encoding}. Choose another encoding, or save the file "
        "again as UTF-8.",
        line=line,
        encoding=excerpt(encoding),
    )
    return DecodingError("wrong-encoding", message)


def _detect(data: bytes) -> str:
    import chardet  # takes a tenth of a second, and most commands read no file

    guesses = chardet.detect_all(
        data,
        ignore_threshold=True,
        include_encodings=_DETECTED,
        compat_names=False,
        max_bytes=len(data) + 1,
    )
    # A few accents among Latin letters can score the same as Cyrillic, which is then less likely.
    found = max(guesses, key=lambda each: (each["confidence"], each["encoding"] == "cp1252"))
    if found["encoding"] is None:
        message = msg("This does not look like a text file. If it is one, choose its encoding.")
        raise DecodingError("not-text", message)
    return _DETECTED[found["encoding"]]
