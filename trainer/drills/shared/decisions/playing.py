"""The facts that speak for staying in, the most particular first."""

from collections.abc import Iterator

from trainer.drills.shared.decisions import what_if
from trainer.drills.shared.decisions.facts import Fact, about, percent
from trainer.drills.shared.decisions.needs import live_cards, revived
from trainer.drills.shared.decisions.reading import Reading
from trainer.drills.shared.decisions.scene import highest_first
from trainer.drills.shared.decisions.skills import FEW_RIVALS
from trainer.stud.cards import RANKS, Card, Rank
from trainer.stud.low import is_low
from trainer.stud.outs import outs_of
from trainer.stud.starts import is_high
from trainer.text import msg, plural
from trainer.text.message import paragraph

_SELDOM = 0.3  # of the time, for an opponent to be ahead
_GOOD_ODDS = 3  # the pot, as a multiple of the price
_NOT_LOW = (Rank.NINE, Rank.TEN, Rank.JACK, Rank.QUEEN, Rank.KING)


def reasons_to_play(reading: Reading) -> Iterator[Fact]:
    scene, start = reading.scene, reading.scene.start
    if start.is_trips:
        sentence = msg(
            "You are rolled up with {cards}, the strongest kind of start.", cards=[*start]
        )
        yield Fact(sentence, start, is_basic=True)
        return
    if start.pair and start.kicker:
        yield from _pair(reading, start.pair, start.kicker)
    else:
        yield from _draws(reading)
        yield from _seat(reading)
    if scene.hi_lo:
        yield from _ways_to_scoop(reading)
    elif not start.pair:
        yield from _overcards(reading)
    if not scene.is_premium:
        yield from live_cards(reading.spot)
        yield from _blockers(reading)
        yield from _price(reading)


def _pair(reading: Reading, pair: Rank, kicker: Card) -> Iterator[Fact]:
    scene, spot = reading.scene, reading.spot
    own, door = scene.start.paired_cards, scene.door_to_beat
    if scene.hi_lo and is_low(pair) and pair is not Rank.ACE and is_low(kicker.rank):
        sentence = msg(
            "{pair} with {kicker} can go either way: a pair for the high, and a low {chance} of "
            "the time.",
            pair=own,
            kicker=kicker,
            chance=percent(scene.low_chance),
        )
        higher = what_if.with_rank(spot, [kicker], _NOT_LOW)
        yield Fact(sentence, [*own, kicker], higher, is_basic=True)
    elif door.rank <= pair:
        if pair is Rank.ACE:
            sentences = [msg("{pair} are the best pair there is.", pair=own)]
        elif scene.has_top_pair:
            sentences = [msg("No door card still in is higher than your pair, {pair}.", pair=own)]
        else:
            sentences = [
                msg("No door card that has put money in is above your pair, {pair}.", pair=own)
            ]
        if scene.bets and reading.chance_behind <= _SELDOM:
            sentences.append(reading.threat)
        # In hi-lo a low pair is another kind of hand, and not just a worse one.
        ranks = [rank for rank in _ranks_below(door) if not (scene.hi_lo and is_low(rank))]
        smaller = what_if.with_rank(spot, own, ranks) if pair < Rank.ACE else None
        yield Fact(paragraph(sentences), own, smaller, is_basic=True)
    else:
        if kicker.rank > door.rank and len(scene.showing_of([kicker.rank])) < 2:
            sentence = msg(
                "Beside your pair you have {kicker}, above {door}: pair it, and you will usually "
                "have the better two pair.",
                kicker=kicker,
                door=door,
            )
            lower = what_if.with_rank(spot, [kicker], _ranks_below(door)[::-1])
            yield Fact(sentence, [kicker], lower, is_basic=not scene.hi_lo)
        if not scene.bets:
            sentence = msg("You have a pair, {pair}, and nobody has completed.", pair=own)
            yield Fact(sentence, own, what_if.completed(spot), is_basic=True)
        elif reading.chance_behind < 1 / 2:
            sentence = msg("Your pair, {pair}, is more often ahead than behind.", pair=own)
            yield Fact(paragraph([sentence, reading.threat]), own, is_basic=True)
        elif len(gone := scene.showing_of([pair])) < 2:
            sentence = msg(
                "Your pair, {pair}, is often behind, but it makes trips {chance} of the time, and "
                "two pair more often.",
                pair=own,
                chance=percent(outs_of(scene.start).chance(len(scene.showing), len(gone))),
            )
            yield Fact(sentence, own, is_basic=True)


def _ranks_below(card: Card) -> list[Rank]:
    return [rank for rank in reversed(RANKS) if rank < card.rank]


def _draws(reading: Reading) -> Iterator[Fact]:
    scene, start = reading.scene, reading.scene.start
    own = highest_first(start)
    if scene.draws_low:
        sentence = msg(
            "{cards} are three low cards, and make a low {chance} of the time.",
            cards=sorted(own, key=lambda card: -card.rank.ace_low),
            chance=percent(scene.low_chance),
        )
        yield Fact(sentence, own, is_basic=True)
    if start.suit is not None:
        sentence = msg(
            "You have a three-flush, which makes a flush {chance} of the time.",
            chance=percent(scene.flush_chance),
        )
        yield Fact(sentence, own, what_if.unsuited(reading.spot), is_basic=True)
    if scene.has_straight_draw and not scene.draws_low:
        sentence = msg("{cards} are three in a row, and can make a straight.", cards=own)
        yield Fact(sentence, own, is_basic=True)


def _seat(reading: Reading) -> Iterator[Fact]:
    scene, door = reading.scene, reading.scene.start.door
    if scene.entered:
        return
    if len(scene.rivals) <= FEW_RIVALS:
        sentence = plural(
            "Only {count} opponent is left, and nobody has shown any strength.",
            "Only {count} opponents are left, and nobody has shown any strength.",
            len(scene.rivals),
        )
        if not scene.waiting:
            sentence = msg("Only the bring-in is left, and it had to post with any cards.")
        yield Fact(sentence, (), what_if.first_to_act(reading.spot), is_basic=scene.has_nothing)
    if not scene.waiting and is_high(door.rank) and not scene.hi_lo:
        sentence = msg("With {door} showing, you appear to have a high pair.", door=door)
        yield Fact(sentence, [door], is_basic=scene.has_nothing)
    if scene.waiting and all(other.rank < door.rank for other in scene.waiting.values()):
        higher = what_if.with_doors(
            reading.spot,
            [*scene.waiting.values()],
            lambda _, new: new.rank > door.rank,
            msg("With {new} still to act, {verdict}."),
            exactly=1,
        )
        sentence = msg("Your {door} is the highest door card left.", door=door)
        yield Fact(sentence, [door], higher, is_basic=scene.has_nothing and not scene.hi_lo)


def _overcards(reading: Reading) -> Iterator[Fact]:
    scene, door = reading.scene, reading.scene.door_to_beat
    over = [card for card in scene.start.high_cards if card.rank > door.rank]
    # A low door card that bets suggests a hidden pair, and not a pair of its own rank.
    if over and scene.entered and not is_low(door.rank):
        sentence = about(
            over,
            msg("{cards} is above {door}: pair it, and you beat a pair of that door card."),
            msg("{cards} are above {door}: pair one, and you beat a pair of that door card."),
            door=door,
        )
        small = [rank for rank in _ranks_below(door) if not is_high(rank)]
        lower = what_if.with_rank(reading.spot, over[:1], small)
        yield Fact(sentence, over, lower, is_basic=len(over) > 1)


def _ways_to_scoop(reading: Reading) -> Iterator[Fact]:
    scene, spot = reading.scene, reading.spot
    aces = [card for card in scene.start if card.rank is Rank.ACE]
    if len(aces) == 1 and len(scene.low_ranks) > 1 and len(scene.showing_of([Rank.ACE])) < 2:
        sentence = msg(
            "{ace} plays both ways: it is the best low card, and pairing it can win the high.",
            ace=aces[0],
        )
        yield Fact(sentence, aces, what_if.with_rank(spot, aces, RANKS[:6]), is_basic=True)
    if scene.draws_low and scene.is_connected:
        sentence = msg("The cards that make your low can also make a straight, and scoop.")
        yield Fact(sentence, is_basic=True)
    if scene.draws_low and (top := scene.top_low).rank <= Rank.SIX:
        sentence = msg("With nothing above {top}, you are drawing to a strong low.", top=top)
        yield Fact(sentence, [top], what_if.with_rank(spot, [top], [Rank.EIGHT]), is_basic=True)
    lows_in = [door for door in scene.entered.values() if is_low(door.rank)]
    few_lows = scene.entered and not lows_in and len(scene.low_doors) < 2
    if few_lows and (scene.draws_low or scene.start.pair in _NOT_LOW):
        sentence = msg(
            "Nobody who has chosen to play shows a low card, so you may have the only low."
        )
        if not scene.draws_low:
            sentence = msg(
                "Nobody who has chosen to play shows a low card, so the high may take all."
            )
        doors = [*scene.entered.values()]
        against_lows = what_if.with_doors(
            spot,
            doors,
            lambda _, new: new.rank <= Rank.SIX and new.rank not in scene.start.ranks,
            msg("Against low door cards, {verdict}."),
        )
        yield Fact(sentence, doors, against_lows, is_basic=True)


def _blockers(reading: Reading) -> Iterator[Fact]:
    scene = reading.scene
    if not scene.aggressor or (door := scene.entered[scene.aggressor]).rank in scene.start.ranks:
        return
    matches = [card for card in scene.showing_of([door.rank]) if card != door]
    if len(matches) > 1 and (door.rank is Rank.ACE or not (scene.hi_lo and is_low(door.rank))):
        sentence = msg("With {cards} in view, only one card can have paired {door}.")
        if len(matches) == 3:
            sentence = msg("With {cards} in view, {door} cannot be paired.")
        sentence = sentence._replace(values={"cards": matches, "door": door})
        live = revived(reading.spot, matches, lambda card: card.rank is door.rank)
        yield Fact(sentence, matches, live, is_basic=True)


def _price(reading: Reading) -> Iterator[Fact]:
    scene, spot, betting = reading.scene, reading.spot, reading.decision.betting
    if not reading.is_call:
        return
    if len(scene.entered) > 1 and not scene.start.pair and not scene.has_nothing:
        sentence = msg("Several opponents are in, so a draw is well paid when it comes.")
        yield Fact(sentence, (), what_if.without_callers(spot))
    if betting.pot >= _GOOD_ODDS * betting.price:
        sentence = msg(
            "The price is good: {price} to call, with {pot} in the pot.",
            price=betting.stakes.amount(betting.price),
            pot=betting.stakes.amount(betting.pot),
        )
        dearer = None if scene.start.pair else what_if.completed(spot)  # a pair has this already
        yield Fact(sentence, (), dearer, is_basic=True)
