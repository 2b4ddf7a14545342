"""From a CSV, TSV or xlsx file, or pasted cells, to rows numbered as a spreadsheet shows them."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple, TypeAlias

from trainer.lessons.cells import clean
from trainer.lessons.encodings import decode
from trainer.lessons.workbooks import MAX_COLUMNS, MAX_ROWS, read_workbook, too_many_rows
from trainer.text import InputError, Message, msg
from trainer.text.csv_files import unguard

MAX_BYTES = 1_000_000
HEADER_WITHIN = 50

Rows: TypeAlias = list[list[str]]
# How much a row looks like the header; 0 if not at all.
HeaderScore: TypeAlias = Callable[[Sequence[str]], int]

_SEPARATORS = "\t;,"  # where they tie, as with one column, the one least likely in a sentence
_SEPARATOR_LINE = re.compile(r'"?sep=([\t;,|])"?[\t;, ]*\n', re.I)
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_ZIP = (b"PK\3\4", b"PK\5\6")


class Sheet(NamedTuple):
    rows: Rows
    header: int | None  # an index into `rows`
    encoding: str | None = None  # a workbook or pasted text has none
    notices: Sequence[Message] = ()


class RowError(InputError):
    def __init__(self, row: int, message: Message) -> None:
        super().__init__("bad-row", message)
        self.row = row


def is_text(data: bytes) -> bool:
    return not data.startswith((_OLD_EXCEL, *_ZIP))


def read_sheet(source: bytes | str, score: HeaderScore, encoding: str | None = None) -> Sheet:
    if len(source) > MAX_BYTES:
        message = msg("A file may be at most {limit} MB.", limit=MAX_BYTES // 10**6)
        raise InputError("too-large", message)
    if isinstance(source, str):
        return _sheet(_split(source, score), score)
    if source.startswith(_OLD_EXCEL):
        message = msg(
            "This is an old xls file, or one with a password. Save it as xlsx or CSV, with no "
            "password."
        )
        raise InputError("bad-workbook", message)
    if source.startswith(_ZIP):
        return _from_workbook(source, score)
    text, encoding, doubt = decode(source, encoding)
    sheet = _sheet(_split(text, score), score)
    return sheet._replace(encoding=encoding, notices=[doubt] if doubt else [])


def _sheet(rows: Rows, score: HeaderScore) -> Sheet:
    rows = [[cell and clean(unguard(cell.strip())) for cell in row] for row in rows]
    scores = [score(row) for row in rows[:HEADER_WITHIN]]
    return Sheet(rows, scores.index(max(scores)) if any(scores) else None)


def _from_workbook(data: bytes, score: HeaderScore) -> Sheet:
    sheets = {name: rows for name, rows in read_workbook(data).items() if rows}
    fits = {name: max(map(score, rows[:HEADER_WITHIN])) for name, rows in sheets.items()}
    if not fits:
        return Sheet([], None)
    chosen = max(fits, key=fits.__getitem__)
    notice = msg("The workbook has several sheets. Only “{name}” was read.", name=chosen)
    return _sheet(sheets[chosen], score)._replace(notices=[notice] if len(sheets) > 1 else [])


def _reader(text: str, separator: str, strict: bool = False) -> Iterator[list[str]]:
    lines = io.StringIO(text)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _split(text: str, score: HeaderScore) -> Rows:
    text = re.sub(r"\r*\n|\r", "\n", text)
    if declared := _SEPARATOR_LINE.match(text):  # Excel does not show this line as a row
        text, separator = text[declared.end() :], declared[1]
    else:
        separator = max(_SEPARATORS, key=lambda each: _fit(text, each, score))
    return _collect(_reader(_keep_quotations(text, separator), separator, strict=True))


def _keep_quotations(text: str, separator: str) -> str:
    """Quote properly each cell that only opens with a quotation, as `"Rolled up" means` does."""

    def mend(cell: re.Match[str]) -> str:
        quotation, rest = cell.groups()
        if not rest.strip():
            return quotation
        if "\n" in quotation or (separator == "\t" and separator in quotation):
            return cell[0]  # it may have swallowed other cells, so the reader refuses it
        return '"' + (quotation + rest).replace('"', '""') + '"'

    within = rf"[^\n{separator}]"
    return re.sub(rf'(?<!{within}) *("(?:[^"]++|"")*+")({within}*)', mend, text)


def _fit(text: str, separator: str, score: HeaderScore) -> int:
    best = 0
    with suppress(csv.Error):
        for row in islice(_reader(text, separator), HEADER_WITHIN):
            best = max(best, score(row[:MAX_COLUMNS]))
    return best


def _collect(reader: Iterable[list[str]]) -> Rows:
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
