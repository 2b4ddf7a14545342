"""What every drill is, and the values that pass between a drill and the rest of the app."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from enum import IntEnum, StrEnum
from random import Random
from typing import ClassVar, NamedTuple, TypeAlias

from trainer.drills.figures import Figures
from trainer.drills.shared.deck import Deck, Misdeal
from trainer.drills.tracks import Track
from trainer.drills.widgets import DONT_KNOW, Widget
from trainer.stud.cards import Card, Seat
from trainer.stud.conditions import STRONG_NO_RAKE, Conditions
from trainer.stud.rules import STANDARD, Game, Rules
from trainer.stud.table import Table
from trainer.stud.written_betting import Betting
from trainer.text import InputError, Listed, Message, msg

Answer: TypeAlias = str | int | list[int] | dict[str, list[int]]  # as the command line prints it
Swap: TypeAlias = tuple[Card, Card]  # a card, and the one that takes its place


class Level(IntEnum):
    """How hard a deal is: a higher level has fuller tables and nearer misses."""

    EASY = 0
    NORMAL = 1
    HARD = 2

    def seat_count(self, rng: Random) -> int:
        return rng.randint(*((3, 4), (3, 8), (7, 8))[self])

    @property
    def near_miss_share(self) -> float:
        return (0.25, 0.6, 0.9)[self]


class Skill(NamedTuple):
    """One thing that can be misunderstood. Its id is stored, so it is never reused."""

    id: str
    name: Message
    lesson: Message  # the rule, in a sentence
    stage: int  # basics are 1; a review brings in lower stages first
    weight: float = 1  # its share of the drill's deals
    only_in: Game | None = None

    @property
    def drill(self) -> str:
        return self.id.partition("/")[0]


class Question(NamedTuple):
    """The whole situation. `Drill.visible` gives the part that the learner may see."""

    drill: str
    skill: str
    table: Table
    game: Game
    rules: Rules
    detail: str = ""  # whatever else a drill needs to ask the same question again

    def swap(self, old: Card, new: Card) -> "Question":
        """With one card changed. The detail was about the old cards, so it goes."""
        return self._replace(table=self.table.swap(old, new), detail="")


class MarkedChoice(NamedTuple):
    """One choice of a question whose author has marked and explained them."""

    response: str
    label: Message
    verdict: "Verdict"
    reason: Message | None


class Explanation(NamedTuple):
    headline: Message
    reasons: Sequence[Message]
    cards: Collection[Card]  # the deciding ones, to highlight
    rule: str  # an anchor on the rules page
    seats: Collection[Seat] = ()
    figures: Figures | None = None
    choices: Sequence[MarkedChoice] = ()
    more: Sequence[Message] = ()  # further reasons, which a page folds away

    def sentences(self) -> list[Message]:
        """All of it, as plain text."""
        figures = self.figures.sentences() if self.figures else ()
        return [self.headline, *self.reasons, *self.more, *figures]


class Verdict(StrEnum):
    RIGHT = "right"
    CLOSE = "close"
    WRONG = "wrong"

    @property
    def mark(self) -> float:
        return {"right": 1, "close": 0.5, "wrong": 0}[self]


class Mistake(NamedTuple):
    """A misunderstanding. Its id is stored with the answer; its name heads a teacher's report."""

    id: str
    name: Message

    def because(self, note: Message, verdict: Verdict = Verdict.WRONG) -> "Grade":
        return Grade(verdict, self, note)


class Grade(NamedTuple):
    verdict: Verdict
    mistake: Mistake | None = None
    note: Message | None = None  # the misunderstanding, in terms of these cards
    cost: float | None = None  # small bets lost, in a drill that puts a value on its answers
    is_general: bool = False  # whether the note has only that cost, and advice for any such spot


RIGHT = Grade(Verdict.RIGHT)
_MAX_DEALS = 2000


class Drill(ABC):
    id: ClassVar[str]
    title: ClassVar[Message]
    former_titles: ClassVar[tuple[str, ...]] = ()  # which lesson files may still name it by
    summary: ClassVar[Message]
    example: ClassVar[str]  # a table in notation
    order: ClassVar[int]  # its place in lists
    games: ClassVar[tuple[Game, ...]]  # the first is the default
    games_apart: ClassVar[tuple[Game, ...]] = ()  # those that have only skills of their own
    track: ClassVar[Track] = Track.STUD  # in any other, it joins only the reviews that choose it
    skills: ClassVar[tuple[Skill, ...]]
    mistakes: ClassVar[tuple[Mistake, ...]]
    own_seat: ClassVar[bool] = False  # whether seat 1 is the learner
    reads_paid: ClassVar[bool] = False  # whether it asks about the chips that seats have paid
    has_twins: ClassVar[bool] = False  # whether any one card may be swapped to make a twin
    twins_are_dear: ClassVar[bool] = False  # whether one is looked for only when it is asked for

    @abstractmethod
    def check(self, table: Table) -> Table:
        """The table as this drill reads it, or an InputError that names the seat at fault."""

    def propose(self, skill: str, deck: Deck, level: Level) -> Table:
        """A table that probably tests the skill. One that does not is dealt again.

        A drill defines this, `propose_for` or `deal`.
        """
        raise NotImplementedError

    def propose_for(self, skill: str, deck: Deck, level: Level, game: Game, rules: Rules) -> Table:
        """As `propose`, for a drill whose tables depend on the game or the rules."""
        return self.propose(skill, deck, level)

    @abstractmethod
    def skills_tested(self, question: Question) -> list[str]:
        """At least one skill id, the most relevant first."""

    @abstractmethod
    def prompt(self, question: Question) -> Message: ...

    @abstractmethod
    def widget(self, question: Question) -> Widget: ...

    @abstractmethod
    def answer(self, question: Question) -> Answer: ...

    @abstractmethod
    def explain(self, question: Question) -> Explanation: ...

    @abstractmethod
    def judge(self, question: Question, response: str) -> Grade:
        """The grade of a response that the widget has read."""

    def right_response(self, question: Question) -> str:
        """One response that is graded right."""
        return str(self.answer(question))

    def check_askable(self, question: Question) -> None:  # noqa: B027
        """Raise InputError for a table that can be solved but must not be set as a question."""

    def fixed(self, question: Question) -> Question:
        """The question with all that grades it in its `detail`, so that no upgrade changes that."""
        return question

    def read_betting(self, table: Table) -> Table:
        """A table that has betting, as this drill takes it. Most ask only about the cards."""
        return table.without_betting()

    def betting(self, question: Question) -> Betting | None:
        """The betting to draw on the table, if the question is about it."""
        return None

    def visible(self, question: Question) -> Table:
        return question.table

    def rule_in_force(self, question: Question) -> Message | None:
        """What a question must say about its rules or opponents, if its answer depends on them."""
        return None

    def extra_output(self, question: Question) -> dict[str, object]:
        """Fields that the command line prints beside the answer."""
        return {}

    def swappable_cards(self, question: Question) -> list[Card]:
        """Those that a twin may change."""
        return [card for held in self.visible(question).live.values() for card in held.known]

    def changing_swaps(self, question: Question, swaps: Sequence[Swap]) -> Iterator[Swap]:
        """Those that change the answer."""
        answer = self.answer(question)
        for swap in swaps:
            if self.answer(question.swap(*swap)) != answer:
                yield swap

    def read_response(self, question: Question, values: Sequence[str]) -> str:
        return DONT_KNOW if DONT_KNOW in values else self.widget(question).read(values)

    def describe(self, question: Question, response: str) -> object:
        if response == DONT_KNOW:
            return msg("I don't know")
        return self.widget(question).describe(response)

    def grade(self, question: Question, response: str) -> Grade:
        return Grade(Verdict.WRONG) if response == DONT_KNOW else self.judge(question, response)

    def choose_game(self, game: Game | None) -> Game:
        if game and game not in self.games:
            message = msg(
                "The drill “{drill}” is about {game} only.",
                drill=self.id,
                game=Listed([each.label for each in self.games]),
            )
            raise InputError("wrong-game", message)
        return game or self.games[0]

    def pose(self, table: Table, game: Game | None = None, rules: Rules = STANDARD) -> Question:
        """The question that an exact table asks."""
        table = table if self.reads_paid else table.without_paid()
        table = self.check(self.read_betting(table) if table.has_betting else table)
        question = Question(self.id, "", table, self.choose_game(game), rules)
        return question._replace(skill=self.skills_tested(question)[0])

    def deal(
        self,
        skill: Skill,
        rng: Random,
        game: Game,
        rules: Rules,
        level: Level = Level.NORMAL,
        conditions: Conditions = STRONG_NO_RAKE,
    ) -> Question:
        """`conditions` matter only to a drill whose answers the coach values."""
        for _ in range(_MAX_DEALS):
            try:
                table = self.propose_for(skill.id, Deck(rng), level, game, rules)
            except Misdeal:
                continue
            question = Question(self.id, skill.id, table, game, rules)
            if skill.id in self.skills_tested(question):
                return question
        raise AssertionError(f"{skill.id} cannot be dealt for {game}")
