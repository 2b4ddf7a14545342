"""A hand's first line: the game, the stakes and the time."""

import re
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from trainer.histories.games import OTHER
from trainer.histories.pokerstars.values import NUMBER, SIGN, SPELLED_SIGN
from trainer.stud.errors import MalformedHand
from trainer.stud.rules import Game
from trainer.text import msg

_CLUB = re.compile(r"^: +\{.*\}")
_GAMES: dict[str, Game | str] = {
    "7 card stud hi/lo": Game.STUD8,
    "7 card stud h/l": Game.STUD8,
    "7 card stud": Game.STUD,
    "razz": Game.RAZZ,
    "hold'em": "holdem",
    "hold’em": "holdem",
    "omaha": "omaha",
    "courchevel": "omaha",
    "badugi": "badugi",
    "draw": "draw",
}
_GAME = re.compile("|".join(_GAMES))
_STAKES = re.compile(
    rf"[(,] ?(?P<sign>{SIGN}|{SPELLED_SIGN})(?P<small>{NUMBER})[€£]?"
    rf" ?/ ?(?:{SIGN}|(?P=sign))(?P<big>{NUMBER})[€£]?"
    r"(?: (?P<currency>[A-Z]{3}))?\)"
)
_TIME = re.compile(r" (\d{4})[/-](\d\d?)[/-](\d\d?)[ -]+(\d\d?):(\d\d)(?::(\d\d))?")
_CURRENCIES = {"$": "USD", "€": "EUR", "£": "GBP", "₹": "INR", "Rs": "INR"}


class Header(NamedTuple):
    game: Game
    small_bet: str
    big_bet: str
    is_money: bool
    currency: str | None
    is_tournament: bool
    sign: str

    def with_plain_amounts(self, lines: list[str]) -> list[str]:
        """A sign such as "Rs. " is made one character, so that an amount is one word."""
        if not self.sign.endswith((".", " ")):
            return lines
        return [re.sub(rf"(?<!\w){re.escape(self.sign)}(?=[0-9])", "¤", line) for line in lines]


def read_header(text: str) -> tuple[Header | str, datetime | None]:
    """`text` follows the hand's number. A game that we do not teach has only its name."""
    text = _CLUB.sub("", text)
    time = _TIME.search(text)
    if time is None:
        return _read_game(text, is_whole=False), None
    return _read_game(text[: time.start()], is_whole=True), _time(time)


@lru_cache(maxsize=256)  # it is the same for every hand at a table
def _read_game(text: str, *, is_whole: bool) -> Header | str:
    text = " ".join(text.split())
    lower = text.lower()
    named = _GAME.findall(lower)  # a mix is named first, and then the game that is being played
    stakes = _STAKES.search(text)
    game = _GAMES[named[-1]] if named else OTHER
    if not isinstance(game, Game) and (named or is_whole):
        return game
    if not isinstance(game, Game) or stakes is None:
        message = msg("The hand’s first line does not give its game and stakes.")
        raise MalformedHand("bad-header", message)
    is_tournament = "tournament #" in lower
    currency = stakes["currency"] or _CURRENCIES.get(stakes["sign"].rstrip(". "))
    return Header(
        game,
        stakes["small"],
        stakes["big"],
        is_money=bool(currency or stakes["sign"]),
        currency=None if is_tournament else currency,
        is_tournament=is_tournament,
        sign=stakes["sign"],
    )


def _time(found: re.Match[str]) -> datetime | None:
    """The first time written, which is the player's own if there are two."""
    year, month, day, hour, minute, second = map(int, found.groups("0"))
    try:
        return datetime(year, month, day, hour, minute, second)  # noqa: DTZ001 - as written
    except ValueError:
        return None
