"""Reading xlsx and ods files. A tiny one can describe a vast sheet, so it is measured first."""

import re
import zipfile
import zlib
from collections.abc import Iterable
from datetime import timedelta
from io import BytesIO
from typing import TYPE_CHECKING, TypeAlias
from xml.parsers import expat

from trainer.text import InputError, msg

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

MAX_UNPACKED = 5_000_000
MAX_ROWS = 2000
MAX_COLUMNS = 200
MAX_SHEETS = 20
_MAX_PARTS = 500
_MAX_REPEATED_TEXT = 30_000_000  # if every cell that shares a text had the longest one
_PART = re.compile(r"(xl/.*|_rels/.*|\[Content_Types\])\.(xml|rels)|_rels/\.rels", re.I)
_ERROR_CELL = re.compile(rb'(<c [^<>]{0,80}?\bt=)"e"')
# Calamine fails on a number that is formatted as a date or a time and is too large to be one.
_STYLE_OF_LARGE_NUMBER = re.compile(
    rb'(<c [^<>]{0,80}?)\bs="\d{1,9}"'
    rb"(?=[^<>]{0,80}>(?:<f[^<>]{0,200}>(?:[^<]*</f>)?)?<v>-?(?:\d{7}|[\d.]{1,30}[Ee]\+?\d))"
)
_CELL = re.compile(r"([A-Za-z]{1,3})(\d{1,8})")
_ODS_PARTS = ("mimetype", "META-INF/manifest.xml", "content.xml")
_ODS_CELLS = ("table:table-cell", "table:covered-table-cell")

_Merged: TypeAlias = tuple[tuple[int, int], tuple[int, int]]  # two corners, by row and column


def too_many_rows() -> InputError:
    message = msg(
        "A file may have at most {rows} rows and {columns} columns.",
        rows=MAX_ROWS,
        columns=MAX_COLUMNS,
    )
    return InputError("too-large", message)


def _too_large() -> InputError:
    message = msg(
        "Unpacked, a workbook may be at most {limit} MB, in at most {sheets} sheets.",
        limit=MAX_UNPACKED // 10**6,
        sheets=MAX_SHEETS,
    )
    return InputError("too-large", message)


def _damaged() -> InputError:
    message = msg(
        "This is not an xlsx or ods workbook, or it is damaged or has a password. Save it again as "
        "xlsx or CSV."
    )
    return InputError("bad-workbook", message)


def _parser() -> expat.XMLParserType:
    def refuse(*_: object) -> None:
        raise _damaged()

    parser = expat.ParserCreate()
    parser.buffer_text, parser.StartDoctypeDeclHandler = True, refuse
    return parser


class _XlsxSize:
    """Follows the XML for how far the cells reach, and how much text they repeat."""

    def __init__(self) -> None:
        self.longest_shared = self.shared_cells = 0
        self._row = self._column = self._length = 0

    def read(self, xml: bytes) -> None:
        self._row = self._column = self._length = 0
        parser = _parser()
        parser.StartElementHandler, parser.CharacterDataHandler = self._start, self._text
        parser.EndElementHandler = self._end
        parser.Parse(xml, True)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        match name.rpartition(":")[2]:
            case "row":
                self._row, self._column = int(attributes.get("r", self._row + 1)), 0
            case "c":
                self._enter_cell(attributes)
            case "v" | "is" | "f" if self._column:  # cells that are only formatted cost nothing
                if not 0 < self._row <= MAX_ROWS or self._column > MAX_COLUMNS:
                    raise too_many_rows()
            case "sst" if int(attributes.get("uniqueCount", 0)) > MAX_UNPACKED:
                raise _too_large()

    def _enter_cell(self, attributes: dict[str, str]) -> None:
        self._column += 1
        if "r" in attributes:
            if not (cell := _CELL.fullmatch(attributes["r"])):
                raise _damaged()
            letters = enumerate(reversed(cell[1].upper()))
            self._column = sum((ord(letter) - 64) * 26**place for place, letter in letters)
            self._row = int(cell[2])
        self.shared_cells += attributes.get("t") == "s"

    def _text(self, text: str) -> None:
        self._length += len(text)

    def _end(self, name: str) -> None:
        match name.rpartition(":")[2]:
            case "si":
                self.longest_shared, self._length = max(self.longest_shared, self._length), 0
            case "row":
                self._column = 0  # a dropdown's formula, after the rows, is in no cell


class _OdsSize:
    """The same for ods, where a row, a cell or a space says how many times it is repeated."""

    def __init__(self) -> None:
        self.merged: dict[str, list[_Merged]] = {}  # by sheet, since Calamine does not report them
        self._open: set[str] = set()
        self._sheet = ""
        self._sheets = self._row = self._rows = self._column = self._columns = self._text = 0

    def read(self, xml: bytes) -> None:
        parser = _parser()
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = lambda text: self._hold(len(text))
        parser.Parse(xml, True)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        def times(attribute: str) -> int:
            if (count := int(attributes.get(attribute, 1))) < 1:
                raise _damaged()
            return count

        if name == "table:table":
            self._enter("sheet")
            self._sheet, self._row = attributes.get("table:name", ""), 0
            self._sheets += 1
            if self._sheets > MAX_SHEETS:
                raise _too_large()
        elif name == "table:table-row":
            self._enter("row")
            self._rows, self._column = times("table:number-rows-repeated"), 0
        elif name in _ODS_CELLS:
            self._enter("cell")
            self._columns = times("table:number-columns-repeated")
            if (down := times("table:number-rows-spanned") - 1) > 0:
                corners = (self._row, self._column), (self._row + down, self._column)
                self.merged.setdefault(self._sheet, []).append(corners)
            for attribute, value in attributes.items():
                if "value" in attribute or "formula" in attribute:
                    self._hold(len(value))
        elif name == "text:s":
            self._hold(times("text:c"))
        elif name.startswith("text:"):
            self._hold(1)

    def _enter(self, part: str) -> None:
        if part in self._open:
            raise _damaged()
        self._open.add(part)

    def _hold(self, length: int) -> None:
        """Count some text of a cell. Empty cells are free, as a sheet may end in a million."""
        if "cell" in self._open:
            if self._row + self._rows > MAX_ROWS or self._column + self._columns > MAX_COLUMNS:
                raise too_many_rows()
            self._text += length * self._rows * self._columns
            if self._text > _MAX_REPEATED_TEXT:
                raise _too_large()

    def _end(self, name: str) -> None:
        if name == "table:table":
            self._open.remove("sheet")
        elif name == "table:table-row":
            self._open.remove("row")
            self._row += self._rows
        elif name in _ODS_CELLS:
            self._open.remove("cell")
            self._column += self._columns


def _size_checked_copy(data: bytes, ods: _OdsSize) -> BytesIO:
    """Copy only those parts of a workbook that were measured and found small enough."""
    copy, measure = BytesIO(), _XlsxSize()
    with zipfile.ZipFile(BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        parts = source.infolist()
        if len(parts) > _MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED:
            raise _too_large()
        for name, part in {part.filename.replace("\\", "/"): part for part in parts}.items():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise _damaged()
            if not (_PART.fullmatch(name) or name in _ODS_PARTS):
                continue
            with source.open(part) as stream:
                xml = stream.read(part.file_size)
            if name == "content.xml":
                ods.read(xml)
                target.writestr(name, xml.replace(b' office:string-value=""', b""))  # as on #N/A
            elif name in _ODS_PARTS:
                target.writestr(name, xml)
            else:
                measure.read(xml)
                # Calamine reads an error such as #N/A as an empty cell, so make it text.
                xml = _ERROR_CELL.sub(rb'\1"str"', xml)
                target.writestr(name, _STYLE_OF_LARGE_NUMBER.sub(rb"\1", xml))
    if measure.longest_shared * measure.shared_cells > _MAX_REPEATED_TEXT:
        raise _too_large()
    copy.seek(0)
    return copy


def _text(value: object) -> str:
    if isinstance(value, timedelta):  # what a spreadsheet makes of odds such as 25:1
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


def _rows(sheet: "CalamineSheet", merged: Iterable[_Merged]) -> list[list[str]]:
    """Return a sheet's rows. A cell merged downwards is repeated in each that is not empty."""
    rows = [[_text(value) for value in row] for row in sheet.to_python(skip_empty_area=False)]
    is_used, repeated = list(map(any, rows)), 0
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or merged:
        if top < len(rows) and left < len(rows[top]) and (text := rows[top][left]):
            below = range(top + 1, min(bottom + 1, len(rows)))
            repeated += len(below) * len(text)
            if repeated > MAX_UNPACKED:
                raise _too_large()
            for at in filter(is_used.__getitem__, below):
                rows[at][left] = text
    return rows


def read_workbook(data: bytes) -> dict[str, list[list[str]]]:
    """Return the rows of each visible sheet, by the sheet's name."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    unreadable = (zipfile.BadZipFile, zlib.error, expat.ExpatError, CalamineError, EOFError)
    try:
        ods = _OdsSize()
        book = CalamineWorkbook.from_filelike(_size_checked_copy(data, ods))
        if len(book.sheets_metadata) > MAX_SHEETS:
            raise _too_large()
        return {
            sheet.name: _rows(book.get_sheet_by_name(sheet.name), ods.merged.get(sheet.name, ()))
            for sheet in book.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
        }
    except (*unreadable, ValueError, LookupError, OSError, RuntimeError, OverflowError):
        raise _damaged() from None
    except BaseException as error:
        # A panic in the Rust reader is no Exception, and its class cannot be imported.
        if type(error).__name__ == "PanicException":
            raise _damaged() from None
        raise
