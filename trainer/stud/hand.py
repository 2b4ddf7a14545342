"""A hand is its setup and a log of actions. The cards are supplied from outside."""

from collections.abc import Iterable

from trainer.stud.actions import (
    Action,
    BettingAction,
    BetTo,
    BringIn,
    CheckOrCall,
    Deal,
    DealCommunity,
    Fold,
    Muck,
    Show,
)
from trainer.stud.betting import Round
from trainer.stud.cards import Card, Seat
from trainer.stud.dealt import DealtCards
from trainer.stud.errors import IllegalAction
from trainer.stud.options import Legal
from trainer.stud.order import bring_in, clockwise, first_to_act
from trainer.stud.pots import Ledger, Returned
from trainer.stud.settlement import Settlement, settle
from trainer.stud.stakes import FOURTH, SEVENTH, THIRD, Chips, Setup, Street
from trainer.stud.table import Table
from trainer.stud.turns import Need, waiting_for, why_opener
from trainer.text import Message, msg, plural

_BETTING = (Fold, CheckOrCall, BetTo, BringIn)
# Looking a member up on its enum is slow enough to show in the time of a whole hand.
_DEAL, _COMMUNITY, _BET = Need.DEAL, Need.COMMUNITY, Need.BET
_SHOWDOWN, _OVER = Need.SHOWDOWN, Need.OVER


class Hand:
    """Only `act` changes a hand, and an action that it refuses changes nothing."""

    def __init__(self, setup: Setup, actions: Iterable[Action] = ()) -> None:
        self.setup = setup
        self.log: list[Action] = []
        self.street: Street = THIRD
        self.need: Need = _DEAL
        self.openers: dict[Street, Seat] = {}  # who acted first, on each street with betting
        self.settlement: Settlement | None = None
        self._ledger = Ledger(setup.stacks, setup.stakes.ante, setup.trims_antes)
        self._cards = DealtCards(self._ledger.live)
        self._waiting = list(self._ledger.live)  # to be dealt to, or to show
        self._round: Round | None = None
        self._betting_over = False
        self._returned: Returned | None = None
        self._mucked: list[Seat] = []
        for action in actions:
            self.act(action)

    @property
    def actor(self) -> Seat | None:
        """Who is to be dealt to, act or show. None also if unknown up cards hide the opener."""
        if self._round:
            return self._round.to_act[0] if self._round.opener_known else None
        return self._waiting[0] if self._waiting else None

    @property
    def cards_due(self) -> int:
        """How many cards the actor is to be dealt."""
        return self.street - len(self._cards.held[self._waiting[0]]) if self.need is _DEAL else 0

    @property
    def waiting_for(self) -> Message:
        return waiting_for(self.need, self.actor)

    @property
    def live(self) -> tuple[Seat, ...]:
        return tuple(self._ledger.live)

    @property
    def stacks(self) -> dict[Seat, Chips]:
        """Chips not yet put in. Winnings are added only in `settlement.stacks`."""
        return dict(self._ledger.stacks)

    @property
    def bets(self) -> dict[Seat, Chips]:
        """What each seat has put in during the betting round under way."""
        return dict(self._round.bets) if self._round else dict.fromkeys(self._ledger.stacks, 0)

    @property
    def pot(self) -> Chips:
        """Everything put in, `bets` included."""
        return self._ledger.dead + sum(self._ledger.paid.values())

    def view(self, seat: Seat | None) -> Table:
        """What one seat can see; with None, what an onlooker can."""
        return self._cards.table(self._ledger.live, [seat] if seat else [])

    def table(self) -> Table:
        """Every known card, down cards too."""
        return self._cards.table(self._ledger.live, self._cards.held)

    def cards_of(self, seat: Seat) -> tuple[Card | None, ...]:
        """All that is known of a seat's own cards, in deal order."""
        return tuple(self._cards.held[seat])

    def after(self, count: int) -> "Hand":
        """A separate hand, as this one stood after its first `count` actions."""
        return Hand(self.setup, self.log[:count])

    def legal(self, seat: Seat | None = None) -> Legal:
        """The actor's options. Name the seat where unknown up cards hide the opener."""
        betting = self._round
        if betting and betting.opener_known and not seat:
            return betting.legal(betting.to_act[0])
        seat = seat or self.actor or 0
        return self._round_for(seat).legal(seat)

    def act(self, action: Action) -> None:
        if isinstance(action, Deal):
            self._deal(action)
        elif isinstance(action, _BETTING):
            self._bet(action)
        elif isinstance(action, DealCommunity):
            self._deal_community(action)
        else:
            self._show_or_muck(action)
        self.log.append(action)

    def _out_of_turn(self) -> IllegalAction:
        if self.need is _OVER:
            return IllegalAction("hand-over", self.waiting_for)
        message = msg("That is out of turn. {waiting}", waiting=self.waiting_for)
        return IllegalAction("out-of-turn", message)

    def _deal(self, deal: Deal) -> None:
        seat, cards, waiting = deal.seat, deal.cards, self._waiting
        if self.need is not _DEAL or seat not in waiting:
            raise self._out_of_turn()
        due = self.street - len(self._cards.held[seat])
        if not 0 < len(cards) <= due:
            message = plural(
                "Seat {seat} is due {count} card.",
                "Seat {seat} is due {count} cards.",
                due,
                seat=seat,
            )
            raise IllegalAction("card-count", message)
        self._cards.deal(seat, cards)
        if len(cards) == due:
            waiting.remove(seat)
            if not waiting:
                self._start_betting()

    def _deal_community(self, deal: DealCommunity) -> None:
        if self.need is not _COMMUNITY:
            raise self._out_of_turn()
        self._cards.deal_community(deal.card)
        self._start_betting()

    def _start_betting(self) -> None:
        boards = self._cards.boards(self._ledger.live)
        game, rules = self.setup.game, self.setup.rules
        if boards is None:
            first = None
        elif self.street == THIRD:
            first = bring_in({seat: up[0] for seat, up in boards.items()}, game, rules)
        else:
            first = first_to_act(boards, game, rules)
            if self.setup.openers:
                first = dict(self.setup.openers).get(self.street, first)
        # When up cards are unknown, assume a pair, so that a recorded double bet is allowed.
        open_pair = self.street == FOURTH and (
            boards is None or any(door.rank is fourth.rank for door, fourth in boards.values())
        )
        betting = Round(self.setup, self._ledger, self.street, first, open_pair)
        if betting.to_act:
            self._round, self.need = betting, _BET
        else:
            could_open = self._ledger.with_chips() or self._ledger.live
            self._end_street(clockwise(could_open, first or 1)[0])

    def _round_for(self, seat: Seat) -> Round:
        betting = self._round
        if betting and (
            seat == betting.to_act[0] if betting.opener_known else seat in betting.to_act
        ):
            return betting
        if betting and betting.opener_known and self.street not in self.openers:
            why = why_opener(self.setup.game, self.street, betting.to_act[0])
            raise IllegalAction("wrong-opener", why)
        raise self._out_of_turn()

    def _bet(self, action: BettingAction) -> None:
        betting = self._round_for(action.seat)
        betting.play(action)
        opener = self.openers.setdefault(self.street, action.seat)
        if not betting.to_act:
            self._round = None
            self._end_street(betting.aggressor or opener)

    def _end_street(self, first_to_show: Seat) -> None:
        live = self._ledger.live
        if not self._betting_over and (
            self.street == SEVENTH or len(self._ledger.with_chips()) < 2
        ):
            self._betting_over = True
            self._returned = self._ledger.return_uncalled()
        if len(live) == 1:
            self._finish()
        elif self.street == SEVENTH:
            self.need, self._waiting = _SHOWDOWN, clockwise(live, first_to_show)
        else:
            self.street += 1
            if self.street == SEVENTH and self._cards.undealt < len(live):
                self.need = _COMMUNITY
            else:
                self.need, self._waiting = _DEAL, list(live)

    def _show_or_muck(self, action: Show | Muck) -> None:
        """Any order will do. Cards may also be shown early when all-in, or after winning."""
        seat, live = action.seat, self._ledger.live
        if not self._betting_over:
            raise self._out_of_turn()
        if seat not in live:
            raise IllegalAction("not-in-hand", msg("Seat {seat} is not in the hand.", seat=seat))
        if isinstance(action, Show):
            self._cards.show(seat, action.cards, in_full=self.need is _SHOWDOWN)
            if self.need is not _SHOWDOWN:
                return
        elif self.need is _OVER:
            raise self._out_of_turn()
        elif self.need is _SHOWDOWN and seat not in self._waiting:
            message = msg("Seat {seat} has shown its cards, so they play.", seat=seat)
            raise IllegalAction("already-shown", message)
        else:
            live.remove(seat)
            self._mucked.append(seat)
        if seat in self._waiting:
            self._waiting.remove(seat)
        if len(live) == 1 or (self.need is _SHOWDOWN and not self._waiting):
            self._finish()
        elif self.need is _DEAL and not self._waiting:
            self._start_betting()

    def _finish(self) -> None:
        self.need, self._waiting = _OVER, []
        self.settlement = settle(
            self.setup.game, self._ledger, self._cards, self._mucked, self._returned
        )
