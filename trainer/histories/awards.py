"""Checking who a file says won what, against the engine's settlement."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import gcd

from trainer.stud.cards import Seat
from trainer.stud.errors import MalformedHand
from trainer.stud.hand import Hand
from trainer.stud.settlement import SettledPot
from trainer.stud.stakes import Chips
from trainer.text import msg


def awards_before_rake(hand: Hand) -> dict[Seat, Chips]:
    assert hand.settlement is not None
    left = hand.stacks
    return {seat: stack - left[seat] for seat, stack in enumerate(hand.settlement.stacks, start=1)}


def check_awards(
    hand: Hand, won: Mapping[Seat, Chips], rake: Chips, raked_pots: Sequence[Chips] = ()
) -> None:
    """`won` has every seat. `raked_pots`, the main pot first, are for a file that gives them.

    A room is free to choose which pot pays the rake, and who gets an odd chip.
    """
    assert hand.settlement is not None
    amount, pots, total = hand.setup.stakes.amount, hand.settlement.pots, hand.pot
    if sum(won.values()) + rake != total:
        message = msg(
            "The pot is {pot}, but the file awards {awards} and rakes {rake}.",
            pot=amount(total),
            awards=amount(sum(won.values())),
            rake=amount(rake),
        )
        raise MalformedHand("wrong-total", message)
    winners = {award.seat for pot in pots for award in pot.awards}
    if len(winners) == 1 and won[min(winners)] == total - rake:
        return
    due, leeway = _shares(pots, rake, raked_pots)
    smallest_chip = _smallest_chip(hand, won)
    for seat in sorted(won, key=lambda seat: due[seat] - won[seat]):
        gap = abs(won[seat] - due[seat])
        if gap > leeway[seat] and not (leeway[seat] and gap < smallest_chip):
            message = msg(
                "The file awards {won} to seat {seat}, whose cards win {due}.",
                won=amount(won[seat]),
                seat=seat,
                due=amount(round(due[seat])),
            )
            raise MalformedHand("wrong-award", message)


def _smallest_chip(hand: Hand, won: Mapping[Seat, Chips]) -> Chips:
    """Some rooms have no chip as small as ours. Theirs divides every amount in the hand."""
    setup = hand.setup
    paid = [setup.stacks[seat - 1] - left for seat, left in hand.stacks.items()]
    return gcd(*paid, *won.values(), setup.stakes.ante, setup.stakes.bring_in)


def _shares(
    pots: Sequence[SettledPot], rake: Chips, raked_pots: Sequence[Chips]
) -> tuple[Mapping[Seat, Fraction], Mapping[Seat, Chips]]:
    """Each seat's exact share after rake, and how far a room's award may be from it."""
    total = sum(pot.amount for pot in pots)
    is_rake_placed = len(raked_pots) == len(pots) and all(
        raked <= pot.amount for raked, pot in zip(raked_pots, pots, strict=True)
    )
    due: dict[Seat, Fraction] = defaultdict(Fraction)
    leeway: Counter[Seat] = Counter()
    for at, pot in enumerate(pots):
        raked = raked_pots[at] if is_rake_placed else Fraction(pot.amount * (total - rake), total)
        for half in pot.shares:
            for award in half.awards:
                due[award.seat] += Fraction(raked, len(pot.shares) * len(half.awards))
        unplaced_rake = rake if len(pots) > 1 and not is_rake_placed else 0
        for seat in {award.seat for award in pot.awards}:
            leeway[seat] += len(pot.awards) - 1 + unplaced_rake
    return due, leeway
