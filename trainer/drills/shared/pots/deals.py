"""Dealing what the seats have paid."""

from collections.abc import Sequence
from random import Random

from trainer.drills.base import Level
from trainer.drills.shared.deck import Deck
from trainer.stud.stakes import Chips
from trainer.stud.table import Holding, Table, face_up

_MOST_PAID = (20, 60, 150)  # by level, before a round number multiplies it


def paid_by_live_seats(
    rng: Random, level: Level, seats: int, all_ins: int, *, is_round: bool = False
) -> list[Chips]:
    """From the least, with `all_ins` different amounts below the most. Two or more may pay that."""
    unit = rng.choice(((1, 5), (1, 5, 5), (1, 5, 25))[level]) if is_round else 1
    *short, most = sorted(rng.sample(range(4, _MOST_PAID[level] + 1), all_ins + 1))
    return [unit * chips for chips in short + [most] * (seats - all_ins)]


def paid_by_folded_seats(rng: Random, live: Sequence[Chips], seats: int) -> list[Chips]:
    """The first stayed a while. Most others paid only the ante, as at a real table."""
    unit = _unit(live)
    ante = unit * rng.randint(1, min(3, min(live) // unit - 1))
    return [
        rng.randrange(ante, max(live), unit) if not place or rng.random() < 0.3 else ante
        for place in range(seats)
    ]


def with_unmatched_chips(rng: Random, live: Sequence[Chips]) -> list[Chips]:
    unit = _unit(live)
    *others, most = sorted(live)
    return [*others, most + unit * rng.randint(1, most // unit // 2)]


def _unit(live: Sequence[Chips]) -> Chips:
    return 5 if all(chips % 5 == 0 and chips > 5 for chips in live) else 1


def seated(deck: Deck, live: Sequence[Holding], folded: Sequence[Chips]) -> Table:
    gone = [face_up([deck.draw()], folded=True)._replace(paid=chips) for chips in folded]
    holdings = [*live, *gone]
    deck.rng.shuffle(holdings)
    return Table(tuple(holdings))
