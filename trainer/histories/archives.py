"""The files in a zip."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from trainer.text import InputError, msg

_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")  # of a file, and of the end of an empty zip
_ENTRY_SIGNATURE = b"PK\x01\x02"
_ENCRYPTED = 0x1
_SYSTEM_FILES = ("thumbs.db", "desktop.ini")
# What zipfile raises on damage, which reaches it as bad offsets, names and version numbers too.
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    ValueError,
    OverflowError,
    NotImplementedError,
)


def is_zip(stream: IO[bytes]) -> bool:
    stream.seek(0)
    start = stream.read(4)
    stream.seek(0)
    return start in _SIGNATURES


def count_entries(stream: IO[bytes]) -> int:
    """Roughly, without opening the zip, which builds an object for each of them."""
    stream.seek(0)
    return sum(block.count(_ENTRY_SIGNATURE) for block in iter(lambda: stream.read(1 << 20), b""))


class Archive:
    """No file is read past the size that it declares, so one that lies is only damaged."""

    def __init__(self, stream: IO[bytes], size: int) -> None:
        with _reporting_damage():
            self._zip = zipfile.ZipFile(stream)
        self.files = [entry for entry in self._zip.infolist() if not _is_clutter(entry.filename)]
        if sum(entry.compress_size for entry in self.files) > size:  # they share their data
            raise _damaged()
        if not self.files:
            raise InputError("no-hands", msg("This zip has no files in it."))

    @contextmanager
    def open(self, entry: zipfile.ZipInfo) -> Iterator[IO[bytes]]:
        # zipfile unpacks the other methods with no limit on the size.
        is_plain = entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        if entry.flag_bits & _ENCRYPTED or not is_plain:
            message = msg(
                "This file has a password or an unusual compression. Unpack the zip, and give "
                "its files instead."
            )
            raise InputError("bad-zip", message)
        with _reporting_damage(), self._zip.open(entry) as stream:
            if is_zip(stream):
                raise InputError("bad-zip", msg("A zip inside a zip is not opened."))
            yield stream


def _is_clutter(path: str) -> bool:
    """A folder, or what a file manager leaves in one."""
    *folders, name = path.replace("\\", "/").split("/")
    return not name or name[0] == "." or name.lower() in _SYSTEM_FILES or "__MACOSX" in folders


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except _DAMAGE:
        raise _damaged() from None


def _damaged() -> InputError:
    return InputError("bad-zip", msg("The zip is damaged or cut off. Make it again."))
