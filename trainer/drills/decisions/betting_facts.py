"""Facts about the betting: what an opponent's action suggests, who is still to act, the price."""

from collections.abc import Iterator, Sequence

from trainer.coach.entrants import chosen_turns
from trainer.coach.ranges import Range, RangeEquity
from trainer.coach.spots import Choice
from trainer.drills.decisions import mistakes
from trainer.drills.decisions.decision import Decision
from trainer.drills.decisions.facts import (
    ESSENTIAL,
    MAJOR,
    MINOR,
    USEFUL,
    Fact,
    Lean,
    about,
    minus,
    part,
    percent,
    plus,
)
from trainer.drills.decisions.scene import Scene, above
from trainer.stud.cards import Rank
from trainer.stud.low import is_low
from trainer.stud.starts import Start
from trainer.text import Message, msg, plural
from trainer.text.message import paragraph

# Shares of a range at which it starts to count for or against playing.
_SELDOM_AHEAD, OFTEN_AHEAD = 0.25, 0.4
_SELDOM_PAIRED, _OFTEN_PAIRED = 0.35, 0.5
_POOR_EQUITY, _GOOD_EQUITY = 0.4, 0.5
_GOOD_ODDS, _POOR_ODDS = 3, 2  # the pot, as a multiple of the price
_CLEARLY = 0.2
_MANY_RIVALS = 4


def chance_ahead(scene: Scene, rival: Range) -> float:
    """That the opponent holds trips or a bigger pair: any pair, against a start that has none."""
    own = scene.start
    if own.is_trips:
        return rival.chance(lambda start: start.is_trips and start.door.rank > own.door.rank)
    return rival.chance(lambda start: start.is_trips or (start.pair or 0) > (own.pair or 0))


def greater_threat(scene: Scene, ranges: Sequence[Range], rival: Range) -> Range | None:
    """Another opponent who is ahead clearly more often than the main one."""
    threat = max(ranges, key=lambda each: chance_ahead(scene, each))
    return threat if chance_ahead(scene, threat) > chance_ahead(scene, rival) + _CLEARLY else None


def range_fact(decision: Decision, rival: Range) -> Fact:
    scene = decision.scene
    lean, holding = _holding(scene, rival)
    sentence = paragraph([_action(decision, rival), holding])
    weight = ESSENTIAL if rival.seat == scene.aggressor else MAJOR if scene.bets else USEFUL
    return Fact(lean, weight, sentence, [rival.door], mistakes.STRENGTH)


def _action(decision: Decision, rival: Range) -> Message:
    spot = decision.spot
    turns = [spot.turns[at] for at in chosen_turns(spot) if spot.turns[at].seat == rival.seat]
    values = {"seat": rival.seat, "door": rival.door, "share": percent(rival.frequency)}
    if turns[1:]:
        return msg(
            "Seat {seat}, showing {door}, has acted more than once. A strong player takes that "
            "line with about {share} of hands.",
            **values,
        )
    if turns[0].choice is Choice.CALL:
        return msg(
            "Seat {seat} only called with {door}, as a strong player would with about {share} of "
            "hands.",
            **values,
        )
    if decision.betting.aggressors[0] == rival.seat:
        return msg(
            "Seat {seat} completed with {door}, as a strong player would with about {share} of "
            "hands.",
            **values,
        )
    return msg(
        "Seat {seat} raised with {door}, as a strong player would with about {share} of hands.",
        **values,
    )


def _holding(scene: Scene, rival: Range) -> tuple[Lean, Message]:
    """The part of the range that matters to this start."""
    own, ahead = scene.start, chance_ahead(scene, rival)
    if scene.draws_low and is_low(rival.door.rank):
        better = rival.chance(lambda start: _is_three_lows(start) and _low(start) < _low(own))
        sentence = msg(
            "Of those hands, {better} are a better low draw than yours, and {pairs} a pair or "
            "trips.",
            better=part(better),
            pairs=part(ahead),
        )
        return _lean(better, 0.15, 0.35), sentence
    if own.is_trips:
        return Lean.PLAY, msg("Of those hands, {share} are higher trips.", share=part(ahead))
    if own.pair is Rank.ACE:
        sentence = msg("Only trips are ahead of you: {share} of those hands.", share=part(ahead))
        return Lean.PLAY if ahead < _SELDOM_AHEAD else Lean.NEITHER, sentence
    if scene.hi_lo and is_low(rival.door.rank):
        values = {"lows": part(rival.chance(_is_three_lows)), "share": part(ahead)}
        if own.pair:
            sentence = msg(
                "Of those hands, {lows} are three low cards, and {share} a bigger pair or trips.",
                **values,
            )
        else:
            sentence = msg(
                "Of those hands, {lows} are three low cards, and {share} a pair or trips.", **values
            )
        return Lean.FOLD if ahead >= _OFTEN_PAIRED else Lean.NEITHER, sentence
    if own.pair:
        sentence = msg("Of those hands, {share} are a bigger pair or trips.", share=part(ahead))
        return _lean(ahead, _SELDOM_AHEAD, OFTEN_AHEAD), sentence
    sentence = msg("Of those hands, {share} are a pair or trips.", share=part(ahead))
    lean = _lean(ahead, _SELDOM_PAIRED, _OFTEN_PAIRED)
    return Lean.NEITHER if scene.draws_low else lean, sentence


def _lean(threat: float, small: float, large: float) -> Lean:
    return Lean.PLAY if threat <= small else Lean.FOLD if threat >= large else Lean.NEITHER


def _is_three_lows(start: Start) -> bool:
    return len(start.ranks) == 3 and all(map(is_low, start.ranks))


def _low(start: Start) -> list[int]:
    return sorted([rank.ace_low for rank in start.ranks], reverse=True)


def equity_facts(scene: Scene, equity: RangeEquity) -> Iterator[Fact]:
    """Against one opponent, where half the pot is an equal share."""
    share = percent(equity.share)
    if equity.share >= _GOOD_EQUITY:
        sentence = msg(
            "Against that range you win about {share} of the pot on average.", share=share
        )
        yield plus(USEFUL, sentence)
    elif equity.share <= _POOR_EQUITY:
        sentence = msg(
            "Against that range you win only about {share} of the pot on average.", share=share
        )
        yield minus(USEFUL, sentence, (), mistakes.STRENGTH)


def blocker_facts(scene: Scene) -> Iterator[Fact]:
    if not scene.aggressor:
        return
    door = scene.entered[scene.aggressor]
    matches = [card for card in [*scene.start, *scene.showing] if card.rank is door.rank]
    matches.remove(door)
    if matches and not (scene.hi_lo and is_low(door.rank)):
        sentence = msg(
            "You can see {cards}, so seat {seat} is less likely to have paired {door}.",
            cards=matches,
            seat=scene.aggressor,
            door=door,
        )
        yield plus(USEFUL if matches[1:] else MINOR, sentence, matches)


def position_facts(scene: Scene) -> Iterator[Fact]:
    """For a start with no pair. A pair has its own facts about the door cards."""
    if len(scene.start.ranks) < 3:
        return
    door = scene.start.door
    higher = above(door.rank, scene.waiting)
    if not scene.waiting and not scene.entered:
        yield plus(MAJOR, msg("Only the bring-in is left, and it had to post with any cards."))
    elif not scene.entered and len(scene.rivals) >= _MANY_RIVALS:
        sentence = plural(
            "{count} opponent is still in, so you will often run into a real hand.",
            "{count} opponents are still in, so you will often run into a real hand.",
            len(scene.rivals),
        )
        yield minus(USEFUL, sentence, (), mistakes.WEAK_START)
    if scene.hi_lo or scene.entered or not scene.waiting:
        return
    if not higher:
        sentence = msg(
            "No door card still to act is higher than your {door}, so a completion would "
            "make them fear a pair.",
            door=door,
        )
        yield plus(MAJOR, sentence, [door])
    else:
        sentence = about(
            higher,
            msg("A higher door card than yours is still to act: {cards}."),
            msg("Higher door cards than yours are still to act: {cards}."),
        )
        yield minus(MAJOR if higher[1:] else USEFUL, sentence, higher, mistakes.HIGHER_DOORS)


def price_facts(decision: Decision) -> Iterator[Fact]:
    betting, scene = decision.betting, decision.scene
    amount = betting.stakes.amount
    values = {"price": amount(betting.price), "pot": amount(betting.pot)}
    if scene.start.is_trips:
        return
    if betting.price > betting.small_bet and decision.values.best is not Choice.RAISE:
        sentence = msg(
            "The bet has been raised, so calling costs {price} at once, with {pot} in the pot.",
            **values,
        )
        yield minus(MAJOR, sentence, (), mistakes.STRENGTH)
    elif betting.pot >= _GOOD_ODDS * betting.price and decision.values.best is not Choice.RAISE:
        sentence = msg("The price is good: {price} to call, with {pot} in the pot.", **values)
        yield plus(MAJOR if decision.values.best is Choice.CALL else USEFUL, sentence)
    elif betting.pot <= _POOR_ODDS * betting.price:
        sentence = msg("The price is poor: {price} to call, with only {pot} in the pot.", **values)
        yield minus(USEFUL, sentence, (), mistakes.WEAK_START)
    if not scene.bets:
        return
    level = max(betting.bets.values())
    behind = [seat for seat in scene.rivals if betting.bets[seat] < level]
    if not behind and decision.values.best is Choice.CALL:
        yield plus(USEFUL, msg("Your call ends the betting on this street: nobody can raise you."))
    elif len(behind) > 1:
        sentence = plural(
            "{count} opponent acts after you, and may raise.",
            "{count} opponents act after you, and any of them may raise.",
            len(behind),
        )
        yield minus(MINOR, sentence, (), mistakes.STRENGTH)
