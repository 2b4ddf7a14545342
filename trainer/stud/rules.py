"""The two games, and the three rule sets by which card rooms differ."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum

from trainer.stud.cards import Card
from trainer.stud.groups import Group, group_of
from trainer.stud.low import Low, rank_low
from trainer.stud.starts import Start
from trainer.stud.tiers import Tier, tier_of
from trainer.text import InputError, Listed, Message, msg
from trainer.text.errors import excerpt


class Game(StrEnum):
    """Ask a game what it does, never which game it is. `_VARIANTS` holds the answers."""

    STUD = "stud"
    STUD8 = "stud8"

    @property
    def label(self) -> Message:
        return _VARIANTS[self].label

    @property
    def who_wins(self) -> Message:
        return _VARIANTS[self].who_wins

    @property
    def splits_pot(self) -> bool:
        """Whether the best low, if there is one, takes half."""
        return _VARIANTS[self].splits_pot

    def low_of(self, cards: Iterable[Card]) -> Low | None:
        """The low with which these cards can win half the pot."""
        return rank_low(cards) if self.splits_pot else None

    def open_pair_doubles_bet(self, rules: "Rules") -> bool:
        """Whether an open pair on fourth street allows the big bet."""
        return rules.open_pair_big_bet and _VARIANTS[self].allows_double_bet

    @property
    def start_kinds(self) -> Sequence[Tier | Group]:
        """All that a starting hand can be called, in the order that learners see."""
        return _VARIANTS[self].start_kinds

    def classify_start(self, start: Start, doors: Sequence[Card]) -> Tier | Group:
        """`doors` are those of the opponents still in."""
        return _VARIANTS[self].classify_start(start, doors)

    @property
    def has_rule_of_thumb(self) -> bool:
        """Whether the beginner's play-or-fold rule applies."""
        return _VARIANTS[self].has_rule_of_thumb


@dataclass(frozen=True)
class _Variant:
    label: Message
    who_wins: Message
    splits_pot: bool
    allows_double_bet: bool
    start_kinds: Sequence[Tier | Group]
    classify_start: Callable[[Start, Sequence[Card]], Tier | Group]
    has_rule_of_thumb: bool


_VARIANTS = {
    Game.STUD: _Variant(
        label=msg("Seven Card Stud"),
        who_wins=msg("The best high hand takes the pot."),
        splits_pot=False,
        allows_double_bet=True,
        start_kinds=tuple(Tier),
        classify_start=tier_of,
        has_rule_of_thumb=True,
    ),
    Game.STUD8: _Variant(
        label=msg("Stud Hi-Lo"),
        who_wins=msg("The best high splits it with the best low."),
        splits_pot=True,
        allows_double_bet=False,
        start_kinds=tuple(Group),
        classify_start=lambda start, doors: group_of(start),
        has_rule_of_thumb=False,
    ),
}


class TieBreak(Enum):
    SUIT = "suit"
    SEAT = "seat"


@dataclass(frozen=True, eq=False)
class Rules:
    id: str
    label: Message
    door_tie: TieBreak
    board_tie: TieBreak
    open_pair_big_bet: bool  # see `Game.open_pair_doubles_bet`
    max_raises: int


STANDARD = Rules("standard", msg("Standard"), TieBreak.SUIT, TieBreak.SUIT, False, 3)
CARDROOM = Rules("cardroom", msg("Card room"), TieBreak.SUIT, TieBreak.SEAT, True, 4)
SEAT_ORDER = Rules("seat-order", msg("Seat order"), TieBreak.SEAT, TieBreak.SEAT, False, 3)
RULE_SETS = {rules.id: rules for rules in (STANDARD, CARDROOM, SEAT_ORDER)}


def rules_named(name: str) -> Rules:
    rules = RULE_SETS.get(name.strip().lower())
    if rules is None:
        message = msg(
            "There is no rule set “{name}”. The rule sets are {known}.",
            name=excerpt(name),
            known=Listed(list(RULE_SETS)),
        )
        raise InputError("unknown-rules", message)
    return rules


def game_named(name: str) -> Game:
    try:
        return Game(name.strip().lower())
    except ValueError:
        message = msg(
            "There is no game “{name}”. The games are {known}.",
            name=excerpt(name),
            known=Listed([game.value for game in Game]),
        )
        raise InputError("unknown-game", message) from None
