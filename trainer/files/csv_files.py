"""Writing CSV that Excel opens properly, and in which no text can become a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from babel.numbers import get_decimal_symbol

# Apostrophes already in front are matched too, so that escaping can always be undone.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")


def escape_formula(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def unescape_formula(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def csv_bytes(rows: Iterable[Sequence[object]], language: str) -> bytes:
    """Write the rows. Where the decimal sign is a comma, Excel expects semicolons between cells."""
    point = get_decimal_symbol(language)

    def cell(value: object) -> object:
        if isinstance(value, float):
            return f"{value:.10g}".replace(".", point)
        return escape_formula(value) if isinstance(value, str) else value

    text = io.StringIO()
    # Text is always quoted, so that a spreadsheet set for the other separator cannot split it.
    writer = csv.writer(text, delimiter=";" if point == "," else ",", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([cell(value) for value in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")
