"""Laying a table out for the `table` macro: who sits where, and how each card is drawn."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from trainer.stud.cards import Card, Rank, Seat
from trainer.stud.names import RANK_NAMES
from trainer.stud.stakes import THIRD, Street
from trainer.stud.table import Dealt, Holding, Slot, Table
from trainer.text import Message, msg
from trainer.web.views.betting import BettingView, TurnView
from trainer.web.views.chips import ChipsView, paid_chips
from trainer.web.views.markup import as_plain, playing_card

# Places around the oval, clockwise from the dealer's left, by number of seats. `t` and `b` are
# top and bottom; `l` and `r` count down each side, and `m` is the middle of a side.
_DEALER_AT_TOP = (
    "b",
    "rm lm",
    "rm b lm",
    "r1 r4 l4 l1",
    "r1 rm b lm l1",
    "r1 rm r4 l4 lm l1",
    "r1 r2 r3 b l3 l2 l1",
    "r1 r2 r3 r4 l4 l3 l2 l1",
)
_LEARNER_AT_BOTTOM = (
    "b",
    "b t",
    "b l1 r1",
    "b lm t rm",
    "b lm l1 r1 rm",
    "b lm l1 t r1 rm",
    "b l3 l2 l1 r1 r2 r3",
    "b l3 l2 l1 t r1 r2 r3",
)
_UNSEEN_HOLES = (Dealt(None, down=True),) * 2


class SeatView(NamedTuple):
    number: Seat
    place: str
    cards: list[Markup]
    folded: bool
    own: bool
    state: str  # "right", "wrong", "active", "mucked" or empty
    note: Message | None
    turns: Sequence[TurnView] = ()

    @property
    def row(self) -> Markup:
        return Markup("".join(self.cards))

    @property
    def is_bystander(self) -> bool:
        """Whether it folded on third street without having bet, so that only its door matters."""
        has_bet = any(turn.kind not in ("bring-in", "calls") for turn in self.turns)
        return self.folded and len(self.cards) <= THIRD and not (has_bet or self.own)

    def turns_on(self, street: Street) -> list[TurnView]:
        return [turn for turn in self.turns if turn.street == street]

    @property
    def classes(self) -> str:
        return f"seat at-{self.place} {self.state}{' own' * self.own}{' folded' * self.folded}"


class TableView(NamedTuple):
    # "hand" for one seat, "doors" on third street, "streets" with later betting, else "boards"
    shape: str
    seats: list[SeatView]
    dealer_place: str | None  # None where the dealer would sit between two opponents
    dead: list[Markup]
    community: Markup | None
    caption: object
    shown_down: bool = False  # whether other seats show more than a board, and need more room
    has_deciding: bool = False  # whether a seat's card is marked, so that the rest are dimmed
    betting: BettingView | None = None
    chips: Mapping[Seat, ChipsView] | None = None
    legend: Message | None = None  # of the chips


def table_view(
    table: Table,
    *,
    own_seat: bool = False,
    viewer: Seat = 1,
    deciding: Collection[Card] = (),
    changed: Card | None = None,
    states: Mapping[Seat, str] | None = None,
    notes: Mapping[Seat, Message] | None = None,
    caption: object = None,
    betting: BettingView | None = None,
) -> TableView:
    """With `own_seat`, the `viewer` is drawn at the bottom as the learner."""

    def draw(card: Slot, down: bool = False) -> Markup:
        if isinstance(card, Rank):
            return _of_rank(card, down)
        mark = "changed" if card and card == changed else "deciding" if card in deciding else ""
        return playing_card(card, down, mark)

    count = len(table.holdings)
    by_street = betting is not None and betting.street > THIRD
    slots_of = _from_first_card if by_street else _with_holes
    places = (_LEARNER_AT_BOTTOM if own_seat else _DEALER_AT_TOP)[count - 1].split()
    seats = [
        SeatView(
            seat,
            places[seat - viewer],
            [draw(*dealt) for dealt in (slots_of(holding) if count > 1 else holding.slots)],
            holding.folded,
            own_seat and seat == viewer,
            states.get(seat, "") if states else "",
            notes.get(seat) if notes else None,
            betting.turns.get(seat, ()) if betting else (),
        )
        for seat, holding in table.seats.items()
    ]
    seats = seats[viewer - 1 :] + seats[: viewer - 1]
    compact = all(len(seat.cards) <= 3 for seat in seats)
    shape = "hand" if count == 1 else "streets" if by_street else "doors" if compact else "boards"
    community = draw(table.community) if table.community else None
    dead = [draw(card) for card in table.dead]
    others = [held for seat, held in table.seats.items() if not own_seat or seat != viewer]
    shown_down = count > 1 and any(len(holding.known) > 4 for holding in others)
    held = {card for holding in table.holdings for card in holding.known}
    has_deciding = any(card in held for card in deciding if card != changed)
    dealer_place = "t" if not own_seat else "r4" if viewer == 1 else None
    return TableView(
        shape, seats, dealer_place, dead, community, caption, shown_down, has_deciding, betting
    )._replace(chips=paid_chips(table))


def _with_holes(holding: Holding) -> list[tuple[Slot, bool]]:
    """A board written without its hole cards still has them."""
    if holding.folded or len(holding.dealt) > 4 or any(down for _, down in holding.dealt):
        return holding.slots
    return [*_UNSEEN_HOLES, *holding.slots]


def _from_first_card(holding: Holding) -> list[tuple[Slot, bool]]:
    """Every seat has its hole cards, a folded one too, so that a card's place tells its street."""
    if len(holding.dealt) - len(holding.later) >= THIRD:
        return holding.slots
    return [*_UNSEEN_HOLES, *(holding.slots or [Dealt(None)])]


def _of_rank(rank: Rank, down: bool) -> Markup:
    """A card written like `K?`."""
    return Markup(
        '<span class="card any-suit{}" role="img" aria-label="{}"><b>{}</b><i>?</i></span>'
    ).format(
        " down" if down else "",
        as_plain(msg("{rank}, of any suit", rank=RANK_NAMES[rank])),
        rank.face,
    )
