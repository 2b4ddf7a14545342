"""Every hand in a set of files, zips and pasted text, read one at a time."""

import io
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from itertools import chain
from typing import IO, NamedTuple

from trainer.files.decoding import checked_encoding, decode_large
from trainer.histories.archives import Archive, count_entries, is_zip
from trainer.histories.phh.recorded import has_phh_field, opens_as_toml, read_phh_lines
from trainer.histories.pokerstars import HAND_NUMBER, read_pokerstars
from trainer.histories.records import Failed, Result
from trainer.text import InputError, msg

MAX_BYTES = 100_000_000  # of all the files together, once unpacked
MAX_FILES = 50_000  # PHH is often kept as one file for each hand
MAX_HANDS = 100_000

_BLOCK_LENGTH = 1 << 18


class Source(NamedTuple):
    name: str
    stream: IO[bytes]  # seekable
    encoding: str | None = None  # if it is certain, whatever is chosen for the upload


def pasted(text: str, name: str = "") -> Source:
    return Source(name, io.BytesIO(text.encode(errors="replace")), "UTF-8")


class _File(NamedTuple):
    name: str
    size: int
    encoding: str | None
    open: Callable[[], AbstractContextManager[IO[bytes]]]


class Upload:
    """Refuses at once what is past the limits. After that, every fault is a `Failed` result."""

    def __init__(self, sources: Iterable[Source], encoding: str | None = None) -> None:
        self._encoding = encoding and checked_encoding(encoding)
        self._files: list[_File] = []
        self._unopened: list[tuple[str, Failed]] = []
        self.size = self._bytes_read = 0
        for source in sources:
            self._add(source)

    @property
    def file_count(self) -> int:
        return len(self._files)

    @property
    def share_read(self) -> float:
        return self._bytes_read / self.size if self.size else 1

    def __iter__(self) -> Iterator[tuple[str, Result]]:
        """Each result with the name of its file, which in a zip is `name.zip/path`."""
        yield from self._unopened
        count = bytes_before = 0
        for file in self._files:
            for result in self._read(file, bytes_before):
                count += 1
                if count > MAX_HANDS:
                    message = msg(
                        "Reading stopped here, after {most} hands. Give the rest separately.",
                        most=MAX_HANDS,
                    )
                    yield file.name, Failed(None, InputError("too-large", message))
                    return
                yield file.name, result
            self._bytes_read = bytes_before = bytes_before + file.size

    def _add(self, source: Source) -> None:
        name, stream = source.name, source.stream
        size, encoding = stream.seek(0, io.SEEK_END), source.encoding or self._encoding
        self._check_limits(size, 1)
        if not is_zip(stream):
            files = [_File(name, size, encoding, lambda: nullcontext(stream))]
        else:
            self._check_limits(0, count_entries(stream))
            try:
                archive = Archive(stream, size)
            except InputError as error:
                self._unopened.append((name, Failed.by(error)))
                return
            files = [
                _File(
                    f"{name}/{each.filename}", each.file_size, encoding, partial(archive.open, each)
                )
                for each in archive.files
            ]
        size = sum(file.size for file in files)
        self._check_limits(size, len(files))
        self._files += files
        self.size += size

    def _check_limits(self, more_bytes: int, more_files: int) -> None:
        if self.size + more_bytes > MAX_BYTES or len(self._files) + more_files > MAX_FILES:
            message = msg(
                "At most {size} MB of hands, once unpacked, and {files} files can be read at a "
                "time. Give them in parts.",
                size=MAX_BYTES // 10**6,
                files=MAX_FILES,
            )
            raise InputError("too-large", message)

    def _read(self, file: _File, bytes_before: int) -> Iterator[Result]:
        try:
            if not file.size:
                raise InputError("no-hands", msg("The file is empty."))
            with file.open() as stream:
                stream.seek(0)
                text = decode_large(stream, file.encoding)
                try:
                    for result in _read_text(text):
                        self._bytes_read = bytes_before + stream.tell()
                        yield result
                finally:
                    if not stream.closed:
                        text.detach()  # or it would close a stream that is the caller's
        except InputError as error:
            yield Failed.by(error)


def _read_text(text: IO[str]) -> Iterator[Result]:
    """The format is told by how the text starts, never by the file's name."""
    blocks = map(_tidied, iter(partial(text.read, _BLOCK_LENGTH), ""))
    first = next(blocks, "")
    lines = chain.from_iterable(_whole_lines(chain([first], blocks)))
    has_header = HAND_NUMBER.search(first)
    # Either may quote the other: PHH in a comment, and PokerStars in a name.
    if has_phh_field(first) and (opens_as_toml(first) or not has_header):
        return read_phh_lines(lines)
    if has_header:
        return read_pokerstars(lines)
    message = msg(
        "No hands were found. Hand histories from PokerStars, saved in English, and PHH files "
        "can be read."
    )
    raise InputError("no-hands", message)


def _tidied(block: str) -> str:
    """Without what joining files, a crash or copying from a web page leaves in the text."""
    return block.replace("\ufeff", "").replace("\0", "").replace("\xa0", " ")


def _whole_lines(blocks: Iterable[str]) -> Iterator[list[str]]:
    unfinished = ""
    for block in blocks:
        *lines, unfinished = (unfinished[-_BLOCK_LENGTH:] + block).split("\n")
        yield lines
    yield [unfinished]
