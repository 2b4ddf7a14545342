"""A question with its author's own key. It is never dealt, so it is in no list.

Its choices are the author's words, or the actions at a third-street table.
"""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple, NoReturn

from trainer.coach.spots import Choice
from trainer.drills.base import (
    RIGHT,
    Drill,
    Explanation,
    Grade,
    MarkedChoice,
    Mistake,
    Question,
    Skill,
    Verdict,
)
from trainer.drills.figures import beside, signed_small_bets
from trainer.drills.shared.decisions.wording import YOUR_TURN, label
from trainer.drills.shared.deck import Deck
from trainer.drills.widgets import OneAction, OneChoice, Option
from trainer.stud.prose import split_notation, split_prose
from trainer.stud.rules import Game
from trainer.stud.table import Table, face_up
from trainer.stud.written_betting import Betting, replay
from trainer.text import InputError, Listed, Message, msg

_NOT_A_RULE = msg("The author's opinion, not a rule")
AUTHORS = Skill("opinion/author", msg("The author's opinion"), _NOT_A_RULE, stage=9)
DIFFERS = Mistake("differs", msg("Disagreed with the author"))
SECOND_BEST = Mistake("second-best", msg("Chose the author's second best"))

# Stands in where a question is about no cards, since every logged answer has a table.
NO_TABLE = Table((face_up([None]),))


class Wording(NamedTuple):
    """What `Question.detail` holds, as JSON. Choices are counted from 1."""

    asks: str  # empty where the choices are the actions at the table
    choices: Sequence[str]
    answer: int
    half_marks: Sequence[int] = ()
    explanations: Sequence[str] = ()  # none, or one for each choice
    coach: Mapping[str, float] | None = None  # its value of each action, for comparison

    @classmethod
    def of(cls, question: Question) -> "Wording":
        return cls(**json.loads(question.detail))

    @property
    def detail(self) -> str:
        fields = {name: value for name, value in self._asdict().items() if value or name == "asks"}
        return json.dumps(fields, ensure_ascii=False)

    @property
    def offers_actions(self) -> bool:
        return not self.asks

    def verdict(self, number: int) -> Verdict:
        if number == self.answer:
            return Verdict.RIGHT
        return Verdict.CLOSE if number in self.half_marks else Verdict.WRONG


def with_cards(text: str) -> Message:
    """A user's text as a message in which only the cards are drawn."""
    pieces = [
        piece
        for at, part in enumerate(text.split("`"))
        for piece in (at % 2 and split_notation(part)) or split_prose(part)
    ]
    values = {f"p{at}": piece for at, piece in enumerate(pieces)}
    return Message("".join(f"{{{name}}}" for name in values), values)


def refuse_to_deal() -> NoReturn:
    raise InputError("unknown-drill", msg("Opinion questions exist only inside a lesson."))


class Opinion(Drill):
    id = "opinion"
    title = msg("Your own question")
    summary = _NOT_A_RULE
    example = "(9s 9h) Kd / Ac"
    order = 0
    games = (Game.STUD, Game.STUD8)
    skills = (AUTHORS,)
    mistakes = (DIFFERS, SECOND_BEST)

    def check(self, table: Table) -> Table:
        refuse_to_deal()

    def propose(self, skill: str, deck: Deck, level: object) -> Table:
        refuse_to_deal()

    def skills_tested(self, question: Question) -> list[str]:
        return [question.skill]

    def betting(self, question: Question) -> Betting | None:
        if not Wording.of(question).offers_actions:
            return None
        return replay(question.table, question.game, question.rules)

    def prompt(self, question: Question) -> Message:
        wording = Wording.of(question)
        return YOUR_TURN if wording.offers_actions else with_cards(wording.asks)

    def rule_in_force(self, question: Question) -> Message:
        return _NOT_A_RULE

    def widget(self, question: Question) -> OneChoice:
        choices = Wording.of(question).choices
        if betting := self.betting(question):
            return OneAction(tuple(Option(each, label(betting, Choice(each))) for each in choices))
        numbered = enumerate(choices, start=1)
        return OneChoice(tuple(Option(str(at), with_cards(text)) for at, text in numbered))

    def answer(self, question: Question) -> int | str:
        wording = Wording.of(question)
        return wording.choices[wording.answer - 1] if wording.offers_actions else wording.answer

    def marked_choices(self, question: Question) -> list[MarkedChoice]:
        wording, options = Wording.of(question), self.widget(question).options
        reasons = wording.explanations or [""] * len(options)
        return [
            MarkedChoice(
                each.value, each.label, wording.verdict(at), with_cards(why) if why else None
            )
            for at, (each, why) in enumerate(zip(options, reasons, strict=True), start=1)
        ]

    def explain(self, question: Question) -> Explanation:
        wording, choices = Wording.of(question), self.marked_choices(question)
        headline = msg("The author's answer: {answer}", answer=choices[wording.answer - 1].label)
        if wording.offers_actions:
            reasons = [msg("This is the author's opinion. The coach has not marked it.")]
        else:
            reasons = [
                msg("The question was: {question}", question=self.prompt(question)),
                msg("This is the author's opinion. The rules engine has not checked it."),
            ]
        if wording.coach:
            reasons.append(_coachs_values(wording.coach, choices, question.table))
        has_more_to_say = wording.half_marks or wording.explanations
        return Explanation(headline, reasons, (), "", choices=choices if has_more_to_say else ())

    def judge(self, question: Question, response: str) -> Grade:
        [chosen] = [each for each in self.marked_choices(question) if each.response == response]
        if chosen.verdict is Verdict.RIGHT:
            return RIGHT
        if chosen.verdict is Verdict.CLOSE:
            note = chosen.reason or msg("The author thinks this is second best.")
            return SECOND_BEST.because(note, Verdict.CLOSE)
        return DIFFERS.because(chosen.reason or msg("The author would choose differently."))


def _coachs_values(
    values: Mapping[str, float], choices: Sequence[MarkedChoice], table: Table
) -> Message:
    valued = [each for each in choices if each.response in values]
    return msg(
        "For comparison, the coach's estimate {against}: {values}. Values are in small bets.",
        against=table.conditions.phrase,
        values=Listed([beside(c.label, signed_small_bets(values[c.response])) for c in valued]),
    )


OPINION = Opinion()
