"""The cards that a start hopes to catch, and the spot with fewer or more of them in view."""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from trainer.coach.spots import Spot
from trainer.drills.shared.decisions import mistakes
from trainer.drills.shared.decisions.facts import Fact, about, percent
from trainer.drills.shared.decisions.scene import Scene, highest_first
from trainer.drills.shared.decisions.skills import DEAD_LOWS, DEAD_SUIT
from trainer.drills.shared.decisions.what_if import WhatIf, with_doors
from trainer.stud.cards import Card, Rank
from trainer.stud.low import LOW_RANKS, is_low
from trainer.text import Message, msg


class _Need(NamedTuple):
    wants: Callable[[Card], bool]
    spoilt_by: int  # so many in view
    live_with: int  # at most so many in view
    dead: Callable[[list[Card]], Message]  # of the cards in view
    live: Callable[[list[Card]], Message] | None = None


def dead_cards(spot: Spot) -> Iterator[Fact]:
    scene = Scene.of(spot)
    for need in _needs(scene):
        if len(gone := _gone(scene, need)) > need.live_with:
            is_basic = len(gone) >= need.spoilt_by and not scene.has_nothing
            what_if = revived(spot, gone, need.wants)
            yield Fact(need.dead(gone), gone, what_if, mistakes.DEAD_CARDS, is_basic)


def live_cards(spot: Spot) -> Iterator[Fact]:
    scene = Scene.of(spot)
    for need in _needs(scene):
        if need.live and len(gone := _gone(scene, need)) <= need.live_with:
            enough = need.spoilt_by - len(gone)
            what_if = _killed(spot, need, enough + 1) or _killed(spot, need, enough)
            is_basic = bool(scene.bets) and not scene.draws_low
            yield Fact(need.live(gone), gone, what_if, is_basic=is_basic)


def _needs(scene: Scene) -> Iterator[_Need]:
    start = scene.start
    if start.pair and start.kicker:
        live = msg("Your pair is live: both cards that would make trips are unseen.")
        yield _Need(_of({start.pair}), 1, 0, _no_trips, lambda _: live)
        yield _Need(_of({start.kicker.rank}), 3, 0, _no_pairing)
        return
    if start.suit is not None:
        yield _Need(
            lambda card: card.suit is start.suit,
            DEAD_SUIT,
            1,
            lambda gone: msg("Cards of your suit are gone: {cards}.", cards=gone),
            _live_suit,
        )
    if scene.draws_low:
        yield _Need(
            _of(set(LOW_RANKS) - start.ranks),
            DEAD_LOWS,
            2,
            lambda gone: msg(
                "With {cards} gone, you make a low only {chance} of the time.",
                cards=gone,
                chance=percent(scene.low_chance),
            ),
            lambda gone: msg(
                "Your low draw is live: {live} of the 20 cards that it needs are unseen.",
                live=20 - len(gone),
            ),
        )
    if scene.has_straight_draw:
        ranks = {rank for run in start.straights for rank in run} - start.ranks
        yield _Need(
            _of(ranks),
            4,
            2,
            lambda gone: msg("Cards that would help your straight are gone: {cards}.", cards=gone),
        )
    if not scene.hi_lo:
        yield _Need(_of({card.rank for card in start.high_cards}), 3, 0, _no_pairing)
    elif Rank.ACE in start.ranks:
        yield _Need(_of({Rank.ACE}), 2, 0, _no_pairing)


def _of(ranks: Collection[Rank]) -> Callable[[Card], bool]:
    return lambda card: card.rank in ranks


def _gone(scene: Scene, need: _Need) -> list[Card]:
    return highest_first([card for card in scene.showing if need.wants(card)])


def _live_suit(gone: list[Card]) -> Message:
    if gone:
        return msg("Your suit is live: only {cards} is gone.", cards=gone)
    return msg("Your suit is live: no other card of it is in view.")


def _no_trips(gone: list[Card]) -> Message:
    return about(
        gone,
        msg("{cards} is gone, so only one card can turn your pair into trips."),
        msg("{cards} are both gone, so your pair cannot become trips."),
    )


def _no_pairing(gone: list[Card]) -> Message:
    return about(
        gone,
        msg("{cards} would pair one of your cards, but it is gone."),
        msg("{cards} would pair your cards, but they are gone."),
    )


def revived(spot: Spot, gone: list[Card], wants: Callable[[Card], bool]) -> WhatIf | None:
    """These door cards give way to ones that are of no use to the hand."""
    scene = Scene.of(spot)
    pairing = scene.start.ranks & {Rank.ACE} if scene.draws_low else scene.start.ranks

    def is_blank(old: Card, new: Card) -> bool:
        helps = wants(new) or new.suit is scene.start.suit
        pairs = new.rank in pairing and new.rank is not old.rank
        return not helps and not pairs and _looks_alike(scene, old, new)

    sentence = about(gone, msg("Were it live, {verdict}."), msg("Were they live, {verdict}."))
    return with_doors(spot, gone, is_blank, sentence)


def _killed(spot: Spot, need: _Need, count: int) -> WhatIf | None:
    scene = Scene.of(spot)
    doors = [door for door in scene.showing if not need.wants(door)]

    def is_wanted(old: Card, new: Card) -> bool:
        is_folded = old not in scene.rivals.values()
        return need.wants(new) and (is_folded or new.rank is old.rank)

    sentence = msg("With {new} gone, {verdict}.")
    return with_doors(spot, doors, is_wanted, sentence, exactly=count)


def _looks_alike(scene: Scene, old: Card, new: Card) -> bool:
    """Whether an opponent is the same threat with either door card."""
    if new.rank is old.rank or old not in scene.rivals.values():
        return True
    if old in scene.entered.values() or Rank.ACE in (old.rank, new.rank):
        return False
    return not scene.hi_lo or is_low(old.rank) == is_low(new.rank)
