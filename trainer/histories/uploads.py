"""Every hand in a set of files, zips and pasted text, read one at a time."""

import codecs
import io
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import IO, NamedTuple

from trainer.files.decoding import checked_encoding, detect, not_valid
from trainer.histories.archives import Archive, count_entries, is_zip
from trainer.histories.readers import written_hands
from trainer.histories.records import Failed, Result
from trainer.text import InputError, msg

MAX_BYTES = 100_000_000  # of all the files together, once unpacked
MAX_FILES = 50_000  # PHH is often kept as one file for each hand
MAX_HANDS = 100_000

_SAMPLE_BYTES = 1 << 17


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
        """Yield each result with the name of its file, which in a zip is `name.zip/path`."""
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
                text = io.TextIOWrapper(stream, _encoding(stream, file.encoding), errors="replace")
                try:
                    for written in written_hands(text):
                        self._bytes_read = bytes_before + stream.tell()
                        yield written.result()
                finally:
                    if not stream.closed:
                        text.detach()  # or it would close a stream that is the caller's
        except InputError as error:
            yield Failed.by(error)


def _encoding(stream: IO[bytes], chosen: str | None) -> str:
    """Detect the encoding, or check the chosen one, in the first block that is not ASCII."""
    sample, first_line = b"", 1
    while sample.isascii() and (block := stream.read(_SAMPLE_BYTES)):
        sample, first_line = block, first_line + sample.count(b"\n")
    stream.seek(0)
    if not chosen:
        return detect(sample.replace(bytes(8), b""))  # a crash leaves zeros in a file
    try:
        codecs.getincrementaldecoder(chosen)().decode(sample)
    except UnicodeError as error:
        raise not_valid(chosen, error, first_line) from None
    return chosen
