"""What the templates need to show a question, before its answer and after."""

from typing import Any, NamedTuple

from trainer.drills.base import Drill, Explanation, Grade, Question, Verdict
from trainer.drills.opinion import NO_TABLE
from trainer.drills.registry import drill_named
from trainer.drills.tracks import Track
from trainer.drills.twins import has_twin
from trainer.drills.widgets import OneSeat, Widget
from trainer.stud.cards import Card
from trainer.stud.notation import format_table
from trainer.stud.table import Table
from trainer.study.log import Answered
from trainer.text import InputError, Message, msg, render
from trainer.web.views.betting import BettingView, betting_view, written_betting
from trainer.web.views.chips import stakes_line, street_chips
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
    revision: Message | None = None  # says so if a stored answer would be marked otherwise today

    @property
    def reasons(self) -> list[Message]:
        """All of them, the most telling first: for a miss, that is what was misunderstood."""
        facts = [*self.explanation.reasons, *self.explanation.more]
        if not (self.grade and self.grade.note):
            return facts
        if self.grade.is_general:
            return [*facts, self.grade.note]
        said = render(self.grade.note)
        return [self.grade.note, *(fact for fact in facts if render(fact) not in said)]

    @property
    def has_twin(self) -> bool:
        return has_twin(self.question)

    @property
    def own_cards(self) -> tuple[Card, ...]:
        """The learner's, in a drill that seats them."""
        return self.question.table.holdings[0].known if self.drill.own_seat else ()

    @property
    def to_explore(self) -> Table:
        """With its betting, stakes and conditions, if any, so that it is the same decision."""
        betting = self.drill.betting(self.question)
        if not betting:
            return self.question.table
        table = betting.table._replace(stakes=betting.stakes)
        return table.with_conditions(table.conditions)


def asked(question: Question, changed: Card | None = None, *, own_seat: bool = False) -> Asked:
    drill = drill_named(question.drill)
    visible = drill.visible(question)
    view = _view(question, visible, own_seat, changed=changed)
    return Asked(
        drill,
        question.game.value,
        question.rules.id,
        format_table(visible),
        drill.prompt(question),
        drill.rule_in_force(question),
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
    view = _view(question, question.table, own_seat, deciding=explanation.cards, states=states)
    described = None if response is None else drill.describe(question, response)
    notation = format_table(question.table)
    shown = None if question.table == NO_TABLE else view
    return Explained(
        drill, question, notation, drill.prompt(question), shown, explanation, grade, described
    )


def _view(question: Question, table: Table, own_seat: bool, **marks: Any) -> TableView:
    drill = drill_named(question.drill)
    if drill.track is Track.DEALER:
        return _dealers_view(question, table, **marks)
    if checked := drill.betting(question):
        betting: BettingView | None = betting_view(checked)
    else:  # an opinion's table may have betting too
        betting = written_betting(table, question.game, question.rules)
    own_seat = own_seat or drill.own_seat or betting is not None
    return table_view(
        table, own_seat=own_seat, caption=question.game.label, betting=betting, **marks
    )


def _dealers_view(question: Question, table: Table, **marks: Any) -> TableView:
    """No seat is the learner's, and neither the pot nor the price is given."""
    betting = drill_named(question.drill).betting(question)
    if betting:
        marks["states"] = {betting.to_act: "active"}
    view = table_view(table, caption=question.game.label, **marks)
    if betting:
        return view._replace(chips=street_chips(betting), legend=stakes_line(betting.stakes))
    return view._replace(legend=msg("Chips paid in the whole hand"))


def explained_answer(answer: Answered, *, own_seat: bool = False) -> Explained:
    """Its verdict is the stored one, but its explanation is today's."""
    shown = explained(answer.question(), answer.response, own_seat=own_seat)
    return shown._replace(revision=_revision(answer, shown))


def _revision(answer: Answered, today: Explained) -> Message | None:
    drill, question = today.drill, today.question
    try:
        expected = drill.read_response(question, answer.expected.split())
    except InputError:  # it is no longer one of the choices
        return _answer_changed(answer.expected)
    if drill.grade(question, expected).verdict is not Verdict.RIGHT:
        return _answer_changed(drill.describe(question, expected))
    if today.grade and today.grade.verdict is not answer.verdict:
        return msg(
            "The trainer would mark this answer differently today. The mark stands, and the "
            "explanation is today's."
        )
    return None


def _answer_changed(old_answer: object) -> Message:
    return msg(
        "The trainer's answer has changed since this was marked: it was “{answer}” then. The mark "
        "stands, and the explanation is today's.",
        answer=old_answer,
    )
