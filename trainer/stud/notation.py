"""Reading and writing cards and tables, such as `(As Ah) Kd / 7c folded / 7d | dead 2c`.

The words after a seat's cards are only read here. `written_betting` checks that they are legal.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from trainer.stud.amounts import bad_amount, read_amount, read_chips
from trainer.stud.cards import DECK, MAX_SEATS, RANKS, SUITS, Card, Rank, Seat, Suit, first_repeat
from trainer.stud.conditions_notation import format_rake, parse_opponents, parse_rake
from trainer.stud.notation_words import ACTS, BRING_IN, OPPONENTS, PAID, SECTIONS, UP_TO, any_of
from trainer.stud.stakes import THIRD
from trainer.stud.stakes_notation import format_stakes, parse_stakes
from trainer.stud.table import Act, Holding, Slot, Table, as_dealt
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

_CARD = rf"(?P<rank>{'|'.join([*_RANKS, _CYRILLIC_TE])})(?P<suit>{'|'.join(_SUITS)}|\?)"
_FIGURE = r"[-−$€£]*\.?[0-9]+(?:[ .,'’][0-9]+)*[$€£₽]?(?![^\s,()])"  # and no card's rank
_ACT = rf"(?P<act>{any_of(ACTS)}|all in)\b(?:\s+(?:(?:{any_of(UP_TO)})\s+)?(?P<total>{_FIGURE}))?"
_PAID = rf"(?P<paid>{any_of(PAID)})(?![^\W\d]):?\s*(?P<chips>{_FIGURE})?"
_POSTED = rf"(?P<posted>{any_of(BRING_IN)})\b"
_TOKEN = re.compile(
    rf"[\s,]+|(?P<mark>[()]|\?\?)|{_ACT}|{_PAID}|{_POSTED}|{_CARD}|(?P<other>[^\s,()]+)", re.I
)
# The name of a kind of opponents may hold another part's word, as "low-stakes" does.
_OPPONENTS_NAME = any_of(OPPONENTS).replace("-", r"[\W_]+")
_SECTION_WORD = re.compile(rf"{_OPPONENTS_NAME}|(?P<word>{any_of(SECTIONS)}):?", re.I)
# Emoji selectors, and the invisible marks that come along with pasted text.
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\ufeff\u200b\u200e\u200f\u2060"))


class _Figure(NamedTuple):
    """An amount as it was typed, after `paid` or after an action."""

    word: str
    text: str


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
    table = _with_sections(Table(holdings), " ".join(extras)) if extras else Table(holdings)
    check_distinct(table)
    return table


def format_cards(cards: Iterable[Card | None], separator: str = " ") -> str:
    return separator.join([_CODES[card] if card else UNKNOWN for card in cards])


def format_table(table: Table) -> str:
    text = " / ".join([_format_holding(holding) for holding in table.holdings])
    if table.dead:
        text += f" | dead {format_cards(table.dead)}"
    if table.community:
        text += f" | board {table.community.code}"
    if table.stakes:
        text += f" | stakes {format_stakes(table.stakes)}"
    return text + format_conditions(table)


def format_conditions(table: Table) -> str:
    """The parts that give the opponents and the rake, each after its bar."""
    opponents = f" | opponents {table.opponents}" if table.opponents else ""
    return opponents + (f" | rake {format_rake(table.rake)}" if table.rake else "")


def _format_holding(holding: Holding) -> str:
    slots, words = holding.slots, []
    amounts = dict(holding.amounts)
    said = iter(
        f"{act} {amounts[at]:f}" if at in amounts else act for at, act in enumerate(holding.words)
    )
    to_door = len(slots) - len(holding.later)
    by_street = [slots[:to_door], *([slot] for slot in slots[to_door:])]
    for cards, acts in zip(by_street, (holding.acts, *holding.later), strict=True):
        for down, group in groupby(cards, key=lambda slot: slot[1]):
            text = " ".join([_format_slot(slot) for slot, _ in group])
            words.append(f"({text})" if down else text)
        if holding.brought_in and cards is by_street[0]:
            words.append(BRING_IN[0])
        words += [next(said) for _ in acts]
    if holding.paid is not None:
        words.append(f"{PAID[0]} {holding.paid}")
    return " ".join([*words, *said])


def _format_slot(slot: Slot) -> str:
    return f"{slot.letter}?" if isinstance(slot, Rank) else format_cards([slot])


def _normalized(text: str) -> str:
    if len(text) > MAX_LENGTH:
        message = msg("A table may be at most {limit} characters long.", limit=MAX_LENGTH)
        raise InputError("too-long", message)
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_INVISIBLE)


def _tokens(text: str) -> list[Card | Rank | _Figure | str]:
    tokens: list[Card | Rank | _Figure | str] = []
    for match in _TOKEN.finditer(text):
        if match["other"]:
            raise _not_a_card(match["other"])
        if match["mark"]:
            tokens.append(match["mark"])
        elif word := match["act"]:
            # A pattern also takes the dotless ı for an i.
            if not (act := ACTS.get(word.casefold().replace(" ", "-"))):
                raise _not_a_card(word)
            tokens.append(act)
            if match["total"] or act is Act.ALL_IN:
                tokens.append(_Figure(act, match["total"] or ""))
        elif match["paid"]:
            tokens.append(_Figure(PAID[0], match["chips"] or ""))
        elif match["posted"]:
            tokens.append(BRING_IN[0])
        elif match["rank"]:
            tokens.append(_card(match))
    return tokens


def _card(match: re.Match[str]) -> Card | Rank:
    rank, suit = match["rank"].casefold(), match["suit"].casefold()
    if rank == _CYRILLIC_TE:
        message = msg(
            "In “{text}”, the Cyrillic Т could be an ace or a ten. Write A or 10.", text=match[0]
        )
        raise InputError("ambiguous-card", message)
    return _RANKS[rank] if suit == "?" else Card(_RANKS[rank], _SUITS[suit])


def _not_a_card(text: str) -> InputError:
    message = msg(
        "“{text}” is not a card. A card is a rank (2 to 10, J, Q, K, A) and a suit (c, d, h, s).",
        text=excerpt(text),
    )
    return InputError("bad-card", message)


def _known_cards(text: str) -> tuple[Card, ...]:
    cards = []
    for token in _tokens(text):
        if isinstance(token, _Figure):
            raise _not_a_card(token.word)
        if not isinstance(token, Card):
            raise _not_a_card(token if isinstance(token, str) else _format_slot(token))
        cards.append(token)
    return tuple(cards)


def _parse_holding(text: str, seat: Seat) -> Holding:
    slots: list[tuple[Slot, bool]] = []
    acts: list[tuple[int, Act]] = []  # each with the number of cards before it
    figures: list[tuple[int, _Figure]] = []  # each with the place of the word before it
    down = folded = brought_in = False
    unpaired = msg("The parentheses in seat {seat} do not match.", seat=seat)
    for token in _tokens(text):
        if token in ("(", ")"):
            if down == (token == "("):
                raise _malformed(unpaired)
            down = not down
        elif isinstance(token, _Figure):
            figures.append((len(acts) - 1, token))
        elif token == BRING_IN[0]:
            brought_in = True
        elif token is Act.FOLD:
            folded = True
        elif isinstance(token, Act):
            if folded:
                message = msg("Seat {seat} acts after it has folded.", seat=seat)
                raise InputError("out-of-turn", message)
            acts.append((len(slots), token))
        else:
            slots.append((None if isinstance(token, str) else token, down))
    if down:
        raise _malformed(unpaired)
    if not slots and (acts or not folded):
        raise InputError("card-count", msg("Seat {seat} has no cards.", seat=seat))
    if len(slots) > 7:
        raise InputError("card-count", msg("Seat {seat} has more than seven cards.", seat=seat))
    holding = Holding.of(slots, folded=folded)
    holding = _with_acts(holding, acts) if acts else holding
    holding = holding._replace(brought_in=True) if brought_in else holding
    try:
        return _with_figures(holding, figures) if figures else holding
    except InputError as error:
        raise bad_amount(msg("Seat {seat}: {fault}", seat=seat, fault=error.message)) from None


def _with_figures(holding: Holding, figures: list[tuple[int, _Figure]]) -> Holding:
    for place, (word, text) in figures:
        if word == Act.FOLD:
            raise bad_amount(msg("A fold has no amount. Write it like 2c paid 4 folded."))
        if not text:
            raise bad_amount(msg("“{word}” needs an amount after it, like {word} 25.", word=word))
        if word != PAID[0]:
            holding = holding._replace(amounts=(*holding.amounts, (place, read_amount(text))))
        elif holding.paid is None:
            holding = holding._replace(paid=read_chips(text))
        else:
            raise bad_amount(msg("“paid” is written twice. Give one total for the hand."))
    return holding


def _with_acts(holding: Holding, acts: list[tuple[int, Act]]) -> Holding:
    """A word belongs to the street of the card before it."""
    downs = [down for _, down in holding.dealt]
    # A board has a word by its second card, so three bare cards before any are a start.
    is_bare_hand = not any(downs) and acts[0][0] >= THIRD
    if is_bare_hand and len(downs) > THIRD:
        holding = as_dealt([slot for slot, _ in holding.slots], folded=holding.folded)
    to_door = THIRD if is_bare_hand or any(downs[:THIRD]) else 1  # cards, the door card included
    third, *later = (
        tuple([act for before, act in acts if max(before, to_door) == cards])
        for cards in range(to_door, max(len(downs), to_door) + 1)
    )
    return holding._replace(acts=third, later=tuple(later))


def _with_sections(table: Table, text: str) -> Table:
    """The table with what follows its first bar."""
    words = [match for match in _SECTION_WORD.finditer(text) if match["word"]]
    if not words or text[: words[0].start()].strip():
        raise _malformed(
            msg(
                "After a bar, write “dead” or “board” and then the cards, or “stakes”, "
                "“opponents” or “rake”."
            )
        )
    sections: dict[str, list[str]] = {name: [] for name in SECTIONS.values()}
    ends = [*(word.start() for word in words[1:]), len(text)]
    for word, end in zip(words, ends, strict=True):
        if (name := SECTIONS.get(word["word"].casefold())) is None:  # as with the dotless ı
            raise _not_a_card(word["word"])
        sections[name].append(text[word.end() : end])
    dead, board = (_known_cards(" ".join(sections[name])) for name in ("dead", "board"))
    if len(board) > 1:
        raise InputError("card-count", msg("There can be only one community card."))
    if len(sections["stakes"]) > 1:
        raise InputError("bad-stakes", msg("The stakes are written twice."))
    if len(sections["opponents"]) > 1:
        raise InputError("bad-opponents", msg("The opponents are written twice."))
    if len(sections["rake"]) > 1:
        raise InputError("bad-rake", msg("The rake is written twice."))
    return table._replace(
        dead=dead,
        community=next(iter(board), None),
        stakes=next(map(parse_stakes, sections["stakes"]), None),
        opponents=next(map(parse_opponents, sections["opponents"]), None),
        rake=next(map(parse_rake, sections["rake"]), None),
    )


def check_distinct(table: Table) -> None:
    """An error unless one deck could supply every card."""
    _refuse_repeats(table.cards())
    for rank, count in Counter(rank for held in table.holdings for _, rank in held.ranks).items():
        if count + sum(card.rank is rank for card in table.cards()) > len(SUITS):
            message = msg(
                "With {written} there are more than four cards of that rank.",
                written=_format_slot(rank),
            )
            raise InputError("duplicate-card", message)


def _malformed(message: Message) -> InputError:
    return InputError("bad-notation", message)


def _refuse_repeats(cards: Iterable[Card]) -> None:
    if card := first_repeat(cards):
        message = msg("{card} ({code}) appears twice.", card=card, code=card.code)
        raise InputError("duplicate-card", message)
