"""The hands in a text of any format. A new format is a `Reader`, added to the list here."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import IO

from trainer.histories.phh import PHH
from trainer.histories.pokerstars import POKERSTARS
from trainer.histories.records import Reader, WrittenHand
from trainer.text import InputError, msg

READERS = (POKERSTARS, PHH)

_BLOCK_LENGTH = 1 << 18


def begins_with_a_hand(text: str) -> bool:
    return any(reader.begins(_tidied(text[:_BLOCK_LENGTH])) for reader in READERS)


def written_hands(text: IO[str], otherwise: Reader | None = None) -> Iterator[WrittenHand]:
    """Split a text into its hands, lazily. If its format is not recognised, `otherwise` tries."""
    blocks = map(_tidied, iter(partial(text.read, _BLOCK_LENGTH), ""))
    start = next(blocks, "")
    # One format may quote another, in a comment or a name, so how the text begins counts first.
    likely = [each for each in READERS if each.begins(start)]
    likely += [each for each in READERS if each.appears_in(start)]
    if (reader := next(iter(likely), otherwise)) is None:
        message = msg(
            "No hands were found. Hand histories from PokerStars, saved in English, and PHH files "
            "can be read."
        )
        raise InputError("no-hands", message)
    return reader.split(_lines(chain([start], blocks)))


def _tidied(block: str) -> str:
    """Remove what joining files, a crash or copying from a web page leaves in a text."""
    return block.replace("\ufeff", "").replace("\0", "").replace("\xa0", " ")


def _lines(blocks: Iterable[str]) -> Iterator[str]:
    unfinished = ""
    for block in blocks:
        *lines, unfinished = (unfinished[-_BLOCK_LENGTH:] + block).split("\n")
        yield from lines
    yield unfinished
