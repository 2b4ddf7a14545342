"""Where the chips are: in stacks, or in the main pot and the side pots."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from trainer.stud.cards import Seat
from trainer.stud.stakes import Chips


class Pot(NamedTuple):
    amount: Chips
    contenders: tuple[Seat, ...]


class Returned(NamedTuple):
    """Chips that nobody matched."""

    seat: Seat
    amount: Chips


class Ledger:
    """Each seat's chips, and who is still in, from the dealer's left."""

    def __init__(self, stacks: Sequence[Chips], ante: Chips, trims_antes: bool) -> None:
        self.paid: dict[Seat, Chips] = {}
        self.stacks: dict[Seat, Chips] = {}
        for seat, stack in enumerate(stacks, start=1):
            paid = self.paid[seat] = ante if ante < stack else stack
            self.stacks[seat] = stack - paid
        self.live = list(self.stacks)
        self.dead: Chips = 0  # in the main pot, whoever paid it
        if not trims_antes:
            self.dead, self.paid = sum(self.paid.values()), dict.fromkeys(self.paid, 0)

    def pay(self, seat: Seat, amount: Chips) -> None:
        self.stacks[seat] -= amount
        self.paid[seat] += amount

    def with_chips(self) -> list[Seat]:
        return [seat for seat in self.live if self.stacks[seat]]

    def return_uncalled(self) -> Returned | None:
        *_, second, first = sorted(self.paid, key=self.paid.__getitem__)
        uncalled = self.paid[first] - self.paid[second]
        self.pay(first, -uncalled)
        return Returned(first, uncalled) if uncalled else None


def layer_pots(
    paid: Mapping[Seat, Chips], contenders: Collection[Seat], dead: Chips
) -> tuple[Pot, ...]:
    """The main pot, then the side pots, once the bets are matched. Trimmed antes are in `paid`."""
    if len(contenders) == 1:
        return (Pot(dead + sum(paid.values()), tuple(contenders)),)
    pots: list[Pot] = []
    floor = 0
    for ceiling in sorted({paid[seat] for seat in contenders}):
        amount = sum([min(chips, ceiling) - floor for chips in paid.values() if chips > floor])
        amount += 0 if pots else dead
        pots.append(Pot(amount, tuple(sorted([s for s in contenders if paid[s] >= ceiling]))))
        floor = ceiling
    return tuple(pots)
