"""From a CSV, TSV, xlsx or ods file, or a paste, to rows numbered as a spreadsheet shows them."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple, TypeAlias

from trainer.files.cells import clean
from trainer.files.csv_files import unescape_formula
from trainer.files.decoding import decode
from trainer.files.workbooks import MAX_COLUMNS, MAX_ROWS, read_workbook, too_many_rows
from trainer.text import InputError, Message, msg

MAX_BYTES = 1_000_000
HEADER_WITHIN = 50

Rows: TypeAlias = list[list[str]]
# How much a row looks like the header; 0 if not at all.
HeaderScore: TypeAlias = Callable[[Sequence[str]], int]
# How well a separator has split the first rows; the greatest wins.
SplitScore: TypeAlias = Callable[[Rows], tuple[int, ...]]

_SEPARATORS = "\t;,"  # the first wins a tie, as with one column, since no sentence holds a tab
_SEPARATOR_LINES = {f"sep={separator}": separator for separator in "\t;,|"}
# A tab-separated cell that opens with a quotation: the quotation, and the rest of the cell.
_QUOTATION_FIRST = re.compile(r'(?<![^\t\n])("(?:[^"]++|"")*+")([^\t\n]*)')
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_ZIP = (b"PK\3\4", b"PK\5\6")


class Sheet(NamedTuple):
    rows: Rows
    header: int | None  # an index into `rows`
    notices: Sequence[Message] = ()


class RowError(InputError):
    def __init__(self, row: int, message: Message) -> None:
        super().__init__("bad-row", message)
        self.row = row


def is_text(data: bytes) -> bool:
    return not data.startswith((_OLD_EXCEL, *_ZIP))


def load(source: bytes | str, encoding: str | None = None) -> tuple[bytes | str, str | None]:
    """Return a text file's text and encoding. A workbook or a paste comes back as it is."""
    if len(source) > MAX_BYTES:
        message = msg("A file may be at most {limit} MB.", limit=MAX_BYTES // 10**6)
        raise InputError("too-large", message)
    if isinstance(source, bytes) and is_text(source):
        return decode(source, encoding)
    return source, None


def read_sheet(content: bytes | str, score: HeaderScore, split_score: SplitScore) -> Sheet:
    """Split what `load` gave into rows, and find the header."""
    if isinstance(content, str):
        return _with_header(_split(content, split_score), score)
    if content.startswith(_OLD_EXCEL):
        message = msg(
            "This is an old xls file, or one with a password. Save it as xlsx or CSV, with no "
            "password."
        )
        raise InputError("bad-workbook", message)
    return _from_workbook(content, score)


def _with_header(rows: Rows, score: HeaderScore) -> Sheet:
    rows = [[cell and clean(unescape_formula(cell.strip())) for cell in row] for row in rows]
    scores = [score(row) for row in rows[:HEADER_WITHIN]]
    return Sheet(rows, scores.index(max(scores)) if any(scores) else None)


def _from_workbook(data: bytes, score: HeaderScore) -> Sheet:
    sheets = {name: rows for name, rows in read_workbook(data).items() if rows}
    fits = {name: max(map(score, rows[:HEADER_WITHIN])) for name, rows in sheets.items()}
    if not fits:
        return Sheet([], None)
    chosen = max(fits, key=fits.__getitem__)
    notice = msg("The workbook has several sheets. Only “{name}” was read.", name=chosen)
    return _with_header(sheets[chosen], score)._replace(notices=[notice] if len(sheets) > 1 else [])


def _reader(text: str, separator: str, strict: bool = False) -> Iterator[list[str]]:
    lines = io.StringIO(text)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _split(text: str, score: SplitScore) -> Rows:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    first_line, _, rest = text.partition("\n")
    if separator := _SEPARATOR_LINES.get(first_line.lower()):
        text = rest  # Excel does not show this line as a row
    else:
        separator = max(_SEPARATORS, key=lambda each: score(_first_rows(text, each)))
    if separator == "\t":
        text = _QUOTATION_FIRST.sub(_quote_pasted_cell, text)
    return _rows_within_limits(_reader(text, separator, strict=True))


def _quote_pasted_cell(cell: re.Match[str]) -> str:
    """Quote a cell such as `"Rolled up" means trips`, which a spreadsheet copies as it stands."""
    quotation, rest = cell.groups()
    if not rest.strip():
        return quotation
    if "\n" in quotation or "\t" in quotation:
        return cell[0]  # it may have swallowed other cells, so leave it for the reader to refuse
    return '"' + cell[0].replace('"', '""') + '"'


def _first_rows(text: str, separator: str) -> Rows:
    rows = []
    with suppress(csv.Error):
        for row in islice(_reader(text, separator), HEADER_WITHIN):
            rows.append(row[:MAX_COLUMNS])
    return rows


def _rows_within_limits(reader: Iterable[list[str]]) -> Rows:
    rows: Rows = []
    try:
        for row in reader:
            if any(row[MAX_COLUMNS:]) or (len(rows) >= MAX_ROWS and any(row)):
                raise too_many_rows()
            if len(rows) < MAX_ROWS:
                rows.append(row[:MAX_COLUMNS])
    except csv.Error:
        message = msg(
            "A cell that opens with a quotation mark is not closed properly, or is far too long. "
            "Inside such a cell, write a quotation mark twice."
        )
        raise RowError(len(rows) + 1, message) from None
    return rows
