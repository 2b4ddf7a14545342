"""The facts that speak for folding, the most particular first."""

from collections.abc import Iterator

from trainer.drills.shared.decisions import mistakes, what_if
from trainer.drills.shared.decisions.facts import Fact, about, percent, roughly
from trainer.drills.shared.decisions.needs import dead_cards
from trainer.drills.shared.decisions.reading import Reading
from trainer.drills.shared.decisions.scene import above, highest_first
from trainer.drills.shared.decisions.skills import FEW_RIVALS
from trainer.stud.cards import RANKS, Card, Rank
from trainer.stud.low import LOW_RANKS, is_low
from trainer.text import msg, plural
from trainer.text.message import paragraph

_OFTEN = 0.3  # of the time, for an opponent to be ahead
_WELL_BEHIND = 0.85  # times an equal share of the pot


def reasons_to_fold(reading: Reading) -> Iterator[Fact]:
    scene, start = reading.scene, reading.scene.start
    if scene.has_nothing and (scene.hi_lo or not scene.has_straight_draw):
        yield _nothing(reading)
    yield from dead_cards(reading.spot)
    if start.pair and start.kicker:
        if scene.hi_lo and is_low(start.pair) and start.pair is not Rank.ACE:
            yield _low_pair(reading, start.kicker)
        else:
            yield from _pair(reading, start.pair, start.kicker)
    elif scene.draws_low:
        yield from _low_draw(reading)
    elif not start.is_trips:
        yield from _unpaired(reading)
    yield from _betting(reading)


def _nothing(reading: Reading) -> Fact:
    scene = reading.scene
    own, change = highest_first(scene.start), None
    if not scene.hi_lo:
        sentence = msg("{cards} make no pair and no good draw.", cards=own)
    elif len(scene.low_ranks) < 2:
        sentence = msg("{cards} make no pair, and have little or no chance of a low.", cards=own)
    else:
        sentence = msg(
            "{cards} have no pair and only two low cards: a low comes just {chance} of the time.",
            cards=own,
            chance=percent(scene.low_chance),
        )
        high = [card for card in own if not is_low(card.rank)]
        change = what_if.with_rank(reading.spot, high, LOW_RANKS[1:6])
    return Fact(sentence, own, change, mistakes.WEAK_START, is_basic=True)


def _pair(reading: Reading, pair: Rank, kicker: Card) -> Iterator[Fact]:
    scene, spot = reading.scene, reading.spot
    own, ahead = scene.start.paired_cards, above(pair, scene.entered)
    if ahead:
        sentence = msg("Your pair, {pair}, is below {cards}.", pair=own, cards=ahead)
        if reading.chance_behind >= _OFTEN:
            sentence = paragraph([sentence, reading.threat])
        yield Fact(sentence, [*own, *ahead], None, mistakes.HIGHER_DOORS, is_basic=True)
    if scene.hi_lo:
        if len(scene.low_ranks) < 2:
            yield from _among_lows(reading)
    elif kicker.rank < (door := scene.door_to_beat).rank > pair:
        sentence = msg(
            "Your kicker, {kicker}, is below {door}, so even two pair may not be enough.",
            kicker=kicker,
            door=door,
        )
        higher = what_if.with_rank(spot, [kicker], reversed(_ranks_above(door)))
        yield Fact(sentence, [kicker], higher, mistakes.HIGHER_DOORS)
    yield from _doors_behind(reading, own[0], is_basic=not ahead)
    if len(scene.entered) > 1:
        sentence = msg("Several opponents are in, and one pair wins less often in a crowd.")
        yield Fact(sentence, (), what_if.without_callers(spot), mistakes.STRENGTH)


def _ranks_above(card: Card) -> list[Rank]:
    return [rank for rank in RANKS if rank > card.rank]


def _doors_behind(reading: Reading, own: Card, *, is_basic: bool) -> Iterator[Fact]:
    scene = reading.scene
    if behind := above(own.rank, scene.waiting):
        sentence = about(
            behind,
            msg("A door card above your {own} is still to act: {cards}."),
            msg("Door cards above your {own} are still to act: {cards}."),
            own=own,
        )
        lower = what_if.with_doors(
            reading.spot,
            behind,
            lambda _, new: new.rank < own.rank and new.rank not in scene.start.ranks,
            msg("With lower door cards behind you, {verdict}."),
        )
        yield Fact(sentence, behind, lower, mistakes.HIGHER_DOORS, is_basic)


def _among_lows(reading: Reading) -> Iterator[Fact]:
    scene = reading.scene
    if doors := scene.low_doors:
        sentence = msg(
            "You are playing for the high against {cards}. A low takes half the pot, and can "
            "outdraw you for the rest.",
            cards=doors,
        )
        no_lows = what_if.with_doors(
            reading.spot,
            doors,
            lambda _, new: not is_low(new.rank) and new.rank not in scene.start.ranks,
            msg("Against high door cards, {verdict}."),
        )
        yield Fact(sentence, doors, no_lows, mistakes.HIGH_AMONG_LOWS, is_basic=True)


def _low_pair(reading: Reading, kicker: Card) -> Fact:
    scene = reading.scene
    own = scene.start.paired_cards
    sentence = msg(
        "{pair} are a small pair for the high, and with {kicker} make a low only {chance} of the "
        "time.",
        pair=own,
        kicker=kicker,
        chance=percent(scene.low_chance),
    )
    spare = own[0] if is_low(kicker.rank) else kicker
    lower = what_if.with_rank(reading.spot, [spare], LOW_RANKS[1:6])
    return Fact(sentence, [*own, kicker], lower, mistakes.WEAK_START, is_basic=True)


def _low_draw(reading: Reading) -> Iterator[Fact]:
    scene, top = reading.scene, reading.scene.top_low
    smoother = [door for door in scene.low_doors if door.rank.ace_low < top.rank]
    if top.rank >= Rank.SEVEN and smoother:
        sentence = msg(
            "With {top} your draw is rough: against {cards} you can make a low and still lose.",
            top=top,
            cards=smoother,
        )
        lower = what_if.with_rank(reading.spot, [top], LOW_RANKS[1:6])
        yield Fact(sentence, [top, *smoother], lower, mistakes.ROUGH_LOW, top.rank is Rank.EIGHT)
    if scene.start.suit is None and Rank.ACE not in scene.start.ranks and not scene.is_connected:
        sentence = msg(
            "With no ace, no three-flush and little chance of a straight, you are playing for "
            "half the pot."
        )
        with_ace = what_if.with_rank(reading.spot, [min(reading.spot.hole)], [Rank.ACE])
        yield Fact(sentence, (), with_ace, mistakes.ROUGH_LOW, is_basic=True)


def _unpaired(reading: Reading) -> Iterator[Fact]:
    scene, start = reading.scene, reading.scene.start
    own = highest_first(start)
    if start.suit is not None:
        sentence = msg(
            "A three-flush is only a draw: yours makes a flush {chance} of the time.",
            chance=percent(scene.flush_chance),
        )
        yield Fact(sentence, own, None, mistakes.WEAK_START, is_basic=True)
    elif scene.has_straight_draw and not scene.hi_lo:
        sentence = msg("{cards} are only a straight draw, and seldom get there.", cards=own)
        yield Fact(sentence, own, None, mistakes.WEAK_START, is_basic=True)
    if scene.hi_lo:
        if not scene.low_ranks - {Rank.ACE} or (
            start.suit is not None and len(scene.low_ranks) < 2
        ):
            yield from _among_lows(reading)
        elif start.suit is not None:
            [high] = [card for card in own if not is_low(card.rank)]
            sentence = msg(
                "With {card} in it, the hand makes a low only {chance} of the time.",
                card=high,
                chance=percent(scene.low_chance),
            )
            lower = what_if.with_rank(reading.spot, [high], LOW_RANKS[1:6])
            yield Fact(sentence, [high], lower, mistakes.WEAK_START, is_basic=True)
    elif not scene.entered:
        yield from _doors_behind(reading, start.door, is_basic=True)
    elif own[0].rank < (door := scene.door_to_beat).rank:
        sentence = msg(
            "None of your cards is above {door}, so you can make a pair and still be behind.",
            door=door,
        )
        higher = what_if.with_rank(reading.spot, [max(reading.spot.hole)], _ranks_above(door)[::-1])
        yield Fact(sentence, [door], None if scene.has_nothing else higher, mistakes.HIGHER_DOORS)


def _betting(reading: Reading) -> Iterator[Fact]:
    scene, spot, betting = reading.scene, reading.spot, reading.decision.betting
    if scene.bets > 1:
        sentence = msg(
            "The bet has been raised, and it costs {price} to call.",
            price=betting.stakes.amount(betting.price),
        )
        yield Fact(sentence, (), what_if.unraised(spot), mistakes.STRENGTH, is_basic=True)
    is_told = scene.start.pair and above(scene.start.pair, scene.entered)
    # In hi-lo, who has a pair says little about an unpaired hand's chances.
    is_for_high = scene.start.pair or not scene.hi_lo
    if scene.bets and is_for_high and not is_told and reading.chance_behind >= _OFTEN:
        yield Fact(reading.threat, (), None, mistakes.STRENGTH, is_basic=True)
    elif reading.equity and not is_told and (reading.edge or 1) <= _WELL_BEHIND:
        sentence = msg(
            "Against those who are in you win only about {share} of the pot. An equal share is "
            "{equal}.",
            equal=percent(reading.equal_share),
            share=percent(reading.equity.share),
        )
        yield Fact(sentence, (), None, mistakes.STRENGTH, is_basic=True)
    if scene.entered:
        return
    if len(scene.rivals) > FEW_RIVALS:
        sentence = plural(
            "{count} opponent is still in, so you will often run into a real hand.",
            "{count} opponents are still in, so you will often run into a real hand.",
            len(scene.rivals),
        )
        yield Fact(sentence, (), what_if.last_to_act(spot), mistakes.WEAK_START, is_basic=True)
    elif reading.steal_chance < reading.break_even:
        sentence = msg(
            "A steal would risk {risk} to win {pot}. It works only {chance} of the time, and this "
            "hand plays badly when it is called.",
            risk=betting.stakes.amount(betting.small_bet),
            pot=betting.stakes.amount(betting.pot),
            chance=roughly(reading.steal_chance),
        )
        yield Fact(sentence, (), what_if.last_to_act(spot), mistakes.WEAK_START, is_basic=True)
