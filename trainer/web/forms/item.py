"""The editor's form for one item: filling it in, and reading it as a row of a lesson file."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import zip_longest
from typing import NamedTuple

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
from trainer.text import InputError, Message, msg
from trainer.web.forms.form import Form

# By the menu's value. A table at the default stakes is written without them.
STAKES_OFFERED = {"" if each == DEFAULT_STAKES else format_stakes(each): each for each in STAKES}


class ItemPage(StrEnum):
    """The editor has a page for each kind of item, and one for an exact third-street question."""

    NOTE = "note"
    EXACT = "exact"
    FRESH = "fresh"
    OPINION = "opinion"
    DECISION = "decision"

    @classmethod
    def of(cls, item: Item) -> "ItemPage":
        is_decision = item.kind is Kind.EXACT and item.drill == DECISIONS
        return cls.DECISION if is_decision else cls(item.kind)


class ChoiceRow(NamedTuple):
    text: str = ""
    explanation: str = ""
    is_answer: bool = False
    is_second_best: bool = False


@dataclass(frozen=True)
class ItemForm(Form):
    action: str = ""
    kind: str = ""  # an `ItemPage`
    outline: str = ""  # of the lesson, when the form was opened
    subject: str = ""  # a drill, or one of its skills
    table: str = ""
    count: str = ""
    game: str = ""
    note: str = ""
    stakes: str = ""
    opponents: str = TableKind.STRONG
    choice: Sequence[str] = ()
    explanation: Sequence[str] = ()
    answer: str = ""  # a choice's number
    own_answer: str = ""  # an action
    half: Sequence[str] = ()  # the numbers or the actions that earn half marks

    @classmethod
    def blank(cls, page: ItemPage, lesson: Lesson) -> "ItemForm":
        subject = all_drills()[0].id if page in (ItemPage.EXACT, ItemPage.FRESH) else ""
        stakes = format_stakes(USUAL_STAKES)
        return cls(subject=subject, count="5", stakes=stakes, opponents=lesson.opponents)

    @classmethod
    def of(cls, item: Item) -> "ItemForm":
        numbers = {text: str(at) for at, text in enumerate(parts_of(item.choices), start=1)}
        form = cls(
            subject=item.skill if item.skill and not item.table else item.drill,
            table=item.table,
            count=str(item.count),
            game=item.game,
            note=item.note,
            choice=parts_of(item.choices),
            explanation=parts_of(item.explanations),
            answer=numbers.get(item.answer, ""),
            own_answer=item.own_answer,
            half=[numbers.get(each, each) for each in parts_of(item.half_marks)],
        )
        if ItemPage.of(item) is not ItemPage.DECISION:
            return form
        table = parse_table(item.table)
        if kind := TableKind.of(table.conditions):
            table, form = table.without_conditions(), replace(form, opponents=kind)
        if table.stakes and (stakes := format_stakes(table.stakes)) in STAKES_OFFERED:
            table, form = table._replace(stakes=None), replace(form, stakes=stakes)
        return replace(form, table=format_table(table))

    @property
    def choices(self) -> list[ChoiceRow]:
        rows = enumerate(zip_longest(self.choice, self.explanation, fillvalue=""), start=1)
        return [
            ChoiceRow(text, explanation, str(at) == self.answer, str(at) in self.half)
            for at, (text, explanation) in rows
        ]

    def table_with_menus(self) -> str:
        """Add the stakes and opponents from the menus, unless the table is written with its own."""
        text = clean(self.table)
        if self.stakes and not parse_table(text).stakes:
            text = f"{text} | stakes {self.stakes}"
        table, kind = parse_table(text), table_kind_named(self.opponents or TableKind.STRONG)
        if table.has_conditions or kind is TableKind.STRONG:
            return text
        return format_table(table.with_conditions(kind.conditions))

    def cells(self, page: ItemPage) -> dict[str, str]:
        """Return the item as a row of a lesson file, so that both get the same checks."""
        row = {"table": clean(self.table), "game": clean(self.game), "note": clean(self.note)}
        if page is ItemPage.NOTE:
            if not row["note"]:
                raise _bad(msg("Write the note."))
            return row
        if page is ItemPage.OPINION:
            return {**row, "drill": OPINION.id, **_choice_cells(self.choices)}
        subject = DECISIONS if page is ItemPage.DECISION else clean(self.subject)
        row |= {"drill": subject.partition("/")[0], "skill": subject if "/" in subject else ""}
        if not row["drill"]:
            raise _bad(msg("This row looks like a question, but it names no drill."))
        if page is ItemPage.FRESH:
            return {**row, "table": "", "count": self.count}
        if not row["table"]:
            raise _bad(msg("Type the table, or click its cards."))
        if page is ItemPage.DECISION:
            row["table"] = self.table_with_menus()
            if self.own_answer:
                halves = [each for each in self.half if each != self.own_answer]
                row |= {"own-answer": self.own_answer, "half-marks": "|".join(halves)}
        return row


def _bad(message: Message) -> InputError:
    return InputError("bad-item", message)


def _choice_cells(rows: Sequence[ChoiceRow]) -> dict[str, str]:
    if any("|" in row.text for row in rows):
        raise _bad(msg("A choice cannot contain “|”."))
    if any("|" in row.explanation for row in rows):
        raise _bad(msg("An explanation cannot contain “|”."))
    if any(clean(row.explanation) and not clean(row.text) for row in rows):
        raise _bad(msg("An explanation has no choice. Write one, or clear it."))
    rows = [row for row in rows if clean(row.text)]
    return {
        "choices": "|".join(row.text for row in rows),
        "answer": next((row.text for row in rows if row.is_answer), ""),
        "explanations": "|".join(row.explanation for row in rows),
        "half-marks": "|".join(r.text for r in rows if r.is_second_best and not r.is_answer),
    }
