"""Finding the cards in someone's sentences, without taking the word "As" for the ace of spades."""

import re
from contextlib import suppress
from typing import NamedTuple

from trainer.stud.cards import Card
from trainer.stud.notation import UNKNOWN, parse_cards, parse_table
from trainer.text import InputError

_CARD = r"(?:10|[2-9TJQKA])[cdhs]|(?:10|[2-9TJQKAАКДВ])[♣♦♥♠♧♢♡♤]\ufe0f?"
_CARDS_IN_A_ROW = re.compile(rf"(?<![\w$./-])(?:{_CARD})(?: ?(?:{_CARD}))*(?![\w'’])")
_ONE_CARD = re.compile(_CARD)
_NOTATION_WORD = re.compile(r"(?<!\w)[^\s,()/|]+")
_ALSO_WORDS = ("As", "Ah", "Ad")
_PLURAL = re.compile(r"\d+s")
_DOWN = re.compile(r"\(([^()/|]*)\)")


class DownCards(NamedTuple):
    """What the notation puts in parentheses. A page draws them face down instead."""

    cards: tuple[Card | None, ...]

    def __str__(self) -> str:
        return f"({' '.join(str(card or UNKNOWN) for card in self.cards)})"


def split_prose(text: str) -> list[str | Card]:
    """The text in pieces. A lone "As" that opens a sentence is a word, and so is "pair of 9s"."""
    runs = list(_CARDS_IN_A_ROW.finditer(text))
    plainly_cards = any(run[0] not in _ALSO_WORDS and not _PLURAL.fullmatch(run[0]) for run in runs)
    pieces: list[str | Card] = []
    done = 0
    for run in runs:
        before = text[: run.start()].rstrip(' \n"“„«(')
        if run[0] in _ALSO_WORDS and (not before or before[-1] in ".!?:"):
            continue
        if _PLURAL.fullmatch(run[0]) and (not plainly_cards or before.endswith(" of")):
            continue
        for card in _ONE_CARD.finditer(text, run.start(), run.end()):
            pieces += [text[done : card.start()], *parse_cards(card[0])]
            done = card.end()
    return [*pieces, text[done:]]


def split_notation(text: str) -> list[str | Card | DownCards] | None:
    """The pieces of a text that is all table notation, or None if it is not."""
    try:
        parse_table(text)
    except InputError:
        return None
    pieces: list[str | Card | DownCards] = []
    for at, part in enumerate(_DOWN.split(text)):
        pieces += _down_cards(part) if at % 2 else _cards_and_words(part)
    return pieces


def _down_cards(text: str) -> list[str | Card | DownCards]:
    with suppress(InputError):
        [held] = parse_table(text).holdings
        if held.dealt and not (held.ranks or held.words):
            return [DownCards(tuple(card for card, _ in held.dealt))]
    return [*_cards_and_words(f"({text})")]  # such as (K? ??), which has no picture


def _cards_and_words(text: str) -> list[str | Card]:
    pieces: list[str | Card] = []
    done = 0
    for word in _NOTATION_WORD.finditer(text):
        try:
            pieces += [text[done : word.start()], *parse_cards(word[0])]
        except InputError:
            continue  # such as "folded"
        done = word.end()
    return [*pieces, text[done:]]
