"""A moment at the table: each seat's cards, who has folded, and the other cards seen."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from trainer.stud.cards import Card, Seat


class Dealt(NamedTuple):
    card: Card | None  # None is a card that is there but unknown
    down: bool = False


class Holding(NamedTuple):
    """One seat's cards, in deal order."""

    dealt: tuple[Dealt, ...]
    folded: bool = False

    @property
    def known(self) -> tuple[Card, ...]:
        return tuple([card for card, _ in self.dealt if card])

    @property
    def up(self) -> tuple[Card, ...]:
        """The known up cards."""
        return tuple([card for card, down in self.dealt if card and not down])


def face_up(cards: Iterable[Card | None], *, folded: bool = False) -> Holding:
    return Holding(tuple([Dealt(card) for card in cards]), folded)


def as_dealt(cards: Iterable[Card | None], *, folded: bool = False) -> Holding:
    """A hand from its first card: two down, four up, one down."""
    dealt = [Dealt(card, down=index in (0, 1, 6)) for index, card in enumerate(cards)]
    return Holding(tuple(dealt), folded)


class Table(NamedTuple):
    holdings: tuple[Holding, ...]
    dead: tuple[Card, ...] = ()
    community: Card | None = None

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
        for dealt, folded in self.holdings:
            swapped = [Dealt(new if card == old else card, down) for card, down in dealt]
            holdings.append(Holding(tuple(swapped), folded))
        return self._replace(holdings=tuple(holdings))
