"""Reading an amount as people type it: `1200`, `1 200`, `1,200`, `1.200`, `$12` or `12.00`."""

import re
import unicodedata
from decimal import Decimal

from trainer.stud.stakes import MAX_AMOUNT, Chips
from trainer.text import InputError, Message, msg
from trainer.text.errors import excerpt

_MAX_LENGTH = 400
_CURRENCY = r"(?:[$€£₽]|лв\.?|руб\.?)?"
# No chip is a thousandth, so three digits after any mark are thousands.
_AMOUNT = re.compile(
    rf"{_CURRENCY}\s*(?=[.,]?[0-9])"
    r"(?P<whole>[1-9][0-9]{0,2}(?P<mark>[ ,.'’])[0-9]{3}(?:(?P=mark)[0-9]{3})*|[0-9]*)"
    rf"(?:(?!(?P=mark))[.,](?P<cents>[0-9]{{1,2}}))?\s*{_CURRENCY}",
    re.I,
)
_NEGATIVE = re.compile(rf"{_CURRENCY}[-−–]\s*{_CURRENCY}[0-9]")


def read_amount(text: str, most: int = MAX_AMOUNT) -> Decimal:
    typed = " ".join(unicodedata.normalize("NFKC", text[:_MAX_LENGTH]).split())
    shown = excerpt(text.strip())
    if _NEGATIVE.match(typed):
        raise bad_amount(msg("“{text}” is below zero, and an amount cannot be.", text=shown))
    if not (match := _AMOUNT.fullmatch(typed)):
        raise bad_amount(msg("“{text}” is not an amount. Write one number, like 35.", text=shown))
    amount = Decimal(re.sub("[^0-9]", "", match["whole"]) or 0)
    if amount > most or len(text) > _MAX_LENGTH:
        message = msg("“{text}” is too much. The limit is {most}.", text=shown, most=Decimal(most))
        raise bad_amount(message)
    cents = int((match["cents"] or "").ljust(2, "0"))
    return amount + Decimal(cents).scaleb(-2) if cents else amount


def read_chips(text: str, most: int = MAX_AMOUNT) -> Chips:
    amount = read_amount(text, most)
    if amount % 1:
        message = msg("“{text}” is not a whole number of chips.", text=excerpt(text.strip()))
        raise bad_amount(message)
    return int(amount)


def bad_amount(message: Message) -> InputError:
    return InputError("bad-amount", message)
