"""One street's betting: whose turn it is, and what has been bet."""

from trainer.stud.actions import BettingAction, BetTo
from trainer.stud.cards import Seat
from trainer.stud.legality import cached_legal_at, counts_as_full, limits_after, street_limits
from trainer.stud.options import Legal
from trainer.stud.order import clockwise
from trainer.stud.pots import Ledger
from trainer.stud.stakes import THIRD, Chips, Setup, Street


class Round:
    """`first` is the seat that the up cards pick to open, or None if some are unknown."""

    def __init__(
        self, setup: Setup, ledger: Ledger, street: Street, first: Seat | None, open_pair: bool
    ) -> None:
        self._setup = setup
        self._ledger = ledger
        self._street = street
        self._limits = street_limits(setup, street, open_pair)
        self._level = 0
        self._full_level = 0
        self._full_bets = 0
        self._last_size = 0
        self._acted: set[Seat] = set()
        self._legal: Legal | None = None
        self._with_chips = ledger.with_chips()
        forced = first in self._with_chips if first else self._with_chips == ledger.live
        self._legal_at = cached_legal_at(setup.stakes, street, setup.rules.max_raises, forced)
        self.bets = dict.fromkeys(ledger.stacks, 0)
        self.aggressor: Seat | None = None  # the last to make a full bet or raise
        self.opener_known = first is not None
        self.to_act = clockwise(self._with_chips, first or 1) if len(self._with_chips) > 1 else []

    def legal(self, seat: Seat) -> Legal:
        if self._legal is not None and self._legal.seat == seat:
            return self._legal
        bets, stacks, level = self.bets, self._ledger.stacks, self._level
        opposed = False
        for other in self._with_chips:
            if other != seat and bets[other] + stacks[other] > level:
                opposed = True
                break
        # Chips beyond the greatest raise change no option, so leaving them out helps the cache.
        all_in_total, greatest_raise = bets[seat] + stacks[seat], level + self._limits[-1].most
        self._legal = self._legal_at(
            self._limits,
            level,
            self._full_level,
            self._last_size,
            self._full_bets,
            seat,
            bets[seat],
            all_in_total if all_in_total < greatest_raise else greatest_raise,
            seat in self._acted,
            opposed,
        )
        return self._legal

    def play(self, action: BettingAction) -> None:
        seat = action.seat
        legal = self.legal(seat)
        option = legal.option_for(action)
        self._legal = None
        if not self.opener_known:
            self.to_act, self.opener_known = clockwise(self._with_chips, seat), True
        del self.to_act[0]
        if option is legal.fold:
            self._ledger.live.remove(seat)
            self._with_chips.remove(seat)
        elif isinstance(action, BetTo):
            self._raise_to(seat, action.total)
        else:
            self._put_in(seat, option.least)
            if self._street == THIRD and not self._level:
                self._level = self._setup.stakes.bring_in  # even after a short one
        self._acted.add(seat)
        if len(self._with_chips) == 1 and self.bets[self._with_chips[0]] >= self._level:
            self.to_act.clear()

    def _put_in(self, seat: Seat, total: Chips) -> None:
        if total == self.bets[seat]:
            return
        self._ledger.pay(seat, total - self.bets[seat])
        self.bets[seat] = total
        if not self._ledger.stacks[seat]:
            self._with_chips.remove(seat)

    def _raise_to(self, seat: Seat, total: Chips) -> None:
        size = total - self._full_level
        if counts_as_full(size, self._limits, self._last_size):
            self._last_size = max(self._last_size, size)
            if len(self._limits) > 1:
                self._limits = limits_after(self._limits, size)
            self._full_level = total
            self._full_bets += 1
            self._acted.clear()
            self.aggressor = seat
        self._level = total
        self._put_in(seat, total)
        self.to_act = clockwise(self._with_chips, seat)
        if seat in self.to_act:
            self.to_act.remove(seat)
