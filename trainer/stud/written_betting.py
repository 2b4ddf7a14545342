"""A hand's betting as a table writes it, played through the engine.

The learner is seat 1. The bring-in has been posted, and needs no word. A seat has all the
chips that it needs, unless a word says that it went all-in.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from trainer.stud.actions import Action, BringIn, Deal, DealCommunity
from trainer.stud.cards import MIN_SEATS, Card, Seat
from trainer.stud.errors import IllegalAction
from trainer.stud.hand import Hand
from trainer.stud.options import Legal
from trainer.stud.rules import Game, Rules
from trainer.stud.stakes import DEFAULT_STAKES, SEVENTH, SIXTH, THIRD, Chips, Setup, Stakes, Street
from trainer.stud.stand_ins import possible_stand_ins
from trainer.stud.table import Act, Table
from trainer.stud.turns import Need
from trainer.stud.written_actions import BETS, action_for, all_in_for, refusal, with_amount
from trainer.stud.written_seats import ACT_OF, Turn, in_deal_order, with_turns
from trainer.text import InputError, Message, msg

LEARNER: Seat = 1
_STACK_IN_BIG_BETS = 50  # more than a hand can cost


class Betting(NamedTuple):
    """A hand so far."""

    table: Table  # as it was written, but with each bet under its right name
    setup: Setup
    log: tuple[Action, ...]  # for the engine
    bring_in: Seat
    turns: tuple[Turn, ...]  # in order, without a posted bring-in
    bets: Mapping[Seat, Chips]  # on this street
    pot: Chips  # the antes and the bets
    legal: Legal | None  # the options of the seat to act, or None if the street is over
    street: Street
    stand_ins: Mapping[Seat, Card]  # what the engine was dealt for each forgotten door card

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
        """The seat that made each full bet on this street, in order."""
        return [turn.seat for turn in self.turns if turn.street == self.street and turn.act in BETS]

    @property
    def to_act(self) -> Seat | None:
        return self.legal.seat if self.legal else None

    def hand(self) -> Hand:
        return Hand(self.setup, self.log)


# A question's betting is needed to grade it, to explain it and to draw it.
@lru_cache(maxsize=256)
def replay(table: Table, game: Game, rules: Rules) -> Betting:
    """The betting that the words describe, whoever's turn it now is."""
    readings, errors = [], []
    for reading in sorted(_readings(table, game, rules), key=lambda reading: reading.opened):
        try:
            readings.append(reading.play())
        except IllegalAction as error:
            errors.append((len(reading.turns), error))
    if not (readings or errors):
        message = msg("These door cards do not allow the bring-in that is written.")
        raise refusal("wrong-opener", THIRD, message)
    if not readings:
        raise max(errors, key=lambda each: each[0])[1]  # the reading that went furthest
    return max(readings, key=lambda betting: betting.to_act == LEARNER)


def learners_turn(table: Table, game: Game, rules: Rules) -> Betting:
    """As `replay`, or an error unless seat 1 is to act."""
    betting = replay(table, game, rules)
    if betting.to_act is None:
        message = msg("The betting is over, so seat 1 has nothing to decide.")
        raise refusal("hand-over", betting.street, message)
    if betting.to_act != LEARNER:
        message = msg(
            "It must be seat 1's turn, but seat {seat} is to act. {opening} Write what each seat "
            "has done since.",
            seat=betting.to_act,
            opening=_opening(betting.hand()),
        )
        raise refusal("out-of-turn", betting.street, message)
    return betting


def deep_setup(game: Game, rules: Rules, stakes: Stakes | None, seats: int) -> Setup:
    stakes = stakes or DEFAULT_STAKES
    stack = stakes.ante + _STACK_IN_BIG_BETS * stakes.limit(SEVENTH).most
    return Setup(game, rules, stakes, (stack,) * seats)


def _readings(table: Table, game: Game, rules: Rules) -> Iterator["_Reading"]:
    """One for each seat that can have brought it in, and each way that it can have done so."""
    if len(table.holdings) < MIN_SEATS:
        raise InputError("seat-count", msg("Betting needs at least two seats, split by “/”."))
    setup = deep_setup(game, rules, table.stakes, len(table.holdings))
    cards = {seat: in_deal_order(seat, held) for seat, held in table.seats.items()}
    for stand_ins in possible_stand_ins(table, [held[2] for held in cards.values()], game):
        deals = [
            Deal(seat, (*held[:2], stand_ins.get(seat, held[2]))) for seat, held in cards.items()
        ]
        first = Hand(setup, deals).legal().seat
        if any(held.brought_in for seat, held in table.seats.items() if seat != first):
            continue
        first_word = table.holdings[first - 1].acts[:1]
        # "raises" is the bring-in's answer to a completion or, where it cannot be, its opening bet.
        if first_word not in ((Act.COMPLETE,), (Act.BET,)):
            yield _Reading(table, cards, stand_ins, Hand(setup, deals), opened=False)
        if first_word and first_word[0] in (*BETS, Act.ALL_IN):
            yield _Reading(table, cards, stand_ins, Hand(setup, deals), opened=True)


class _Reading:
    """Plays a table's words once. `opened` is whether the bring-in made a full bet."""

    def __init__(
        self,
        table: Table,
        cards: Mapping[Seat, list[Card | None]],
        stand_ins: Mapping[Seat, Card],
        hand: Hand,
        *,
        opened: bool,
    ) -> None:
        self._table, self._cards, self._stand_ins, self._hand = table, cards, stand_ins, hand
        self.opened, self.turns = opened, list[Turn]()
        self._words: dict[Seat, list[Act]] = {seat: [] for seat in cards}  # still to be played

    def play(self) -> Betting:
        table, bring_in = self._table, self._hand.legal().seat
        last = SEVENTH if table.community else max(map(len, self._cards.values()))
        if not self.opened:
            self._hand.act(BringIn(bring_in))
        for street in range(THIRD, last + 1):
            if street > THIRD:
                self._deal(street)
            bets, pot = self._play_street(street, is_last=street == last)
        hand = self._hand
        legal = hand.legal() if hand.need is Need.BET else None
        written, turns = with_turns(table, self.turns), tuple(self.turns)
        log = tuple(hand.log)
        return Betting(
            written, hand.setup, log, bring_in, turns, bets, pot, legal, last, self._stand_ins
        )

    def _deal(self, street: Street) -> None:
        hand, community = self._hand, self._table.community
        if hand.need is Need.OVER:
            message = msg("All the others have folded, so no more cards are dealt.")
            raise refusal("hand-over", street, message)
        if street == SEVENTH and (hand.need is Need.COMMUNITY) != bool(community):
            message = msg("There is a community card only when too few are left to go round.")
            raise refusal("card-count", street, message)
        if street == SEVENTH and community:
            hand.act(DealCommunity(community))
            return
        for seat in hand.live:
            card = self._cards[seat][street - 1 : street]
            if not card and street < SEVENTH:
                raise refusal("card-count", street, msg("Seat {seat} has no card.", seat=seat))
            hand.act(Deal(seat, tuple(card or [None])))

    def _play_street(self, street: Street, *, is_last: bool) -> tuple[dict[Seat, Chips], Chips]:
        """Gives each seat its next word, in turn. Returns the street's bets, and the pot."""
        hand, words = self._hand, self._words
        for seat, held in self._table.seats.items():
            words[seat] += sum((held.acts, *held.later)[street - THIRD :][:1], ())
            if held.folded and len(self._cards[seat]) == street:
                words[seat].append(Act.FOLD)
        bets, pot = hand.bets, hand.pot
        while hand.need is Need.BET and words[(legal := hand.legal()).seat]:
            turn = self._take_turn(legal, words[legal.seat].pop(0), street)
            self.turns.append(turn)
            hand, pot = self._hand, pot + turn.total - bets[turn.seat]
            bets[turn.seat] = turn.total
        # A community card is in no seat, so its street's words follow those of sixth street.
        goes_on = street == SIXTH and self._table.community
        early = [seat for seat, left in words.items() if left and not goes_on]
        if hand.need is Need.BET and not is_last:
            message = msg(
                "An action of seat {seat} is missing. {opening}",
                seat=hand.actor,
                opening=_opening(hand),
            )
            raise refusal("out-of-turn", street, message)
        if early:
            raise refusal("out-of-turn", street, _too_early(early, hand))
        return bets, pot

    def _take_turn(self, legal: Legal, act: Act, street: Street) -> Turn:
        seat, amount = legal.seat, None
        if amounts := self._table.holdings[seat - 1].amounts:
            amount = dict(amounts).get(sum(turn.seat == seat for turn in self.turns))
        if amount is None:
            action = action_for(legal, act, street)
        elif act is Act.ALL_IN:
            self._hand, action = all_in_for(self._hand, amount)
            legal = self._hand.legal()
        else:
            action = with_amount(action_for(legal, act, street), amount, legal, street)
        try:
            option = legal.option_for(action)
        except IllegalAction as error:
            raise refusal(error.code, street, error.message) from None
        self._hand.act(action)
        return Turn(seat, act if act is Act.ALL_IN else ACT_OF[option.move], option.least, street)


def _too_early(seats: list[Seat], hand: Hand) -> Message:
    if broke := [seat for seat in seats if not hand.stacks[seat]]:
        return msg("Seat {seat} acts after it is all-in.", seat=broke[0])
    if hand.need is not Need.BET:
        return msg("Seat {seat} acts after the betting is over.", seat=seats[0])
    waiting = hand.legal().seat
    return msg(
        "Seat {seat} acts out of turn, for seat {waiting} is to act. {opening}",
        seat=next((seat for seat in seats if seat > waiting), seats[0]),
        waiting=waiting,
        opening=_opening(hand),
    )


def _opening(hand: Hand) -> Message:
    seat = hand.openers.get(hand.street, hand.actor)
    if hand.street == THIRD:
        return msg("Seat {seat} brought it in.", seat=seat)
    return msg("Seat {seat} is the first to act.", seat=seat)
