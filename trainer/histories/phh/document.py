"""From a PHH file to its TOML fields."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from decimal import Decimal

from trainer.stud.errors import MalformedHand
from trainer.text import msg
from trainer.text.errors import excerpt

MAX_BYTES = 64 * 1024  # the longest possible hand takes under a tenth of this
MAX_FILE_BYTES = 1_000_000  # of a .phhs file, which holds many hands

# tomllib takes quadratic time and memory over a key such as a.a.a.a…
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}""")
_OPENS_WITH_TABLE = re.compile(r"(?:\s++|#.*+)*+\[")
_ERROR_LINE = re.compile(r"at line (\d+), column (\d+)")


def load_fields(text: str, first_line: int = 1) -> Mapping[str, object]:
    """Parse the text of one hand, which in a .phhs file begins with its heading."""
    check_size(text, MAX_BYTES)
    values = _parse(text, first_line)
    if not _OPENS_WITH_TABLE.match(text):
        return values
    hand = next(iter(values.values()))
    return hand if isinstance(hand, dict) else {}


def _parse(text: str, first_line: int) -> dict[str, object]:
    if _DEEP_KEY.search(text):
        raise _too_deep()
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        raise _not_toml(text, error, first_line) from None
    except RecursionError:
        raise _too_deep() from None
    except (ValueError, ArithmeticError):
        message = msg("The file has a number that is too large to read.")
        raise MalformedHand("bad-amount", message) from None


def check_size(source: bytes | str, most: int) -> None:
    if len(source) > most:
        message = msg(
            "A hand history may be at most {limit} KB, and a .phhs file of several {several} MB.",
            limit=MAX_BYTES // 1024,
            several=MAX_FILE_BYTES // 10**6,
        )
        raise MalformedHand("too-large", message)


def _too_deep() -> MalformedHand:
    return MalformedHand("bad-toml", msg("The file is nested too deeply to be a hand history."))


def _line_at_fault(lines: Sequence[str], number: int, column: int, reason: str) -> int:
    """A missing comma or bracket is noticed only where the next entry begins."""
    if not reason.startswith("Unclosed") or lines[number - 1][: column - 1].strip():
        return number
    earlier = range(number - 1, 0, -1)
    return next((at for at in earlier if lines[at - 1].strip()[:1] not in ("", "#")), number)


def _not_toml(text: str, error: tomllib.TOMLDecodeError, first_line: int) -> MalformedHand:
    if found := _ERROR_LINE.search(str(error)):
        number = _line_at_fault(text.split("\n"), int(found[1]), int(found[2]), str(error))
        message = msg(
            "This is not a PHH file: line {number}, “{text}”, is not valid TOML ({detail}).",
            number=first_line + number - 1,
            text=excerpt(text.split("\n")[number - 1].strip()),
            detail=excerpt(str(error).rpartition(" (at ")[0]),
        )
    else:
        message = msg("This is not a whole PHH file: it ends in the middle of a field.")
    return MalformedHand("bad-toml", message)
