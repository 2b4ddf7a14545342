"""The numbers that a network is given, in training and in use alike.

They come from the public state and the actor's own down cards, and none changes when suits are
renamed or seats renumbered. Weights fit only the inputs that they were trained on: any change
here or in `games/` needs a new training.
"""

import numpy as np

from trainer.coach.games import profile_of
from trainer.coach.games.rows import COUNTS, EACH_FLAG, stacked, thousandths
from trainer.coach.masks import Array
from trainer.coach.public import SEATS
from trainer.coach.sight import Sight
from trainer.stud.conditions import Opponents

OPPONENTS_INPUT = -2  # the one that is set against low-stakes players


def inputs_of(sight: Sight, opponents: Opponents) -> Array:
    """By input and table."""
    rows = _betting(sight) + profile_of(sight.game).card_inputs(sight)
    rows += [np.full(len(sight.tables), each) for each in (opponents is Opponents.LOW_STAKES, 1)]
    return stacked(rows)


def _betting(sight: Sight) -> list[Array]:
    public = sight.public
    owed, opponents = public.to_call(), sight.others.sum(axis=0)
    # How each seat stood on third street tells a steal from a strong hand.
    third_turn = SEATS - public.brought_in - 1 & 7
    behind = (third_turn > third_turn.take(sight.places[:2])[:, None]) & (public.doors > 0)
    higher = behind & (public.doors > sight.doors[:2, None])
    return [
        thousandths(np.log(public.pot)),
        thousandths(owed),
        thousandths(owed / (public.pot + owed)),
        public.bets_made >= COUNTS[:4],
        opponents,
        opponents >= COUNTS[1:3],
        (sight.others & public.waiting).sum(axis=0),
        (public.doors > 0).sum(axis=0),
        thousandths(public.ante),
        (sight.seats[:3] == public.brought_in) & sight.present[:3],
        sight.seats[:2] == public.aggressor,
        sight.of_seats(public.waiting)[1:3],
        behind.sum(axis=1),
        higher.any(axis=1),
        sight.history[0] & EACH_FLAG > 0,
        sight.history[1] & EACH_FLAG > 0,
    ]
