"""Reading and writing cards and tables, such as `(As Ah) Kd / 7c folded / 7d | dead 2c`."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby

from trainer.stud.cards import DECK, MAX_SEATS, RANKS, SUITS, Card, Rank, Seat, Suit, first_repeat
from trainer.stud.table import Dealt, Holding, Table
from trainer.text import InputError, Message, msg
from trainer.text.errors import excerpt

MAX_LENGTH = 1000
UNKNOWN = "??"

_CYRILLIC_RANKS = {"а": Rank.ACE, "к": Rank.KING, "д": Rank.QUEEN, "в": Rank.JACK}
_RANKS = {rank.letter.lower(): rank for rank in RANKS} | {"10": Rank.TEN} | _CYRILLIC_RANKS
_SUITS = {sign: suit for suit in SUITS for sign in (suit.letter, suit.sign, "♧♢♡♤"[suit])} | {
    "с": Suit.CLUBS,
    "❤": Suit.HEARTS,
}
_CYRILLIC_TE = "т"
_CODES = {card: card.code for card in DECK}

_CARD = rf"(?P<rank>{'|'.join([*_RANKS, _CYRILLIC_TE])})(?P<suit>{'|'.join(_SUITS)})"
_TOKEN = re.compile(rf"[\s,]+|(?P<mark>[()]|\?\?|folded\b)|{_CARD}|(?P<other>[^\s,()]+)", re.I)
_EXTRA_WORD = re.compile(r"(dead|board):?", re.I)
# Emoji selectors, and the invisible marks that come along with pasted text.
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\ufeff\u200b\u200e\u200f\u2060"))


def parse_cards(text: str) -> tuple[Card, ...]:
    """Known cards and nothing else, each once."""
    cards = _known_cards(_normalized(text))
    _refuse_repeats(cards)
    return cards


def parse_table(text: str) -> Table:
    seats_text, *extras = _normalized(text).split("|")
    if not seats_text.strip():
        raise InputError("empty-table", msg("There are no cards. Write them like As Kd 7c."))
    parts = seats_text.split("/")
    if len(parts) > MAX_SEATS:
        message = msg(
            "A table has at most eight seats, and this one has {seats}.", seats=len(parts)
        )
        raise InputError("seat-count", message)
    holdings = tuple(_parse_holding(part, seat) for seat, part in enumerate(parts, start=1))
    table = Table(holdings, *_dead_and_community(" ".join(extras))) if extras else Table(holdings)
    _refuse_repeats(table.cards())
    return table


def format_cards(cards: Iterable[Card | None], separator: str = " ") -> str:
    return separator.join([_CODES[card] if card else UNKNOWN for card in cards])


def format_table(table: Table) -> str:
    text = " / ".join([_format_holding(holding) for holding in table.holdings])
    if table.dead:
        text += f" | dead {format_cards(table.dead)}"
    if table.community:
        text += f" | board {table.community.code}"
    return text


def _format_holding(holding: Holding) -> str:
    words = []
    for down, group in groupby(holding.dealt, key=lambda dealt: dealt.down):
        cards = format_cards([dealt.card for dealt in group])
        words.append(f"({cards})" if down else cards)
    if holding.folded:
        words.append("folded")
    return " ".join(words)


def _normalized(text: str) -> str:
    if len(text) > MAX_LENGTH:
        message = msg("A table may be at most {limit} characters long.", limit=MAX_LENGTH)
        raise InputError("too-long", message)
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_INVISIBLE)


def _tokens(text: str) -> list[Card | str]:
    tokens: list[Card | str] = []
    for match in _TOKEN.finditer(text):
        if match["other"]:
            raise _not_a_card(match["other"])
        if match["mark"]:
            tokens.append(match["mark"].lower())
        elif match["rank"]:
            tokens.append(_card(match))
    return tokens


def _card(match: re.Match[str]) -> Card:
    rank, suit = match["rank"].casefold(), match["suit"].casefold()
    if rank == _CYRILLIC_TE:
        message = msg(
            "In “{text}”, the Cyrillic Т could be an ace or a ten. Write A or 10.", text=match[0]
        )
        raise InputError("ambiguous-card", message)
    return Card(_RANKS[rank], _SUITS[suit])


def _not_a_card(text: str) -> InputError:
    message = msg(
        "“{text}” is not a card. A card is a rank (2 to 10, J, Q, K, A) and a suit (c, d, h, s).",
        text=excerpt(text),
    )
    return InputError("bad-card", message)


def _known_cards(text: str) -> tuple[Card, ...]:
    cards = []
    for token in _tokens(text):
        if isinstance(token, str):
            raise _not_a_card(token)
        cards.append(token)
    return tuple(cards)


def _parse_holding(text: str, seat: Seat) -> Holding:
    dealt, down, folded = [], False, False
    unpaired = msg("The parentheses in seat {seat} do not match.", seat=seat)
    for token in _tokens(text):
        if token in ("(", ")"):
            if down == (token == "("):
                raise _malformed(unpaired)
            down = not down
        elif token == "folded":
            folded = True
        else:
            dealt.append(Dealt(token if isinstance(token, Card) else None, down))
    if down:
        raise _malformed(unpaired)
    if not dealt and not folded:
        raise InputError("card-count", msg("Seat {seat} has no cards.", seat=seat))
    if len(dealt) > 7:
        raise InputError("card-count", msg("Seat {seat} has more than seven cards.", seat=seat))
    return Holding(tuple(dealt), folded)


def _dead_and_community(text: str) -> tuple[tuple[Card, ...], Card | None]:
    before, *sections = _EXTRA_WORD.split(text)
    if before.strip() or not sections:
        raise _malformed(msg("After a bar, write “dead” or “board” and then the cards."))
    cards: dict[str, list[Card]] = {"dead": [], "board": []}
    for word, listed in zip(sections[::2], sections[1::2], strict=True):
        cards[word.lower()] += _known_cards(listed)
    if len(cards["board"]) > 1:
        raise InputError("card-count", msg("There can be only one community card."))
    return tuple(cards["dead"]), next(iter(cards["board"]), None)


def _malformed(message: Message) -> InputError:
    return InputError("bad-notation", message)


def _refuse_repeats(cards: Iterable[Card]) -> None:
    if card := first_repeat(cards):
        message = msg("{card} ({code}) appears twice.", card=card, code=card.code)
        raise InputError("duplicate-card", message)
