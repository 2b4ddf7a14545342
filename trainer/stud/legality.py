"""The one place that decides what a seat may do at its turn, and for how much."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from trainer.stud.cards import Seat
from trainer.stud.options import Legal, Move, Option
from trainer.stud.reasons import RaiseRefusal, Reason
from trainer.stud.stakes import FIFTH, FOURTH, THIRD, Chips, Limit, Setup, Stakes, Street


class BettingState(NamedTuple):
    """All that a seat's options depend on. Amounts are totals for the street."""

    stakes: Stakes
    street: Street
    max_raises: int
    forced: bool  # the bring-in has not passed on from an all-in player
    limits: tuple[Limit, ...]  # two while an open pair allows either size
    level: Chips  # what each seat must have in to stay
    full_level: Chips  # the same, leaving out the bring-in and all-ins too short to count
    last_size: Chips  # of the last full bet or raise
    full_bets: int
    seat: Seat
    bet: Chips
    all_in_total: Chips  # the bet and the rest of the seat's stack
    has_acted: bool  # since the last full bet or raise
    opposed: bool  # an opponent can put in more than the level


def street_limits(setup: Setup, street: Street, open_pair: bool) -> tuple[Limit, ...]:
    usual = setup.stakes.limit(street)
    if open_pair and street == FOURTH and setup.game.open_pair_doubles_bet(setup.rules):
        big = setup.stakes.limit(FIFTH)
        if big.most > usual.most:
            return usual, big
    return (usual,)


def limits_after(limits: tuple[Limit, ...], size: Chips) -> tuple[Limit, ...]:
    """After a full big bet on an open pair, all raises are big."""
    return limits[-1:] if size >= limits[-1].least and size > limits[0].most else limits


def counts_as_full(size: Chips, limits: tuple[Limit, ...], last_size: Chips) -> bool:
    """An all-in counts from half the least legal bet or raise."""
    return 2 * size >= _least_size(limits[0], last_size)


# The same few states come up hand after hand, and working them out was most of the engine's time.
@lru_cache(maxsize=64)
def cached_legal_at(
    stakes: Stakes, street: Street, max_raises: int, forced: bool
) -> Callable[..., Legal]:
    """`legal_at` for one kind of betting round. It takes the other fields of a `BettingState`."""
    return lru_cache(maxsize=512)(
        lambda *rest: legal_at(BettingState(stakes, street, max_raises, forced, *rest))
    )


def legal_at(state: BettingState) -> Legal:
    fold, stay = _fold_and_stay(state)
    raise_refusal = _raise_refusal(state, stay.least)
    raises = () if raise_refusal else _raises(state, stay.least)
    return Legal(state.seat, fold, stay, raises, raise_refusal, state.max_raises)


def _least_size(limit: Limit, last_size: Chips) -> Chips:
    return min(max(limit.least, last_size), limit.most)


def _fold_and_stay(state: BettingState) -> tuple[Option | None, Option]:
    seat, stakes, bet, owed = state.seat, state.stakes, state.bet, state.level
    fold: Reason | None = Reason.FOLD
    if owed:
        move, reason = Move.CALL, Reason.CALL
        if state.all_in_total < owed:
            reason = Reason.CALL_ALL_IN
        elif state.street == THIRD and owed == stakes.bring_in:
            reason = Reason.CALL_BRING_IN
    elif state.street == THIRD:
        move, reason, owed = Move.BRING_IN, Reason.PASSED_BRING_IN, stakes.bring_in
        if state.forced:
            fold, reason = None, Reason.BRING_IN
        if state.all_in_total < owed:
            reason = Reason.SHORT_BRING_IN
    else:
        fold, move, reason = Reason.NEEDLESS_FOLD, Move.CHECK, Reason.CHECK
    total = min(owed, state.all_in_total)
    stay = Option(seat, move, reason, total, total, bet, stakes)
    return Option(seat, Move.FOLD, fold, bet, bet, bet, stakes) if fold else None, stay


def _raise_refusal(state: BettingState, to_stay: Chips) -> RaiseRefusal | None:
    if state.all_in_total <= to_stay:
        return RaiseRefusal.CHIPS
    if state.full_bets > state.max_raises:
        return RaiseRefusal.CAP
    if state.has_acted:
        return RaiseRefusal.NOT_REOPENED
    return None if state.opposed else RaiseRefusal.NO_OPPONENT


def _raises(state: BettingState, to_stay: Chips) -> tuple[Option, ...]:
    base, all_in_total = state.full_level, state.all_in_total
    if state.level > base or (state.street == THIRD and not base):
        move = Move.COMPLETE
    else:
        move = Move.RAISE if base else Move.BET
    options = []
    for limit in state.limits:
        # In spread limit the bring-in may itself be as much as the least bet.
        least = max(base + _least_size(limit, state.last_size), to_stay + 1)
        most = min(base + limit.most, all_in_total)
        if all_in_total < least:
            full = counts_as_full(all_in_total - base, state.limits, state.last_size)
            least, reason = all_in_total, Reason.FULL_ALL_IN if full else Reason.SHORT_ALL_IN
        else:
            reason = _size_reason(state, limit)
        options.append(Option(state.seat, move, reason, least, most, base, state.stakes))
        if most == all_in_total:
            break
    return tuple(options)


def _size_reason(state: BettingState, limit: Limit) -> Reason:
    completing = state.street == THIRD and not state.full_bets
    if limit != state.stakes.limit(state.street):
        return Reason.OPEN_PAIR if len(state.limits) > 1 else Reason.AFTER_BIG_BET
    if limit.least != limit.most:
        if completing:
            return Reason.SPREAD_COMPLETION
        return Reason.SPREAD_RAISE if state.full_bets else Reason.SPREAD_BET
    if completing:
        return Reason.COMPLETION
    if state.level > state.full_level:
        return Reason.COMPLETES_ALL_IN
    return Reason.SMALL_STREET if state.street < FIFTH else Reason.BIG_STREET
