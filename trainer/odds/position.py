"""Reading a table as a position: whose cards are whose, and what is still to come."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from math import comb
from typing import NamedTuple

from trainer.stud.cards import DECK, MIN_SEATS, Card, Rank, Seat
from trainer.stud.table import Holding, Slot, Table, as_dealt
from trainer.text import InputError, Message, msg

_HOLE_CARDS = 2
_FULL_BOARD = 4


class Position(NamedTuple):
    hands: dict[Seat, tuple[Card, ...]]  # what each live seat is known to play
    unseen: tuple[Card, ...]
    community_due: bool  # the deck will run short, and the community card is not yet known
    ranked: tuple[tuple[Seat, Rank], ...] = ()  # each card written like `K?`, in a folded seat too

    @property
    def needs(self) -> list[int]:
        """The wholly unknown cards of each live seat, and then the community card if it is due."""
        ranked = Counter(seat for seat, _ in self.ranked)
        own = [
            7 - self.community_due - len(known) - ranked[seat] for seat, known in self.hands.items()
        ]
        return [*own, 1] if self.community_due else own

    @property
    def deals(self) -> int:
        """In how many ways the hands can finish."""
        ways, left = self.suitings, len(self.unseen) - len(self.ranked)
        for need in self.needs:
            ways *= comb(left, need)
            left -= need
        return ways

    @property
    def suitings(self) -> int:
        """In how many ways the cards written like `K?` can be given suits."""
        ways, left = 1, Counter(card.rank for card in self.unseen)
        for (_, rank), count in Counter(self.ranked).items():
            ways *= comb(left[rank], count)
            left[rank] -= count
        return ways

    def each_suiting(self) -> Iterator["Position"]:
        """Those ways, all equally likely, as positions with no such card."""
        if not self.ranked:
            yield self
            return
        seat, rank = self.ranked[0]
        rest = tuple([each for each in self.ranked if each != (seat, rank)])
        candidates = [card for card in self.unseen if card.rank is rank]
        for cards in combinations(candidates, len(self.ranked) - len(rest)):
            hands = {at: held + cards if at == seat else held for at, held in self.hands.items()}
            unseen = tuple([card for card in self.unseen if card not in cards])
            yield from Position(hands, unseen, self.community_due, rest).each_suiting()


def position_of(table: Table) -> Position:
    if len(table.live) < MIN_SEATS:
        message = msg("Equity needs at least two seats that have not folded, split by “/”.")
        raise InputError("seat-count", message)
    table = in_full(table)
    seen = set(table.cards())
    hands = {seat: table.playable(seat) for seat in table.live}
    unseen = tuple([card for card in DECK if card not in seen])
    ranked = tuple([(seat, rank) for seat, held in table.seats.items() for _, rank in held.ranks])
    return Position(hands, unseen, _community_card_due(table), ranked)


def street_of(table: Table) -> int:
    """The street, from 3 to 7, of a table that `in_full` has completed."""
    return 7 if table.community else len(next(iter(table.live.values())).dealt)


def in_full(table: Table) -> Table:
    """The table with every card that has been dealt, known or not, in deal order.

    A seat with no parentheses is a whole hand or only its up cards, whichever puts the live seats
    on one street; a whole hand if both would.
    """
    if not table.live:
        raise InputError("seat-count", msg("Every seat has folded."))
    size = _hand_size(table)
    all_whole = all(
        _has_no_down_cards(held) and len(held.dealt) == size for held in table.live.values()
    )
    holdings = []
    for seat, held in table.seats.items():
        written = len(held.dealt)
        if not _has_no_down_cards(held):
            cards = _in_deal_order(seat, held)
        else:
            cards = [slot for slot, _ in held.slots]
            is_board = written <= min(_FULL_BOARD, size - _HOLE_CARDS)
            if written <= _HOLE_CARDS or (is_board and not all_whole):
                cards = [None] * _HOLE_CARDS + cards
        if len(cards) > size:
            message = msg("Seat {seat} has folded with more cards than those still in.", seat=seat)
            raise _wrong_count(message)
        cards += [None] * ((3 if held.folded else size) - len(cards))
        whole = as_dealt(cards)
        holdings.append(held._replace(dealt=whole.dealt, ranks=whole.ranks, paid=None))
    return table._replace(holdings=tuple(holdings))


def _hand_size(table: Table) -> int:
    """How many cards of their own the live seats have."""
    first = next(iter(table.live))
    sizes = set(range(3, 8))
    for seat, held in table.live.items():
        sizes &= _possible_sizes(seat, held)
        if not sizes:
            message = msg(
                "Seats {first} and {seat} are not on the same street. Write ?? for a card that "
                "you do not know.",
                first=first,
                seat=seat,
            )
            raise _wrong_count(message)
    if table.community and 6 not in sizes:
        message = msg(
            "With a community card, seat {seat} needs exactly six cards of its own.", seat=first
        )
        raise _wrong_count(message)
    return 6 if table.community else min(sizes)


def _possible_sizes(seat: Seat, held: Holding) -> set[int]:
    if not _has_no_down_cards(held):
        return {len(_in_deal_order(seat, held))}
    written = len(held.dealt)
    if written > _FULL_BOARD:
        return {written}
    # Seventh street is dealt down, so four up cards may be sixth street or seventh.
    as_board = {written + _HOLE_CARDS, *([7] if written == _FULL_BOARD else [])}
    return as_board if held.later else {written, *as_board} - {1, 2}


def _in_deal_order(seat: Seat, held: Holding) -> list[Slot]:
    down = [slot for slot, is_down in held.slots if is_down]
    up = [slot for slot, is_down in held.slots if not is_down]
    if len(down) == 1 and len(up) == _FULL_BOARD and held.dealt[-1].down:
        down = [None, None, *down]
    is_early = len(down) == _HOLE_CARDS and (
        1 <= len(up) <= _FULL_BOARD or (held.folded and not up)
    )
    if not is_early and (len(down), len(up)) != (_HOLE_CARDS + 1, _FULL_BOARD):
        message = msg(
            "Seat {seat} needs two hole cards and one to four up cards, like (As Ah) Kd. Only a "
            "seventh card is down again.",
            seat=seat,
        )
        raise _wrong_count(message)
    return [*down[:_HOLE_CARDS], *up, *down[_HOLE_CARDS:]]


def _has_no_down_cards(held: Holding) -> bool:
    return not any(down for _, down in held.dealt)


def _community_card_due(table: Table) -> bool:
    """Whether seventh street is still to come and will be a community card."""
    live = len(table.live)
    gone = len(table.dead) + sum(len(held.dealt) for held in table.holdings if held.folded)
    left_for_seventh = len(DECK) - gone - 6 * live
    has_own_seventh = street_of(table) == 7 and not table.community
    if left_for_seventh < (live if has_own_seventh else 1):
        message = msg(
            "The deck does not have enough cards for {seats} seats with {cards} more folded or "
            "dead.",
            seats=live,
            cards=gone,
        )
        raise InputError("deck-short", message)
    return left_for_seventh < live and not table.community


def _wrong_count(message: Message) -> InputError:
    return InputError("card-count", message)
