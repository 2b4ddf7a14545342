"""Sentences about a turn: what the all-ins count for, what is owed, and what may be bet."""

from decimal import Decimal

from trainer.drills.amount_widgets import either, listed
from trainer.drills.catalog.betting.situation import Bet, Situation
from trainer.drills.shared.pots.sums import equation
from trainer.stud.options import Move, Option
from trainer.stud.reasons import Reason
from trainer.stud.rules import RULE_SETS
from trainer.text import Message, msg
from trainer.text.message import paragraph

NEAR_CAP = min(rules.max_raises for rules in RULE_SETS.values())  # full bets on one street


def headline(now: Situation) -> Message:
    facts = {"seat": now.legal.seat, "owed": Decimal(now.owed)}
    if not now.totals:
        return msg("Seat {seat} owes {owed}, and may not raise.", **facts)
    facts["totals"] = either(now.totals)
    move = now.legal.raises[0].move
    if move is Move.BET:
        return msg("Seat {seat} owes nothing, and may bet {totals}.", **facts)
    if move is Move.COMPLETE:
        return msg("Seat {seat} owes {owed}, and may complete to {totals}.", **facts)
    return msg("Seat {seat} owes {owed}, and may raise to {totals}.", **facts)


def steps(now: Situation) -> list[Message]:
    facts = [*map(all_in, now.all_ins), owed(now)]
    if len(now.full_bets) >= NEAR_CAP:
        facts.append(bets_so_far(now))
    facts += [raise_step(now, option) for option in now.legal.raises]
    return [*facts, *filter(None, [now.legal.why_no_raise, no_double_bet(now)])]


def all_in(bet: Bet) -> Message:
    seat, reason, total = bet.option.seat, bet.option.reason, Decimal(bet.total)
    if reason is Reason.SHORT_BRING_IN:
        return bet.option.why
    lead = msg("Seat {seat} is all-in for {amount}.", seat=seat, amount=total)
    if reason is Reason.CALL_ALL_IN:
        return paragraph([lead, msg("That is only part of a call, and changes nobody's price.")])
    if bet.base:
        lead = msg(
            "Seat {seat} is all-in for {amount}, which is {extra} over the last full bet.",
            seat=seat,
            amount=total,
            extra=Decimal(bet.total - bet.base),
        )
    size = Decimal(bet.size)
    if bet.is_full:
        verdict = msg("That is at least half of {size}, so it counts as a full bet.", size=size)
    else:
        verdict = msg("That is under half of {size}, so it does not count as a bet.", size=size)
    return paragraph([lead, verdict])


def owed(now: Situation) -> Message:
    if not now.level:
        return now.legal.stay.why
    facts = {"level": Decimal(now.level), "seat": now.legal.seat}
    if not (own := now.level - now.owed):
        return msg("The bet stands at {level}, and seat {seat} has nothing in yet.", **facts)
    return msg(
        "The bet stands at {level}, and seat {seat} has {own} in: {sum}.",
        own=Decimal(own),
        sum=equation(now.level, "−", own, "=", now.owed),
        **facts,
    )


def bets_so_far(now: Situation) -> Message:
    first, *raises = (bet.total for bet in now.full_bets)
    return msg(
        "The bet was {first}, and the raises were to {raises}.",
        first=Decimal(first),
        raises=listed(raises),
    )


def raise_step(now: Situation, option: Option) -> Message:
    why, total = option.why, now.whole(option.least)
    if option.reason is Reason.COMPLETES_ALL_IN and now.base:
        why = msg(
            "Seat {seat} has yet to act on the full bet of {base}, so it may complete the all-in.",
            seat=option.seat,
            base=Decimal(now.base),
        )
    elif option.reason is Reason.COMPLETES_ALL_IN:
        why = msg("Seat {seat} has yet to act, so it may complete the all-in.", seat=option.seat)
    if not now.base:
        return why
    sum_up = equation(now.base, "+", total - now.base, "=", total)
    return paragraph([why, msg("That makes it {sum}.", sum=sum_up)])


def no_double_bet(now: Situation) -> Message | None:
    """Why an open pair does not allow the big bet, if it does not."""
    game, rules = now.betting.setup.game, now.betting.setup.rules
    if not now.open_pairs or game.open_pair_doubles_bet(rules):
        return None
    if is_for_other_game(now):
        return msg("In {game} an open pair never allows the big bet.", game=game.label)
    return msg("Under these rules an open pair does not allow the big bet.")


def is_for_other_game(now: Situation) -> bool:
    """Whether no rule set lets an open pair double the bet in this game."""
    return not any(map(now.betting.setup.game.open_pair_doubles_bet, RULE_SETS.values()))
