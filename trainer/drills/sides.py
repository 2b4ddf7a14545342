"""A drill that is dealt, explained and judged differently in some games has a module for each."""

from collections.abc import Sequence
from typing import Generic, Protocol, TypeVar

from trainer.drills.base import Drill, Explanation, Grade, Level, Mistake, Question, Skill
from trainer.drills.shared.deck import Deck
from trainer.stud.rules import Game
from trainer.stud.table import Table


class Side(Protocol):
    """A module with the methods of `Drill` that depend on the game."""

    @property
    def GAMES(self) -> Sequence[Game]: ...

    @property
    def SKILLS(self) -> Sequence[Skill]: ...

    @property
    def MISTAKES(self) -> Sequence[Mistake]: ...

    def propose(self, skill: str, deck: Deck, level: Level) -> Table: ...

    def skills_tested(self, question: Question) -> list[str]: ...

    def explain(self, question: Question) -> Explanation: ...

    def judge(self, question: Question, response: str) -> Grade: ...


S = TypeVar("S", bound=Side)


class SidedDrill(Drill, Generic[S]):
    sides: Sequence[S]  # each after the first is of one game, which its skills name

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        sides: Sequence[Side] = vars(cls)["sides"]
        cls.games = tuple([game for side in sides for game in side.GAMES])
        cls.games_apart = cls.games[len(sides[0].GAMES) :]
        cls.skills = tuple([skill for side in sides for skill in side.SKILLS])
        cls.mistakes = tuple({each.id: each for side in sides for each in side.MISTAKES}.values())

    def side(self, question: Question) -> S:
        return next(side for side in self.sides if question.game in side.GAMES)

    def propose(self, skill: str, deck: Deck, level: Level) -> Table:
        side = next(side for side in self.sides if any(each.id == skill for each in side.SKILLS))
        return side.propose(skill, deck, level)

    def skills_tested(self, question: Question) -> list[str]:
        return self.side(question).skills_tested(question)

    def explain(self, question: Question) -> Explanation:
        return self.side(question).explain(question)

    def judge(self, question: Question, response: str) -> Grade:
        return self.side(question).judge(question, response)
