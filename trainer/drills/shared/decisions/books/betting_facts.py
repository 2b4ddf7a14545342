"""Facts about the betting and the seats, which read the same in every game."""

from collections.abc import Iterator

from trainer.drills.shared.decisions import mistakes, what_if
from trainer.drills.shared.decisions.facts import Fact, percent, roughly
from trainer.drills.shared.decisions.reading import Reading
from trainer.drills.shared.decisions.scene import Scene
from trainer.drills.shared.decisions.what_if import WhatIf
from trainer.text import msg, plural

OFTEN = 0.3  # of the time, for an opponent to be ahead
_WELL_BEHIND = 0.85  # times an equal share of the pot
_GOOD_ODDS = 3  # the pot, as a multiple of the price
PAID_DRAW = msg("With several opponents paying, a draw this good gains from a bigger pot.")


def raised(reading: Reading) -> Iterator[Fact]:
    betting = reading.decision.betting
    if reading.scene.bets > 1:
        sentence = msg(
            "The bet has been raised, and it costs {price} to call.",
            price=betting.stakes.amount(betting.price),
        )
        yield Fact(sentence, (), what_if.unraised(reading.spot), mistakes.STRENGTH, is_basic=True)


def small_share(reading: Reading) -> Iterator[Fact]:
    if reading.equity and (reading.edge or 1) <= _WELL_BEHIND:
        sentence = msg(
            "Against those who are in you win only about {share} of the pot. An equal share is "
            "{equal}.",
            equal=percent(reading.equal_share),
            share=percent(reading.equity.share),
        )
        yield Fact(sentence, (), None, mistakes.STRENGTH, is_basic=True)


def many_left(scene: Scene) -> Fact:
    sentence = plural(
        "{count} opponent is still in, so you will often run into a real hand.",
        "{count} opponents are still in, so you will often run into a real hand.",
        len(scene.rivals),
    )
    return Fact(sentence, (), what_if.last_to_act(scene.spot), mistakes.WEAK_START, is_basic=True)


def poor_steal(reading: Reading) -> Iterator[Fact]:
    betting = reading.decision.betting
    if reading.steal_chance < reading.break_even:
        sentence = msg(
            "A steal would risk {risk} to win {pot}. It works only {chance} of the time, and this "
            "hand plays badly when it is called.",
            risk=betting.stakes.amount(betting.small_bet),
            pot=betting.stakes.amount(betting.pot),
            chance=roughly(reading.steal_chance),
        )
        alone = what_if.last_to_act(reading.spot)
        yield Fact(sentence, (), alone, mistakes.WEAK_START, is_basic=True)


def few_left(scene: Scene, *, is_basic: bool) -> Fact:
    sentence = plural(
        "Only {count} opponent is left, and nobody has shown any strength.",
        "Only {count} opponents are left, and nobody has shown any strength.",
        len(scene.rivals),
    )
    if not scene.waiting:
        sentence = msg("Only the bring-in is left, and it had to post with any cards.")
    return Fact(sentence, (), what_if.first_to_act(scene), is_basic=is_basic)


def good_price(reading: Reading, dearer: WhatIf | None) -> Iterator[Fact]:
    betting = reading.decision.betting
    if reading.is_call and betting.pot >= _GOOD_ODDS * betting.price:
        sentence = msg(
            "The price is good: {price} to call, with {pot} in the pot.",
            price=betting.stakes.amount(betting.price),
            pot=betting.stakes.amount(betting.pot),
        )
        yield Fact(sentence, (), dearer, is_basic=True)
