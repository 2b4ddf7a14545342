"""An ods workbook reads as the same cells in xlsx do, and is measured before it is read."""

import io
import zipfile
from xml.sax.saxutils import escape

import pytest

from tests.lessons.making import ROWS, as_xlsx
from trainer.files.workbooks import read_workbook
from trainer.lessons.files import read_file
from trainer.text import InputError

# As LibreOffice ends a sheet that has a formatted column.
EMPTY_REST = (
    '<table:table-row table:number-rows-repeated="1048000">'
    '<table:table-cell table:style-name="a" table:number-columns-repeated="16384"/>'
    "</table:table-row>"
)


def cell(xml, attributes=""):
    lines = "".join(f"<text:p>{line}</text:p>" for line in xml.split("\n"))
    return f'<table:table-cell office:value-type="string" {attributes}>{lines}</table:table-cell>'


def row(*cells, times=1):
    return (
        f'<table:table-row table:number-rows-repeated="{times}">{"".join(cells)}</table:table-row>'
    )


def as_ods(*sheets):
    tables = (
        f'<table:table table:name="{at}">{each}</table:table>' for at, each in enumerate(sheets)
    )
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr("content.xml", f"<office:body>{''.join(tables)}</office:body>")
    return data.getvalue()


def test_a_lesson_is_the_same_as_in_xlsx():
    sheet = "".join(row(*(cell(escape(text)) for text in each)) for each in ROWS)
    reading = read_file(as_ods(sheet + EMPTY_REST), "a.ods")
    assert not reading.problems
    assert reading.lesson == read_file(as_xlsx(ROWS), "a.xlsx").lesson


def test_merged_cells_repeats_and_errors_read_as_they_look():
    sheet = row(cell("low", 'table:number-rows-spanned="3"'), cell('a<text:s text:c="2"/>b'))
    sheet += row("<table:covered-table-cell/>", cell("#N/A", 'office:string-value=""'), times=2)
    assert read_workbook(as_ods(sheet)) == {"0": [["low", "a  b"], *[["low", "#N/A"]] * 2]}


@pytest.mark.parametrize(
    ("sheets", "code"),
    [
        ([row(cell("a"), times=10**9)], "too-large"),
        ([row(cell("a", 'table:number-columns-repeated="999999"'))], "too-large"),
        ([EMPTY_REST + row(cell("a"))], "too-large"),
        ([row(cell('<text:s text:c="2000000000"/>'))], "too-large"),
        ([row(cell("a" * 999, 'table:number-columns-repeated="200"'), times=2000)], "too-large"),
        ([row(cell("a"))] * 21, "too-large"),
        ([row(cell("a"), times=-1)], "bad-workbook"),
        ([row(row(cell("a")))], "bad-workbook"),
        (["\x01 as if encrypted"], "bad-workbook"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_small_file_that_describes_too_much_is_refused(sheets, code):
    with pytest.raises(InputError) as refused:
        read_workbook(as_ods(*sheets))
    assert refused.value.code == code
