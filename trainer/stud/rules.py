"""The games, and the three rule sets by which card rooms differ."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import Any, NamedTuple, TypeAlias

from trainer.stud.cards import Card
from trainer.stud.groups import Group, group_of
from trainer.stud.high import High
from trainer.stud.low import Low
from trainer.stud.rankings import ACE_TO_FIVE, EIGHT_OR_BETTER, HIGH, Ranking
from trainer.stud.razz_starts import RazzGroup, razz_group_of
from trainer.stud.starts import Start
from trainer.stud.tiers import Tier, tier_of
from trainer.text import InputError, Listed, Message, msg
from trainer.text.errors import excerpt

StartName: TypeAlias = Tier | Group | RazzGroup


class Opener(NamedTuple):
    """The worst door card of this ranking brings it in, and its best board opens later."""

    ranking: Ranking[Any]
    on_third: Message
    later: Message


_HIGH_OPENS = Opener(
    HIGH, msg("The lowest door card opens, with the ace high."), msg("The best high board opens.")
)


class Game(StrEnum):
    """Ask a game what it does, never which game it is. `_VARIANTS` holds the answers."""

    STUD = "stud"
    STUD8 = "stud8"
    RAZZ = "razz"

    @property
    def label(self) -> Message:
        return _VARIANTS[self].label

    @property
    def who_wins(self) -> Message:
        return _VARIANTS[self].who_wins

    @property
    def opener(self) -> Opener:
        return _VARIANTS[self].opener

    @property
    def high(self) -> Ranking[High] | None:
        """How high hands are compared, if they play."""
        return _VARIANTS[self].high

    @property
    def low(self) -> Ranking[Low] | None:
        """How low hands are compared, if they play."""
        return _VARIANTS[self].low

    @property
    def rankings(self) -> tuple[Ranking[Any], ...]:
        """The kinds of hand that share the pot. The first takes all if nobody has the second."""
        return tuple([ranking for ranking in (self.high, self.low) if ranking])

    @property
    def splits_pot(self) -> bool:
        return len(self.rankings) > 1

    def high_of(self, cards: Sequence[Card]) -> High | None:
        """The high hand that these cards play in this game, if any."""
        return self.high.value_of(cards) if self.high else None

    def low_of(self, cards: Sequence[Card]) -> Low | None:
        """The low hand that these cards play in this game, if any."""
        return self.low.value_of(cards) if self.low else None

    def open_pair_doubles_bet(self, rules: "Rules") -> bool:
        """Whether an open pair on fourth street allows the big bet."""
        return rules.open_pair_big_bet and _VARIANTS[self].allows_double_bet

    @property
    def start_kinds(self) -> Sequence[StartName]:
        """All that a starting hand can be called, in the order that learners see."""
        return _VARIANTS[self].start_kinds

    def classify_start(self, start: Start, doors: Sequence[Card]) -> StartName:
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
    opener: Opener
    start_kinds: Sequence[StartName]
    classify_start: Callable[[Start, Sequence[Card]], StartName]
    high: Ranking[High] | None = None
    low: Ranking[Low] | None = None
    allows_double_bet: bool = False
    has_rule_of_thumb: bool = False


_VARIANTS = {
    Game.STUD: _Variant(
        label=msg("Seven Card Stud"),
        who_wins=msg("The best high hand takes the pot."),
        opener=_HIGH_OPENS,
        start_kinds=tuple(Tier),
        classify_start=tier_of,
        high=HIGH,
        allows_double_bet=True,
        has_rule_of_thumb=True,
    ),
    Game.STUD8: _Variant(
        label=msg("Stud Hi-Lo"),
        who_wins=msg("The best high splits it with the best low."),
        opener=_HIGH_OPENS,
        start_kinds=tuple(Group),
        classify_start=lambda start, doors: group_of(start),
        high=HIGH,
        low=EIGHT_OR_BETTER,
    ),
    Game.RAZZ: _Variant(
        label=msg("Razz"),
        who_wins=msg("The lowest hand takes the pot."),
        opener=Opener(
            ACE_TO_FIVE,
            msg("The highest door card opens, with the ace low."),
            msg("The lowest board opens."),
        ),
        start_kinds=tuple(RazzGroup),
        classify_start=lambda start, doors: razz_group_of(start),
        low=ACE_TO_FIVE,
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

    def describe(self, tie: TieBreak) -> Message:
        """Names these rules, and how they break one of their two kinds of tie."""
        if tie is TieBreak.SUIT:
            return msg("{rules} rules: ties go by suit", rules=self.label)
        return msg("{rules} rules: ties go by seat", rules=self.label)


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
