"""Amounts and cards, as PokerStars writes them."""

import re
from decimal import Decimal
from functools import lru_cache

from trainer.stud.cards import DECK, Card
from trainer.stud.errors import MalformedHand
from trainer.stud.stakes import Chips, to_chips
from trainer.text import msg
from trainer.text.errors import excerpt

# Any sign will do for the currency, so that one which was saved in the wrong encoding does too.
SIGN = r"[^0-9\s(/.,+-]{0,3}"
SPELLED_SIGN = r"[^0-9\s(/.,+-]{1,3}(?:\. ?| )"  # as in "Rs. 1"
NUMBER = r"[0-9][0-9,]{0,24}(?:\.[0-9]{1,9})?"

_AMOUNT = re.compile(rf"{SIGN}([0-9]+(?:(?:,[0-9]{{2,3}})*,[0-9]{{3}})?(?:\.[0-9]+)?)[€£]?")
_CARDS = {card.code: card for card in DECK} | {
    f"10{card.suit.letter}": card for card in DECK if card.rank.face == "10"
}


@lru_cache(maxsize=1024)
def read_amount(text: str, cents: bool) -> Chips:
    found = _AMOUNT.fullmatch(text)
    if found is None:
        message = msg("“{text}” is not an amount such as 10 or 0.25.", text=excerpt(text))
        raise MalformedHand("bad-amount", message)
    return to_chips(Decimal(found[1].replace(",", "")), cents=cents)


@lru_cache(maxsize=4096)
def read_cards(text: str) -> tuple[Card, ...]:
    try:
        return tuple([_CARDS[code] for code in text.split()])
    except KeyError as error:
        message = msg("“{text}” is not a card.", text=excerpt(error.args[0]))
        raise MalformedHand("bad-card", message) from None
