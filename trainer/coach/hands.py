"""From the engine's hands to the coach's spots, and from its choices back to actions."""

from collections.abc import Iterator

from trainer.coach.spots import (
    ANTES,
    BRING_INS,
    MAX_BETS,
    Choice,
    Spot,
    Turn,
    Untrained,
    bet_size,
    fifth_bet,
    in_small_bets,
    unknown_cards,
)
from trainer.stud.actions import BettingAction, BetTo, Deal, DealCommunity, Fold
from trainer.stud.conditions import STRONG_NO_RAKE, Conditions
from trainer.stud.hand import Hand
from trainer.stud.options import Legal
from trainer.stud.stakes import FOURTH, SEVENTH, THIRD, Street
from trainer.text import msg


def spot_of(hand: Hand, conditions: Conditions = STRONG_NO_RAKE) -> Spot:
    """The spot of the seat that is to act. Its hole is empty if those cards are unknown."""
    in_small_bets(hand.setup.stakes)
    small = hand.setup.stakes.limit(THIRD).least
    _check_cards(hand)
    _check_stacks(hand, small)
    for street, action, bets_made in _betting(hand):
        if isinstance(action, BetTo) and bets_made == MAX_BETS:
            raise fifth_bet()
        if (
            isinstance(action, BetTo)
            and street == FOURTH
            and action.total > (bets_made + 1) * small
        ):
            message = msg("The coach does not know the double bet on an open pair.")
            raise Untrained("untrained-double-bet", message)
    return nearest_spot(hand, conditions)


def nearest_spot(hand: Hand, conditions: Conditions = STRONG_NO_RAKE) -> Spot:
    """The trained spot most like any hand's: good enough to play by, but not to show values.

    Every bet is taken for the usual size, one past the cap for a call, and stacks for deep.
    """
    stakes, seat = hand.setup.stakes, hand.legal().seat
    view, small = hand.view(seat), stakes.limit(THIRD).most
    up = view.holdings[seat - 1].up
    hole = tuple(card for card in view.playable(seat) if card not in up)
    turns = []
    for street, action, bets_made in _betting(hand):
        past_cap = isinstance(action, BetTo) and bets_made >= MAX_BETS
        turns.append(Turn(action.seat, Choice.CALL if past_cap else choice_of(action), street))
    return Spot(
        hand.setup.game,
        min(max(stakes.ante / small, ANTES[0]), ANTES[1]),
        min(max(stakes.bring_in / small, BRING_INS[0]), BRING_INS[1]),
        seat,
        hole if len(hole) + len(up) == hand.street else (),
        tuple(holding.up for holding in view.holdings),
        tuple(turns),
        conditions,
        view.community,
    )


def choice_of(action: BettingAction) -> Choice:
    if isinstance(action, Fold):
        return Choice.FOLD
    return Choice.RAISE if isinstance(action, BetTo) else Choice.CALL


def action_for(choice: Choice, legal: Legal) -> BettingAction:
    """The choice if it is open, at the size nearest the usual. Otherwise the seat stays in."""
    if choice is Choice.RAISE and legal.raises:
        return legal.raises[0].action(legal.raises[0].most)
    if choice is Choice.FOLD and legal.fold and legal.fold in legal.offered:
        return legal.fold.action()
    return legal.stay.action()


def _betting(hand: Hand) -> Iterator[tuple[Street, BettingAction, int]]:
    """Each betting action, with its street and the bets made there before it."""
    street, bets_made, dealing = THIRD, 0, True
    for action in hand.log:
        if isinstance(action, BettingAction):
            yield street, action, bets_made
            bets_made += isinstance(action, BetTo)
            dealing = False
        elif isinstance(action, Deal | DealCommunity) and not dealing:
            street, bets_made, dealing = street + 1, 0, True


def _check_cards(hand: Hand) -> None:
    table = hand.table()
    hidden_board = any(
        not card and not down for held in table.holdings for card, down in held.dealt
    )
    # Before seventh street a spot without its hole cards still serves to try others in.
    if hidden_board or (hand.street == SEVENTH and not nearest_spot(hand).hole):
        raise unknown_cards()


def _check_stacks(hand: Hand, small: int) -> None:
    """Everyone still in must be able to call what is owed, and then a bet on every street."""
    bets, stacks = hand.bets, hand.stacks
    needed = max(bets.values()) + small * sum(map(bet_size, range(hand.street, SEVENTH + 1)))
    for seat in hand.live:
        if bets[seat] + stacks[seat] < needed:
            message = msg(
                "The coach knows deep stacks only, and seat {seat} is short of chips.", seat=seat
            )
            raise Untrained("untrained-short-stack", message)
