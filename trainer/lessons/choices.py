"""Which of an opinion's choices its answer is, after a spreadsheet has rewritten the answer.

The choices share a cell and so stay text. The answer stands alone, and a spreadsheet turns `50%`
into 0.5, `$4` into 4, `3:1` into a time and `2/4` into a date.
"""

import re
from collections.abc import Sequence
from decimal import Decimal

from trainer.files.cells import whole_number

_PLAIN_MARKS = str.maketrans("‘’ʼ`´“”„«»–—−", "'''''" + '"""""' + "---")
_AMOUNT = re.compile(r"([-+]?) ?[$€£₽]? ?(\d[\d ,.]{0,20}?|[.,]\d{1,20}) ?(%|[$€£₽]|лв\.?)?")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:[ ,]\d{3})+(?:\.\d+)?")
_DECIMAL = re.compile(r"\d*[.,]?\d+")
_ODDS = re.compile(r"(\d{1,4}) ?: ?(\d{1,2})(?::00)?(?: am)?")
_PAIR = re.compile(r"(\d{1,2}) ?[/-] ?(\d{1,2})")
_DATE = re.compile(r"\d{4}-(\d\d)-(\d\d)(?: 00:00:00)?")


def matching_choice(answer: str, choices: Sequence[str]) -> str | None:
    """The one that is written the same or, failing that, the only one that means the same."""
    for reading in (str.casefold, _plain):
        if len(same := [each for each in choices if reading(each) == reading(answer)]) == 1:
            return same[0]
    if (number := str(whole_number(answer))) in choices and number.isdecimal():
        return number
    meant = _meanings(answer)
    alike = [each for each in choices if meant & _meanings(each)]
    return alike[0] if len(alike) == 1 else None


def _plain(text: str) -> str:
    return text.casefold().translate(_PLAIN_MARKS).replace("…", "...")


def _meanings(text: str) -> set[object]:
    text = _plain(text)
    if odds := _ODDS.fullmatch(text):
        return {("odds", int(odds[1]), int(odds[2]))}
    if pair := _PAIR.fullmatch(text):
        return {("pair", int(pair[1]), int(pair[2]))}
    if date := _DATE.fullmatch(text):  # the day may have been typed first, or the month
        month, day = int(date[1]), int(date[2])
        return {("pair", month, day), ("pair", day, month)}
    if amount := _AMOUNT.fullmatch(text):
        sign, digits, unit = amount.groups()
        scale = Decimal("0.01") if unit == "%" else 1
        return {round(Decimal(sign + number) * scale, 6) for number in _numbers(digits)}
    return set()


def _numbers(digits: str) -> list[str]:
    """Two, where a comma could be either a decimal sign or a mark of thousands."""
    grouped = [re.sub("[ ,]", "", digits)] if _GROUPED.fullmatch(digits) else []
    return grouped + ([digits.replace(",", ".")] if _DECIMAL.fullmatch(digits) else [])
