"""Engine hands dealt from the simulator's decks."""

from trainer.stud.actions import Deal, DealCommunity, Show
from trainer.stud.cards import DECK
from trainer.stud.hand import Hand
from trainer.stud.rules import STANDARD
from trainer.stud.stakes import Setup, Stakes
from trainer.stud.turns import Need

SMALL_BET = 1_000_000  # chips, so many that an odd one does not show


class DealtHand:
    """Deals as a dealer does, a card at a time round the table, and shows down by itself."""

    def __init__(self, setup, deck):
        self.hand = Hand(setup)
        self._deck = iter(deck)
        self._go_on()

    @classmethod
    def like(cls, game, deals, table):
        forced = (round(float(each[table]) * SMALL_BET) for each in (deals.ante, deals.bring_in))
        stakes = Stakes.fixed(*forced, SMALL_BET, 2 * SMALL_BET)
        setup = Setup(game, STANDARD, stakes, (100 * SMALL_BET,) * deals.seats[table])
        return cls(setup, [DECK[card] for card in deals.decks[:, table]])

    def act(self, action):
        self.hand.act(action)
        self._go_on()

    def _go_on(self):
        hand = self.hand
        while hand.need not in (Need.BET, Need.OVER):
            if hand.need is Need.SHOWDOWN:
                hand.act(Show(hand.actor))
            elif hand.need is Need.COMMUNITY:
                hand.act(DealCommunity(next(self._deck)))
            else:
                for seat in hand.live * hand.cards_due:
                    hand.act(Deal(seat, (next(self._deck),)))
