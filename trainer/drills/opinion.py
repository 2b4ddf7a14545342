"""A lesson author's own multiple-choice question. It is never dealt, so it is in no list."""

import json
from collections.abc import Sequence
from typing import NamedTuple, NoReturn

from trainer.drills.base import RIGHT, Drill, Explanation, Grade, Mistake, Question, Skill
from trainer.drills.deck import Deck
from trainer.drills.widgets import OneChoice, Option
from trainer.stud.prose import split_notation, split_prose
from trainer.stud.rules import Game, Rules
from trainer.stud.table import Table, face_up
from trainer.text import InputError, Message, msg

_NOT_A_RULE = msg("The author's opinion, not a rule")
AUTHORS = Skill("opinion/author", msg("The author's opinion"), _NOT_A_RULE, stage=9)
DIFFERS = Mistake("differs", msg("Disagreed with the author"))

# Stands in where a question is about no cards, since every logged answer has a table.
NO_TABLE = Table((face_up([None]),))


class Wording(NamedTuple):
    """What `Question.detail` holds, as JSON."""

    asks: str
    choices: Sequence[str]
    answer: int  # counted from 1

    @property
    def detail(self) -> str:
        return json.dumps(self._asdict(), ensure_ascii=False)


def with_cards(text: str) -> Message:
    """A user's text as a message in which only the cards are drawn."""
    pieces = [
        piece
        for at, part in enumerate(text.split("`"))
        for piece in (at % 2 and split_notation(part)) or split_prose(part)
    ]
    values = {f"p{at}": piece for at, piece in enumerate(pieces)}
    return Message("".join(f"{{{name}}}" for name in values), values)


def _wording(question: Question) -> Wording:
    return Wording(**json.loads(question.detail))


def _refuse() -> NoReturn:
    raise InputError("unknown-drill", msg("Opinion questions exist only inside a lesson."))


class Opinion(Drill):
    id = "opinion"
    title = msg("Your own question")
    summary = _NOT_A_RULE
    example = "(9s 9h) Kd / Ac"
    order = 0
    games = (Game.STUD, Game.STUD8)
    skills = (AUTHORS,)
    mistakes = (DIFFERS,)

    def check(self, table: Table) -> Table:
        _refuse()

    def propose(self, skill: str, deck: Deck, level: object) -> Table:
        _refuse()

    def skills_tested(self, question: Question) -> list[str]:
        return [question.skill]

    def prompt(self, question: Question) -> Message:
        return with_cards(_wording(question).asks)

    def rule_in_force(self, rules: Rules) -> Message:
        return _NOT_A_RULE

    def widget(self, question: Question) -> OneChoice:
        choices = enumerate(_wording(question).choices, start=1)
        return OneChoice(tuple(Option(str(at), with_cards(text)) for at, text in choices))

    def answer(self, question: Question) -> int:
        return _wording(question).answer

    def explain(self, question: Question) -> Explanation:
        choice = self.describe(question, self.right_response(question))
        reasons = [
            msg("The question was: {question}", question=self.prompt(question)),
            msg("This is the author's opinion. The rules engine has not checked it."),
        ]
        return Explanation(msg("The author's answer: {answer}", answer=choice), reasons, (), "")

    def judge(self, question: Question, response: str) -> Grade:
        if response == self.right_response(question):
            return RIGHT
        return DIFFERS.because(msg("The author would choose differently."))


OPINION = Opinion()
