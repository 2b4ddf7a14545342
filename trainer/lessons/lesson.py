"""A lesson is an ordered list of notes and questions. Only an author's own key is stored."""

from enum import StrEnum
from random import Random
from typing import Any, NamedTuple

from trainer.drills.base import Question
from trainer.drills.dealing import deal_drill, deal_skill, games_meant
from trainer.drills.opinion import AUTHORS, NO_TABLE, OPINION, Wording
from trainer.drills.own_key import own_key_question
from trainer.drills.registry import drill_named, skill_named
from trainer.stud.conditions import Conditions, TableKind
from trainer.stud.notation import parse_table
from trainer.stud.rules import RULE_SETS, STANDARD, Game, Rules
from trainer.stud.written_betting import replay
from trainer.text import InputError, Message, Percent, msg

MAX_ITEMS = 500
MAX_QUESTIONS = 500
MAX_TEXT = 200_000  # in all, so that any lesson's export is small enough to import
DEFAULT_PASS_MARK = 70


class Kind(StrEnum):
    NOTE = "note"
    EXACT = "exact"
    FRESH = "fresh"
    OPINION = "opinion"


def parts_of(cell: str) -> list[str]:
    return cell.split("|") if cell else []


class Item(NamedTuple):
    """One checked row of a lesson. Its fields are the columns of a lesson file."""

    drill: str = ""
    table: str = ""
    count: int = 0  # type: ignore[assignment]  # how many questions it asks
    skill: str = ""
    game: str = ""  # fresh deals may also have "all"
    answer: str = ""
    choices: str = ""  # split by "|"
    note: str = ""
    explanations: str = ""  # of each choice, split by "|"
    half_marks: str = ""  # the second-best choices, split by "|"
    own_answer: str = ""  # on an exact third-street question, in place of the coach's

    @property
    def kind(self) -> Kind:
        if not self.drill:
            return Kind.NOTE
        if self.drill == OPINION.id:
            return Kind.OPINION
        return Kind.EXACT if self.table else Kind.FRESH

    @property
    def is_opinion(self) -> bool:
        """Whether its author's own key marks it."""
        return self.kind is Kind.OPINION or bool(self.own_answer)

    @property
    def text_length(self) -> int:
        return len(self.note + self.choices + self.answer + self.explanations + self.half_marks)

    def exact(self, rules: Rules) -> Question:
        """The question of an item that is neither a note nor fresh."""
        game = Game(self.game) if self.game else None
        table = parse_table(self.table) if self.table else NO_TABLE
        half_marks = parts_of(self.half_marks)
        if self.own_answer:
            return own_key_question(table, game or Game.STUD, rules, self.own_answer, half_marks)
        if self.kind is Kind.OPINION:
            choices = parts_of(self.choices)
            answer, *halves = (choices.index(each) + 1 for each in (self.answer, *half_marks))
            wording = Wording(self.note, choices, answer, halves, parts_of(self.explanations))
            return Question(self.drill, AUTHORS.id, table, game or Game.STUD, rules, wording.detail)
        question = drill_named(self.drill).pose(table, game, rules)
        return question._replace(skill=self.skill or question.skill)

    def betting_caution(self, rules: Rules) -> Message | None:
        """An opinion's betting may be one that no game could have."""
        if self.kind is not Kind.OPINION or not (question := self.exact(rules)).table.has_betting:
            return None
        try:
            replay(question.table, question.game, rules)
        except InputError as error:
            return msg(
                "The betting cannot be followed, so it is drawn without amounts. {reason}",
                reason=error.message,
            )
        return None

    def question(self, lesson: "Lesson", rng: Random) -> Question:
        """With the coach's values of today, if they grade it."""
        if self.kind is Kind.FRESH:
            question = self._dealt(lesson.rules, lesson.opponents.conditions, rng)
        else:
            question = self.exact(lesson.rules)
        return drill_named(question.drill).fixed(question)

    def _dealt(self, rules: Rules, conditions: Conditions, rng: Random) -> Question:
        drill = drill_named(self.drill)
        games = games_meant(self.game)
        if self.skill:
            return deal_skill(skill_named(self.skill), rng, games, rules, conditions=conditions)
        return deal_drill(drill, rng, games, rules, conditions=conditions)


class Lesson(NamedTuple):
    title: str = ""
    rules: Rules = STANDARD
    pass_mark: int = DEFAULT_PASS_MARK  # per cent
    items: tuple[Item, ...] = ()
    opponents: TableKind = TableKind.STRONG  # of fresh deals; an exact table names its own

    @property
    def length(self) -> int:
        return sum(item.count for item in self.items)

    def asking(self) -> list[int]:
        """For each question in turn, the index of the item that asks it."""
        return [index for index, item in enumerate(self.items) for _ in range(item.count)]

    def asked_before(self, index: int) -> int:
        return sum(item.count for item in self.items[:index])

    def notes_after(self, position: int) -> list[int]:
        """The indexes of the notes between that question and the next. 0 gives the opening ones."""
        notes, asked = [], 0
        for index, item in enumerate(self.items):
            asked += item.count
            if asked == position and item.kind is Kind.NOTE:
                notes.append(index)
        return notes

    def check_size(self) -> None:
        if len(self.items) > MAX_ITEMS:
            message = msg("A lesson may have at most {most} items.", most=MAX_ITEMS)
        elif self.length > MAX_QUESTIONS:
            message = msg("A lesson may ask at most {most} questions.", most=MAX_QUESTIONS)
        elif sum(item.text_length for item in self.items) > MAX_TEXT:
            message = msg("A lesson may hold at most {most} characters of text.", most=MAX_TEXT)
        else:
            return
        raise InputError("too-large", message)

    def stored(self) -> dict[str, Any]:
        items = [{k: v for k, v in item._asdict().items() if v} for item in self.items]
        return {**self._asdict(), "rules": self.rules.id, "items": items}

    @classmethod
    def restore(cls, stored: dict[str, Any]) -> "Lesson":
        items = tuple(Item(**item) for item in stored["items"])
        rules, opponents = RULE_SETS[stored["rules"]], stored.get("opponents", TableKind.STRONG)
        return cls(stored["title"], rules, stored["pass_mark"], items, TableKind(opponents))


def passes(marks: float, length: int, pass_mark: int) -> bool:
    return marks * 100 >= pass_mark * length


def score_in_tenths(marks: float, length: int, pass_mark: int) -> float:
    """Per cent, to one decimal. Rounding never lifts a fail to the pass mark."""
    rounded = round(100 * marks / length, 1)
    return rounded if passes(marks, length, pass_mark) else min(rounded, pass_mark - 0.1)


def shown_score(marks: float, length: int, pass_mark: int) -> Percent:
    """A whole percentage, unless that would make a fail look like a pass."""
    if passes(marks, length, pass_mark) or 100 * marks / length < pass_mark - 0.5:
        return Percent(marks / length)
    return Percent(score_in_tenths(marks, length, pass_mark) / 100, 1)
