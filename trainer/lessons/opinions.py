"""Checking the cells that hold an author's own key: choices, half marks and explanations."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from trainer.coach.spots import Choice
from trainer.drills.shared.decisions.wording import ACTION_NAMES, ACTION_WORDS
from trainer.files.cells import matches_name, one_line, within_length
from trainer.lessons.choices import matching_choice
from trainer.lessons.lesson import Item
from trainer.text import InputError, Message, msg
from trainer.text.errors import excerpt

MAX_ASKING = 500
MAX_CHOICE = 200
MAX_CHOICES = 8
MAX_EXPLANATION = 500


def _bad(message: Message) -> InputError:
    return InputError("bad-item", message)


def with_own_choices(item: Item, cells: Mapping[str, str]) -> Item:
    if not cells["note"]:
        raise _bad(msg("An opinion needs its question, written as the note."))
    choices = [one_line(choice) for choice in cells["choices"].split("|") if choice.strip()]
    if not 2 <= len(choices) <= MAX_CHOICES:
        raise _bad(msg("An opinion needs 2 to {most} choices, split by “|”.", most=MAX_CHOICES))
    if len({within_length(choice, MAX_CHOICE).casefold() for choice in choices}) < len(choices):
        raise _bad(msg("Two of the choices are the same."))
    if not cells["answer"]:
        raise _bad(msg("Say which of the choices is your answer."))
    answer = _chosen(choices, cells["answer"])
    return item._replace(
        answer=answer,
        choices="|".join(choices),
        note=within_length(cells["note"], MAX_ASKING),
        explanations=_explanations(cells["explanations"], len(choices)),
        half_marks=_half_marks(cells["half-marks"], choices, answer, partial(_chosen, choices)),
    )


def with_own_answer(item: Item, cells: Mapping[str, str]) -> Item:
    """For an exact third-street question."""
    if cells["answer"]:
        message = msg(
            "This row has both an answer to check and your own answer. Clear one of them."
        )
        raise _bad(message)
    answer = _action(cells["own-answer"])
    half_marks = _half_marks(cells["half-marks"], list(Choice), answer, _action)
    return item._replace(skill="", own_answer=answer, half_marks=half_marks)


def _chosen(choices: Sequence[str], written: str) -> str:
    answer = one_line(written)
    if len(answer) <= MAX_CHOICE and (choice := matching_choice(answer, choices)):
        return choice
    raise _bad(msg("The answer “{answer}” is not one of the choices.", answer=excerpt(answer)))


def _action(written: str) -> str:
    for choice in Choice:
        if matches_name(written, ACTION_NAMES[choice], *ACTION_WORDS[choice]):
            return choice.value
    message = msg(
        "“{answer}” is not an action. Write “fold”, “call” or “raise”.", answer=excerpt(written)
    )
    raise _bad(message)


def _half_marks(cell: str, choices: Sequence[str], answer: str, read: Callable[[str], str]) -> str:
    """In the order of the choices."""
    written = [part for part in cell.split("|") if part.strip()]
    if len(written) > len(choices):
        raise _bad(msg("More answers get half marks than there are choices."))
    named = set(map(read, written))
    if answer in named:
        raise _bad(msg("Your answer earns a whole mark, so it cannot have half marks too."))
    return "|".join(choice for choice in choices if choice in named)


def _explanations(cell: str, choices: int) -> str:
    if not cell.replace("|", "").strip():
        return ""
    parts = cell.split("|")
    if any(part.strip() for part in parts[choices:]) or len(parts) < choices:
        message = msg(
            "The explanations do not match the choices: {explanations} against {choices}. Give one "
            "for each choice, in order and split by “|”. Any may be empty.",
            explanations=len(parts),
            choices=choices,
        )
        raise _bad(message)
    return "|".join(within_length(one_line(part), MAX_EXPLANATION) for part in parts[:choices])
