"""A hand that is entered one step at a time: the engine says what it needs next.

All that has been entered is a table, so every step has an address. The learner is seat 1, and a
seat whose door card is forgotten folds at its first turn.
"""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import NamedTuple, TypeAlias

from trainer.stud.actions import BringIn, Deal, DealCommunity
from trainer.stud.cards import DECK, Card, Seat
from trainer.stud.hand import Hand
from trainer.stud.options import Move, Option
from trainer.stud.order import bring_in
from trainer.stud.rules import Game, Rules
from trainer.stud.stakes import SEVENTH, THIRD, Street
from trainer.stud.stand_ins import possible_stand_ins
from trainer.stud.table import Act, Dealt, Holding, Table
from trainer.stud.turns import Need
from trainer.stud.written_betting import LEARNER, Betting, deep_setup
from trainer.stud.written_seats import ACT_OF, Turn
from trainer.text import InputError, msg


class Entry(NamedTuple):
    table: Table  # it lacks the seats whose door cards are still to be asked for
    game: Game
    rules: Rules
    seats: int

    def with_card(self, seat: Seat, card: Card | None) -> "Entry":
        held = self.table.seats.get(seat, Holding(()))
        number = len(held.dealt) + (1 if seat == LEARNER else THIRD)
        dealt = (*held.dealt, Dealt(card, down=number < THIRD or number == SEVENTH))
        later = (*held.later, ()) if number > THIRD else ()
        return self._with(seat, held._replace(dealt=dealt, later=later))

    def with_door(self, seat: Seat, card: Card) -> "Entry":
        return self._with(seat, self.table.holdings[seat - 1]._replace(dealt=(Dealt(card),)))

    def with_bring_in(self, seat: Seat) -> "Entry":
        return self._with(seat, self.table.holdings[seat - 1]._replace(brought_in=True))

    def with_act(self, seat: Seat, act: Act, amount: Decimal | None = None) -> "Entry":
        held = self.table.holdings[seat - 1]
        if amount:
            held = held._replace(amounts=(*held.amounts, (len(held.words), amount)))
        if act is Act.FOLD:
            return self._with(seat, held._replace(folded=True))
        *earlier, now = held.acts, *held.later
        third, *later = *earlier, (*now, act)
        return self._with(seat, held._replace(acts=third, later=tuple(later)))

    def with_community(self, card: Card) -> "Entry":
        return self._replace(table=self.table._replace(community=card))

    def _with(self, seat: Seat, held: Holding) -> "Entry":
        holdings = (*self.table.holdings[: seat - 1], held, *self.table.holdings[seat:])
        return self._replace(table=self.table._replace(holdings=holdings))


# In each question, an answer maps to the entry that it leads to.
class WhichCard(NamedTuple):
    seat: Seat | None  # None for a community card
    street: Street
    answers: Mapping[Card, Entry]
    forgot: Entry | None = None
    forgot_the_rest: Entry | None = None


class WhoBroughtItIn(NamedTuple):
    answers: Mapping[Seat, Entry]


class WhichAction(NamedTuple):
    seat: Seat
    answers: Mapping[Option, Entry]
    rest_fold: Entry | None  # up to the learner's turn, if that is two seats or more
    opened: Entry | None  # if the bring-in may yet be said to have made a full bet


Asked: TypeAlias = WhichCard | WhoBroughtItIn | WhichAction


class Progress(NamedTuple):
    entry: Entry  # with what followed by itself, such as a forgotten seat's fold
    asked: Asked | None  # None once the learner has no more decisions
    undone: Entry | None  # without its last answer
    betting: Betting | None  # once it has begun


def progress_of(entry: Entry) -> Progress:
    """An InputError unless the steps could have led to this entry."""
    walk = _Walk(entry)
    asked = next(walk.questions(), None)
    if _essence(walk.entry.table) != _essence(entry.table):
        raise _cannot_follow()
    return Progress(walk.entry, asked, walk.undone, walk.betting())


def _cannot_follow() -> InputError:
    return InputError("out-of-turn", msg("This hand cannot be continued by tapping."))


def _essence(table: Table) -> object:
    """A table, less what the steps fill in by themselves."""
    seats = [
        (
            held.known,
            {street: acts for street, acts in enumerate((held.acts, *held.later)) if acts},
            held.amounts,
            held.folded or not held.known,
        )
        for held in table.holdings
    ]
    return seats, table.dead, table.community


class _Walk:
    """Enters the given entry again from nothing, as far as the first thing that it lacks."""

    def __init__(self, given: Entry) -> None:
        self._given = given
        self._hand = Hand(deep_setup(given.game, given.rules, given.table.stakes, given.seats))
        self._turns: list[Turn] = []
        self._stand_ins: Mapping[Seat, Card] = {}
        self._first: Seat | None = None
        nothing = given.table._replace(holdings=(), dead=(), community=None)
        self.entry = given._replace(table=nothing)
        self.undone: Entry | None = None

    def questions(self) -> Iterator[Asked]:
        """Only the first may be taken."""
        for _ in range(THIRD):
            yield from self._card(LEARNER, THIRD)
        for seat in range(LEARNER + 1, self._given.seats + 1):
            yield from self._door(seat)
        yield from self._bring_in()
        hand = self._hand
        while LEARNER in hand.live and hand.need not in (Need.SHOWDOWN, Need.OVER):
            yield from self._action() if hand.need is Need.BET else self._deal()

    def betting(self) -> Betting | None:
        if not self._first:
            return None
        hand = self._hand
        legal = hand.legal() if hand.need is Need.BET else None
        so_far = tuple(hand.log), self._first, tuple(self._turns), hand.bets, hand.pot
        # Third street lasts until every seat that stayed has its door card.
        street = THIRD if set(self._stand_ins) & set(hand.live) else hand.street
        return Betting(self.entry.table, hand.setup, *so_far, legal, street, self._stand_ins)

    def _answer(self, entry: Entry) -> None:
        self.undone, self.entry = self.entry, entry

    def _unseen(self) -> list[Card]:
        seen = set(self.entry.table.cards())
        return [card for card in DECK if card not in seen]

    def _written(self, seat: Seat) -> Holding:
        return self._given.table.seats.get(seat, Holding(()))

    def _card(self, seat: Seat, street: Street) -> Iterator[Asked]:
        entered = self.entry.table.seats.get(seat, Holding(())).known
        if not (left := self._written(seat).known[len(entered) :]):
            answers = {card: self.entry.with_card(seat, card) for card in self._unseen()}
            yield WhichCard(seat, street, answers)
        self._answer(self.entry.with_card(seat, left[0]))

    def _door(self, seat: Seat) -> Iterator[Asked]:
        if seat not in self._given.table.seats:
            forgot = rest = self.entry.with_card(seat, None)
            for other in range(seat + 1, self._given.seats + 1):
                rest = rest.with_card(other, None)
            answers = {card: self.entry.with_card(seat, card) for card in self._unseen()}
            yield WhichCard(seat, THIRD, answers, forgot, None if rest is forgot else rest)
        self._answer(self.entry.with_card(seat, next(iter(self._written(seat).known), None)))

    def _bring_in(self) -> Iterator[Asked]:
        own, *others = self.entry.table.holdings
        doors = [own.up[0], *(held.dealt[0].card for held in others)]
        ways = {}
        for stand_ins in possible_stand_ins(self._given.table, doors, self.entry.game):
            deals = [
                Deal(seat, (None, None, stand_ins.get(seat, door)))
                for seat, door in enumerate(doors, start=1)
            ]
            hand = Hand(self._hand.setup, deals)
            ways[hand.legal().seat] = hand, stand_ins
        said = [seat for seat, held in self._given.table.seats.items() if held.brought_in]
        if len(ways) > 1 and not said:
            yield WhoBroughtItIn({seat: self.entry.with_bring_in(seat) for seat in ways})
        if not (first := next((seat for seat in ways if said in ([], [seat])), None)):
            raise _cannot_follow()
        if len(ways) > 1:
            self._answer(self.entry.with_bring_in(first))
        self._first, (self._hand, self._stand_ins) = first, ways[first]
        # Having posted, the bring-in never gets a turn in which it could complete.
        if self._written(first).acts[:1] == (Act.COMPLETE,):
            self._answer(self._play(self._hand.legal().raises[0]))
        else:
            self._hand.act(BringIn(first))

    def _deal(self) -> Iterator[Asked]:
        hand = self._hand
        for seat in set(self._stand_ins) & set(hand.live):  # a bring-in that nobody completed
            yield self._door_after_all(seat)
        if hand.need is Need.COMMUNITY:
            if not (card := self._given.table.community):
                answers = {card: self.entry.with_community(card) for card in self._unseen()}
                yield WhichCard(None, SEVENTH, answers)
            assert card
            self._answer(self.entry.with_community(card))
            hand.act(DealCommunity(card))
            return
        for seat in hand.live:
            if hand.street == SEVENTH and seat != LEARNER:
                self.entry = self.entry.with_card(seat, None)
            else:
                yield from self._card(seat, hand.street)
            hand.act(Deal(seat, (self.entry.table.holdings[seat - 1].dealt[-1].card,)))

    def _door_after_all(self, seat: Seat) -> WhichCard:
        entry = self.entry
        doors = {each: held.up[0] for each, held in entry.table.seats.items() if held.up}
        answers = {
            card: entry.with_door(seat, card)
            for card in self._unseen()
            if bring_in(doors | {seat: card}, entry.game, entry.rules) == seat
        }
        return WhichCard(seat, THIRD, answers)

    def _action(self) -> Iterator[Asked]:
        legal = self._hand.legal()
        seat = legal.seat
        place = len(self.entry.table.holdings[seat - 1].words)
        if seat in self._stand_ins and legal.fold:
            self.entry = self._play(legal.fold)
            return
        written = self._written(seat)
        if not (left := written.words[place:]):
            yield self._which_action()
        said = left[0], dict(written.amounts).get(place)
        if not (fitting := [each for each in legal.options if self._words(each) == said]):
            raise _cannot_follow()
        self._answer(self._play(fitting[0]))

    def _words(self, option: Option) -> tuple[Act, Decimal | None]:
        """Only the double bet on an open pair needs its amount."""
        is_double = option in self._hand.legal().raises[1:]
        return ACT_OF[option.move], option.stakes.amount(option.least) if is_double else None

    def _play(self, option: Option) -> Entry:
        """Plays it in the hand, and returns the entry with it."""
        entry = self.entry.with_act(option.seat, *self._words(option))
        self._turns.append(Turn(option.seat, ACT_OF[option.move], option.least, self._hand.street))
        self._hand.act(option.action())
        return entry

    def _which_action(self) -> WhichAction:
        legal, entry, opened = self._hand.legal(), self.entry, None
        answers = {each: entry.with_act(legal.seat, *self._words(each)) for each in legal.offered}
        is_first_asked = all(turn.seat in self._stand_ins for turn in self._turns)
        if self._first and self._first not in self._stand_ins and is_first_asked:
            opened = entry.with_act(self._first, Act.COMPLETE)
        folding = [seat for seat in self._facing_a_bet() if seat not in self._stand_ins]
        for seat in folding:
            entry = entry.with_act(seat, Act.FOLD)
        return WhichAction(legal.seat, answers, entry if len(folding) > 1 else None, opened)

    def _facing_a_bet(self) -> Iterator[Seat]:
        """The opponents who could fold one after another from here."""
        hand = Hand(self._hand.setup, self._hand.log)
        while hand.need is Need.BET and (legal := hand.legal()).seat != LEARNER:
            if (first := legal.offered[0]).move is not Move.FOLD:
                return
            yield legal.seat
            hand.act(first.action())
