"""Holding a large upload on disk: all its files in one temporary file, however many they are."""

import io
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile
from typing import Any

from trainer.text import InputError, msg

NO_ROOM = msg("The server has no room for this upload now. Nothing was saved; please try again.")


@contextmanager
def _needing_room() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError("no-room", NO_ROOM) from error


class Spool:
    """The file has no name, so nothing is left after a kill. It goes when its last part does."""

    def __init__(self) -> None:
        with _needing_room():
            self.file = TemporaryFile(buffering=0)  # noqa: SIM115
        weakref.finalize(self, self.file.close)

    def new_part(self) -> io.BufferedRandom:
        """The part before it must have been written in full."""
        return io.BufferedRandom(_Part(self), buffer_size=1024)


class _Part(io.RawIOBase):
    def __init__(self, spool: Spool) -> None:
        self._spool, self._start = spool, spool.file.seek(0, io.SEEK_END)
        self._size = self._at = 0

    def readable(self) -> bool:
        return True

    writable = seekable = readable

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._at = max(0, offset + (0, self._at, self._size)[whence])
        return self._at

    def write(self, data: Any) -> int:
        with _needing_room():
            self._spool.file.seek(self._start + self._at)
            count = self._spool.file.write(data)
        self._at += count
        self._size = max(self._size, self._at)
        return count

    def readinto(self, buffer: Any) -> int:
        self._spool.file.seek(self._start + self._at)
        count = self._spool.file.readinto(memoryview(buffer)[: max(0, self._size - self._at)]) or 0
        self._at += count
        return count
