"""What a seat may do at its turn. The sentences are built only when someone asks for them."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from trainer.stud.actions import BettingAction, BetTo, BringIn, CheckOrCall, Fold
from trainer.stud.cards import Seat
from trainer.stud.errors import IllegalAction, MalformedHand
from trainer.stud.reasons import REASONS, RaiseRefusal, Reason
from trainer.stud.stakes import Chips, Stakes
from trainer.text import Message, msg, plural


class Move(StrEnum):
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BRING_IN = "bring-in"
    COMPLETE = "complete"
    BET = "bet"
    RAISE = "raise"


_UNSIZED: dict[Move, type[Fold | CheckOrCall | BringIn]] = {
    Move.FOLD: Fold,
    Move.CHECK: CheckOrCall,
    Move.CALL: CheckOrCall,
    Move.BRING_IN: BringIn,
}


class Option(NamedTuple):
    """`least` and `most` are what the seat would then have in on this street."""

    seat: Seat
    move: Move
    reason: Reason
    least: Chips
    most: Chips
    base: Chips  # a bet or raise is measured from the last full bet, a call from the seat's own
    stakes: Stakes

    @property
    def why(self) -> Message:
        amount = self.stakes.amount
        values = {"least": self.least, "most": self.most, "size": self.least - self.base}
        return Message(REASONS[self.reason].id, {key: amount(n) for key, n in values.items()})

    def action(self, total: Chips | None = None) -> BettingAction:
        """Only a spread-limit bet has a choice of `total`; without one it is the least."""
        return _action(self.move, self.seat, self.least if total is None else total)


# Actions are frozen, so they can be shared, and making one is slow.
@lru_cache(maxsize=1024, typed=True)
def _action(move: Move, seat: Seat, total: Chips) -> BettingAction:
    return _UNSIZED[move](seat) if move in _UNSIZED else BetTo(seat, total)


class Legal(NamedTuple):
    """Every legal action of one seat, from folding up to the greatest raise."""

    seat: Seat
    fold: Option | None  # None for the bring-in, who cannot
    stay: Option  # the check, call or bring-in
    raises: tuple[Option, ...]  # two where an open pair allows either size
    raise_refusal: RaiseRefusal | None  # set when `raises` is empty
    max_raises: int

    @property
    def options(self) -> tuple[Option, ...]:
        return (self.fold, self.stay, *self.raises) if self.fold else (self.stay, *self.raises)

    @property
    def offered(self) -> tuple[Option, ...]:
        """The options for a learner, who is never offered a fold with nothing to call."""
        return tuple(each for each in self.options if each.reason is not Reason.NEEDLESS_FOLD)

    @property
    def why_no_raise(self) -> Message | None:
        return self._explain(self.raise_refusal) if self.raise_refusal else None

    def option_for(self, action: BettingAction) -> Option:
        """The option that allows an action. If there is none, the error says why."""
        if isinstance(action, Fold) and self.fold:
            return self.fold
        if isinstance(action, BetTo):
            return self._raise_to(action.total)
        if isinstance(action, _UNSIZED[self.stay.move]):
            return self.stay
        if isinstance(action, BringIn):
            message = msg("Only the first player to enter on third street brings it in.")
            raise IllegalAction("no-bring-in", message)
        if self.fold:
            message = msg(
                "Nobody has brought it in, so seat {seat} must fold, bring it in or complete.",
                seat=self.seat,
            )
        else:
            message = msg(
                "Seat {seat} must bring it in or complete, and cannot fold or check.",
                seat=self.seat,
            )
        raise IllegalAction("must-bring-in", message)

    def _raise_to(self, total: Chips) -> Option:
        if type(total) is not int:
            raise MalformedHand("bad-amount", msg("A bet must be a whole number of chips."))
        if self.raise_refusal:
            raise IllegalAction(self.raise_refusal.value, self._explain(self.raise_refusal))
        for option in self.raises:
            if option.least <= total <= option.most:
                return option
        raise IllegalAction("wrong-amount", self._wrong_amount(total))

    def _wrong_amount(self, total: Chips) -> Message:
        amount = self.stay.stakes.amount
        nearest = min(
            self.raises, key=lambda option: max(option.least - total, total - option.most)
        )
        if nearest.least == nearest.most:
            return msg(
                "Seat {seat} can make it {legal}, but not {total}. {reason}",
                seat=self.seat,
                legal=amount(nearest.least),
                total=amount(total),
                reason=nearest.why,
            )
        return msg(
            "Seat {seat} cannot make it {total}. {reason}",
            seat=self.seat,
            total=amount(total),
            reason=nearest.why,
        )

    def _explain(self, raise_refusal: RaiseRefusal) -> Message:
        match raise_refusal:
            case RaiseRefusal.CHIPS:
                return msg("Seat {seat} has no chips left to raise with.", seat=self.seat)
            case RaiseRefusal.CAP:
                return plural(
                    "The betting is capped: these rules allow a bet and {count} raise.",
                    "The betting is capped: these rules allow a bet and {count} raises.",
                    self.max_raises,
                )
            case RaiseRefusal.NOT_REOPENED:
                return msg(
                    "Seat {seat} has already acted, and an all-in of under half a bet "
                    "does not reopen the betting.",
                    seat=self.seat,
                )
            case RaiseRefusal.NO_OPPONENT:
                return msg("No opponent can put in more, so there is nobody to raise.")
