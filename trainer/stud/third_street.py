"""Third street's betting as a table writes it, played through the engine.

The learner is seat 1. The bring-in has been posted, with no word for it.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from trainer.stud.actions import Action, BettingAction, BetTo, BringIn, CheckOrCall, Deal, Fold
from trainer.stud.cards import MIN_SEATS, Card, Seat
from trainer.stud.errors import IllegalAction
from trainer.stud.hand import Hand
from trainer.stud.options import Legal
from trainer.stud.rules import Game, Rules
from trainer.stud.stakes import DEFAULT_STAKES, SEVENTH, THIRD, Chips, Setup, Stakes
from trainer.stud.table import Act, Holding, Table, as_dealt, face_up
from trainer.stud.turns import Need
from trainer.text import InputError, msg, plural

LEARNER: Seat = 1
_STACK_IN_BIG_BETS = 50  # more than a hand can cost


class Turn(NamedTuple):
    seat: Seat
    act: Act
    total: Chips  # what the seat then had in


class Betting(NamedTuple):
    """Third street so far."""

    table: Table  # as it was written, but with the first full bet always a completion
    setup: Setup
    log: tuple[Action, ...]  # for the engine
    bring_in: Seat
    turns: tuple[Turn, ...]  # in order, without a posted bring-in
    bets: Mapping[Seat, Chips]
    pot: Chips  # the antes and the bets
    legal: Legal | None  # the options of the seat to act, or None if the street is over

    @property
    def stakes(self) -> Stakes:
        return self.setup.stakes

    @property
    def small_bet(self) -> Chips:
        return self.stakes.limit(THIRD).most

    @property
    def price(self) -> Chips:
        """What a call costs the seat to act."""
        return self.legal.stay.least - self.bets[self.legal.seat] if self.legal else 0

    @property
    def aggressors(self) -> list[Seat]:
        """The seat that made each full bet, in order."""
        return [seat for seat, act, _ in self.turns if act in (Act.COMPLETE, Act.RAISE)]

    @property
    def to_act(self) -> Seat | None:
        return self.legal.seat if self.legal else None

    def hand(self) -> Hand:
        return Hand(self.setup, self.log)


# A question's betting is needed to grade it, to explain it and to draw it.
@lru_cache(maxsize=256)
def replay(table: Table, game: Game, rules: Rules) -> Betting:
    """The betting that the words describe, whoever's turn it now is."""
    dealt = _dealt(table, game, rules)
    bring_in = dealt.actor
    assert bring_in
    first_word = table.holdings[bring_in - 1].acts[:1]
    if first_word != (Act.RAISE,):
        return _play(table, dealt, opened=first_word == (Act.COMPLETE,))
    # "raises" is the bring-in's answer to a completion or, where it cannot be, its opening bet.
    readings, errors = [], []
    for opened in (False, True):
        try:
            readings.append(_play(table, dealt.after(len(dealt.log)), opened=opened))
        except IllegalAction as error:
            errors.append(error)
    if not readings:
        raise errors[0]
    return max(readings, key=lambda betting: betting.to_act == LEARNER)


def learners_turn(table: Table, game: Game, rules: Rules) -> Betting:
    """As `replay`, or an error unless seat 1 is to act."""
    betting = replay(table, game, rules)
    if betting.to_act is None:
        message = msg("The betting on third street is over, so seat 1 has nothing to decide.")
        raise IllegalAction("hand-over", message)
    if betting.to_act != LEARNER:
        message = msg(
            "It must be seat 1's turn, but seat {seat} is to act. Seat {bring_in} brought it in; "
            "write what each seat has done since: calls, completes, raises or folded.",
            seat=betting.to_act,
            bring_in=betting.bring_in,
        )
        raise IllegalAction("out-of-turn", message)
    return betting


def table_at(hand: Hand, seat: Seat) -> Table:
    """A hand on third street as one seat sees it, written from that seat with its betting.

    The notation does not place the dealer. Under rules that break a tie for the bring-in by seat,
    a table written from another seat than the first may therefore name another bring-in.
    """
    acts: dict[Seat, list[Act]] = {each: [] for each in hand.stacks}
    aggression = Act.COMPLETE
    for action in hand.log:
        if isinstance(action, CheckOrCall):
            acts[action.seat].append(Act.CALL)
        elif isinstance(action, BetTo):
            acts[action.seat].append(aggression)
            aggression = Act.RAISE
    holdings = [
        (held if each == seat else face_up(held.up, folded=held.folded))._replace(
            acts=tuple(acts[each])
        )
        for each, held in hand.view(seat).seats.items()
    ]
    return Table((*holdings[seat - 1 :], *holdings[: seat - 1]), stakes=hand.setup.stakes)


def _dealt(table: Table, game: Game, rules: Rules) -> Hand:
    if len(table.holdings) < MIN_SEATS:
        raise InputError("seat-count", msg("Betting needs at least two seats, split by “/”."))
    stakes = table.stakes or DEFAULT_STAKES
    stack = stakes.ante + _STACK_IN_BIG_BETS * stakes.limit(SEVENTH).most
    setup = Setup(game, rules, stakes, (stack,) * len(table.holdings))
    return Hand(setup, [Deal(seat, _three_cards(seat, held)) for seat, held in table.seats.items()])


def _three_cards(seat: Seat, holding: Holding) -> tuple[Card | None, ...]:
    if len(holding.dealt) == THIRD and not any(down for _, down in holding.dealt):
        holding = as_dealt([card for card, _ in holding.dealt])
    holes = [card for card, down in holding.dealt if down]
    if len(holding.up) != 1 or len(holding.dealt) != len(holes) + 1 or len(holes) not in (0, 2):
        message = msg(
            "The door cards decide who brings it in, so seat {seat} needs its one door "
            "card, even if it has folded: 7c folded.",
            seat=seat,
        )
        raise InputError("card-count", message)
    return (*(holes or [None, None]), *holding.up)


def _play(table: Table, hand: Hand, *, opened: bool) -> Betting:
    """Give each seat its next word, in turn, until the seat to act has none."""
    words = {seat: list(held.words) for seat, held in table.seats.items()}
    bring_in = hand.legal().seat
    if not opened:
        hand.act(BringIn(bring_in))
    turns: list[Turn] = []
    bets, pot, completed = hand.bets, hand.pot, False
    while hand.need is Need.BET and words[(legal := hand.legal()).seat]:
        act = words[legal.seat].pop(0)
        if act is Act.COMPLETE and completed:
            message = msg(
                "Seat {seat} cannot complete: the bet is already complete. Write “raises”.",
                seat=legal.seat,
            )
            raise IllegalAction("already-completed", message)
        if act is Act.RAISE and not completed:
            act = Act.COMPLETE
        completed = completed or act is Act.COMPLETE
        hand.act(_action(legal, act))
        if act is not Act.FOLD:
            total = (legal.stay if act is Act.CALL else legal.raises[0]).least
            pot += total - bets[legal.seat]
            bets[legal.seat] = total
        turns.append(Turn(legal.seat, act, bets[legal.seat]))
    waiting = hand.legal() if hand.need is Need.BET else None
    if early := [seat for seat, left in words.items() if left]:
        raise _out_of_turn(early, waiting, bring_in)
    return Betting(
        _with_turns(table, turns),
        hand.setup,
        tuple(hand.log),
        bring_in,
        tuple(turns),
        bets,
        pot,
        waiting,
    )


def _action(legal: Legal, act: Act) -> BettingAction:
    if act is Act.FOLD:
        return Fold(legal.seat)
    if act is Act.CALL:
        return CheckOrCall(legal.seat)
    if not legal.raises:
        message = plural(
            "Seat {seat} cannot raise: these rules allow a bet and {count} raise.",
            "Seat {seat} cannot raise: these rules allow a bet and {count} raises.",
            legal.max_raises,
            seat=legal.seat,
        )
        raise IllegalAction(
            legal.raise_refusal.value if legal.raise_refusal else "wrong-amount", message
        )
    return legal.raises[0].action()


def _out_of_turn(early: list[Seat], waiting: Legal | None, bring_in: Seat) -> IllegalAction:
    if waiting is None:
        message = msg("Seat {seat} acts after the betting on third street is over.", seat=early[0])
    else:
        message = msg(
            "Seat {seat} acts out of turn: seat {bring_in} brought it in, and seat {waiting} is "
            "to act.",
            seat=next((seat for seat in early if seat > waiting.seat), early[0]),
            bring_in=bring_in,
            waiting=waiting.seat,
        )
    return IllegalAction("out-of-turn", message)


def _with_turns(table: Table, turns: list[Turn]) -> Table:
    holdings = [
        held._replace(acts=tuple([act for by, act, _ in turns if by == seat and act != Act.FOLD]))
        for seat, held in table.seats.items()
    ]
    return table._replace(holdings=tuple(holdings))
