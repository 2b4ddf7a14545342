"""Facts about pairs and draws to a high hand, for stud and hi-lo."""

from collections.abc import Iterable, Iterator
from math import prod

from trainer.drills.shared.decisions import mistakes, what_if
from trainer.drills.shared.decisions.books.betting_facts import OFTEN
from trainer.drills.shared.decisions.facts import Fact, about, percent, roughly
from trainer.drills.shared.decisions.reading import Reading
from trainer.drills.shared.decisions.scene import Scene, above, highest_first
from trainer.stud.cards import RANKS, Card, Rank
from trainer.stud.outs import outs_of
from trainer.stud.starts import Start
from trainer.text import Message, Percent, msg
from trainer.text.message import paragraph


def ranks_above(card: Card) -> list[Rank]:
    """From the ace down."""
    return [rank for rank in reversed(RANKS) if rank > card.rank]


def ranks_below(card: Card) -> list[Rank]:
    """From the nearest down."""
    return [rank for rank in reversed(RANKS) if rank < card.rank]


def chance_behind(reading: Reading) -> float:
    """That someone who has entered is ahead for the high, by a pair or trips."""
    own = _made(reading.scene.start)
    return 1 - prod(each.chance(lambda start: _made(start) <= own) for each in reading.ranges)


def _made(start: Start) -> tuple[bool, int]:
    return start.is_trips, start.door.rank if start.is_trips else start.pair or 0


def threat(reading: Reading) -> Message:
    """`chance_behind` in words."""
    start = reading.scene.start
    sentence = msg("Given the betting, you face a pair or trips {chance} of the time.")
    if start.is_trips:
        sentence = msg("Given the betting, you face higher trips {chance} of the time.")
    elif start.pair is Rank.ACE:
        sentence = msg("Given the betting, you face trips {chance} of the time.")
    elif start.pair:
        sentence = msg("Given the betting, you face a bigger pair or trips {chance} of the time.")
    return sentence._replace(values={"chance": roughly(chance_behind(reading))})


def rolled_up(start: Start) -> Fact:
    sentence = msg("You are rolled up with {cards}, the strongest kind of start.", cards=[*start])
    return Fact(sentence, start, is_basic=True)


def beaten_pair(reading: Reading, pair: Rank, flaws: Iterable[Fact]) -> Iterator[Fact]:
    """`flaws` are what the game has against the pair, beside higher door cards and a crowd."""
    scene = reading.scene
    own, ahead = scene.start.paired_cards, above(pair, scene.entered)
    if ahead:
        sentence = msg("Your pair, {pair}, is below {cards}.", pair=own, cards=ahead)
        if chance_behind(reading) >= OFTEN:
            sentence = paragraph([sentence, threat(reading)])
        is_twice = len(ahead) > 1 or scene.bets > 1
        yield Fact(sentence, [*own, *ahead], None, mistakes.HIGHER_DOORS, True, is_twice)
    yield from flaws
    yield from doors_behind(scene, own[0], is_basic=not ahead)
    if len(scene.entered) > 1:
        sentence = msg("Several opponents are in, and one pair wins less often in a crowd.")
        yield Fact(sentence, (), what_if.without_callers(scene.spot), mistakes.STRENGTH)


def doors_behind(scene: Scene, own: Card, *, is_basic: bool) -> Iterator[Fact]:
    if behind := above(own.rank, scene.waiting):
        sentence = about(
            behind,
            msg("A door card above your {own} is still to act: {cards}."),
            msg("Door cards above your {own} are still to act: {cards}."),
            own=own,
        )
        lower = what_if.with_doors(
            scene.spot,
            behind,
            lambda _, new: new.rank < own.rank and new.rank not in scene.start.ranks,
            msg("With lower door cards behind you, {verdict}."),
        )
        yield Fact(sentence, behind, lower, mistakes.HIGHER_DOORS, is_basic)


def best_pair(reading: Reading, pair: Rank, smaller: Iterable[Rank]) -> Fact:
    """For a pair that is not below the door card to beat."""
    scene, own = reading.scene, reading.scene.start.paired_cards
    sentence = msg("No door card still in is higher than your pair, {pair}.", pair=own)
    if pair is Rank.ACE:
        sentence = msg("{pair} are the best pair there is.", pair=own)
    elif above(pair, scene.rivals):
        sentence = msg("No door card that has put money in is above your pair, {pair}.", pair=own)
    if scene.bets and chance_behind(reading) <= OFTEN:
        sentence = paragraph([sentence, threat(reading)])
    lower = what_if.with_rank(scene.spot, own, smaller) if pair < Rank.ACE else None
    return Fact(sentence, own, lower, is_basic=True)


def high_kicker(scene: Scene, kicker: Card, *, is_basic: bool) -> Iterator[Fact]:
    door = scene.door_to_beat
    if kicker.rank > door.rank and len(scene.showing_of([kicker.rank])) < 2:
        sentence = msg(
            "Beside your pair you have {kicker}, above {door}: pair it, and you will usually "
            "have the better two pair.",
            kicker=kicker,
            door=door,
        )
        lower = what_if.with_rank(scene.spot, [kicker], ranks_below(door)[::-1])
        yield Fact(sentence, [kicker], lower, is_basic=is_basic)


def lesser_pair(reading: Reading, pair: Rank) -> Iterator[Fact]:
    """What speaks for a pair that is below the door card to beat."""
    scene, own = reading.scene, reading.scene.start.paired_cards
    if not scene.bets:
        sentence = msg("You have a pair, {pair}, and nobody has completed.", pair=own)
        yield Fact(sentence, own, what_if.completed(scene.spot), is_basic=True)
    elif chance_behind(reading) < 1 / 2:
        sentence = msg("Your pair, {pair}, is more often ahead than behind.", pair=own)
        yield Fact(paragraph([sentence, threat(reading)]), own, is_basic=True)
    elif len(gone := scene.showing_of([pair])) < 2:
        sentence = msg(
            "Your pair, {pair}, is often behind, but it makes trips {chance} of the time, and "
            "two pair more often.",
            pair=own,
            chance=percent(outs_of(scene.start).chance(len(scene.showing), len(gone))),
        )
        yield Fact(sentence, own, is_basic=True)


def three_flush(scene: Scene) -> Fact:
    sentence = msg(
        "You have a three-flush, which makes a flush {chance} of the time.",
        chance=_flush_chance(scene),
    )
    return Fact(sentence, scene.start, what_if.unsuited(scene.spot), is_basic=True)


def only_three_flush(scene: Scene) -> Fact:
    sentence = msg(
        "A three-flush is only a draw: yours makes a flush {chance} of the time.",
        chance=_flush_chance(scene),
    )
    return Fact(sentence, scene.start, None, mistakes.WEAK_START, is_basic=True)


def _flush_chance(scene: Scene) -> Percent:
    gone = sum(card.suit is scene.start.suit for card in scene.showing)
    return percent(outs_of(scene.start).chance(len(scene.showing), gone))


def three_straight(start: Start) -> Fact:
    own = highest_first(start)
    sentence = msg("{cards} are three in a row, and can make a straight.", cards=own)
    return Fact(sentence, own, is_basic=True)


def highest_door(scene: Scene, *, is_basic: bool) -> Iterator[Fact]:
    door, waiting = scene.start.door, [*scene.waiting.values()]
    if waiting and not scene.entered and all(other.rank < door.rank for other in waiting):
        higher = what_if.with_doors(
            scene.spot,
            waiting,
            lambda _, new: new.rank > door.rank,
            msg("With {new} still to act, {verdict}."),
            exactly=1,
        )
        sentence = msg("Your {door} is the highest door card left.", door=door)
        yield Fact(sentence, [door], higher, is_basic=is_basic)
