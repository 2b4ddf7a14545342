"""Auditing an author's own answer against the engine's, however they wrote it."""

import re
from collections.abc import Iterator
from contextlib import suppress

from trainer.drills.amount_widgets import Amounts, ways_to_split
from trainer.drills.base import Drill, Question, Verdict
from trainer.drills.registry import drill_named
from trainer.drills.widgets import NO_CARDS, OneChoice, OneSeat, SomeCards
from trainer.files.cells import matches_name, name_key, whole_number
from trainer.stud.notation import parse_cards
from trainer.text import InputError, msg
from trainer.text.errors import excerpt

_MAX_KEY = 200
_RANK_LETTERS = str.maketrans("акдв", "akqj")
_HALVES = {"high": (msg("High"), "hi", "хай"), "low": (msg("Low"), "lo", "лоу")}
_NO_LOW = re.compile(r"\b(?:no|без|няма|нет) +(?:low?|лоу)\b|\blow\W+none\b", re.I)


def audit_key(question: Question, key: str) -> None:
    """An InputError with the engine's reason, unless the key is right."""
    drill = drill_named(question.drill)
    if len(key) <= _MAX_KEY and _agrees(drill, question, key):
        return
    explanation = drill.explain(question)
    message = msg(
        "The answer column says “{key}”, but the engine's answer is “{answer}”. {reason}",
        key=excerpt(key),
        answer=written_key(question),
        reason=[explanation.headline, *explanation.reasons],
    )
    raise InputError("wrong-key", message)


def written_key(question: Question) -> str:
    answer = drill_named(question.drill).answer(question)
    if isinstance(answer, dict):
        halves = [[half, *map(str, seats)] for half, seats in answer.items() if seats]
        return " ".join(word for half in halves for word in half)
    return ", ".join(map(str, answer)) if isinstance(answer, list) else str(answer)


def _agrees(drill: Drill, question: Question, key: str) -> bool:
    answer = drill.answer(question)
    if isinstance(answer, dict):
        winners = {half: set(seats) for half, seats in answer.items() if seats}
        as_shown = drill.describe(question, drill.right_response(question))
        return _winners(key, next(iter(winners))) == winners or matches_name(key, as_shown)
    if (number := whole_number(key)) is not None:
        key = str(number)
    if isinstance(answer, str) and not answer.isdecimal() and name_key(key) == name_key(answer):
        return True
    if key == str(answer):
        return True
    for values in _possible_responses(drill, question, key):
        with suppress(InputError):
            if (
                drill.grade(question, drill.read_response(question, values)).verdict
                is Verdict.RIGHT
            ):
                return True
    return False


def _possible_responses(drill: Drill, question: Question, key: str) -> Iterator[list[str]]:
    """What a learner who meant this key might have sent."""
    widget = drill.widget(question)
    yield [key]
    if isinstance(widget, OneChoice):
        yield [each.value for each in widget.options if matches_name(key, each.label, *each.names)]
    elif isinstance(widget, OneSeat):
        yield [str(seat) for seat in widget.seats if matches_name(key, widget.describe(str(seat)))]
        with suppress(InputError):
            named = set(parse_cards(key))
            seats = question.table.seats.items()
            yield [str(seat) for seat, held in seats if named and named <= set(held.known)]
    elif isinstance(widget, Amounts):
        yield from ways_to_split(key)
        if not re.fullmatch(r"[\W\d]*", key):  # in words, as feedback says it
            right = drill.right_response(question)
            yield right.split() if matches_name(key, widget.describe(right)) else []
    elif isinstance(widget, SomeCards):
        if widget.none_label and matches_name(key, widget.none_label, "no"):
            yield [NO_CARDS]
        right = drill.right_response(question)
        ranks = "".join(card.rank.letter for card in SomeCards.picked(right)).lower()
        if ranks and sorted(name_key(key).replace("10", "t").translate(_RANK_LETTERS)) == sorted(
            ranks
        ):
            yield right.split()


def _half_named(word: str) -> str | None:
    return next((half for half, names in _HALVES.items() if matches_name(word, *names)), None)


def _winners(key: str, main: str) -> dict[str, set[int]]:
    """Such as "high 1 low 2 3", "1 high, 2 low" or JSON. Seats alone win the `main` half."""
    if (seat := whole_number(key)) is not None:
        return {main: {seat}}
    found = re.findall(r"\d+|[^\W\d_]+", _NO_LOW.sub("", key))
    words = [word if word.isdecimal() else _half_named(word) for word in found]
    told = list(filter(None, words))
    if told and told[0].isdecimal() and not told[-1].isdecimal():
        told.reverse()
    winners: dict[str, set[int]] = {}
    halves, has_seats = [main], True
    for word in told:
        if word.isdecimal():
            has_seats = True
            for half in halves:
                winners.setdefault(half, set()).add(int(word))
        else:  # "high and low 1" names both halves at once
            halves, has_seats = [word] if has_seats else [*halves, word], False
    return winners
