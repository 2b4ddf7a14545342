"""Playing a transcript through the engine, which must agree with every line of it."""

from collections.abc import Sequence

from trainer.histories.openers import opened_by
from trainer.histories.pokerstars.transcript import Act, Seated, StreetText, Transcript, at_line
from trainer.histories.pokerstars.values import read_amount
from trainer.stud.actions import (
    BettingAction,
    BetTo,
    BringIn,
    Deal,
    DealCommunity,
    Fold,
    Muck,
    Show,
)
from trainer.stud.cards import MAX_SEATS, Card, Seat
from trainer.stud.errors import IllegalAction, MalformedHand
from trainer.stud.hand import Hand
from trainer.stud.options import Legal, Move
from trainer.stud.reasons import RaiseRefusal
from trainer.stud.stakes import THIRD, Chips, Setup, Street
from trainer.stud.turns import Need
from trainer.text import InputError, msg

_OPENING = ("brings in for", "bets", "checks")
_FOLDS = {seat: Fold(seat) for seat in range(1, MAX_SEATS + 1)}


class Playing:
    """`players` are those who were dealt in. Errors have the engine's seat numbers."""

    def __init__(self, setup: Setup, players: Sequence[Seated]) -> None:
        self.hand = Hand(setup)
        self._players = players
        self._seats = {player: seat for seat, player in enumerate(players, start=1)}
        self._cents = setup.stakes.cents
        self.automatic: list[int] = []  # places in the log where the room acted for a player
        self._left_out: Chips = 0  # bets that nobody could call, which the engine never takes

    @property
    def uncalled(self) -> Chips:
        returned = self.hand.settlement and self.hand.settlement.returned
        return self._left_out + (returned.amount if returned else 0)

    def play(self, transcript: Transcript) -> Hand:
        line = ""
        try:
            for street, text in enumerate(transcript.streets, start=THIRD):
                line = text.line
                self._deal(street, text)
                for line, player, act, is_automatic in text.bets:  # noqa: B007 - errors quote it
                    seat, place = self.seat_of(player), len(self.hand.log)
                    try:
                        self._bet(seat, act)
                    except IllegalAction as refusal:
                        self._follow_room(seat, act, refusal)
                    if is_automatic and len(self.hand.log) > place:
                        self.automatic.append(place)
        except InputError as error:
            raise at_line(line, error) from None
        self._show_down(transcript)
        return self.hand

    def seat_of(self, player: Seated) -> Seat:
        if player not in self._seats:
            message = msg("The player in seat {number} was not dealt in.", number=player.number)
            raise MalformedHand("not-in-hand", message)
        return self._seats[player]

    def _deal(self, street: Street, text: StreetText) -> None:
        """Down cards that the file gives later are dealt now. The engine keeps them hidden."""
        hand = self.hand
        if text.community:
            hand.act(DealCommunity(text.community))
            return
        if hand.need is not Need.DEAL:
            message = msg("That is out of turn. {waiting}", waiting=hand.waiting_for)
            raise IllegalAction("out-of-turn", message)
        first = 0 if street == THIRD else street - 1
        for seat in hand.live:
            cards = tuple(self._players[seat - 1].cards[first:street])
            if not cards:
                raise MalformedHand("card-count", msg("Seat {seat} is dealt no card.", seat=seat))
            hand.act(Deal(seat, cards))

    def _bet(self, seat: Seat, act: Act) -> None:
        if act.verb == "folds":
            self.hand.act(_FOLDS[seat])
        elif act.verb in ("bets", "raises"):
            self.hand.act(BetTo(seat, read_amount(act.amount, self._cents)))
        else:
            amount = read_amount(act.amount, self._cents)
            self.hand.act(_staying(self.hand.legal(seat), act, amount))

    def _follow_room(self, seat: Seat, act: Act, refusal: IllegalAction) -> None:
        """Play what the engine refused, if a room might allow it."""
        hand, amount = self.hand, read_amount(act.amount, self._cents)
        with_chips = [each for each in hand.live if hand.stacks[each]]
        if hand.need is not Need.BET and with_chips == [seat] and act.verb in _OPENING:
            self._left_out += amount  # everyone else is all-in, and the room still asks for a bet
        elif refusal.code == RaiseRefusal.NO_OPPONENT.value and amount > hand.legal().stay.least:
            self._left_out += amount - hand.legal().stay.least  # such a raise is only a call
            hand.act(hand.legal().stay.action())
        elif (reopened := opened_by(hand, seat)) is not hand:
            self.hand = reopened
            self._bet(seat, act)
        else:
            raise refusal

    def _show_down(self, transcript: Transcript) -> None:
        """In the file's order. Whoever it does not mention has shown only if they collect."""
        hand = self.hand
        if hand.need not in (Need.SHOWDOWN, Need.OVER):
            message = msg("The actions stop before the hand is over. {next}", next=hand.waiting_for)
            raise MalformedHand("unfinished-hand", message)
        for player, cards in transcript.shows.items():
            seat = self.seat_of(player)
            if seat not in hand.live:
                continue
            if cards is not None:
                hand.act(_show(seat, player, cards))
            elif hand.need is Need.SHOWDOWN:
                hand.act(Muck(seat))
        if hand.need is Need.OVER:
            return
        winners = {each.player for each in transcript.collected}
        for player in sorted(self._players, key=winners.__contains__):
            seat = self._seats[player]
            if hand.settlement is None and seat in hand.live and player not in transcript.shows:
                hand.act(Show(seat) if player in winners else Muck(seat))


def _staying(legal: Legal, act: Act, amount: Chips) -> BettingAction:
    """A check, call or bring-in, whose amount the engine would otherwise take on trust."""
    stay = legal.stay
    if act.verb == "brings in for":
        if stay.move is not Move.BRING_IN:
            return BringIn(legal.seat)  # for the engine to refuse
        if amount > stay.least:
            return BetTo(legal.seat, amount)
    if amount != stay.least - stay.base:
        message = msg(
            "Seat {seat} needs {due} to stay in, not {paid}.",
            seat=legal.seat,
            due=stay.stakes.amount(stay.least - stay.base),
            paid=stay.stakes.amount(amount),
        )
        raise IllegalAction("wrong-amount", message)
    return stay.action()


def _show(seat: Seat, player: Seated, cards: Sequence[Card]) -> Show:
    if len(cards) == len(player.cards):
        return Show(seat)
    return Show(seat, tuple(card if card in cards else None for card in player.cards))
