"""A hand as a row of moments to look at: each deal, each bet, and each step of paying the pot."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from trainer.drills.registry import opener_drill
from trainer.histories.records import known_at_deal
from trainer.stud.actions import Action, BettingAction, BetTo, Deal, DealCommunity, Muck
from trainer.stud.cards import Card, Seat
from trainer.stud.hand import Hand
from trainer.stud.high import High, best_five
from trainer.stud.low import Low, cards_of_low
from trainer.stud.names import STREET_NAMES
from trainer.stud.narration import Step, narrate, narrate_settlement
from trainer.stud.options import Move
from trainer.stud.settlement import Settlement
from trainer.stud.stakes import SEVENTH, THIRD, Chips, Setup
from trainer.stud.table import Table
from trainer.stud.turns import Need, why_opener
from trainer.text import InputError, Message, msg
from trainer.text.message import paragraph

SHOWDOWN = msg("Showdown")
PAYING = msg("Paying the pot")


class Bet(NamedTuple):
    """A seat's latest move on a street, and all that it has in on that street."""

    move: Move
    total: Chips


class Moment(NamedTuple):
    stage: Message
    sentence: Message
    why: Message | None
    seat: Seat | None  # whom `sentence` is about
    table: Table
    stacks: Mapping[Seat, Chips]
    pot: Chips
    bets: Mapping[Seat, Bet]
    won: Mapping[Seat, Chips]
    actor: Seat | None = None  # who is to bet next
    playing: Sequence[Card] = ()  # the five cards that have just won
    mucked: Sequence[Seat] = ()  # out of the hand, like those who folded


def moments(hand: Hand, seen_by: Seat | None = None, *, face_up: bool = False) -> list[Moment]:
    """They hold only what `seen_by` or else an onlooker saw; with `face_up`, every known card."""
    played = list(_play(hand, seen_by, face_up))
    if hand.settlement:
        played += _paying(played[-1], hand.settlement, hand.setup)
    return played


def step_before(hand: Hand, place: int) -> int:
    """Return the number, from 1, of the moment just before the bet at this place in the log."""
    return sum(1 for _ in _merging_deals(hand.after(place)))


def recorder_of(hand: Hand) -> Seat | None:
    """The only seat whose down cards were known as they were dealt, if there is just one."""
    known = known_at_deal(hand)
    return known[0] if len(known) == 1 else None


def _play(hand: Hand, seen_by: Seat | None, face_up: bool) -> Iterator[Moment]:
    replay = Hand(hand.setup)
    bets: dict[Seat, Bet] = {}
    for step, actions in _merging_deals(hand):
        action, seat, why = step.action, None, step.why
        if isinstance(action, BettingAction):
            option = replay.legal(action.seat).option_for(action)
            total = action.total if isinstance(action, BetTo) else option.least
            bets = bets | {action.seat: Bet(option.move, total)}
        else:
            bets = {}
        for each in actions:
            replay.act(each)
        actor = replay.actor if replay.need is Need.BET else None
        if isinstance(action, Deal | DealCommunity):
            why = _why_opens(replay, actor) if actor else None
        else:
            seat = action.seat
        # Players who are all-in may show while cards are still to come.
        showing = seat and not isinstance(action, BettingAction) and step.street == hand.street
        stage = SHOWDOWN if showing else STREET_NAMES[step.street]
        table = replay.table() if face_up else replay.view(seen_by)
        stacks, pot = _before_return(replay, hand)
        mucked = [each.seat for each in replay.log if isinstance(each, Muck)]
        yield Moment(
            stage, step.sentence, why, seat, table, stacks, pot, bets, {}, actor, (), mucked
        )


def _why_opens(hand: Hand, actor: Seat) -> Message:
    """The drill's own explanation, unless an all-in or an unknown card decides the matter."""
    drill = opener_drill(hand.street)
    with suppress(InputError):
        question = drill.pose(hand.view(None), hand.setup.game, hand.setup.rules)
        if drill.answer(question) == actor:
            headline, reasons, *_ = drill.explain(question)
            return paragraph([headline, *reasons])
    return why_opener(hand.setup.game, hand.street, actor)


def _merging_deals(hand: Hand) -> Iterator[tuple[Step, list[Action]]]:
    """A street's deal is one step, however many actions it took."""
    for street, group in groupby(
        narrate(hand), key=lambda step: step.street if isinstance(step.action, Deal) else None
    ):
        steps = list(group)
        if street is None:
            yield from ((step, [step.action]) for step in steps)
            continue
        if street == THIRD:
            stakes = hand.setup.stakes
            sentence = msg(
                "Everyone antes {ante} and is dealt two cards down and one up.",
                ante=stakes.amount(stakes.ante),
            )
        elif street == SEVENTH:
            sentence = msg("Each player still in is dealt a last card, face down.")
        else:
            sentence = msg("Each player still in is dealt a card face up.")
        yield steps[0]._replace(sentence=sentence), [step.action for step in steps]


def _before_return(replay: Hand, whole: Hand) -> tuple[dict[Seat, Chips], Chips]:
    """The engine hands an uncalled bet back at once. Here it waits for its own step."""
    stacks, pot = replay.stacks, replay.pot
    returned = whole.settlement and whole.settlement.returned
    if returned and not any(isinstance(a, BettingAction) for a in whole.log[len(replay.log) :]):
        stacks[returned.seat] -= returned.amount
        pot += returned.amount
    return stacks, pot


class _Payment(NamedTuple):
    seat: Seat
    chips: Chips
    hand: High | Low | None = None
    is_win: bool = True


def _paying(last: Moment, settlement: Settlement, setup: Setup) -> Iterator[Moment]:
    payments = _payments(settlement)
    moment = last._replace(stage=PAYING, why=None, bets={})
    for sentence in narrate_settlement(settlement, setup):
        moment = moment._replace(sentence=sentence, seat=None, playing=())
        if "seat" in sentence.values:  # every sentence about one seat pays it
            seat, chips, winning, is_win = next(payments)
            won = {seat: moment.won.get(seat, 0) + chips} if is_win else {}
            moment = moment._replace(
                seat=seat,
                stacks={**moment.stacks, seat: moment.stacks[seat] + chips},
                pot=moment.pot - chips,
                won={**moment.won, **won},
                playing=_cards_playing(moment.table.playable(seat), winning),
            )
        yield moment


def _payments(settlement: Settlement) -> Iterator[_Payment]:
    if settlement.returned:
        yield _Payment(*settlement.returned, is_win=False)
    for pot in settlement.pots:
        for share in pot.shares:
            for award in share.awards:
                yield _Payment(award.seat, award.amount, share.hand)


def _cards_playing(cards: Sequence[Card], winning: High | Low | None) -> Sequence[Card]:
    if winning is None:
        return ()
    return best_five(cards) if isinstance(winning, High) else cards_of_low(winning, cards)
