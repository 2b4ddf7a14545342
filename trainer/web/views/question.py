"""What the templates need to show a question, before its answer and after."""

from typing import NamedTuple

from trainer.drills.base import Drill, Explanation, Grade, Question, Verdict
from trainer.drills.opinion import NO_TABLE
from trainer.drills.registry import drill_named
from trainer.drills.widgets import OneSeat, Widget
from trainer.stud.cards import Card
from trainer.stud.notation import format_table
from trainer.text import Message
from trainer.web.views.table import TableView, table_view


class Asked(NamedTuple):
    """Nothing in here gives the answer away."""

    drill: Drill
    game: str
    rules: str
    notation: str
    prompt: Message
    rule_in_force: Message | None
    widget: Widget
    table: TableView | None  # an opinion may be about no cards


class Explained(NamedTuple):
    drill: Drill
    question: Question
    notation: str
    prompt: Message
    table: TableView | None
    explanation: Explanation
    grade: Grade | None
    response: object


def asked(question: Question, changed: Card | None = None, *, own_seat: bool = False) -> Asked:
    drill = drill_named(question.drill)
    visible = drill.visible(question)
    view = table_view(
        visible, own_seat=own_seat or drill.own_seat, changed=changed, caption=question.game.label
    )
    return Asked(
        drill,
        question.game.value,
        question.rules.id,
        format_table(visible),
        drill.prompt(question),
        drill.rule_in_force(question.rules),
        drill.widget(question),
        None if question.table == NO_TABLE else view,
    )


def explained(
    question: Question, response: str | None = None, *, own_seat: bool = False
) -> Explained:
    """The engine's explanation and, if there was a response, what it makes of that."""
    drill = drill_named(question.drill)
    explanation = drill.explain(question)
    grade = None if response is None else drill.grade(question, response)
    states = dict.fromkeys(explanation.seats, "right")
    missed = grade is not None and grade.verdict is Verdict.WRONG
    if missed and response and response.isdigit() and isinstance(drill.widget(question), OneSeat):
        states[int(response)] = "wrong"
    view = table_view(
        question.table,
        own_seat=own_seat or drill.own_seat,
        deciding=explanation.cards,
        states=states,
        caption=question.game.label,
    )
    described = None if response is None else drill.describe(question, response)
    notation = format_table(question.table)
    shown = None if question.table == NO_TABLE else view
    return Explained(
        drill, question, notation, drill.prompt(question), shown, explanation, grade, described
    )
