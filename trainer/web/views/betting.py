"""A hand's betting as the `table` macro draws it: who did what, the pot and the price."""

from collections import defaultdict
from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple

from trainer.stud.cards import Seat
from trainer.stud.rules import Game, Rules
from trainer.stud.stakes import FIFTH, THIRD, Street
from trainer.stud.table import Act, Table
from trainer.stud.written_betting import LEARNER, Betting, replay
from trainer.text import InputError, Message, msg

ACT_WORDS = {
    Act.CHECK: msg("checks"),
    Act.BET: msg("bets"),
    Act.CALL: msg("calls"),
    Act.COMPLETE: msg("completes"),
    Act.RAISE: msg("raises"),
    Act.ALL_IN: msg("all-in"),
}


class TurnView(NamedTuple):
    kind: str  # "bring-in", or the notation's word
    word: Message
    total: Decimal | None  # what the seat then had in; None if the betting cannot be followed
    street: Street = THIRD


class BettingView(NamedTuple):
    turns: dict[Seat, list[TurnView]]
    pot: Decimal | None = None
    price: Decimal | None = None  # of a call, if it is the learner's turn
    stakes: Message | None = None
    street: Street = THIRD
    to_act: Seat | None = None


def betting_view(betting: Betting) -> BettingView:
    stakes, turns = betting.stakes, defaultdict(list)
    amount = stakes.amount
    opening = betting.turns[0] if betting.turns else None
    if not (opening and opening.seat == betting.bring_in and opening.street == THIRD):
        turns[betting.bring_in].append(
            TurnView("bring-in", msg("bring-in"), amount(stakes.bring_in))
        )
    for seat, act, total, street in betting.turns:
        if act is not Act.FOLD:
            turns[seat].append(TurnView(act.value, ACT_WORDS[act], amount(total), street))
    limits = msg(
        "Stakes {small}/{big}, ante {ante}",
        small=amount(betting.small_bet),
        big=amount(stakes.limit(FIFTH).most),
        ante=amount(stakes.ante),
    )
    price = amount(betting.price) if betting.to_act == LEARNER else None
    pot = amount(betting.pot)
    return BettingView(dict(turns), pot, price, limits, betting.street, betting.to_act)


def written_betting(table: Table, game: Game, *rule_sets: Rules) -> BettingView | None:
    """For a table that no drill has checked. Betting that is not legal is shown as written."""
    if not table.has_betting:
        return None
    for rules in rule_sets:
        with suppress(InputError):
            return betting_view(replay(table, game, rules))
    turns = {
        seat: [
            TurnView(act.value, ACT_WORDS[act], None, street)
            for street, acts in enumerate((held.acts, *held.later), start=THIRD)
            for act in acts
        ]
        for seat, held in table.seats.items()
    }
    return BettingView(turns, street=THIRD + max(len(held.later) for held in table.holdings))
