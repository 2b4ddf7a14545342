"""Short ways to set up and play hands."""

from pathlib import Path

import pytest

from trainer.histories.phh.lines import parse_action
from trainer.stud.actions import BetTo, Deal, DealCommunity, Muck, Show
from trainer.stud.cards import DECK
from trainer.stud.errors import IllegalAction
from trainer.stud.hand import Hand
from trainer.stud.notation import parse_cards
from trainer.stud.rules import STANDARD, Game
from trainer.stud.stakes import Limit, Setup, Stakes
from trainer.stud.turns import Need

HANDS = Path(__file__).parents[1] / "cases" / "hands"
FIXED = Stakes.fixed(ante=1, bring_in=3, small=10, big=20)
SPREAD = Stakes(ante=1, bring_in=2, limits=(Limit(2, 10),) * 4 + (Limit(2, 20),))

# Seat 1 brings it in, and seat 2 opens every later street. Nobody shows a pair.
PLAIN = (
    "2d 3d 2c 7c 8d Jc 4h",
    "Ah Ad As Ks 9d 4c 5h",
    "Qh Qd Qs 6s 5d 3c Th",
    "Jh Jd Js 6h 5c 3h Tc",
)


class Dealer:
    """Deals each seat its scripted cards as they fall due, and takes the rest as PHH actions."""

    def __init__(self, stacks, cards=PLAIN, *, game=Game.STUD, rules=STANDARD, stakes=FIXED):
        self.hand = Hand(Setup(game, rules, stakes, tuple(stacks)))
        self._cards = {seat: list(parse_cards(text)) for seat, text in enumerate(cards, start=1)}
        self._deal()

    def play(self, lines):
        for line in lines.split(","):
            self.hand.act(parse_action(line, self.hand.setup))
            self._deal()
        return self

    def call_to(self, street):
        while self.hand.need is Need.BET and self.hand.street < street:
            self.hand.act(self.hand.legal().stay.action())
            self._deal()
        return self

    def call_down(self):
        return self.call_to(8)

    def settle(self):
        self.call_down()
        while self.hand.need is Need.SHOWDOWN:
            self.hand.act(Show(self.hand.actor))
        return self.hand.settlement

    def options(self):
        """Such as `fold, call 3, complete 10`."""
        return ", ".join(map(_brief, self.hand.legal().offered))

    def refusal(self, line):
        before = snapshot(self.hand)
        with pytest.raises(IllegalAction) as refused:
            self.hand.act(parse_action(line, self.hand.setup))
        assert snapshot(self.hand) == before
        return refused.value.code

    def _deal(self):
        hand = self.hand
        while hand.need is Need.DEAL and (cards := self._cards[hand.actor]):
            hand.act(Deal(hand.actor, tuple(cards.pop(0) for _ in range(hand.cards_due))))


def _brief(option):
    if option.move in ("fold", "check"):
        return option.move
    if option.least == option.most:
        return f"{option.move} {option.least}"
    return f"{option.move} {option.least}-{option.most}"


def snapshot(hand):
    legal = hand.legal() if hand.need is Need.BET and hand.actor else None
    cards = hand.table(), hand.view(None)
    chips = hand.stacks, hand.bets, hand.pot, hand.settlement
    return list(hand.log), hand.need, hand.actor, dict(hand.openers), legal, cards, chips


def shuffled(random):
    return random.sample(DECK, len(DECK))


def random_action(hand, deck, random, fold_chance=0.1):
    """A legal next action, dealing from the end of `deck`."""
    if hand.need is Need.DEAL:
        return Deal(hand.actor, tuple(deck.pop() for _ in range(hand.cards_due)))
    if hand.need is Need.COMMUNITY:
        return DealCommunity(deck.pop())
    if hand.need is Need.SHOWDOWN:
        return (Muck if random.random() < fold_chance else Show)(hand.actor)
    legal = hand.legal()
    if legal.fold and random.random() < fold_chance:
        return legal.fold.action()
    if legal.raises and random.random() < 0.3:
        option = random.choice(legal.raises)
        return BetTo(legal.seat, random.randint(option.least, option.most))
    return legal.stay.action()
