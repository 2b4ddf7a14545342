"""A moment at the table: each seat's cards, what it has done, and the other cards seen."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from trainer.stud.cards import Card, Rank, Seat
from trainer.stud.stakes import Stakes

Slot: TypeAlias = Card | Rank | None  # all that is known of one card


class Act(StrEnum):
    """What a seat did at its turn on third street, as the notation writes it."""

    CALL = "calls"
    COMPLETE = "completes"
    RAISE = "raises"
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
        return (*self.acts, Act.FOLD) if self.folded else self.acts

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
    stakes: Stakes | None = None  # None where they are not written

    @property
    def has_betting(self) -> bool:
        """Whether it says more of the betting than who has folded."""
        return self.stakes is not None or any(held.acts for held in self.holdings)

    def without_betting(self) -> "Table":
        holdings = tuple([held._replace(acts=()) for held in self.holdings])
        return self._replace(holdings=holdings, stakes=None)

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
