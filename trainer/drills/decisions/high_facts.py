"""Facts about a start's chances for the high: its pair, kicker, suit and live cards."""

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
from trainer.drills.decisions.scene import Scene, above, highest_first
from trainer.drills.decisions.skills import DEAD_SUIT
from trainer.stud.cards import Card, Rank
from trainer.stud.outs import outs_of
from trainer.stud.starts import is_high
from trainer.text import msg, plural

_ENOUGH_DOORS = 3  # with fewer in view, that none is dead is no news


def high_only_facts(scene: Scene) -> Iterator[Fact]:
    start = scene.start
    if start.is_trips:
        yield trips_fact(scene)
    elif start.pair and start.kicker:
        yield from pair_facts(scene, start.pair)
        yield from _kicker_facts(scene, start.pair, start.kicker)
    else:
        if start.suit is not None:
            yield flush_fact(scene, ESSENTIAL)
            if start.straights:
                sentence = msg("The same three cards can also make a straight.")
                yield plus(MAJOR if start.straights[1:] else MINOR, sentence)
        elif start.is_run:
            yield from _run_facts(scene)
        else:
            yield _no_draw_fact(scene)
        yield from _pairing_facts(scene)
        yield from _overcard_facts(scene)
        if start.suit is not None or start.is_run:
            yield from crowd_for_draw(scene)


def trips_fact(scene: Scene) -> Fact:
    cards = list(scene.start)
    sentence = msg("You are rolled up with {cards}, the strongest kind of start.", cards=cards)
    return plus(ESSENTIAL, sentence, cards)


def pair_facts(scene: Scene, pair: Rank, weight: int = ESSENTIAL) -> Iterator[Fact]:
    """How the pair stands against the door cards, and whether it is live."""
    own = scene.start.paired_cards
    entered, waiting = above(pair, scene.entered), above(pair, scene.waiting | scene.forced)
    if entered:
        sentence = about(
            entered,
            msg("Your pair, {pair}, is below {cards}, and that player has put money in."),
            msg("Your pair, {pair}, is below {cards}, and those players have put money in."),
            pair=own,
        )
        yield minus(weight, sentence, [*own, *entered], mistakes.HIGHER_DOORS)
    elif not waiting:
        sentence = msg("No door card still in is higher than your pair, {pair}.", pair=own)
        yield plus(weight, sentence, own)
    elif scene.aggressor:
        sentence = msg("No door card that has put money in is above your pair, {pair}.", pair=own)
        yield plus(weight, sentence, own)
    else:
        sentence = msg(
            "You have a pair, {pair}, and nobody has completed. Most starts have no pair.", pair=own
        )
        yield plus(weight, sentence, own)
    if behind := above(pair, scene.waiting):
        sentence = about(
            behind,
            msg("A door card higher than your pair is still to act: {cards}."),
            msg("Door cards higher than your pair are still to act: {cards}."),
        )
        counts = MINOR if not behind[1:] else USEFUL if entered else MAJOR
        yield minus(min(weight - 1, counts), sentence, behind, mistakes.HIGHER_DOORS)
    yield from _live_pair_facts(scene, pair, must_improve=bool(entered or waiting[1:]))
    if len(scene.entered) > 1 and scene.bets:
        sentence = plural(
            "{count} opponent is in already, and one pair wins less often in a crowd.",
            "{count} opponents are in already, and one pair wins less often in a crowd.",
            len(scene.entered),
        )
        yield minus(MINOR, sentence, (), mistakes.STRENGTH)


def _live_pair_facts(scene: Scene, pair: Rank, *, must_improve: bool) -> Iterator[Fact]:
    if gone := scene.showing_of([pair]):
        if gone[1:]:
            sentence = msg("{cards} are both gone, so your pair cannot become trips.", cards=gone)
        else:
            sentence = msg("{card} is gone, so only one card can give you trips.", card=gone[0])
        yield minus(MAJOR if must_improve else USEFUL, sentence, gone, mistakes.DEAD_CARDS)
    elif gone := scene.showing_of(scene.start.ranks):
        sentence = about(
            gone,
            msg("{cards} is gone, so your kicker is harder to pair."),
            msg("{cards} are gone, so your kicker is harder to pair."),
        )
        yield minus(USEFUL if gone[1:] else MINOR, sentence, gone, mistakes.DEAD_CARDS)
    elif len(scene.showing) >= _ENOUGH_DOORS:
        sentence = msg("Your cards are live: none that matches your pair or kicker is in view.")
        yield plus(USEFUL if must_improve else MINOR, sentence)


def _door_to_beat(scene: Scene) -> Card:
    """The highest door card that has bet or called a full bet, or else of all still in."""
    return max((scene.entered if scene.bets else scene.rivals).values())


def _kicker_facts(scene: Scene, pair: Rank, kicker: Card) -> Iterator[Fact]:
    door = _door_to_beat(scene)
    if door.rank <= pair:
        return
    if kicker.rank > door.rank and len(scene.showing_of([kicker.rank])) < 2:
        sentence = msg(
            "Your kicker, {kicker}, is above {door}: pair it, and your two pair beats any that "
            "is headed by that door card.",
            kicker=kicker,
            door=door,
        )
        yield plus(MAJOR, sentence, [kicker])
    elif kicker.rank < door.rank:
        sentence = msg(
            "Your kicker, {kicker}, is below {door}, so you can make two pair and still lose to "
            "a bigger two pair.",
            kicker=kicker,
            door=door,
        )
        yield minus(USEFUL, sentence, [kicker], mistakes.HIGHER_DOORS)
    if scene.start.is_concealed and not scene.showing_of([pair]):
        yield plus(MINOR, msg("Your pair is hidden, so trips would come as a surprise."))


def flush_fact(scene: Scene, weight: int) -> Fact:
    own, gone = highest_first(scene.start), scene.suit_showing
    chance = percent(outs_of(scene.start).chance(len(scene.showing), len(gone)))
    if not gone:
        sentence = msg(
            "Your three-flush is fully live: with none of its suit in view, it becomes a flush "
            "{chance} of the time.",
            chance=chance,
        )
        return plus(weight, sentence, own)
    if len(gone) >= DEAD_SUIT:
        sentence = msg(
            "Much of your suit is gone: {cards}. Your three-flush becomes a flush only "
            "{chance} of the time.",
            cards=gone,
            chance=chance,
        )
        return minus(weight, sentence, gone, mistakes.DEAD_CARDS)
    sentence = plural(
        "With {count} card of its suit gone, your three-flush becomes a flush {chance} of the "
        "time.",
        "With {count} cards of its suit gone, your three-flush becomes a flush {chance} of the "
        "time.",
        len(gone),
        chance=chance,
    )
    if gone[1:] and weight == ESSENTIAL:
        return neutral(sentence, [*own, *gone])
    return plus(weight, sentence, own)


def _run_facts(scene: Scene) -> Iterator[Fact]:
    own = highest_first(scene.start)
    yield neutral(msg("{cards} are three in a row: a straight draw, but no pair.", cards=own), own)
    wanted = {rank for run in scene.start.straights for rank in run} - scene.start.ranks
    gone = scene.showing_of(wanted)
    if len(scene.start.straights) == 1:
        sentence = msg("With the ace at its end, the run can make only one straight.")
        yield minus(MINOR, sentence, (), mistakes.WEAK_START)
    elif len(gone) >= 3:
        sentence = plural(
            "{count} card for your straight is showing: {cards}.",
            "{count} cards for your straight are showing: {cards}.",
            len(gone),
            cards=gone,
        )
        yield minus(MAJOR, sentence, gone, mistakes.DEAD_CARDS)
    elif not gone and len(scene.showing) >= _ENOUGH_DOORS:
        yield plus(USEFUL, msg("None of the cards for your straight is showing."))


def _no_draw_fact(scene: Scene) -> Fact:
    own = highest_first(scene.start)
    sentence = msg("{cards} make no pair, no three-flush and no three in a row.", cards=own)
    return minus(ESSENTIAL, sentence, own, mistakes.WEAK_START)


def _pairing_facts(scene: Scene) -> Iterator[Fact]:
    if len(gone := scene.showing_of(scene.start.ranks)) >= 2:
        sentence = plural(
            "{count} card that would pair you is gone: {cards}.",
            "{count} cards that would pair you are gone: {cards}.",
            len(gone),
            cards=gone,
        )
        yield minus(USEFUL, sentence, gone, mistakes.DEAD_CARDS)


def _overcard_facts(scene: Scene) -> Iterator[Fact]:
    door = _door_to_beat(scene)
    over = highest_first([card for card in scene.start if card.rank > door.rank])
    if over:
        # A small pair beats little else, and any door card is above the bring-in's.
        over = [card for card in over if is_high(card.rank)]
        if not over or door in scene.forced.values():
            return
        sentence = about(
            over,
            msg("{cards} is above {door}: pair it, and you beat a pair of that door card."),
            msg("{cards} are above {door}: pair one, and you beat a pair of that door card."),
            door=door,
        )
        yield plus(MAJOR if over[1:] and door.rank > Rank.SEVEN else USEFUL, sentence, over)
    else:
        sentence = msg(
            "None of your cards is above {door}, so you can make a pair and still be behind.",
            door=door,
        )
        yield minus(USEFUL, sentence, [door], mistakes.HIGHER_DOORS)


def crowd_for_draw(scene: Scene) -> Iterator[Fact]:
    if len(scene.entered) > 1:
        sentence = plural(
            "{count} opponent is in already, so a draw is well paid when it comes.",
            "{count} opponents are in already, so a draw is well paid when it comes.",
            len(scene.entered),
        )
        yield plus(USEFUL, sentence)
