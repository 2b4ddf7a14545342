"""The rule of rake that a recorded hand was played under, from the one amount that it gives."""

from decimal import Decimal

from trainer.histories.records import Recorded
from trainer.stud.conditions import USUAL_CAP, USUAL_RAKE, Conditions, Opponents, Rake

_USUAL_PERCENT = round(Decimal(100 * USUAL_RAKE))
_LEAST_PERCENT = 3  # that rooms charge, so a smaller share of the pot means that the cap was met


def conditions_of_hand(recorded: Recorded, opponents: Opponents) -> Conditions:
    """A hand against the computer is valued for the table that it was played at."""
    if recorded.table:
        return recorded.table.conditions
    return rake_of(recorded).conditions(opponents, recorded.hand.setup.stakes.small_bet)


def rake_of(recorded: Recorded) -> Rake:
    """Return a rake that takes just the recorded chips from this pot, and is otherwise usual.

    A decision is valued over pots of every size, so the less is read from the size of this one,
    the less its verdict depends on how the hand came out.
    """
    stakes, pot, taken = recorded.hand.setup.stakes, recorded.hand.pot, recorded.rake
    cap = max(stakes.amount(taken), round(Decimal(USUAL_CAP) * stakes.small_bet, 2))
    usual = Rake(Decimal(_USUAL_PERCENT), cap)
    due = usual.percent * pot / 100  # in chips, before a room rounds it
    if not taken:
        is_too_small_to_rake = recorded.currency and not recorded.is_tournament and due < 1
        return usual if is_too_small_to_rake else Rake(Decimal(0))
    if 2 * abs(due - taken) <= 1:
        return usual
    is_capped = stakes.amount(taken) == cap or 100 * (taken + 1) < _LEAST_PERCENT * pot
    if taken < due and is_capped:
        return usual._replace(cap=stakes.amount(taken))
    return Rake(round(Decimal(100 * taken) / pot, 2), cap)
