"""Knowing a misunderstanding of the betting from the amounts that it gives."""

from decimal import Decimal

from trainer.drills.base import Grade, Mistake
from trainer.drills.catalog.betting import facts
from trainer.drills.catalog.betting.situation import Situation
from trainer.drills.shared.pots.mistakes import MISCOUNT, OTHER_GAME
from trainer.stud.reasons import RaiseRefusal, Reason
from trainer.stud.stakes import FOURTH, THIRD, Chips
from trainer.text import Message, msg, plural

FORGOT_OWN = Mistake("forgot-own-chips", msg("Forgot what the seat already has in"))
ALL_IN_PRICE = Mistake("all-in-price", msg("Mispriced a call after an all-in"))
RAISE_BY = Mistake("raise-by", msg("Gave the raise instead of the total"))
OVER_BRING_IN = Mistake("over-bring-in", msg("Added the bet on top of the bring-in"))
WRONG_SIZE = Mistake("wrong-size", msg("Mixed up the small bet and the big bet"))
MISSED_DOUBLE = Mistake("missed-open-pair", msg("Missed a choice that an open pair gives"))
OTHER_RULES = Mistake("other-rules", msg("Applied another rule set"))
PAST_CAP = Mistake("past-cap", msg("Allowed a raise past the cap"))
EARLY_CAP = Mistake("early-cap", msg("Capped the betting too early"))
SHORT_AS_FULL = Mistake("short-as-full", msg("Counted a short all-in as a full bet"))
FULL_AS_SHORT = Mistake("full-as-short", msg("Did not count an all-in of half a bet"))
MISSED_RAISE = Mistake("missed-raise", msg("Left out a bet or raise that is allowed"))
UNOPPOSED = Mistake("nobody-to-raise", msg("Allowed a raise that nobody can call"))
MISTAKES = (
    FORGOT_OWN, ALL_IN_PRICE, RAISE_BY, OVER_BRING_IN, WRONG_SIZE, MISSED_DOUBLE, OTHER_GAME,
    OTHER_RULES, PAST_CAP, EARLY_CAP, SHORT_AS_FULL, FULL_AS_SHORT, MISSED_RAISE, UNOPPOSED,
    MISCOUNT,
)  # fmt: skip

_HALF_COUNTS = msg("An all-in of half a bet or more counts in full. A raise goes on top of it.")


def diagnose(now: Situation, owed: Chips, totals: list[Chips]) -> Grade:
    """The grade of an answer that is not the right one."""
    if owed != now.owed and (grade := _wrong_call(now, owed)):
        return grade
    if totals != now.totals and (grade := _wrong_totals(now, totals)):
        return grade
    if owed != now.owed:
        return MISCOUNT.because(facts.owed(now))
    return MISCOUNT.because(facts.raise_step(now, now.legal.raises[0]))


def _wrong_call(now: Situation, owed: Chips) -> Grade | None:
    own = now.level - now.owed
    if own and owed == now.level:
        note = msg(
            "Seat {seat} already has {own} in on this street, and owes only the rest.",
            seat=now.legal.seat,
            own=Decimal(own),
        )
        return FORGOT_OWN.because(note)
    for bet in now.all_ins:
        if owed + own in (bet.total, bet.base, bet.base + bet.size):
            note = msg(
                "A call matches the most that any seat has in, and at least the bring-in. Here "
                "that is {level}.",
                level=Decimal(now.level),
            )
            return ALL_IN_PRICE.because(note)
    return None


def _wrong_totals(now: Situation, totals: list[Chips]) -> Grade | None:
    if not now.totals:
        return _raised_anyway(now)
    if not totals:
        return _did_not_raise(now)
    return _misread_open_pair(now, totals) or _wrong_base(now, totals) or _wrong_size(now, totals)


def _cap(now: Situation) -> Message:
    return plural(
        "These rules allow a bet and {count} raise. Raises so far: {made}.",
        "These rules allow a bet and {count} raises. Raises so far: {made}.",
        now.legal.max_raises,
        made=len(now.full_bets) - 1,
    )


def _raised_anyway(now: Situation) -> Grade:
    if now.legal.raise_refusal is RaiseRefusal.CAP:
        return PAST_CAP.because(_cap(now))
    if now.legal.raise_refusal is RaiseRefusal.NOT_REOPENED:
        note = msg(
            "After an all-in of under half a bet, a seat that has acted may only call or fold. "
            "Checking and bringing it in are acting."
        )
        return SHORT_AS_FULL.because(note)
    return UNOPPOSED.because(msg("Every other seat is all-in or has folded."))


def _did_not_raise(now: Situation) -> Grade:
    made = len(now.full_bets)
    if made > facts.NEAR_CAP:
        return OTHER_RULES.because(_cap(now))
    if any(bet.is_full for bet in now.all_ins):
        return FULL_AS_SHORT.because(_HALF_COUNTS)
    if made == facts.NEAR_CAP:
        note = msg("The first bet is not one of the raises, and nor is a completion.")
        return EARLY_CAP.because(note)
    if any(bet.option.reason is Reason.SHORT_ALL_IN for bet in now.all_ins):
        note = msg("A short all-in stops only those who have acted. The others may complete it.")
        return MISSED_RAISE.because(note)
    return MISSED_RAISE.because(facts.raise_step(now, now.legal.raises[0]))


def _misread_open_pair(now: Situation, totals: list[Chips]) -> Grade | None:
    small, big = (now.base + size for size in now.sizes)
    if now.street != FOURTH or not set(totals) <= {small, big}:
        return None
    if why_not := facts.no_double_bet(now):
        return (OTHER_GAME if facts.is_for_other_game(now) else OTHER_RULES).because(why_not)
    if now.totals[1:]:
        note = msg("An open pair lets every seat choose either size, until one makes a big bet.")
        return MISSED_DOUBLE.because(note)
    return WRONG_SIZE.because(now.legal.raises[0].why) if now.open_pairs else None


def _wrong_base(now: Situation, totals: list[Chips]) -> Grade | None:
    """The right size, on top of the wrong amount."""
    sizes = {total - now.base for total in now.totals}

    def is_on_top_of(amount: Chips) -> bool:
        return amount != now.base and {total - amount for total in totals} <= sizes

    for bet in now.all_ins:
        if bet.is_full and is_on_top_of(bet.base):
            return FULL_AS_SHORT.because(_HALF_COUNTS)
        if bet.option.reason is Reason.SHORT_ALL_IN and is_on_top_of(bet.total):
            note = msg("An all-in of under half a bet is completed. Nothing goes on top of it.")
            return SHORT_AS_FULL.because(note)
    bring_in = now.whole(now.betting.stakes.bring_in)
    if now.street == THIRD and is_on_top_of(now.base + bring_in):
        note = msg("The bring-in is part of the small bet, so nothing is added on top of it.")
        return OVER_BRING_IN.because(note)
    own = now.level - now.owed
    if is_on_top_of(0) or is_on_top_of(now.base - own) or is_on_top_of(now.base - now.level):
        note = msg("Give all that the seat would then have in on this street, not what it adds.")
        return RAISE_BY.because(note)
    return None


def _wrong_size(now: Situation, totals: list[Chips]) -> Grade | None:
    if not {total - now.base for total in totals} <= set(now.sizes):
        return None
    small, big = map(Decimal, now.sizes)
    note = msg(
        "Bets are {small} on third and fourth street, and {big} from fifth street on.",
        small=small,
        big=big,
    )
    return WRONG_SIZE.because(note)
