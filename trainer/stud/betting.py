"""One street's betting: whose turn it is, and the only place that decides what is legal."""

from trainer.stud.actions import BettingAction, BetTo
from trainer.stud.cards import Seat
from trainer.stud.options import Legal, Move, Option
from trainer.stud.order import clockwise
from trainer.stud.pots import Ledger
from trainer.stud.reasons import Bar, Reason
from trainer.stud.rules import Game
from trainer.stud.stakes import FIFTH, FOURTH, THIRD, Chips, Limit, Setup, Street


class Round:
    """`first` is the seat that the up cards pick to open, or None if some are unknown."""

    def __init__(
        self, setup: Setup, ledger: Ledger, street: Street, first: Seat | None, open_pair: bool
    ) -> None:
        self._setup = setup
        self._ledger = ledger
        self._street = street
        self._limits = _limits(setup, street, open_pair)
        self._level = 0  # what each seat must have in to stay
        self._full_level = 0  # the same, leaving out all-ins too short to count
        self._full_bets = 0
        self._last_size = 0
        self._acted: set[Seat] = set()  # since the last full bet
        self._legal: Legal | None = None
        self._with_chips = ledger.with_chips()
        self._bring_in_forced = (
            first in self._with_chips if first else self._with_chips == ledger.live
        )
        self.bets = dict.fromkeys(ledger.stacks, 0)
        self.aggressor: Seat | None = None  # the last to make a full bet or raise
        self.opener_known = first is not None
        self.to_act = clockwise(self._with_chips, first or 1) if len(self._with_chips) > 1 else []

    def legal(self, seat: Seat) -> Legal:
        if self._legal is None or self._legal.seat != seat:
            reach = self.bets[seat] + self._ledger.stacks[seat]
            fold, stay = self._fold_and_stay(seat, reach)
            bar = self._bar(seat) if reach > stay.least else Bar.CHIPS
            raises = () if bar else self._raises(seat, reach, stay.least)
            self._legal = Legal(seat, fold, stay, raises, bar, self._setup)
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
        self._ledger.pay(seat, total - self.bets[seat])
        self.bets[seat] = total
        if not self._ledger.stacks[seat]:
            self._with_chips.remove(seat)

    def _raise_to(self, seat: Seat, total: Chips) -> None:
        if self._counts_as_full(total):
            self._last_size = max(self._last_size, total - self._full_level)
            self._full_level = total
            self._full_bets += 1
            self._acted.clear()
            self.aggressor = seat
            if self._last_size >= self._limits[-1].least and self._last_size > self._limits[0].most:
                self._limits = self._limits[-1:]
        self._level = total
        self._put_in(seat, total)
        self.to_act = [each for each in clockwise(self._with_chips, seat) if each != seat]

    def _least_size(self, limit: Limit) -> Chips:
        return min(max(limit.least, self._last_size), limit.most)

    def _counts_as_full(self, total: Chips) -> bool:
        return 2 * (total - self._full_level) >= self._least_size(self._limits[0])

    def _fold_and_stay(self, seat: Seat, reach: Chips) -> tuple[Option | None, Option]:
        stakes, mine, owed = self._setup.stakes, self.bets[seat], self._level
        fold: Reason | None = Reason.FOLD
        if owed:
            move, reason = Move.CALL, Reason.CALL
            if reach < owed:
                reason = Reason.CALL_ALL_IN
            elif self._street == THIRD and owed == stakes.bring_in:
                reason = Reason.CALL_BRING_IN
        elif self._street == THIRD:
            move, reason, owed = Move.BRING_IN, Reason.PASSED_BRING_IN, stakes.bring_in
            if self._bring_in_forced:
                fold, reason = None, Reason.BRING_IN
            if reach < owed:
                reason = Reason.SHORT_BRING_IN
        else:
            fold, move, reason = Reason.NEEDLESS_FOLD, Move.CHECK, Reason.CHECK
        total = min(owed, reach)
        stay = Option(seat, move, reason, total, total, mine, stakes)
        return Option(seat, Move.FOLD, fold, mine, mine, mine, stakes) if fold else None, stay

    def _bar(self, seat: Seat) -> Bar | None:
        if self._full_bets > self._setup.rules.max_raises:
            return Bar.CAP
        if seat in self._acted:
            return Bar.NOT_REOPENED
        for other in self._with_chips:
            if other != seat and self.bets[other] + self._ledger.stacks[other] > self._level:
                return None
        return Bar.NO_OPPONENT

    def _raises(self, seat: Seat, reach: Chips, to_stay: Chips) -> tuple[Option, ...]:
        base = self._full_level
        if self._level > base or (self._street == THIRD and not base):
            move = Move.COMPLETE
        else:
            move = Move.RAISE if base else Move.BET
        options = []
        for limit in self._limits:
            # In spread limit the bring-in may itself be as much as the least bet.
            least = max(base + self._least_size(limit), to_stay + 1)
            most = min(base + limit.most, reach)
            if reach < least:
                least = reach
                reason = Reason.FULL_ALL_IN if self._counts_as_full(reach) else Reason.SHORT_ALL_IN
            else:
                reason = self._size_reason(limit)
            options.append(Option(seat, move, reason, least, most, base, self._setup.stakes))
            if most == reach:
                break
        return tuple(options)

    def _size_reason(self, limit: Limit) -> Reason:
        stakes, street = self._setup.stakes, self._street
        completing = street == THIRD and not self._full_bets
        if street == FOURTH and limit != stakes.limit(FOURTH):
            return Reason.OPEN_PAIR if len(self._limits) > 1 else Reason.AFTER_BIG_BET
        if limit.least != limit.most:
            if completing:
                return Reason.SPREAD_COMPLETION
            return Reason.SPREAD_RAISE if self._full_bets else Reason.SPREAD_BET
        if completing:
            return Reason.COMPLETION
        if self._level > self._full_level:
            return Reason.COMPLETES_ALL_IN
        return Reason.SMALL_STREET if street < FIFTH else Reason.BIG_STREET


def _limits(setup: Setup, street: Street, open_pair: bool) -> tuple[Limit, ...]:
    usual = setup.stakes.limit(street)
    if open_pair and street == FOURTH and setup.rules.open_pair_big_bet and setup.game is Game.STUD:
        big = setup.stakes.limit(FIFTH)
        if big.most > usual.most:
            return usual, big
    return (usual,)
