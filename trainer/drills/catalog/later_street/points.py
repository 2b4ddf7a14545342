"""What decides a spot: which comparison of a chance with a price the best choice rests on."""

from enum import Enum, auto

from trainer.coach.forecasts import Chances, Forecast, Reply
from trainer.coach.spots import Choice
from trainer.drills.catalog.later_street.scene import Scene
from trainer.drills.catalog.later_street.sorting import may_bluff

_NEAR = 0.02  # two shares that are no further apart are about even
_HOPELESS = 0.2  # a share with which a bet is a pure bluff
_OFTEN = 0.2  # for all to fold
_DRIVEN_OUT, _BETTER_CHANCE = 0.2, 0.03  # opponents, and what that adds to the hand's share
_SAFE, _SOME_SCOOPS = 0.1, 0.08  # how often a freeroll wins nothing, at most, and all, at least
_MOSTLY = 0.6


class Point(Enum):
    # For a fold.
    NO_PRICE = auto()
    BETS_TO_COME = auto()
    RAISE_BEHIND = auto()
    PAYS_WHEN_BEHIND = auto()
    ABOUT_EVEN = auto()  # or for a call
    # For a call.
    HAS_PRICE = auto()
    HAS_THIS_PRICE = auto()
    IMPLIED_ODDS = auto()
    # For a bet or raise.
    VALUE = auto()
    THINS = auto()
    FREEROLL = auto()
    BLUFF = auto()
    SEMI_BLUFF = auto()
    LEADS = auto()
    # Against one.
    WORST_OF_IT = auto()
    FEW_FOLD = auto()
    ONLY_WORSE_FOLD = auto()
    FOLDS_TOO_LITTLE = auto()
    KEEPS_THEM_IN = auto()
    INDUCES = auto()
    TOO_THIN = auto()


# Those that a player can work out at the table. The others rest on how the hand goes on.
PLAIN = frozenset(Point) - {
    Point.RAISE_BEHIND,
    Point.PAYS_WHEN_BEHIND,
    Point.ABOUT_EVEN,
    Point.IMPLIED_ODDS,
    Point.LEADS,
    Point.FOLDS_TOO_LITTLE,
    Point.INDUCES,
    Point.TOO_THIN,
}


def points_of(scene: Scene, forecast: Forecast, best: Choice) -> list[Point]:
    """The deciding one. A call has a second, against raising. A short deck leaves none."""
    if not (chances := forecast.chances):
        return []
    if best is Choice.FOLD:
        return [_to_fold(scene, chances.share, forecast.replies[Choice.CALL])]
    if best is Choice.RAISE:
        return [_to_raise(scene, chances, forecast)]
    points = [_to_call(scene, chances.share)] if scene.faces_bet else []
    if Choice.RAISE in forecast.replies:
        points.append(_not_to_raise(scene, chances, forecast))
    return points


def fair_share(reply: Reply) -> float:
    """The seat's part of the bets that go in."""
    return 1 / (1 + reply.rivals)


def _to_fold(scene: Scene, share: float, called: Reply) -> Point:
    if share < scene.price:
        return Point.NO_PRICE
    if share < scene.price_to_the_end:
        return Point.BETS_TO_COME
    if called.raised >= _OFTEN:
        return Point.RAISE_BEHIND
    return Point.ABOUT_EVEN if scene.is_river else Point.PAYS_WHEN_BEHIND


def _to_call(scene: Scene, share: float) -> Point:
    if share > scene.price_to_the_end:
        return Point.HAS_PRICE
    if scene.is_river:
        return Point.ABOUT_EVEN
    return Point.HAS_THIS_PRICE if share > scene.price else Point.IMPLIED_ODDS


def _to_raise(scene: Scene, chances: Chances, forecast: Forecast) -> Point:
    called, raised = forecast.replies[Choice.CALL], forecast.replies[Choice.RAISE]
    has_value = raised.share > fair_share(raised) + _NEAR
    game, may_scoop = scene.spot.game, _SOME_SCOOPS <= chances.scoop <= _MOSTLY
    has_half = game.splits_pot and game.low_of(scene.cards) and chances.nothing <= _SAFE
    if has_value and has_half and may_scoop and not scene.is_river:
        return Point.FREEROLL
    gains = raised.share >= called.share + _BETTER_CHANCE
    thins = gains and _drives_out(called, raised) and called.share < _MOSTLY
    if scene.faces_bet and thins:
        return Point.THINS
    if has_value:
        return Point.VALUE
    if scene.is_river and chances.share <= _HOPELESS and raised.all_fold > scene.bluffs_price:
        return Point.BLUFF
    if raised.all_fold >= _OFTEN:
        return Point.SEMI_BLUFF
    return Point.THINS if thins else Point.LEADS


def _not_to_raise(scene: Scene, chances: Chances, forecast: Forecast) -> Point:
    called, raised = forecast.replies[Choice.CALL], forecast.replies[Choice.RAISE]
    if raised.share >= fair_share(raised) - _NEAR:
        if scene.faces_bet and _drives_out(called, raised):
            return Point.KEEPS_THEM_IN
        goes_on = called.raised >= _OFTEN or not scene.is_river
        return Point.INDUCES if goes_on and raised.share > _MOSTLY else Point.TOO_THIN
    if raised.all_fold < scene.bluffs_price:
        is_bluff = may_bluff(scene.spot) and chances.share <= _HOPELESS
        return Point.FEW_FOLD if is_bluff else Point.WORST_OF_IT
    # What the hand would have won from those who fold.
    beaten = (chances.share - (1 - raised.all_fold) * raised.share) / raised.all_fold
    return Point.ONLY_WORSE_FOLD if beaten >= _MOSTLY else Point.FOLDS_TOO_LITTLE


def _drives_out(called: Reply, raised: Reply) -> bool:
    return raised.rivals <= called.rivals - _DRIVEN_OUT
