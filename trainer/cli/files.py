"""Reading a file that a command was given."""

from pathlib import Path

from trainer.text import InputError, msg


def read_up_to(path: Path, limit: int) -> bytes:
    """One byte past the limit at most, so that the reader can refuse a huge file quickly."""
    try:
        if path.is_dir():
            raise InputError("unreadable-file", msg("{path} is a folder, not a file.", path=path))
        with path.open("rb") as stream:
            return stream.read(limit + 1)
    except FileNotFoundError:
        raise InputError("missing-file", msg("There is no file {path}.", path=path)) from None
    except OSError as error:
        message = msg("Cannot read {path}: {reason}.", path=path, reason=error.strerror)
        raise InputError("unreadable-file", message) from None
