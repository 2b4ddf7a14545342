"""Dealing a hand as far as one turn. The engine plays it, so the betting is always legal."""

from collections.abc import Callable, Sequence
from decimal import Decimal

from trainer.drills.base import Level
from trainer.drills.shared.deck import Deck, require
from trainer.stud.actions import Deal
from trainer.stud.cards import Seat
from trainer.stud.hand import Hand
from trainer.stud.options import Legal, Move, Option
from trainer.stud.rules import Game, Rules
from trainer.stud.stakes import FOURTH, SEVENTH, THIRD, UNLIMITED, Chips, Setup, Stakes, Street
from trainer.stud.table import Act, Dealt, Holding, Table
from trainer.stud.turns import Need
from trainer.stud.written_actions import going_all_in
from trainer.stud.written_seats import ACT_OF

_STAKES = [
    Stakes.fixed(ante, bring_in, small, 2 * small)
    for ante, bring_in, small in (
        (1, 2, 8), (1, 3, 10), (2, 5, 15), (3, 5, 20), (5, 10, 30), (5, 10, 40), (10, 15, 50),
        (15, 25, 75), (25, 25, 100), (100, 200, 600),
    )
]  # fmt: skip
_MOST_BOARDS = (3, 4, 5)  # by level


class Scene:
    """A hand that is dealt up to a street, and written down as its seats take their turns."""

    def __init__(
        self, deck: Deck, level: Level, game: Game, rules: Rules, street: Street, has_pair: bool
    ) -> None:
        self._deck, self._has_pair = deck, has_pair
        seats = level.seat_count(deck.rng)
        self._hand = Hand(Setup(game, rules, deck.rng.choice(_STAKES), (UNLIMITED,) * seats))
        self._holdings = dict.fromkeys(range(1, seats + 1), Holding(()))
        self._deal()
        folding = max(seats - deck.rng.randint(3, _MOST_BOARDS[level]), 0)
        folds = deck.rng.sample([s for s in self._holdings if s != self._hand.actor], folding)
        while self._hand.street < street:
            legal = self._legal()
            self._play(legal.fold if legal.seat in folds and legal.fold else legal.stay)
            if self._hand.need is Need.DEAL:
                self._deal()

    @property
    def table(self) -> Table:
        self._post_bring_in()
        return Table(tuple(self._holdings.values()), stakes=self._hand.setup.stakes)

    def stay(self, most: int) -> None:
        """Up to so many seats check, call or fold, and one is left to act."""
        for _ in range(self._deck.rng.randint(0, most)):
            legal, live = self._post_bring_in(), self._hand.live
            may_fold = legal.stay.move is Move.CALL and len(live) > 3 and not self._has_pair
            self._play(
                legal.fold if may_fold and legal.fold and self._deck.chance(0.4) else legal.stay
            )

    def bet(self) -> None:
        raises = self._post_bring_in().raises
        require(raises)
        option = self._deck.rng.choice(raises)
        self._play(option, option.least if option is not raises[0] else None)

    def all_in(self, part: Callable[[Chips], Sequence[Chips]]) -> None:
        """For some part of a full bet or raise."""
        legal = self._post_bring_in()
        require(legal.raises)
        base, full = legal.raises[0].base, legal.raises[0].least
        self._all_in([base + chips for chips in part(full - base)], above=legal.stay.least)

    def call_all_in(self) -> None:
        """For less than a call, or than the bring-in."""
        stay = self._legal().stay
        self._all_in(range(stay.least), above=stay.base)

    def _all_in(self, totals: Sequence[Chips], above: Chips) -> None:
        unit = 25 if self._hand.setup.stakes.ante >= 100 else 1
        require(possible := [total for total in totals if total > above and not total % unit])
        seat, total = self._legal().seat, self._deck.rng.choice(possible)
        self._hand, action = going_all_in(self._hand, total)
        self._write(seat, Act.ALL_IN, total)
        self._hand.act(action)

    def _legal(self) -> Legal:
        require(self._hand.need is Need.BET)
        return self._hand.legal()

    def _post_bring_in(self) -> Legal:
        """Returns the options of the next seat that has a choice."""
        if (stay := self._legal().stay).move is Move.BRING_IN:
            self._play(stay)
        return self._legal()

    def _deal(self) -> None:
        hand, deck, street = self._hand, self._deck, self._hand.street
        paired = deck.rng.choice(hand.live) if self._has_pair and street == FOURTH else None
        for seat in hand.live:
            held = self._holdings[seat]
            card = deck.take(held.up[0].rank) if seat == paired else deck.draw()
            dealt = Dealt(None, down=True) if street == SEVENTH else Dealt(card)
            hand.act(Deal(seat, (None, None, card) if street == THIRD else (dealt.card,)))
            later = (*held.later, ()) if street > THIRD else ()
            self._holdings[seat] = held._replace(dealt=(*held.dealt, dealt), later=later)

    def _play(self, option: Option, amount: Chips | None = None) -> None:
        if option.move is not Move.BRING_IN:
            self._write(option.seat, ACT_OF[option.move], amount)
        self._hand.act(option.action())

    def _write(self, seat: Seat, act: Act, amount: Chips | None) -> None:
        held = self._holdings[seat]
        if amount:
            held = held._replace(amounts=(*held.amounts, (len(held.words), Decimal(amount))))
        if act is Act.FOLD:
            held = held._replace(folded=True)
        elif held.later:
            held = held._replace(later=(*held.later[:-1], (*held.later[-1], act)))
        else:
            held = held._replace(acts=(*held.acts, act))
        self._holdings[seat] = held


def bets(scene: Scene, count: int) -> None:
    for _ in range(count):
        scene.stay(1)
        scene.bet()


def under_half(size: Chips) -> range:
    return range(1, (size + 1) // 2)


def from_half(size: Chips) -> range:
    return range((size + 1) // 2, size)


def just_half(size: Chips) -> range:
    return from_half(size)[:1]
