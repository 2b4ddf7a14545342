"""Reading and writing `opponents low-stakes` and `rake 5% cap 2`."""

import re
from decimal import Decimal

from trainer.stud.conditions import Opponents, Rake
from trainer.stud.notation_words import CAP, OPPONENTS, any_of
from trainer.stud.stakes_notation import AMOUNT, NUMBER, decimal_of
from trainer.text import InputError, msg
from trainer.text.errors import excerpt

_RAKE = re.compile(rf"\s*({NUMBER})\s*%[\s,]*(?:(?:{any_of(CAP)}):?{AMOUNT})?", re.I)


def parse_opponents(text: str) -> Opponents:
    if opponents := OPPONENTS.get("-".join(re.findall(r"\w+", text.casefold()))):
        return opponents
    message = msg(
        "“{text}” is not a kind of opponents. Write “opponents strong” or “opponents low-stakes”.",
        text=excerpt(text.strip()),
    )
    raise InputError("bad-opponents", message)


def parse_rake(text: str) -> Rake:
    match = _RAKE.fullmatch(text)
    if not match or decimal_of(match[1]) >= 100:
        message = msg(
            "“{text}” is not a rake. Give a percentage of the pot, under 100, and then any cap in "
            "the money of the stakes: rake 5% cap 2.",
            text=excerpt(text.strip()),
        )
        raise InputError("bad-rake", message)
    return Rake(decimal_of(match[1]), decimal_of(match[2]) if match[2] else None)


def format_rake(rake: Rake) -> str:
    share = f"{_written(rake.percent)}%"
    return share if rake.cap is None else f"{share} cap {_written(rake.cap)}"


def _written(amount: Decimal) -> str:
    return f"{amount:.2f}".removesuffix(".00")
