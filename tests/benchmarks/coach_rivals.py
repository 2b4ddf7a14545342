"""The players that the coach is measured against, for its simulator."""

import numpy as np

from trainer.coach import masks
from trainer.coach.public import CALL, FOLD, RAISE, SEATS
from trainer.stud.cards import DECK
from trainer.stud.groups import Group, group_of
from trainer.stud.rule_of_thumb import Advice, advise
from trainer.stud.stakes import FOURTH, SEVENTH, THIRD
from trainer.stud.starts import Start

BEATEN, WEAK, FAIR, GOOD, STRONG, HUGE = range(-1, 5)
MOOD = 0.7
PAIR, TWO_PAIR, TRIPS, FULL_HOUSE = range(1, 5)  # the kinds in `masks.pair_strength`


def easy_players(rng):
    return lambda tables, acting: easy_choices(
        tables, acting, rng.uniform(-MOOD, MOOD, len(acting))
    )


def easy_choices(tables, acting, moods):
    """`trainer.play.players`, for many tables at once. A test holds the two equal."""
    public = tables.public.take(acting)
    liking = _easy_strength(tables, acting, public) + moods
    legal, unopened = public.legal(), public.bets_made == 0
    brings_in = (tables.street == THIRD) & ~legal[:, FOLD]
    to_raise = np.select([brings_in, unopened], [STRONG, GOOD - 0.5], GOOD + public.bets_made / 2)
    to_call = np.select([public.live.sum(axis=0) == 2, unopened], [WEAK - 0.3, WEAK], FAIR - 0.35)
    raises, folds = legal[:, RAISE] & (liking >= to_raise), legal[:, FOLD] & (liking < to_call)
    return np.select([raises, folds], [RAISE, FOLD], CALL)


def _easy_strength(tables, acting, public):
    street, columns = tables.street, np.arange(len(acting))
    suits = masks.by_suit(tables.actors_down(acting) | public.boards[public.actor, columns])
    held, boards = masks.ranks_held(suits), masks.ranks_held(masks.by_suit(public.boards))
    suited, run = np.bitwise_count(suits).max(axis=0), masks.RUN_LENGTH[held.once]
    others = public.live & (public.actor != SEATS)
    best = (masks.pair_strength(boards) * others).argmax(axis=0)
    board = masks.Held(*[ranks[best, columns] for ranks in boards])

    strength = masks.pair_strength(held)
    kind = strength >> 26
    strength = np.where(
        (suited >= 5) | (run == 5), np.maximum(strength, FULL_HOUSE << 26), strength
    )
    board_top = masks.TOP[np.where(board.twice, board.twice, board.once)]
    by_kind = [
        (
            strength < masks.pair_strength(board),
            BEATEN if street == SEVENTH else np.where(strength >> 26, FAIR, WEAK),
        ),
        ((kind >= FULL_HOUSE) | (suited >= 5), HUGE),
        ((kind == TRIPS) | (run == 5), STRONG),
        (kind == TWO_PAIR, GOOD),
        ((kind == PAIR) & (masks.TOP[held.twice] >= board_top) & (street < SEVENTH), GOOD),
        ((kind == PAIR) | (street <= FOURTH), FAIR),
    ]
    made = np.select(*zip(*by_kind, strict=True), WEAK)
    high = np.max([made, _drawing(suited, street), np.minimum(_drawing(run, street), FAIR)], axis=0)
    if not tables.game.splits_pot:
        return high
    lows = np.bitwise_count(masks.LOW[held.once])
    low = np.where(lows == 5, STRONG, _drawing(lows, street))
    return np.maximum(high, low) + (np.minimum(high, low) >= GOOD)


def _drawing(useful, street):
    if street == SEVENTH:
        return np.full(len(useful), BEATEN)
    good, fair = (useful >= 4) | (useful == street), (useful == 3) & (street == FOURTH)
    return np.select([good, fair], [GOOD, FAIR], WEAK)


def by_rule_of_thumb(tables, acting, values):
    """Rules out what the rule forbids. Where it does not speak, the coach's values stand.

    It speaks to a player other than the bring-in who first meets a completion. Hi-lo has no such
    rule, so there it is to play every start that has a group, and to fold the rest.
    """
    if tables.street != THIRD:
        return
    public = tables.public.take(acting)
    fresh = public.bets[public.actor, np.arange(len(acting))] == 0
    for row in np.flatnonzero(fresh & (public.bets_made == 1)):
        seat, starts = public.actor[row], tables.cards[:THIRD, :, acting[row]].T.tolist()
        start = Start(*[DECK[card] for card in starts[seat]])
        if tables.game.has_rule_of_thumb:
            others = [other for other in np.flatnonzero(public.doors[:, row]) if other != seat]
            doors = [DECK[starts[other][2]] for other in others if public.live[other, row]]
            advice = advise(start, doors, [DECK[starts[other][2]] for other in others])
        else:
            advice = Advice.FOLD if group_of(start) is Group.NONE else Advice.PLAY
        if advice is not Advice.DEPENDS:
            values[row, FOLD if advice is Advice.PLAY else [CALL, RAISE]] = -np.inf
