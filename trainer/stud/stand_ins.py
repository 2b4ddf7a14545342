"""Cards that stand in for forgotten door cards, so that the rest of a hand can be followed."""

from collections import Counter
from collections.abc import Iterator, Sequence

from trainer.stud.cards import DECK, SUITS, Card, Seat
from trainer.stud.rules import Game
from trainer.stud.table import Table

_BLANKEST = 9.5  # nines and tens help few hands in any game


def possible_stand_ins(
    table: Table, doors: Sequence[Card | None], game: Game
) -> Iterator[dict[Seat, Card]]:
    """A card for each door that is None. First a known door brings it in, then each of those."""
    forgotten = [seat for seat, door in enumerate(doors, start=1) if not door]
    merit = game.opener.ranking.merit
    for bring_in in None, *forgotten:
        worst, chosen = min(filter(None, doors), key=merit), {}
        free = _least_useful_first(table)
        if bring_in:
            if not (worse := [card for card in free if merit(card) < merit(worst)]):
                return
            # A worse rank brings it in under every rule set.
            chosen[bring_in] = worst = min(worse, key=lambda c: merit(c)[0] == merit(worst)[0])
        better = [card for card in free if merit(card)[0] > merit(worst)[0]]
        others = [seat for seat in forgotten if seat != bring_in]
        if len(better) >= len(others):
            yield chosen | dict(zip(others, better, strict=False))


def _least_useful_first(table: Table) -> list[Card]:
    """The unseen cards, one of each rank at a time, in an order that ignores the suits' names."""
    seen = list(table.cards())
    in_play = [card for held in table.live.values() for card in held.known]
    ranks, suits = Counter(card.rank for card in in_play), Counter(card.suit for card in in_play)
    by_use = sorted(dict.fromkeys([*(card.suit for card in seen), *SUITS]), key=suits.__getitem__)
    return sorted(
        set(DECK).difference(seen),
        key=lambda card: (
            ranks[card.rank] > 0,
            abs(card.rank - _BLANKEST) + 2 * by_use.index(card.suit),
            card.rank,
        ),
    )
