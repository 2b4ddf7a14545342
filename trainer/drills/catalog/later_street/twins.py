"""The one change of a card that most surely turns a spot's answer, found with few rollouts."""

from collections import defaultdict
from contextlib import suppress
from functools import lru_cache
from itertools import zip_longest

from trainer.coach.lines import Glance, glance_at
from trainer.coach.spots import Choice, Spot
from trainer.coach.values import Result
from trainer.drills.base import Swap
from trainer.drills.catalog.later_street.judging import spot_at, values_of
from trainer.drills.catalog.later_street.scene import Scene
from trainer.drills.shared.decisions.what_if import swapped
from trainer.stud.cards import DECK
from trainer.stud.rules import Game, Rules
from trainer.stud.table import Table
from trainer.text import InputError

MOST_VALUED = 5  # spots, for one twin
# What counts for and against a change, beside the good player's chance of the old answer.
_BIG_CHANGE, _EARLIER = 0.3, 0.08


@lru_cache(maxsize=64)
def turning_swap(table: Table, game: Game, rules: Rules, best: Choice) -> Swap | None:
    """The good player's glance puts the changes in order, and only the first few are valued."""
    valued, before = 0, spot_at(table, game, rules)
    for swap in _likeliest_first(before, best):
        with suppress(InputError):  # another seat would now open the street
            if (spot := spot_at(table.swap(*swap), game, rules)).turns == before.turns:
                values = values_of(spot)
                if values.is_sure and values.result(best) is Result.WRONG:
                    return swap
                if (valued := valued + 1) == MOST_VALUED:
                    break
    return None


def _likeliest_first(spot: Spot, best: Choice) -> list[Swap]:
    """Changes to this street's cards come first, since they leave the earlier play as it was."""
    scene = Scene(spot)
    latest = spot.hole[2:] or [scene.board[-1], *(board[-1] for board in scene.rivals.values())]
    unseen = [card for card in DECK if card not in spot.seen]
    olds = [card for card in (*latest, *spot.hole[:2]) if card != spot.community]
    swaps = [(old, new) for old in olds for new in unseen]
    before, *glances = glance_at([spot, *(swapped(spot, dict([swap])) for swap in swaps)])

    def doubt(swap: Swap, glance: Glance) -> float:
        change = abs(glance.looks - before.looks)
        return glance.chances[best] - _BIG_CHANGE * change + _EARLIER * (swap[0] not in latest)

    # One change to each rank is enough to try, and those that point to each new answer take turns.
    by_answer: dict[Choice, dict[object, Swap]] = defaultdict(dict)
    for (old, new), glance in sorted(zip(swaps, glances, strict=True), key=lambda x: doubt(*x)):
        if glance.likeliest is not best:
            by_answer[glance.likeliest].setdefault((old, new.rank), (old, new))
    turns = zip_longest(*(each.values() for each in by_answer.values()))
    return [change for turn in turns for change in turn if change]
