"""Facts about a start in hi-lo: its low draw, how rough that is, and its ways to scoop."""

from collections.abc import Iterator

from trainer.drills.decisions import mistakes
from trainer.drills.decisions.facts import (
    ESSENTIAL,
    MAJOR,
    MINOR,
    USEFUL,
    Fact,
    about,
    minus,
    neutral,
    percent,
    plus,
)
from trainer.drills.decisions.high_facts import crowd_for_draw, flush_fact, pair_facts, trips_fact
from trainer.drills.decisions.scene import Scene, highest_first
from trainer.drills.decisions.skills import DEAD_LOWS
from trainer.stud.cards import Card, Rank
from trainer.stud.low import is_low
from trainer.stud.outs import low_chance
from trainer.text import Message, Percent, msg, plural
from trainer.text.message import paragraph

_ENOUGH_DOORS = 4  # with fewer in view, that few lows are dead is no news


def hi_lo_facts(scene: Scene) -> Iterator[Fact]:
    start = scene.start
    if start.is_trips:
        yield trips_fact(scene)
    elif start.pair and start.kicker:
        if start.pair is Rank.ACE:
            yield from _aces_facts(scene, start.kicker)
        elif is_low(start.pair):
            yield from _low_pair_facts(scene, start.pair, start.kicker)
        else:
            yield from pair_facts(scene, start.pair)
            yield from _high_only_facts(scene)
    elif scene.draws_low:
        yield from _low_draw_facts(scene)
        yield from _roughness_facts(scene)
        yield from _scoop_facts(scene)
    else:
        yield from _mixed_facts(scene)


def _low_chance(scene: Scene) -> Percent:
    return percent(low_chance(scene.start, scene.showing))


def _low_order(scene: Scene) -> list[Card]:
    return sorted(scene.start, key=lambda card: card.rank.ace_low, reverse=True)


def _aces_facts(scene: Scene, kicker: Card) -> Iterator[Fact]:
    own = scene.start.paired_cards
    yield plus(ESSENTIAL, msg("{pair} are the best pair there is.", pair=own), own)
    if is_low(kicker.rank):
        sentence = msg(
            "With {kicker} you also make a low {chance} of the time.",
            kicker=kicker,
            chance=_low_chance(scene),
        )
        yield plus(USEFUL, sentence, [kicker])
    else:
        yield from _high_only_facts(scene)


def _low_pair_facts(scene: Scene, pair: Rank, kicker: Card) -> Iterator[Fact]:
    own = scene.start.paired_cards
    values = {"pair": own, "kicker": kicker, "chance": _low_chance(scene)}
    if is_low(kicker.rank):
        sentence = msg(
            "{pair} with {kicker} can go either way: a small pair for the high, and a low "
            "{chance} of the time.",
            **values,
        )
        yield neutral(sentence, [*own, kicker])
        yield from _ace_fact(scene)
    else:
        sentence = msg(
            "{pair} are a small pair, and with {kicker} beside them you make a low only {chance} "
            "of the time.",
            **values,
        )
        yield minus(ESSENTIAL, sentence, [*own, kicker], mistakes.WEAK_START)
    yield from pair_facts(scene, pair, USEFUL)


def _high_only_facts(scene: Scene) -> Iterator[Fact]:
    """What the low door cards mean for a hand that plays for the high."""
    doors = scene.low_doors
    if not doors:
        sentence = msg("The high will often take the whole pot.")
        yield plus(USEFUL, paragraph([_no_low_doors(scene), sentence]))
    elif len(doors) > 1 or doors[0] in scene.entered.values():
        sentence = about(
            doors,
            msg(
                "You are playing for the high against a low door card, {cards}. A low takes "
                "half the pot, and can outdraw you for the rest."
            ),
            msg(
                "You are playing for the high against low door cards: {cards}. A low takes "
                "half the pot, and can outdraw you for the rest."
            ),
        )
        yield minus(MAJOR if doors[1:] else USEFUL, sentence, doors, mistakes.HIGH_AMONG_LOWS)


def _low_draw_facts(scene: Scene) -> Iterator[Fact]:
    own, gone = _low_order(scene), scene.lows_showing
    sentence = msg(
        "{cards} are three low cards, and make a low {chance} of the time.",
        cards=own,
        chance=_low_chance(scene),
    )
    yield neutral(sentence, own)
    if len(gone) >= DEAD_LOWS:
        sentence = plural(
            "{count} of the low cards that you need is gone: {cards}.",
            "{count} of the low cards that you need are gone: {cards}.",
            len(gone),
            cards=gone,
        )
        yield minus(MAJOR, sentence, gone, mistakes.DEAD_CARDS)
    elif len(gone) <= 1 and len(scene.showing) >= _ENOUGH_DOORS:
        sentence = msg(
            "Your low draw is live: {live} of the 20 cards that it needs are unseen.",
            live=20 - len(gone),
        )
        yield plus(USEFUL, sentence)


def _roughness_facts(scene: Scene) -> Iterator[Fact]:
    top = _low_order(scene)[0]
    smoother = [door for door in scene.low_doors if door.rank.ace_low < top.rank]
    if not scene.low_doors:
        sentence = msg("A low of yours would usually be the only one.")
        yield plus(MAJOR, paragraph([_no_low_doors(scene), sentence]))
    elif top.rank is Rank.EIGHT and smoother:
        sentence = about(
            smoother,
            msg("With {top} your draw is rough, and {cards} may be drawing to a better low."),
            msg(
                "With {top} your draw is rough, and lower door cards may be drawing to a "
                "better low: {cards}."
            ),
            top=top,
        )
        yield minus(MAJOR, sentence, [top, *smoother], mistakes.ROUGH_LOW)
    elif top.rank <= Rank.SIX:
        sentence = msg("With nothing above {top}, you are drawing to a strong low.", top=top)
        yield plus(USEFUL, sentence, [top])


def _no_low_doors(scene: Scene) -> Message:
    if any(is_low(door.rank) for door in scene.forced.values()):
        return msg("Of the opponents still in, only the bring-in shows a low card.")
    return msg("No opponent still in shows a low card.")


def _scoop_facts(scene: Scene) -> Iterator[Fact]:
    start = scene.start
    if start.suit is not None:
        yield flush_fact(scene, MAJOR)
    if start.straights:
        sentence = msg(
            "All three cards fit in one straight, so the cards that make your low can also win "
            "the high and scoop."
        )
        yield plus(MAJOR if start.straights[1:] else MINOR, sentence)
    yield from _ace_fact(scene)
    if start.suit is None and not start.straights and Rank.ACE not in start.ranks:
        sentence = msg(
            "With no ace, no three-flush and no straight that uses all three cards, you are "
            "mostly playing for half the pot."
        )
        yield minus(MAJOR, sentence, (), mistakes.ROUGH_LOW)
    else:
        yield from crowd_for_draw(scene)


def _ace_fact(scene: Scene) -> Iterator[Fact]:
    aces = [card for card in scene.start if card.rank is Rank.ACE]
    if aces and len(scene.showing_of([Rank.ACE])) < 2:
        sentence = msg(
            "{ace} plays both ways: it is the best low card, and pairing it can win the high.",
            ace=aces[0],
        )
        yield plus(USEFUL, sentence, aces)


def _mixed_facts(scene: Scene) -> Iterator[Fact]:
    """For a start with no pair and a card that is not low."""
    own, suited = highest_first(scene.start), scene.start.suit is not None
    if suited:
        yield flush_fact(scene, ESSENTIAL)
        yield from crowd_for_draw(scene)
    if len(scene.low_ranks) == 2:
        chance = _low_chance(scene)
        if suited:
            sentence = msg(
                "Two of its cards are low, for a low {chance} of the time.", chance=chance
            )
            yield plus(USEFUL, sentence)
        else:
            sentence = msg(
                "{cards} have no pair and only two low cards, so they make a low just {chance} "
                "of the time.",
                cards=own,
                chance=chance,
            )
            yield minus(ESSENTIAL, sentence, own, mistakes.WEAK_START)
    else:
        if suited:
            sentence = msg("It has little or no chance of a low, so it often plays for half.")
            yield minus(MAJOR, sentence, (), mistakes.HIGH_AMONG_LOWS)
        else:
            sentence = msg("{cards} have no pair, and little or no chance of a low.", cards=own)
            yield minus(ESSENTIAL, sentence, own, mistakes.WEAK_START)
        yield from _high_only_facts(scene)
    yield from _ace_fact(scene)
