"""All that dealing and explaining a decision need to know of its game."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import ClassVar, NamedTuple

from trainer.coach.kinds import HandKind, kind_of
from trainer.coach.spots import Choice
from trainer.drills.base import Mistake, Skill
from trainer.drills.shared.decisions.facts import Fact
from trainer.drills.shared.decisions.reading import Reading
from trainer.drills.shared.decisions.scene import FEW_RIVALS, Scene
from trainer.drills.shared.decisions.skills import Topic, skill_for
from trainer.stud.cards import Card
from trainer.stud.rules import Game
from trainer.stud.starts import Start
from trainer.text import Message


class Mix(NamedTuple):
    """How often a skill asks for each answer."""

    fold: float = 1
    call: float = 1
    bet: float = 1
    strict_tries: int = 18  # for a hand to play, before a second right answer will do


class Book(ABC):
    """One scene, as a book on its game would see it. It knows nothing of the coach's values."""

    game: ClassVar[Game]
    rule: ClassVar[str]  # an anchor on the rules page

    def __init__(self, scene: Scene) -> None:
        self.scene, self.spot, self.start = scene, scene.spot, scene.start

    # What the spot is about.

    @property
    def topic(self) -> Topic:
        """That of the betting."""
        if self.scene.bets > 1:
            return Topic.FACING_TWO_BETS
        if self.scene.bets:
            return Topic.DEFENDING if self.scene.is_bring_in else Topic.FACING_COMPLETION
        if self.scene.entered:
            return Topic.JOINING
        return Topic.STEALING if self.may_steal else Topic.FIRST_IN

    @property
    def topics(self) -> list[Topic]:
        return [self.topic, *(topic for topic, fits in self.card_topics().items() if fits)]

    @property
    def skills(self) -> list[Skill]:
        return [skill_for(topic, self.game) for topic in self.topics]

    @property
    def may_steal(self) -> bool:
        """If nobody has entered."""
        return len(self.scene.rivals) <= FEW_RIVALS

    @abstractmethod
    def card_topics(self) -> Mapping[Topic, bool]:
        """Whether the cards raise each of the game's other topics."""

    # What the hand is.

    @property
    @abstractmethod
    def has_nothing(self) -> bool:
        """Whether it is no hand to play for its own sake."""

    @property
    @abstractmethod
    def is_premium(self) -> bool: ...

    @property
    @abstractmethod
    def is_dead(self) -> bool:
        """Whether enough of the cards that it needs are in view to spoil it."""

    @property
    @abstractmethod
    def is_sound(self) -> bool:
        """Whether a book would play it here, whatever a model of weak players may reward."""

    @property
    def never_calls(self) -> bool:
        """Whether a book would bet it or fold. One question cannot teach slow play."""
        return self.is_premium

    # Explaining. Facts come with the most particular first.

    @abstractmethod
    def reasons_to_fold(self, reading: Reading) -> Iterator[Fact]: ...

    @abstractmethod
    def reasons_to_play(self, reading: Reading) -> Iterator[Fact]: ...

    @abstractmethod
    def dead_cards(self) -> Iterator[Fact]: ...

    @abstractmethod
    def live_cards(self) -> Iterator[Fact]: ...

    @abstractmethod
    def why_draw_should(self, choice: Choice) -> Message | None:
        """Why the hand should call or raise, if it is a draw and that is the reason."""

    @abstractmethod
    def chance_behind(self, reading: Reading) -> float:
        """That someone who has entered has the better start."""

    @property
    @abstractmethod
    def behind_elsewhere(self) -> Message | None:
        """Compares `chance_behind` `{here}` and `{there}`, if it says much about this hand."""

    def misapplied_rule(self, choice: Choice, best: Choice) -> Mistake | None:
        """The rule of another game that would lead to a wrong choice."""
        return None

    # Dealing.

    mixes: ClassVar[Mapping[Topic, Mix]]  # where the answers are not equally common
    steals_with: ClassVar[Collection[HandKind]]
    easy_folds: ClassVar[Mapping[HandKind, float]]  # how often each is asked, where others have 1
    rare_topics: ClassVar[Collection[Topic]] = ()  # their few lines are varied with other cards
    rivals_in_a_steal: ClassVar[Sequence[int]] = (1, 1, 2, 2, FEW_RIVALS)

    @classmethod
    def kind_of(cls, start: Start) -> HandKind:
        """Each kind is dealt about as often, however rare its starts are."""
        return kind_of(start, cls.game)

    @abstractmethod
    def possible_topics(self) -> Mapping[Topic, bool]:
        """Whether some hole cards would make a good question on each topic."""

    @staticmethod
    def seated_for_steal(doors: list[Card], rivals: int, *, is_hard: bool) -> list[Card]:
        """The door cards after the bring-in's. The thief's is `rivals` from the end."""
        return doors

    @abstractmethod
    def telling_folds(self, unseen: Sequence[Card], *, hurting: bool) -> list[list[Card]]:
        """Sets of cards that, if folded, would hurt or help many starts with this door card."""
