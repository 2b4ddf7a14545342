"""A model of low-stakes players: they call too much, and their raises mean what they say.

Each judges its share of the pot as if the others' down cards were random, whatever the betting
says. It seldom bets or raises without a good share. On third street it plays the better part of its
hands, and later it calls whenever its share comes near the price.
"""

import numpy as np

from trainer.coach.games import profile_of
from trainer.coach.masks import Array
from trainer.coach.public import CALL, FOLD, RAISE
from trainer.coach.sight import Sight
from trainer.stud.stakes import THIRD

_BLUR = (0.075, 0.16, 0.22, 0.28, 0.32)  # of every limit, in log odds, by street
_PRICE_COVERED = (1.15, 1.0, 0.8, 0.5)  # the part of it that a call takes, from fourth street
_EACH_EXTRA_OPPONENT = 0.45  # and how much more of it
_EACH_RERAISE = 0.25  # of the way from the share that a raise takes to the whole pot
_WILD_BET, _WILD_RAISE = 0.08, 0.005  # after third street, the chance of each with any hand
# On third street, these move the share that it takes to call.
_EACH_BET_OWED = 0.06
_HAS_ENTERED = -0.08
_BY_OPPONENTS = np.array([0, -0.07, -0.03, -0.01, 0, 0, 0, 0])
# And these the share that it takes to complete.
_OPENING_FULL = 0.08  # the bring-in seldom bets more than it must
_BEHIND_CALLERS = 0.06
_FIRST_IN_BY_OPPONENTS = np.array([0, -0.035, -0.025, -0.01, 0.02, 0.035, 0.04, 0.04])


def low_stakes_chances(sight: Sight) -> Array:
    """By table and choice."""
    public, legal, habits = sight.public, sight.public.legal(), profile_of(sight.game).habits
    street, owed, opponents = sight.street - THIRD, public.to_call(), sight.others.sum(axis=0)
    shares = np.where(sight.present[1:], sight.against_boards.share, 1).clip(min=1e-3)
    share, blur = shares.min(axis=0), _BLUR[street] * (1 if street else habits.spread)

    bets, raises = habits.bets[street], habits.raises[street]
    to_raise = raises + (1 - raises) * _EACH_RERAISE * (public.bets_made - 1)
    to_raise = np.where(public.bets_made, to_raise, bets)
    wild = np.where(public.bets_made, _WILD_RAISE, _WILD_BET) * (sight.street > THIRD)
    if sight.street == THIRD:
        to_raise += habits.spread * np.select(
            [public.bets_made > 0, ~legal[:, FOLD], sight.entered.any(axis=0)],
            [0, _OPENING_FULL, _BEHIND_CALLERS],
            _FIRST_IN_BY_OPPONENTS[opponents],
        )
        extra = _EACH_BET_OWED * (owed - 1) + _HAS_ENTERED * (sight.history[0] > 0)
        to_call = habits.enters + habits.spread * (extra + _BY_OPPONENTS[opponents])
        calling = _above(share, to_call, blur)
    else:
        against_all = 1 / (1 + (1 / shares - 1).sum(axis=0))
        price = owed / (public.pot + owed)
        covered = _PRICE_COVERED[street - 1] * (1 + _EACH_EXTRA_OPPONENT * (opponents - 1))
        calling = _above(against_all, np.minimum(covered * price, 0.5), blur)

    stays = np.where(legal[:, FOLD], calling, 1)
    chances = np.empty(legal.shape, np.float32)
    chances[:, FOLD] = 1 - stays
    chances[:, RAISE] = stays * legal[:, RAISE] * np.maximum(_above(share, to_raise, blur), wild)
    chances[:, CALL] = stays - chances[:, RAISE]
    return chances.clip(min=0)


def _above(share: Array, limit: Array, blur: float) -> Array:
    """The chance that a player takes its share to be above the limit."""
    odds = (share + 1e-3) / (1 + 1e-3 - share) * (1 - limit) / (limit + 1e-3)
    chance: Array = (1 + np.tanh(np.log(odds) / (2 * blur))) / 2
    return chance
