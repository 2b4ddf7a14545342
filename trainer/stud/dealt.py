"""The cards that have left the deck in one hand, and who can see them."""

from collections.abc import Collection, Iterable, Sequence
from typing import cast

from trainer.stud.cards import DECK, Card, Seat, first_repeat
from trainer.stud.errors import IllegalAction
from trainer.stud.notation import format_cards
from trainer.stud.table import Dealt, Holding, Table
from trainer.text import msg

_UP = slice(2, 6)
_IS_DOWN = (True, True, False, False, False, False, True)


class DealtCards:
    def __init__(self, seats: Iterable[Seat]) -> None:
        self.held: dict[Seat, list[Card | None]] = {seat: [] for seat in seats}
        self.community: Card | None = None
        self._seen: set[Card | None] = set()
        self._shown: set[Card | None] = set()

    @property
    def undealt(self) -> int:
        return len(DECK) - sum(map(len, self.held.values())) - bool(self.community)

    def deal(self, seat: Seat, cards: Sequence[Card | None]) -> None:
        self._mark_dealt(cards)
        self.held[seat] += cards

    def deal_community(self, card: Card) -> None:
        self._mark_dealt([card])
        self.community = card

    def show(self, seat: Seat, cards: Sequence[Card | None], *, in_full: bool) -> None:
        """Turn a seat's cards up, in any order, learning those that were dealt unknown."""
        held = self.held[seat]
        cards = cards or held
        named = [card for card in cards if card]
        new = [card for card in named if card not in held]
        if len(cards) != len(held) or len(new) > held.count(None) or first_repeat(named):
            message = msg(
                "Seat {seat} was dealt {dealt}, so it cannot show {shown}.",
                seat=seat,
                dealt=format_cards(held),
                shown=format_cards(cards),
            )
            raise IllegalAction("wrong-cards-shown", message)
        if in_full and len(new) < held.count(None):
            message = msg("Seat {seat} is in a contested showdown with unknown cards.", seat=seat)
            raise IllegalAction("unknown-cards", message)
        self._mark_dealt(new)
        for card in new:
            place = cards.index(card)
            held[place if held[place] is None else held.index(None)] = card
        self._shown.update(held if in_full else named)

    def boards(self, seats: Iterable[Seat]) -> dict[Seat, list[Card]] | None:
        """The seats' up cards, or None if any is unknown."""
        boards = {seat: self.held[seat][_UP] for seat in seats}
        return cast("dict[Seat, list[Card]]", boards) if all(map(all, boards.values())) else None

    def table(self, live: Collection[Seat], viewers: Collection[Seat]) -> Table:
        """The table with the down cards of `viewers`, and any that have been shown."""
        holdings = []
        for seat, cards in self.held.items():
            hidden = seat not in viewers
            dealt = [
                Dealt(None if down and hidden and card not in self._shown else card, down)
                for card, down in zip(cards, _IS_DOWN, strict=False)
            ]
            holdings.append(Holding(tuple(dealt), folded=seat not in live))
        return Table(tuple(holdings), community=self.community)

    def _mark_dealt(self, cards: Sequence[Card | None]) -> None:
        seen, new = self._seen, set(cards)
        if len(new) < len(cards) or not seen.isdisjoint(new):
            for card in cards:
                if card and (card in seen or cards.count(card) > 1):
                    message = msg("{card} is already dealt.", card=card)
                    raise IllegalAction("duplicate-card", message)
        seen |= new
