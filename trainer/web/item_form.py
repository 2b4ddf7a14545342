"""The editor's form for one item: filling it in, and reading it as a row of a lesson file."""

from flask import request

from trainer.drills.opinion import OPINION
from trainer.lessons.cells import clean
from trainer.lessons.lesson import Item, Kind
from trainer.text import InputError, msg
from trainer.web.forms import sent


def fields_of(item: Item) -> dict[str, object]:
    choices = item.choices.split("|")
    answer = str(choices.index(item.answer) + 1) if item.answer else ""
    subject = item.skill if item.skill and not item.table else item.drill
    return {**item._asdict(), "subject": subject, "choices": choices, "answer": answer}


def typed_fields() -> dict[str, object]:
    names = ("subject", "table", "count", "game", "answer", "note")
    return {name: sent(name) for name in names} | {"choices": request.form.getlist("choice")}


def sent_cells(kind: Kind) -> dict[str, str]:
    """The form's subject is a drill, or one of its skills."""
    row = {name: clean(sent(name)) for name in ("table", "game", "note")}
    if kind is Kind.NOTE:
        if not row["note"]:
            raise InputError("bad-item", msg("Write the note."))
        return row
    if kind is Kind.OPINION:
        choices = request.form.getlist("choice")
        if any("|" in choice for choice in choices):
            raise InputError("bad-item", msg("A choice cannot contain “|”."))
        answer = {str(at): choice for at, choice in enumerate(choices, 1)}.get(sent("answer"), "")
        return {**row, "drill": OPINION.id, "choices": "|".join(choices), "answer": answer}
    subject = clean(sent("subject"))
    row |= {"drill": subject.partition("/")[0], "skill": subject if "/" in subject else ""}
    if not row["drill"]:
        raise InputError("bad-item", msg("This row looks like a question, but it names no drill."))
    if kind is Kind.FRESH:
        return {**row, "table": "", "count": sent("count")}
    if not row["table"]:
        raise InputError("bad-item", msg("Type the table, or click its cards."))
    return row
