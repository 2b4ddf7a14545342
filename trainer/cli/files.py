"""Reading a file that a command was given."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import IO

from trainer.files.decoding import DecodingError, may_be_misread
from trainer.text import InputError, Message, msg
from trainer.text.message import paragraph


def read_up_to(path: Path, limit: int) -> bytes:
    """One byte past the limit at most, so that the reader can refuse a huge file quickly."""
    with opened(path, limit) as stream:
        return stream.read(limit + 1)


@contextmanager
def opened(path: Path, limit: int) -> Iterator[IO[bytes]]:
    """A seekable stream. A pipe is read into memory, to one byte past the limit at most."""
    try:
        if path.is_dir():
            raise InputError("unreadable-file", msg("{path} is a folder, not a file.", path=path))
        with path.open("rb") as stream:
            yield stream if stream.seekable() else BytesIO(stream.read(limit + 1))
    except FileNotFoundError:
        raise InputError("missing-file", msg("There is no file {path}.", path=path)) from None
    except OSError as error:
        message = msg("Cannot read {path}: {reason}.", path=path, reason=error.strerror)
        raise InputError("unreadable-file", message) from None


def encoding_note(encoding: str | None) -> Message:
    """Which encoding was used, if the file could be decoded, and how to choose another."""
    how = msg("To choose the encoding, add an option such as --encoding windows-1251.")
    return paragraph([msg("Read as {encoding}.", encoding=encoding), how]) if encoding else how


def with_encoding_note(error: InputError, encoding: str | None) -> InputError:
    """The error, saying how to choose another encoding wherever that could help."""
    if not (isinstance(error, DecodingError) or may_be_misread(error.message, encoding)):
        return error
    return InputError(error.code, paragraph([error.message, encoding_note(encoding)]))
