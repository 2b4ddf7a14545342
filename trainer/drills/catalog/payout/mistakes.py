"""What each misunderstanding would pay, by which it is known from an answer."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from trainer.drills.amount_widgets import pot_name
from trainer.drills.base import Grade, Mistake
from trainer.drills.catalog.payout import facts
from trainer.drills.catalog.payout.paying import Payout, winners_of
from trainer.drills.shared.pots.mistakes import MISCOUNT, OTHER_GAME, POT_MISTAKES, misbuilt_pots
from trainer.drills.widgets import seat_names
from trainer.stud.cards import Seat
from trainer.stud.high import High
from trainer.stud.low import Low
from trainer.stud.names import hand_name, high_name
from trainer.stud.rankings import ACE_TO_FIVE
from trainer.stud.rules import Game
from trainer.stud.settlement import Award, Share
from trainer.stud.stakes import Chips
from trainer.text import Message, msg
from trainer.text.message import paragraph

ODD_TO_LOW = Mistake("odd-chip-to-low", msg("Gave the odd chip to the low"))
ODD_IN_TIE = Mistake("odd-chip-in-tie", msg("Gave an odd chip to the wrong seat"))
HALVED_NO_LOW = Mistake("halved-without-low", msg("Halved a pot that has no low"))
HALVED_TIE = Mistake("halved-tie", msg("Halved a pot that was tied both ways"))
EQUAL_SHARES = Mistake("equal-shares", msg("Shared a pot equally instead of by halves"))
MISSED_TIE = Mistake("missed-tie", msg("Missed a tie"))
WRONG_WINNER = Mistake("wrong-winner", msg("Paid the wrong hand"))
MISTAKES = (
    ODD_TO_LOW, ODD_IN_TIE, HALVED_NO_LOW, HALVED_TIE, EQUAL_SHARES, MISSED_TIE, OTHER_GAME,
    WRONG_WINNER, *POT_MISTAKES,
)  # fmt: skip

_Slips = Iterator[tuple[Payout, Grade]]


def diagnose(right: Payout, given: list[Chips]) -> Grade:
    """The grade of an answer that is not the right one."""
    named = (grade for wrong, grade in _slips(right) if wrong.amounts == given)
    return next(named, None) or _first_fault(right, given)


def _slips(right: Payout) -> _Slips:
    yield from _odd_chips_astray(right)
    yield from _halved_without_low(right)
    for game in Game:
        note = msg(
            "That is how {other} is paid, but this is {game}. {rule}",
            other=game.label,
            game=right.game.label,
            rule=right.game.who_wins,
        )
        yield Payout.of(right.table, game), OTHER_GAME.because(note)
    yield from _badly_shared(right)
    for pots, grade in misbuilt_pots(right.table):
        yield Payout.of(right.table, right.game, pots), grade


def _share(amount: Chips, seats: Sequence[Seat]) -> Share:
    each, odd_chips = divmod(amount, len(seats))
    awards = [Award(seat, each + (place < odd_chips)) for place, seat in enumerate(seats)]
    return Share(amount, None, tuple(awards))


def _paying(right: Payout, changes: dict[int, list[Share]]) -> Payout:
    """The same payout with other shares for the pots at these places."""
    settled = [
        pot._replace(shares=tuple(changes.get(place, pot.shares)))
        for place, pot in enumerate(right.settled)
    ]
    return right._replace(settled=settled)


def _in_one_or_all(right: Payout, changes: dict[int, list[Share]], grade: Grade) -> _Slips:
    for some in changes, *({place: shares} for place, shares in changes.items()):
        yield _paying(right, some), grade


def _odd_chips_astray(right: Payout) -> _Slips:
    to_low = {
        place: [
            _share(pot.amount // 2 + at, winners_of(half)) for at, half in enumerate(pot.shares)
        ]
        for place, pot in enumerate(right.settled)
        if pot.shares[1:] and pot.amount % 2
    }
    if to_low:
        note = facts.odd_half(right, min(to_low))
        yield from _in_one_or_all(right, to_low, ODD_TO_LOW.because(note))
    for place, pot in enumerate(right.settled):
        for at, share in enumerate(pot.shares):
            if not (reason := facts.odd_chip_reason(share)):
                continue
            seats, shares = winners_of(share), list(pot.shares)
            for lucky in combinations(seats, share.amount % len(seats)):
                shares[at] = _share(share.amount, [*lucky, *set(seats).difference(lucky)])
                yield _paying(right, {place: shares}), ODD_IN_TIE.because(reason)


def _halved_without_low(right: Payout) -> _Slips:
    """The other half goes to a low that is not in the pot, to a hand that is no low, or nowhere."""
    if not (places := right.without_low):
        return
    note = msg(
        "{pot}: nobody in it has a low, so the high takes all of it.", pot=pot_name(places[0])
    )
    if right.low_winners:
        note = paragraph([note, msg("A low wins only from the pots that it is in.")])
    to_outsider, to_lowest, unpaid = {}, {}, {}
    for place in places:
        pot = right.settled[place]
        half = pot.amount // 2
        high = _share(pot.amount - half, winners_of(pot.shares[0]))
        _, lowest = ACE_TO_FIVE.best({seat: right.table.playable(seat) for seat in pot.contenders})
        to_outsider[place] = [high, _share(half, right.low_winners or lowest)]
        to_lowest[place], unpaid[place] = [high, _share(half, lowest)], [high]
    for changes in to_outsider, to_lowest, unpaid:
        yield from _in_one_or_all(right, changes, HALVED_NO_LOW.because(note))


def _badly_shared(right: Payout) -> _Slips:
    equal, halved = {}, {}
    for place, pot in enumerate(right.settled):
        seats = [award.seat for award in pot.awards]
        if pot.shares[1:]:
            equal[place] = [_share(pot.amount, list(dict.fromkeys(seats)))]
        if pot.tied_low:
            half = pot.amount // 2
            halved[place] = [_share(pot.amount - half, seats), _share(half, seats)]
    note = msg("Halve the pot first. A tie then shares only its own half.")
    yield from _in_one_or_all(right, equal, EQUAL_SHARES.because(note))
    note = msg("When the same seats tie for both halves, they share the pot as one.")
    yield from _in_one_or_all(right, halved, HALVED_TIE.because(note))
    for tied in (share for share in right.shares if share.awards[1:]):
        seats = sorted(winners_of(tied))
        note = msg(
            "These hands are equal, and no suit or sixth card parts them: {seats}.",
            seats=seat_names(seats),
        )
        for seat in seats:
            changes = {
                place: [
                    _share(share.amount, [seat])
                    if share.hand == tied.hand and seat in winners_of(share)
                    else share
                    for share in pot.shares
                ]
                for place, pot in enumerate(right.settled)
            }
            yield _paying(right, changes), MISSED_TIE.because(note)


def _first_fault(right: Payout, given: list[Chips]) -> Grade:
    wrong = [seat for seat, due in enumerate(right.amounts, start=1) if due != given[seat - 1]]
    if loser := next((seat for seat in wrong if not right.parts(seat)), None):
        return WRONG_WINNER.because(_wins_nothing(right, loser))
    for place, pot in enumerate(right.settled):
        for share in pot.shares:
            unpaid = [seat for seat in winners_of(share) if seat in wrong and not given[seat - 1]]
            if share.hand and unpaid:
                note = msg(
                    "{pot}: seat {seat} wins from it with {hand}.",
                    pot=pot_name(place),
                    seat=unpaid[0],
                    hand=_name(share.hand),
                )
                return WRONG_WINNER.because(note)
    return MISCOUNT.because(facts.seat_sum(right, wrong[0]))


def _wins_nothing(right: Payout, seat: Seat) -> Message:
    if seat not in right.table.live:
        return msg("Seat {seat} has folded, so it wins nothing.", seat=seat)
    hand = hand_name(right.table.playable(seat), right.game)
    return msg("Seat {seat} wins nothing with {hand}.", seat=seat, hand=hand)


def _name(hand: High | Low) -> Message:
    return high_name(hand) if isinstance(hand, High) else msg("the low {low}", low=str(hand))
