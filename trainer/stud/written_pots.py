"""The pots of a table that says what each seat has paid, built and settled by the engine."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from trainer.stud.cards import MIN_SEATS, Seat
from trainer.stud.pots import Ledger, Pot, Returned, layer_pots
from trainer.stud.rules import Game
from trainer.stud.settlement import Award, SettledPot, Share, show_down
from trainer.stud.stakes import Chips
from trainer.stud.table import Table
from trainer.text import InputError, msg


class Pots(NamedTuple):
    matched: Mapping[Seat, Chips]  # what each seat has in the pots
    returned: Returned | None
    layers: tuple[Pot, ...]  # the main pot first

    @property
    def sizes(self) -> list[Chips]:
        return [pot.amount for pot in self.layers]

    def ceiling(self, place: int) -> Chips:
        """How much of each seat's chips is in the pot at this place and in those before it."""
        return min(self.matched[seat] for seat in self.layers[place].contenders)

    def floor(self, place: int) -> Chips:
        return self.ceiling(place - 1) if place else 0


def check_paid(table: Table) -> None:
    """An error unless a hand could have left the chips as the table has them."""
    if len(table.holdings) < MIN_SEATS:
        raise InputError("seat-count", msg("A pot needs at least two seats, split by “/”."))
    if missing := [seat for seat, held in table.seats.items() if held.paid is None]:
        message = msg(
            "Seat {seat} needs what it has paid in the hand, like Kd paid 10.", seat=missing[0]
        )
        raise InputError("missing-paid", message)
    if not table.live:
        raise InputError("all-folded", msg("Every seat has folded, but the last one left wins."))
    paid = paid_of(table)
    if broke := [seat for seat in table.live if not paid[seat]]:
        message = msg("Seat {seat} is still in, so it must have paid something.", seat=broke[0])
        raise InputError("paid-nothing", message)
    top = max(paid, key=paid.__getitem__)
    if paid[top] > max(paid[seat] for seat in table.live):
        message = msg(
            "Seat {seat} has folded, yet it paid more than any seat still in. No hand ends so.",
            seat=top,
        )
        raise InputError("folded-paid-most", message)


def paid_of(table: Table) -> dict[Seat, Chips]:
    return {seat: held.paid or 0 for seat, held in table.seats.items()}


def all_in_seats(table: Table) -> list[Seat]:
    paid = paid_of(table)
    return [seat for seat in table.live if paid[seat] < max(paid.values())]


def build_pots(paid: Mapping[Seat, Chips], live: Collection[Seat]) -> Pots:
    ledger = Ledger(list(paid.values()), ante=0, trims_antes=True)
    for seat, chips in paid.items():
        ledger.pay(seat, chips)
    returned = ledger.return_uncalled()
    return Pots(ledger.paid, returned, layer_pots(ledger.paid, live, ledger.dead))


def pots_of(table: Table) -> Pots:
    return build_pots(paid_of(table), table.live)


def settle_pots(pots: Pots, table: Table, game: Game) -> list[SettledPot]:
    return [_settle(pot, table, game) for pot in pots.layers]


def _settle(pot: Pot, table: Table, game: Game) -> SettledPot:
    if len(pot.contenders) == 1:
        return SettledPot(*pot, (Share(pot.amount, None, (Award(pot.contenders[0], pot.amount),)),))
    own = {seat: table.holdings[seat - 1].known for seat in pot.contenders}
    return show_down(pot, own, table.community, game)
