"""The editor's form for one item: filling it in, and reading it as a row of a lesson file."""

from collections.abc import Mapping
from enum import StrEnum
from itertools import zip_longest
from typing import NamedTuple

from flask import request

from trainer.drills.opinion import OPINION
from trainer.drills.own_key import DECISIONS
from trainer.drills.registry import all_drills
from trainer.drills.shared.decisions.presets import STAKES, USUAL_STAKES
from trainer.files.cells import clean
from trainer.lessons.lesson import Item, Kind, Lesson, parts_of
from trainer.stud.conditions import TableKind, table_kind_named
from trainer.stud.notation import format_table, parse_table
from trainer.stud.stakes import DEFAULT_STAKES
from trainer.stud.stakes_notation import format_stakes
from trainer.text import InputError, msg
from trainer.web.forms.fields import sent

# By the menu's value. A table at the default stakes is written without them.
STAKES_OFFERED = {"" if each == DEFAULT_STAKES else format_stakes(each): each for each in STAKES}


class Form(StrEnum):
    """One for each kind of item, and one more for an exact third-street question."""

    NOTE = "note"
    EXACT = "exact"
    FRESH = "fresh"
    OPINION = "opinion"
    DECISION = "decision"

    @classmethod
    def of(cls, item: Item) -> "Form":
        is_decision = item.kind is Kind.EXACT and item.drill == DECISIONS
        return cls.DECISION if is_decision else cls(item.kind)


class ChoiceRow(NamedTuple):
    text: str = ""
    explanation: str = ""
    is_answer: bool = False
    is_second_best: bool = False


def blank_fields(form: Form, lesson: Lesson) -> dict[str, object]:
    item = Item(all_drills()[0].id if form in (Form.EXACT, Form.FRESH) else "", count=5)
    return fields_of(item) | {"stakes": format_stakes(USUAL_STAKES), "opponents": lesson.opponents}


def fields_of(item: Item) -> dict[str, object]:
    half_marks = parts_of(item.half_marks)
    explained = zip_longest(parts_of(item.choices), parts_of(item.explanations), fillvalue="")
    fields: dict[str, object] = {
        **item._asdict(),
        "subject": item.skill if item.skill and not item.table else item.drill,
        "choices": [ChoiceRow(c, why, c == item.answer, c in half_marks) for c, why in explained],
        "half_marks": half_marks,
        "stakes": "",
        "opponents": TableKind.STRONG,
    }
    if Form.of(item) is Form.DECISION:
        table = parse_table(item.table)
        if kind := TableKind.of(table.conditions):
            table = table.without_conditions()
            fields |= {"table": format_table(table), "opponents": kind}
        if table.stakes and (stakes := format_stakes(table.stakes)) in STAKES_OFFERED:
            fields |= {"table": format_table(table._replace(stakes=None)), "stakes": stakes}
    return fields


def typed_fields() -> dict[str, object]:
    names = ("subject", "table", "count", "game", "note", "stakes", "opponents", "own_answer")
    lists = {"choices": _sent_choices(), "half_marks": request.form.getlist("half")}
    return {name: sent(name) for name in names} | lists


def _sent_choices() -> list[ChoiceRow]:
    texts = request.form.getlist("choice"), request.form.getlist("explanation")
    half_marks = request.form.getlist("half")
    return [
        ChoiceRow(text, explanation, str(at) == sent("answer"), str(at) in half_marks)
        for at, (text, explanation) in enumerate(zip_longest(*texts, fillvalue=""), start=1)
    ]


def with_menus(text: str, fields: Mapping[str, object]) -> str:
    """Stakes and opponents that are written in the table come before those from the menus."""
    if fields["stakes"] and not parse_table(text).stakes:
        text = f"{text} | stakes {fields['stakes']}"
    table, kind = parse_table(text), table_kind_named(str(fields["opponents"] or TableKind.STRONG))
    if table.has_conditions or kind is TableKind.STRONG:
        return text
    return format_table(table.with_conditions(kind.conditions))


def sent_cells(form: Form) -> dict[str, str]:
    """The form's subject is a drill, or one of its skills."""
    row = {name: clean(sent(name)) for name in ("table", "game", "note")}
    if form is Form.NOTE:
        if not row["note"]:
            raise InputError("bad-item", msg("Write the note."))
        return row
    if form is Form.OPINION:
        return {**row, "drill": OPINION.id, **_choice_cells()}
    subject = DECISIONS if form is Form.DECISION else clean(sent("subject"))
    row |= {"drill": subject.partition("/")[0], "skill": subject if "/" in subject else ""}
    if not row["drill"]:
        raise InputError("bad-item", msg("This row looks like a question, but it names no drill."))
    if form is Form.FRESH:
        return {**row, "table": "", "count": sent("count")}
    if not row["table"]:
        raise InputError("bad-item", msg("Type the table, or click its cards."))
    if form is Form.DECISION:
        row["table"] = with_menus(row["table"], typed_fields())
        if answer := sent("own_answer"):
            halves = [each for each in request.form.getlist("half") if each != answer]
            row |= {"own-answer": answer, "half-marks": "|".join(halves)}
    return row


def _choice_cells() -> dict[str, str]:
    rows = _sent_choices()
    if any("|" in row.text for row in rows):
        raise InputError("bad-item", msg("A choice cannot contain “|”."))
    if any("|" in row.explanation for row in rows):
        raise InputError("bad-item", msg("An explanation cannot contain “|”."))
    if any(clean(row.explanation) and not clean(row.text) for row in rows):
        raise InputError("bad-item", msg("An explanation has no choice. Write one, or clear it."))
    rows = [row for row in rows if clean(row.text)]
    return {
        "choices": "|".join(row.text for row in rows),
        "answer": next((row.text for row in rows if row.is_answer), ""),
        "explanations": "|".join(row.explanation for row in rows),
        "half-marks": "|".join(r.text for r in rows if r.is_second_best and not r.is_answer),
    }
