"""Facts about a start in Razz, where suits count for nothing and the ace is low."""

from collections.abc import Collection, Iterator
from math import prod

from trainer.drills.shared import razz
from trainer.drills.shared.decisions import mistakes, what_if
from trainer.drills.shared.decisions.books import betting_facts, low_facts, needs
from trainer.drills.shared.decisions.books.low_facts import NOT_LOW, SMOOTH
from trainer.drills.shared.decisions.facts import Fact, about, percent, roughly
from trainer.drills.shared.decisions.reading import Reading
from trainer.drills.shared.decisions.scene import Scene
from trainer.drills.shared.decisions.what_if import WhatIf
from trainer.drills.shared.razz import lows_between, top_first
from trainer.stud.cards import Card, Rank
from trainer.stud.low import is_low, lowest_cards, rank_ace_to_five
from trainer.stud.outs import low_chance
from trainer.stud.starts import Start
from trainer.text import Message, msg
from trainer.text.message import paragraph

DEAD_LOWS = 4  # of the cards that a draw needs, in view
_LIVE_WITH = 2


def is_draw(start: Start) -> bool:
    return len(start.ranks) == 3 and all(rank.ace_low <= 9 for rank in start.ranks)


def is_live(scene: Scene) -> bool:
    return len(scene.lows_showing) <= _LIVE_WITH


def duplicates(scene: Scene) -> list[Card]:
    return top_first(scene.showing_of(scene.low_ranks))


def obstacles(scene: Scene) -> list[Card]:
    """The door cards still in that are low, or lower than the seat's own."""
    limit = max(scene.start.door.rank.ace_low, 9)
    return top_first(door for door in scene.rivals.values() if door.rank.ace_low < limit)


def is_lowest(scene: Scene) -> bool:
    """Whether no hole cards could give those who are in, or else anyone, a lower start."""
    top, doors = scene.top_low.rank.ace_low, (scene.entered or scene.rivals).values()
    return len(scene.start.ranks) == 3 and all(top < door.rank.ace_low for door in doors)


def chance_behind(reading: Reading) -> float:
    """That someone who has entered has a lower draw or, if the seat has none, three low cards."""
    own = reading.scene.start
    value, draws = rank_ace_to_five(own), is_draw(own)

    def is_no_threat(start: Start) -> bool:
        return rank_ace_to_five(start) >= value if draws else len(lowest_cards(start)) < 3

    return 1 - prod(each.chance(is_no_threat) for each in reading.ranges)


def threat(reading: Reading) -> Message:
    """`chance_behind` in words."""
    sentence = msg("Given the betting, you face three low cards {chance} of the time.")
    if is_draw(reading.scene.start):
        sentence = msg("Given the betting, you face a lower draw {chance} of the time.")
    return sentence._replace(values={"chance": roughly(chance_behind(reading))})


def no_draw(scene: Scene) -> Fact:
    start, own, lower = scene.start, top_first(scene.start), None
    if len(scene.low_ranks) < 2:
        sentence = msg("{cards} have fewer than two different ranks of eight or lower.", cards=own)
        return Fact(sentence, own, None, mistakes.WEAK_START, is_basic=True)
    spare, chance = start.paired_cards[0] if start.pair else own[0], percent(scene.low_chance)
    if start.pair:
        sentence = msg(
            "{pair} count as one card, so you have only two low ones, and make an eight or "
            "better just {chance} of the time.",
            pair=start.paired_cards,
            chance=chance,
        )
    else:
        sentence = msg(
            "With {card} you have only two low cards, and make an eight or better just {chance} "
            "of the time.",
            card=spare,
            chance=chance,
        )
    if spare != start.door:
        lower = what_if.with_rank(scene.spot, [spare], SMOOTH)
    return Fact(sentence, own, lower, mistakes.TWO_LOWS, is_basic=True)


def open_flaw(scene: Scene) -> Iterator[Fact]:
    """The start's worst card is its door card."""
    start, door = scene.start, scene.start.door
    if door != scene.top_low or door.rank.ace_low < 8 or start.pair or not scene.low_ranks:
        return
    hidden = None if scene.is_bring_in else _showing(scene, top_first(start)[1])
    sentence = msg("Everyone can see {door}, so you cannot pretend to a better start.", door=door)
    yield Fact(sentence, [door], hidden, mistakes.ROUGH_LOW if is_draw(start) else None)


def _showing(scene: Scene, card: Card) -> WhatIf | None:
    sentence = msg("With {card} as your door card, {verdict}.", card=card)
    return what_if.exchanged(scene.spot, card, scene.start.door, sentence)


def doors_behind(scene: Scene) -> Iterator[Fact]:
    behind = [door for door in obstacles(scene) if door in scene.waiting.values()]
    if not behind:
        return
    sentence = msg("Door cards lower than yours are still to act: {cards}.", cards=behind)
    if all(is_low(door.rank) for door in behind):
        sentence = about(
            behind,
            msg("A low door card is still to act: {cards}."),
            msg("Low door cards are still to act: {cards}."),
        )
    elif len(behind) == 1:
        sentence = msg("A door card lower than yours is still to act: {cards}.", cards=behind)
    limit = max(scene.start.door.rank.ace_low, 9)
    higher = what_if.with_doors(
        scene.spot,
        behind,
        lambda _, new: new.rank.ace_low > limit,
        msg("With only high door cards behind you, {verdict}."),
        exactly=len(behind),
    )
    yield Fact(sentence, behind, higher, mistakes.LOW_DOORS, is_basic=not scene.entered)


def crowd(scene: Scene) -> Iterator[Fact]:
    if len(scene.entered) > 1 and scene.bets == 1:
        sentence = msg("Several opponents are in, and you must outdraw them all.")
        alone = what_if.without_callers(scene.spot)
        yield Fact(sentence, (), alone, mistakes.STRENGTH, is_basic=True)


def dead_cards(scene: Scene) -> Iterator[Fact]:
    if is_live(scene) or not is_draw(scene.start):
        return
    gone = top_first(scene.lows_showing)
    sentence = msg(
        "Low cards that you need are gone: {cards}. You make an eight or better only {chance} of "
        "the time.",
        cards=gone,
        chance=percent(scene.low_chance),
    )
    helping = _refolded(scene, gone, scene.low_ranks)
    # With an eight or a nine the basic fact is that the draw is rough.
    is_basic = len(gone) >= DEAD_LOWS and scene.top_low.rank < Rank.EIGHT
    yield Fact(sentence, gone, helping, mistakes.DEAD_CARDS, is_basic)


def live_cards(scene: Scene) -> Iterator[Fact]:
    if not is_draw(scene.start):
        return
    own, gone = duplicates(scene), scene.lows_showing
    harmless = [*own, *(door for door in scene.showing if not is_low(door.rank))]
    dead = _refolded(scene, harmless, set(lows_between(1, 6)) - scene.start.ranks)
    is_basic = not is_lowest(scene)
    if len(own) > 1:
        yield Fact(razz.helped_by(own), own, dead, is_basic=is_basic)
    elif is_live(scene) and len(scene.low_ranks) == 3 and len(scene.showing) > 4:
        yield Fact(needs.live_low(gone), gone, dead, is_basic=is_basic and bool(scene.bets))


def _refolded(scene: Scene, doors: list[Card], ranks: Collection[Rank]) -> WhatIf | None:
    """Up to three of these that were folded take other ranks.

    A high card in place of a low one would change little, since everyone needs low cards.
    """
    return what_if.with_doors(
        scene.spot,
        [door for door in doors if door in scene.folded][:3],
        lambda _, new: new.rank in ranks,
        msg("Had {new} been folded in place of {old}, {verdict}."),
    )


def draw(scene: Scene) -> Fact:
    own, chance, rougher = top_first(scene.start), scene.low_chance, None
    top = own[0]
    sentence = msg("{cards} are three low cards, and make an eight or better {chance} of the time.")
    if top.rank <= Rank.SIX:
        sentence = msg(
            "{cards} are a strong draw, and make an eight or better {chance} of the time."
        )
    if top.rank <= Rank.SEVEN:
        rougher = what_if.with_rank(scene.spot, [top], [Rank.NINE])
    elif top.rank is Rank.NINE:
        sentence = msg(
            "{cards} are three to a nine, and make a nine or better {chance} of the time."
        )
        chance = low_chance(scene.start, scene.showing, lows_between(1, 9))
    sentence = sentence._replace(values={"cards": own, "chance": percent(chance)})
    return Fact(sentence, own, rougher, is_basic=True)


def two_lows(scene: Scene) -> Iterator[Fact]:
    if len(lows := lowest_cards(scene.start)) == 2:
        sentence = msg(
            "You have two low cards, {cards}, which is enough to look at fourth street.",
            cards=lows,
        )
        spare = [card for card in lows if card != scene.start.door][:1]
        worse = None if scene.start.pair else what_if.with_rank(scene.spot, spare, NOT_LOW[1:])
        yield Fact(sentence, lows, worse, is_basic=True)


def steal(scene: Scene) -> Iterator[Fact]:
    door, left, in_the_way = scene.start.door, top_first(scene.rivals.values()), obstacles(scene)
    is_basic = not is_draw(scene.start)
    if not scene.waiting:
        yield betting_facts.few_left(scene, is_basic=is_basic)
    elif not any(is_low(card.rank) for card in left):
        sentence = msg(
            "Only high door cards are left, {cards}, so nobody has three low cards.", cards=left
        )
        yield Fact(sentence, left, what_if.first_to_act(scene), is_basic=True)
    elif len(in_the_way) == 1:
        sentence = msg("Only one low door card is left to get past: {cards}.", cards=in_the_way)
        yield Fact(sentence, in_the_way, what_if.first_to_act(scene), is_basic=is_basic)
    else:
        yield betting_facts.few_left(scene, is_basic=is_basic)
    if is_basic and is_low(door.rank):
        sentence = msg("With {door} showing, you appear to have three low cards.", door=door)
        exposed = None if is_low(scene.top_low.rank) else _showing(scene, scene.top_low)
        yield Fact(sentence, [door], exposed, is_basic=True)


def lowest_start(scene: Scene) -> Iterator[Fact]:
    if is_lowest(scene):
        doors = top_first((scene.entered or scene.rivals).values())
        sentence = msg(
            "All three of your cards are below {cards}, so yours is the lower start, whatever is "
            "in the hole.",
            cards=doors,
        )
        yield Fact(sentence, doors, low_facts.against_lows(scene), is_basic=True)


def seldom_behind(reading: Reading) -> Iterator[Fact]:
    scene = reading.scene
    doors = [*scene.entered.values()]
    if not scene.bets or is_lowest(scene):
        return
    if not any(is_low(door.rank) for door in doors):
        sentence = msg("Nobody who has chosen to play shows a low card.")
        yield Fact(sentence, doors, low_facts.against_lows(scene), is_basic=True)
    elif chance_behind(reading) < 1 / 2:
        lead = msg("You are more often ahead than behind.")
        if not is_draw(scene.start):
            lead = msg("The bet may well be a steal.")
        yield Fact(paragraph([lead, threat(reading)]), is_basic=True)


def saving_graces(scene: Scene) -> Iterator[Fact]:
    """Of a draw to an eight or a nine."""
    top, *under = top_first(scene.start)
    if under[0].rank.ace_low <= 5:
        sentence = msg(
            "Under {top} you have {cards}, so you can still make a very good low.",
            top=top,
            cards=under,
        )
        spare = [card for card in under if card != scene.start.door][-1:]
        rougher = what_if.with_rank(scene.spot, spare, [Rank(top.rank - 1)])
        yield Fact(sentence, under, rougher, is_basic=True)
    if top != scene.start.door:
        sentence = msg("{top} is in the hole, so your hand looks better than it is.", top=top)
        yield Fact(sentence, [top], _showing(scene, top))
