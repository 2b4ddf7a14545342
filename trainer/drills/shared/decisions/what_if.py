"""A spot with one thing changed. What the coach makes of it shows whether that thing matters.

Each function returns None where the change cannot be made.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from trainer.coach.entrants import is_first_choice
from trainer.coach.spots import Choice, Spot, Turn
from trainer.drills.shared.decisions.scene import Scene
from trainer.stud.cards import DECK, SUITS, Card, Rank, Seat
from trainer.text import Message, msg


class WhatIf(NamedTuple):
    spot: Spot
    sentence: Message  # its `{verdict}` is still to be filled in

    def saying(self, verdict: Message) -> Message:
        return self.sentence._replace(values={**self.sentence.values, "verdict": verdict})


def swapped(spot: Spot, swaps: Mapping[Card, Card]) -> Spot:
    def swap(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple([swaps.get(card, card) for card in cards])

    return replace(spot, hole=swap(spot.hole), boards=tuple(map(swap, spot.boards)))


def with_rank(spot: Spot, old: Sequence[Card], ranks: Iterable[Rank]) -> WhatIf | None:
    """Some of the seat's own cards take the first of these ranks, the most live ones first."""
    seen = [card.rank for card in spot.seen]
    held = {card.rank for card in (*spot.hole, *spot.boards[spot.seat - 1])}
    ranks = sorted([rank for rank in ranks if rank not in held], key=seen.count)
    for rank in ranks:
        new = [Card(rank, card.suit) for card in old]
        swaps = dict(zip(old, new, strict=True))
        if set(spot.seen).isdisjoint(new) and _keeps_bring_in(spot, swaps):
            sentence = msg("With {new} in place of {old}, {verdict}.", new=new, old=old)
            return WhatIf(swapped(spot, swaps), sentence)
    return None


def unsuited(spot: Spot) -> WhatIf | None:
    for old, suit in product(sorted(spot.hole), SUITS):
        if (new := Card(old.rank, suit)) not in spot.seen:
            return WhatIf(swapped(spot, {old: new}), msg("Unsuited, {verdict}."))
    return None


def with_doors(
    spot: Spot,
    doors: Sequence[Card],
    fits: Callable[[Card, Card], bool],
    sentence: Message,
    exactly: int | None = None,
) -> WhatIf | None:
    """Door cards give way to the nearest unseen cards that fit: all that can, or so many.

    The sentence may name the `{old}` cards and the `{new}`.
    """
    swaps: dict[Card, Card] = {}
    unseen, height = sorted(set(DECK) - set(spot.seen)), spot.game.opener.ranking.height
    for old in doors:
        options = [new for new in unseen if fits(old, new) and new not in swaps.values()]
        options.sort(key=lambda new: (abs(height(new)[0] - height(old)[0]), new.suit != old.suit))
        options.sort(key=lambda new: [card.rank for card in swaps.values()].count(new.rank) > 1)
        for new in options:
            if len(swaps) != exactly and _keeps_bring_in(spot, swaps | {old: new}):
                swaps[old] = new
                break
    if len(swaps) < (exactly or 1):
        return None
    old_cards, new_cards = (sorted(c, key=height, reverse=True) for c in (swaps, swaps.values()))
    values = {"old": old_cards, "new": new_cards}
    return WhatIf(swapped(spot, swaps), sentence._replace(values=values))


def revived(
    spot: Spot, gone: Sequence[Card], is_blank: Callable[[Card, Card], bool]
) -> WhatIf | None:
    """Door cards that the hand needs give way to ones that are of no use to it."""
    some = with_doors(spot, gone, is_blank, msg("With {old} still in the deck, {verdict}."))
    if not some or not set(gone).isdisjoint(some.spot.seen):
        return some
    every = msg("Were they live, {verdict}.") if gone[1:] else msg("Were it live, {verdict}.")
    return some._replace(sentence=every)


def exchanged(spot: Spot, first: Card, second: Card, sentence: Message) -> WhatIf | None:
    """Two cards change places."""
    swaps = {first: second, second: first}
    return WhatIf(swapped(spot, swaps), sentence) if _keeps_bring_in(spot, swaps) else None


def _keeps_bring_in(spot: Spot, swaps: Mapping[Card, Card]) -> bool:
    doors = [board[0] for board in spot.boards]
    merit = spot.game.opener.ranking.merit
    return min(doors, key=lambda door: merit(swaps.get(door, door))) == min(doors, key=merit)


def first_to_act(scene: Scene) -> WhatIf | None:
    """Where all have folded to the seat: they have yet to act instead, with the same door cards."""
    if not (scene.folded and scene.knows_every_door and _is_unopened(scene.spot)):
        return None
    return WhatIf(_reseated(scene.spot, []), msg("If you were first to act, {verdict}."))


def last_to_act(spot: Spot) -> WhatIf | None:
    """Where nobody has entered: all but the bring-in have folded."""
    if len(spot.live) == 2 or not _is_unopened(spot):
        return None
    sentence = msg("With only the bring-in left, {verdict}.")
    return WhatIf(_reseated(spot, _bystanders(spot)), sentence)


def _is_unopened(spot: Spot) -> bool:
    return not spot.bets_made and all(turn.choice is Choice.FOLD for turn in spot.turns[1:])


def _bystanders(spot: Spot) -> list[Seat]:
    """Clockwise from the bring-in, so that it does not matter how the seats are numbered."""
    first, seats = spot.turns[0].seat, len(spot.boards)
    return [seat for seat in (*range(first + 1, seats + 1), *range(1, first)) if seat != spot.seat]


def _reseated(spot: Spot, folded: list[Seat]) -> Spot:
    """The bring-in comes first, then those who fold, the seat to act and the rest."""
    waiting = [seat for seat in _bystanders(spot) if seat not in folded]
    order = [spot.turns[0].seat, *folded, spot.seat, *waiting]
    turns = (Turn(1, Choice.CALL), *(Turn(at + 2, Choice.FOLD) for at in range(len(folded))))
    boards = tuple(spot.boards[seat - 1] for seat in order)
    return replace(spot, seat=len(turns) + 1, boards=boards, turns=turns)


def unraised(spot: Spot) -> WhatIf | None:
    raises = _turns_of(spot, Choice.RAISE)[1:]
    return _replayed(spot, raises, Choice.CALL, msg("Had nobody raised, {verdict}."))


def completed(spot: Spot) -> WhatIf | None:
    """Where there are only callers: the last of them has completed."""
    calls = [] if spot.bets_made else _turns_of(spot, Choice.CALL)[-1:]
    return _replayed(spot, calls, Choice.RAISE, msg("Against a completion, {verdict}."))


def without_callers(spot: Spot) -> WhatIf | None:
    calls = _turns_of(spot, Choice.CALL)
    return _replayed(spot, calls, Choice.FOLD, msg("Had nobody called, {verdict}."))


def _turns_of(spot: Spot, choice: Choice) -> list[int]:
    """A posted bring-in is no call."""
    turns = enumerate(spot.turns)
    return [at for at, turn in turns if turn.choice is choice and (at or choice is Choice.RAISE)]


def _replayed(spot: Spot, places: list[int], choice: Choice, sentence: Message) -> WhatIf | None:
    """Once the betting has gone round, another action might have ended it."""
    if not places or not is_first_choice(spot):
        return None
    turns = [
        turn._replace(choice=choice) if at in places else turn for at, turn in enumerate(spot.turns)
    ]
    return WhatIf(replace(spot, turns=tuple(turns)), sentence)
