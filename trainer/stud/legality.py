"""The one place that decides what a seat may do at its turn, and for how much."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from trainer.stud.cards import Seat
from trainer.stud.options import Legal, Move, Option
from trainer.stud.reasons import Bar, Reason
from trainer.stud.stakes import FIFTH, FOURTH, THIRD, Chips, Limit, Setup, Stakes, Street


class Spot(NamedTuple):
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
    reach: Chips  # with the rest of the seat's stack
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


# The same few spots come up hand after hand, and working them out was most of the engine's time.
@lru_cache(maxsize=64)
def legality_of(
    stakes: Stakes, street: Street, max_raises: int, forced: bool
) -> Callable[..., Legal]:
    """`legal_at` for one kind of betting round. It takes the remaining fields of a `Spot`."""
    return lru_cache(maxsize=512)(
        lambda *rest: legal_at(Spot(stakes, street, max_raises, forced, *rest))
    )


def legal_at(spot: Spot) -> Legal:
    fold, stay = _fold_and_stay(spot)
    bar = _bar(spot, stay.least)
    raises = () if bar else _raises(spot, stay.least)
    return Legal(spot.seat, fold, stay, raises, bar, spot.max_raises)


def _least_size(limit: Limit, last_size: Chips) -> Chips:
    return min(max(limit.least, last_size), limit.most)


def _fold_and_stay(spot: Spot) -> tuple[Option | None, Option]:
    seat, stakes, bet, owed = spot.seat, spot.stakes, spot.bet, spot.level
    fold: Reason | None = Reason.FOLD
    if owed:
        move, reason = Move.CALL, Reason.CALL
        if spot.reach < owed:
            reason = Reason.CALL_ALL_IN
        elif spot.street == THIRD and owed == stakes.bring_in:
            reason = Reason.CALL_BRING_IN
    elif spot.street == THIRD:
        move, reason, owed = Move.BRING_IN, Reason.PASSED_BRING_IN, stakes.bring_in
        if spot.forced:
            fold, reason = None, Reason.BRING_IN
        if spot.reach < owed:
            reason = Reason.SHORT_BRING_IN
    else:
        fold, move, reason = Reason.NEEDLESS_FOLD, Move.CHECK, Reason.CHECK
    total = min(owed, spot.reach)
    stay = Option(seat, move, reason, total, total, bet, stakes)
    return Option(seat, Move.FOLD, fold, bet, bet, bet, stakes) if fold else None, stay


def _bar(spot: Spot, to_stay: Chips) -> Bar | None:
    if spot.reach <= to_stay:
        return Bar.CHIPS
    if spot.full_bets > spot.max_raises:
        return Bar.CAP
    if spot.has_acted:
        return Bar.NOT_REOPENED
    return None if spot.opposed else Bar.NO_OPPONENT


def _raises(spot: Spot, to_stay: Chips) -> tuple[Option, ...]:
    base, reach = spot.full_level, spot.reach
    if spot.level > base or (spot.street == THIRD and not base):
        move = Move.COMPLETE
    else:
        move = Move.RAISE if base else Move.BET
    options = []
    for limit in spot.limits:
        # In spread limit the bring-in may itself be as much as the least bet.
        least = max(base + _least_size(limit, spot.last_size), to_stay + 1)
        most = min(base + limit.most, reach)
        if reach < least:
            full = counts_as_full(reach - base, spot.limits, spot.last_size)
            least, reason = reach, Reason.FULL_ALL_IN if full else Reason.SHORT_ALL_IN
        else:
            reason = _size_reason(spot, limit)
        options.append(Option(spot.seat, move, reason, least, most, base, spot.stakes))
        if most == reach:
            break
    return tuple(options)


def _size_reason(spot: Spot, limit: Limit) -> Reason:
    completing = spot.street == THIRD and not spot.full_bets
    if limit != spot.stakes.limit(spot.street):
        return Reason.OPEN_PAIR if len(spot.limits) > 1 else Reason.AFTER_BIG_BET
    if limit.least != limit.most:
        if completing:
            return Reason.SPREAD_COMPLETION
        return Reason.SPREAD_RAISE if spot.full_bets else Reason.SPREAD_BET
    if completing:
        return Reason.COMPLETION
    if spot.level > spot.full_level:
        return Reason.COMPLETES_ALL_IN
    return Reason.SMALL_STREET if spot.street < FIFTH else Reason.BIG_STREET
