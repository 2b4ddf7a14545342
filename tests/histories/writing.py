"""Random engine hands, written as PokerStars writes them. It shares no code with the reader."""

from collections import Counter
from random import Random
from typing import NamedTuple

from tests.stud.play import random_action, shuffled
from trainer.stud.actions import BetTo, BringIn, Deal, DealCommunity, Fold, Muck, Show
from trainer.stud.hand import Hand
from trainer.stud.notation import format_cards
from trainer.stud.rules import CARDROOM, Game
from trainer.stud.stakes import FIFTH, SEVENTH, THIRD, Setup, Stakes
from trainer.stud.turns import Need

CASH = Stakes.fixed(ante=20, bring_in=100, small=200, big=400, cents=True)
GAMES = {Game.STUD: "7 Card Stud", Game.STUD8: "7 Card Stud Hi/Lo", Game.RAZZ: "Razz"}
STREETS = {3: "3rd STREET", 4: "4th STREET", 5: "5th STREET", 6: "6th STREET", 7: "RIVER"}


class Written(NamedTuple):
    lines: list[str]
    nets: dict[int, int]  # by the file's seat numbers
    rake: int

    @property
    def text(self):
        return "\n".join(self.lines) + "\n\n\n\n"


def random_hand(setup, random, fold_chance=0.1):
    hand, deck = Hand(setup), shuffled(random)
    while hand.need is not Need.OVER:
        hand.act(random_action(hand, deck, random, fold_chance))
    return hand


def random_text(count, first_number=1, fold_chance=0.4):
    """Full tables of every game, with the hero in seat 1."""
    random, texts = Random(first_number), []
    for number in range(first_number, first_number + count):
        setup = Setup(random.choice(list(Game)), CARDROOM, CASH, (200_00,) * 8)
        texts.append(write(random_hand(setup, random, fold_chance), number).text)
    return "".join(texts)


def write(hand, number=1, *, names=None, seats=None, hero=1, rake_percent=5):
    count = len(hand.setup.stacks)
    names = names or [f"player_{seat}" for seat in range(1, count + 1)]
    return _Writer(hand, names, seats or range(1, count + 1), hero).write(number, rake_percent)


class _Writer:
    def __init__(self, hand, names, seats, hero):
        self.hand, self.hero, self.stakes = hand, hero, hand.setup.stakes
        self.names, self.seats = dict(enumerate(names, 1)), dict(enumerate(seats, 1))
        self.cards = {
            seat: [card for card, _ in held.dealt] for seat, held in hand.table().seats.items()
        }
        self.lines, self.paid, self.won = [], Counter(), Counter()

    def write(self, number, rake_percent):
        self.opening(number)
        before, street = Hand(self.hand.setup), 0
        for action in self.hand.log:
            if before.street > street:
                street = before.street
                board = f" [{action.card.code}]" if isinstance(action, DealCommunity) else ""
                self.lines.append(f"*** {STREETS[street]} ***{board}")
            self.action(before, action)
            before.act(action)
        rake = self.awards(rake_percent)
        self.summary(rake)
        nets = {self.seats[seat]: self.won[seat] - self.paid[seat] for seat in self.seats}
        return Written(self.lines, nets, rake)

    def money(self, chips):
        if not self.stakes.cents:
            return str(chips)
        return f"${chips // 100}" + (f".{chips % 100:02}" if chips % 100 else "")

    def pay(self, seat, words, chips):
        self.paid[seat] += chips
        all_in = " and is all-in" if self.paid[seat] == self.hand.setup.stacks[seat - 1] else ""
        self.lines.append(f"{self.names[seat]}: {words}{all_in}")

    def opening(self, number):
        small, big = (self.money(self.stakes.limit(street).most) for street in (THIRD, FIFTH))
        game = GAMES[self.hand.setup.game]
        if self.stakes.cents:
            played = f" {game} Limit ({small}/{big} USD)"
        else:
            played = f"Tournament #9, $5+$1 USD HORSE ({game} Limit) - Level V ({small}/{big})"
        self.lines.append(f"PokerStars Hand #{number}: {played} - 2024/03/01 9:05:00 ET")
        self.lines.append("Table 'Made Up' 8-max")
        stacks = dict(enumerate(self.hand.setup.stacks, 1))
        for seat, name in self.names.items():
            self.lines.append(
                f"Seat {self.seats[seat]}: {name} ({self.money(stacks[seat])} in chips) "
            )
        for seat, stack in stacks.items():
            if ante := min(self.stakes.ante, stack):
                self.pay(seat, f"posts the ante {self.money(ante)}", ante)

    def action(self, before, action):
        if isinstance(action, DealCommunity):
            return
        seat, name = action.seat, self.names[action.seat]
        if isinstance(action, Deal):
            self.deal(seat, before.street)
        elif isinstance(action, Show):
            self.lines.append(f"{name}: shows [{format_cards(self.cards[seat])}] (HI: a hand)")
        elif isinstance(action, Muck | Fold):
            self.lines.append(f"{name}: {'folds' if isinstance(action, Fold) else 'mucks hand'} ")
        elif isinstance(action, BetTo):
            faced, total = max(before.bets.values()), self.money(action.total)
            words = f"raises {self.money(action.total - faced)} to" if faced else "bets"
            self.pay(seat, f"{words} {total}", action.total - before.bets[seat])
        elif added := before.legal().stay.least - before.bets[seat]:
            verb = "brings in for" if isinstance(action, BringIn) else "calls"
            self.pay(seat, f"{verb} {self.money(added)}", added)
        else:
            self.lines.append(f"{name}: checks ")

    def deal(self, seat, street):
        is_hero = seat == self.hero
        cards = self.cards[seat][0 if is_hero else 2 : street]
        if street == THIRD:
            self.lines.append(f"Dealt to {self.names[seat]} [{format_cards(cards)}]")
        elif street < SEVENTH or is_hero:
            known, new = format_cards(cards[:-1]), cards[-1].code
            self.lines.append(f"Dealt to {self.names[seat]} [{known}] [{new}]")

    def awards(self, rake_percent):
        """Each pot is raked and then split, with any odd chip to the first seat."""
        returned, pots, _ = self.hand.settlement
        if returned:
            self.paid[returned.seat] -= returned.amount
            amount, name = self.money(returned.amount), self.names[returned.seat]
            self.lines.append(f"Uncalled bet ({amount}) returned to {name}")
        for at, pot in reversed(list(enumerate(pots))):
            side = "side pot" if len(pots) == 2 else f"side pot-{at}"
            label = "pot" if len(pots) == 1 else side if at else "main pot"
            raked = pot.amount - pot.amount * rake_percent // 100
            is_halved = pot.tied_low or len(pot.shares) > 1  # a room halves the first kind too
            low_share = pot.shares[-1] if is_halved else None
            low = raked // 2 if low_share else 0
            for share, amount in ((pot.shares[0], raked - low), (low_share, low)):
                winners = sorted(award.seat for award in share.awards) if share else []
                for place, seat in enumerate(winners):
                    chips = amount // len(winners) + (place < amount % len(winners))
                    self.won[seat] += chips
                    self.lines.append(
                        f"{self.names[seat]} collected {self.money(chips)} from {label}"
                    )
        return self.paid.total() - self.won.total()

    def summary(self, rake):
        total = self.money(self.paid.total())
        self.lines += ["*** SUMMARY ***", f"Total pot {total} | Rake {self.money(rake)} "]
        for seat, name in self.names.items():
            cards = format_cards(self.cards[seat])
            if Muck(seat) in self.hand.log:
                ending = f"mucked [{cards}]"
            elif Show(seat) in self.hand.log:
                ending = f"showed [{cards}] and won ({self.money(self.won[seat])}) with a hand"
            elif seat in self.hand.live:
                ending = f"collected ({self.money(self.won[seat])})"
            else:
                ending = "folded on the 3rd Street"
            self.lines.append(f"Seat {self.seats[seat]}: {name} {ending}")
