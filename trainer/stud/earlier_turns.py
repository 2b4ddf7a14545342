"""A written hand as it stood at each of the learner's turns."""

from collections.abc import Iterator
from typing import NamedTuple

from trainer.stud.actions import BettingAction, BringIn
from trainer.stud.hand import Hand
from trainer.stud.stakes import SEVENTH
from trainer.stud.table import Act, Table, as_dealt
from trainer.stud.written_betting import LEARNER, Betting
from trainer.stud.written_seats import Turn, in_deal_order, with_turns


class EarlierTurn(NamedTuple):
    turn: Turn
    table: Table  # just before it, with forgotten door cards still unknown
    hand: Hand  # the same, with the stacks that later all-ins reveal
    action: BettingAction


def earlier_turns(betting: Betting) -> Iterator[EarlierTurn]:
    """The bring-in's opening bet is not among them: the notation has no way to ask about it."""
    bets = [
        (place, action)
        for place, action in enumerate(betting.log)
        if isinstance(action, BettingAction) and not isinstance(action, BringIn)
    ]
    for count, (turn, (place, action)) in enumerate(zip(betting.turns, bets, strict=True)):
        if turn.seat == LEARNER and (count or betting.bring_in != LEARNER):
            hand = Hand(betting.setup, betting.log[:place])
            yield EarlierTurn(turn, _before(betting, count), hand, action)


def _before(betting: Betting, count: int) -> Table:
    table, turns, street = betting.table, betting.turns[:count], betting.turns[count].street
    holdings = []
    for seat, held in table.seats.items():
        acts = [turn.act for turn in turns if turn.seat == seat]
        then = as_dealt(in_deal_order(seat, held)[:street], folded=Act.FOLD in acts)
        amounts = tuple([each for each in held.amounts if each[0] < len(acts)])
        holdings.append(then._replace(amounts=amounts, brought_in=held.brought_in))
    community = table.community if street == SEVENTH else None
    return with_turns(table._replace(holdings=tuple(holdings), community=community), list(turns))
