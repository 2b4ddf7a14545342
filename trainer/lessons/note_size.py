"""Markdown pads a table's short rows with empty cells, so a small note could make a huge page."""

import re

from trainer.text import InputError, msg

MAX_CELLS = 1000

_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_UNDER_HEADER = re.compile(r"[-|:>\s]+")


def tables_fit(note: str) -> bool:
    """Uses an upper bound on the cells, since parsing them is what would be slow."""
    cells = 0
    for block in _BLANK_LINE.split(note):
        lines = block.split("\n")
        rules = (line for line in lines if "|" in line and _UNDER_HEADER.fullmatch(line))
        columns = max((len(re.findall("-+", line)) for line in rules), default=0)
        cells += columns * (len(lines) - 1)
    # More cells than characters means that rows were padded.
    return cells <= min(MAX_CELLS, len(note))


def check_tables(note: str) -> None:
    if not tables_fit(note):
        message = msg(
            "The tables in a note may have at most {most} cells, and each row needs all its cells.",
            most=MAX_CELLS,
        )
        raise InputError("too-long", message)
