"""A moment at the table: each seat's cards, what it has done, and the other cards seen."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from enum import StrEnum
from math import inf
from typing import NamedTuple, TypeAlias

from trainer.stud.cards import Card, Rank, Seat
from trainer.stud.conditions import Conditions, Opponents, Rake
from trainer.stud.stakes import DEFAULT_STAKES, Chips, Stakes

Slot: TypeAlias = Card | Rank | None  # all that is known of one card


class Act(StrEnum):
    """What a seat did at its turn, as the notation writes it."""

    CHECK = "checks"
    CALL = "calls"
    BET = "bets"
    COMPLETE = "completes"
    RAISE = "raises"
    ALL_IN = "all-in"
    FOLD = "folded"


class Dealt(NamedTuple):
    card: Card | None  # None is a card that is there but unknown
    down: bool = False


class Holding(NamedTuple):
    """One seat's cards, in deal order."""

    dealt: tuple[Dealt, ...]
    folded: bool = False
    acts: tuple[Act, ...] = ()  # on third street, in order, before any fold
    ranks: tuple[tuple[int, Rank], ...] = ()  # each card written like `K?`: its place, its rank
    later: tuple[tuple[Act, ...], ...] = ()  # as `acts`, for each later street that it has
    # For each word that is written with an amount: its place in `words`, and the street's total.
    amounts: tuple[tuple[int, Decimal], ...] = ()
    paid: Chips | None = None  # all that it has put in during the hand, if that is written
    brought_in: bool = False  # need be written only where a forgotten door card leaves it open

    @classmethod
    def of(cls, slots: Iterable[tuple[Slot, bool]], *, folded: bool = False) -> "Holding":
        """From what is known of each card, and whether it is down."""
        dealt, ranks = [], []
        for place, (slot, down) in enumerate(slots):
            dealt.append(Dealt(slot if isinstance(slot, Card) else None, down))
            if isinstance(slot, Rank):
                ranks.append((place, slot))
        return cls(tuple(dealt), folded, ranks=tuple(ranks))

    @property
    def slots(self) -> list[tuple[Slot, bool]]:
        """The inverse of `of`."""
        ranks = dict(self.ranks)
        return [(card or ranks.get(at), down) for at, (card, down) in enumerate(self.dealt)]

    @property
    def words(self) -> tuple[Act, ...]:
        """Its actions in order, a fold included."""
        acts = sum(self.later, self.acts)
        return (*acts, Act.FOLD) if self.folded else acts

    @property
    def has_acted(self) -> bool:
        """Whether it has any word but a fold."""
        return bool(self.acts) or any(self.later)

    @property
    def known(self) -> tuple[Card, ...]:
        return tuple([card for card, _ in self.dealt if card])

    @property
    def up(self) -> tuple[Card, ...]:
        """The known up cards."""
        return tuple([card for card, down in self.dealt if card and not down])


def face_up(cards: Iterable[Card | None], *, folded: bool = False) -> Holding:
    return Holding(tuple([Dealt(card) for card in cards]), folded)


def as_dealt(cards: Iterable[Slot], *, folded: bool = False) -> Holding:
    """A hand from its first card: two down, four up, one down."""
    return Holding.of([(card, at in (0, 1, 6)) for at, card in enumerate(cards)], folded=folded)


class Table(NamedTuple):
    holdings: tuple[Holding, ...]
    dead: tuple[Card, ...] = ()
    community: Card | None = None
    # Each of the rest is None where it is not written.
    stakes: Stakes | None = None
    opponents: Opponents | None = None
    rake: Rake | None = None

    @property
    def has_betting(self) -> bool:
        """Whether it says more of the betting than who has folded."""
        has_acted = any(held.has_acted or held.brought_in for held in self.holdings)
        return bool(self.stakes) or self.has_conditions or has_acted

    def without_betting(self) -> "Table":
        holdings = [
            held._replace(acts=(), later=(), amounts=(), brought_in=False) for held in self.holdings
        ]
        return Table(tuple(holdings), self.dead, self.community)

    def without_paid(self) -> "Table":
        if all(held.paid is None for held in self.holdings):
            return self
        return self._replace(holdings=tuple([held._replace(paid=None) for held in self.holdings]))

    @property
    def has_conditions(self) -> bool:
        return bool(self.opponents or self.rake)

    @property
    def conditions(self) -> Conditions:
        """Strong opponents and no rake, unless it says otherwise."""
        opponents = self.opponents or Opponents.STRONG
        if not self.rake:
            return Conditions(opponents)
        return self.rake.conditions(opponents, (self.stakes or DEFAULT_STAKES).small_bet)

    def with_conditions(self, conditions: Conditions) -> "Table":
        """The cap is written in the money of its stakes, so they must be set first."""
        opponents, share, cap = conditions
        small_bet = (self.stakes or DEFAULT_STAKES).small_bet
        money = None if cap == inf else round(Decimal(cap) * small_bet, 2)
        rake = Rake(round(Decimal(share) * 100, 2), money) if share else None
        return self._replace(opponents=opponents, rake=rake)

    def without_conditions(self) -> "Table":
        return self._replace(opponents=None, rake=None)

    @property
    def seats(self) -> dict[Seat, Holding]:
        return dict(enumerate(self.holdings, start=1))

    @property
    def live(self) -> dict[Seat, Holding]:
        return {seat: held for seat, held in enumerate(self.holdings, start=1) if not held.folded}

    def cards(self) -> Iterator[Card]:
        """Every known card."""
        for holding in self.holdings:
            yield from holding.known
        yield from self.dead
        if self.community:
            yield self.community

    def playable(self, seat: Seat) -> tuple[Card, ...]:
        """The known cards from which a seat makes its hand, the community card included."""
        own = self.holdings[seat - 1].known
        return (*own, self.community) if self.community else own

    def swap(self, old: Card, new: Card) -> "Table":
        """The same table with one card in a seat changed."""
        holdings = []
        for held in self.holdings:
            swapped = [Dealt(new if card == old else card, down) for card, down in held.dealt]
            holdings.append(held._replace(dealt=tuple(swapped)))
        return self._replace(holdings=tuple(holdings))
