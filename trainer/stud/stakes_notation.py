"""Reading and writing fixed-limit stakes, such as `30/60 ante 5 bring-in 10`."""

import re
from decimal import Decimal

from trainer.stud.notation_words import ANTE, BRING_IN, any_of
from trainer.stud.stakes import FIFTH, THIRD, Chips, Stakes, to_chips
from trainer.text import InputError, msg
from trainer.text.errors import excerpt

# With three digits after it, a comma or a point could be marking thousands.
NUMBER = r"[0-9]+(?:[.,][0-9]{1,2})?|\.[0-9]{1,2}"
AMOUNT = rf"\s*[$€£]?({NUMBER})(?![.,]?[0-9])[\s,]*"
_LIMITS = re.compile(rf"{AMOUNT}/{AMOUNT}")
_FORCED = re.compile(rf"({any_of([*ANTE, *BRING_IN])}):?{AMOUNT}", re.I)


def decimal_of(number: str) -> Decimal:
    return Decimal(number.replace(",", "."))


def parse_stakes(text: str) -> Stakes:
    limits = _LIMITS.match(text)
    rest = text[limits.end() :] if limits else ""
    forced = _FORCED.findall(rest)
    antes = [amount for word, amount in forced if word.lower() in ANTE]
    bring_ins = [amount for word, amount in forced if word.lower() not in ANTE]
    if not limits or len(antes) != 1 or len(bring_ins) != 1 or _FORCED.sub("", rest).strip():
        message = msg(
            "“{text}” is not stakes. Give the small and big bet, the ante and the bring-in, with "
            "no mark between thousands: stakes 30/60 ante 5 bring-in 10.",
            text=excerpt(text.strip()),
        )
        raise InputError("bad-stakes", message)
    amounts = [decimal_of(each) for each in (*antes, *bring_ins, *limits.groups())]
    cents = any(amount != amount.to_integral_value() for amount in amounts)
    ante, bring_in, small, big = (to_chips(amount, cents=cents) for amount in amounts)
    return Stakes.fixed(ante, bring_in, small, big, cents=cents)


def format_stakes(stakes: Stakes) -> str:
    def written(chips: Chips) -> str:
        return f"{stakes.amount(chips):f}".removesuffix(".00")

    small, big = (written(stakes.limit(street).most) for street in (THIRD, FIFTH))
    return f"{small}/{big} ante {written(stakes.ante)} bring-in {written(stakes.bring_in)}"
