"""Stud Hi-Lo after third street."""

from collections.abc import Sequence

from trainer.coach.forecasts import Forecast
from trainer.coach.spots import Choice
from trainer.coach.strengths import Strength
from trainer.drills.base import Skill
from trainer.drills.catalog.later_street import mistakes, skills
from trainer.drills.catalog.later_street.games.guide import Draw, Guide, Remark, Threat, how_often
from trainer.drills.catalog.later_street.games.stud import has_no_high, high_draw, with_draw
from trainer.drills.catalog.later_street.scene import Scene
from trainer.stud.cards import DECK, Card
from trainer.stud.high import Category, rank_high
from trainer.stud.low import is_low, lowest_cards, rank_low
from trainer.stud.names import high_name
from trainer.stud.stakes import FIFTH, FOURTH, SEVENTH
from trainer.text import Message, msg

_LOW = 5  # cards
_TWO_PAIR = Threat(msg("two pair or better"), (Strength.TWO_PAIR_UP, Strength.BOTH_WAYS))
_MADE_LOW = Threat(msg("a made low"), (Strength.MADE_LOW, Strength.BOTH_WAYS))
_FOUR_LOWS = Threat(msg("four low cards"), (Strength.LOW_DRAW,))
_SELDOM = 0.4  # the part of a hand's share that comes from scooping


class HiLoGuide(Guide):
    def skills(self, scene: Scene) -> Sequence[tuple[Skill, bool]]:
        has_low = _lows(scene.cards) == _LOW
        return [
            (skills.BAD_CARD, scene.faces_bet and _caught_badly(scene)),
            (skills.HALF_POT, scene.faces_bet and _is_high_against_low(scene)),
            (skills.FREEROLL, scene.faces_bet and has_low and not scene.is_river),
        ]

    def is_drawing(self, scene: Scene) -> bool:
        return _lows(scene.cards) == _LOW - 1 and rank_high(scene.cards).category <= Category.PAIR

    def has_missed(self, scene: Scene) -> bool:
        return _lows(scene.cards) < _LOW and has_no_high(scene)

    def holding(self, scene: Scene) -> Message:
        lows = lowest_cards(scene.cards)
        hand = with_draw(high_name(rank_high(scene.cards)), scene, weak_too=len(lows) < 3)
        if low := rank_low(scene.cards):
            both = msg("{high}, and the low {low}", high=hand, low=str(low))
            return msg("You have {hand}.", hand=both)
        if scene.is_river:
            return msg("You have {hand}, and no low.", hand=hand)
        if not _may_make_low(scene):
            return msg("You have {hand}, and cannot make a low.", hand=hand)
        if len(lows) < 3:
            return msg("You have {hand}, and little hope of a low.", hand=hand)
        ranks = "-".join(card.rank.face for card in lows)
        if len(lows) == 3:
            return msg("You have {hand}, and three to a low: {ranks}.", hand=hand, ranks=ranks)
        return msg("You have {hand}, and four to a low: {ranks}.", hand=hand, ranks=ranks)

    def draw(self, scene: Scene) -> Draw | None:
        held = {card.rank for card in scene.cards}
        if _lows(scene.cards) == _LOW - 1:
            return Draw(msg("a low"), [c for c in DECK if is_low(c.rank) and c.rank not in held])
        return high_draw(scene.cards)

    def threats(self, scene: Scene) -> Sequence[Threat]:
        low = _FOUR_LOWS if scene.street == FOURTH else _MADE_LOW
        least = min(scene.street, _LOW) - len(scene.spot.hole)
        may_have_low = any(_lows(board) >= least for board in scene.rivals.values())
        is_going_low = _lows(scene.cards) >= _LOW - (not scene.is_river)
        if is_going_low or rank_high(scene.cards).category >= Category.TWO_PAIR:
            return [low] * may_have_low
        shows_two_pair = any(rank_high(b).category > Category.PAIR for b in scene.rivals.values())
        return [_TWO_PAIR] * (not shows_two_pair) + [low] * may_have_low

    def remark(self, scene: Scene, forecast: Forecast, best: Choice) -> Remark | None:
        if best is not Choice.FOLD:
            return None
        if _caught_badly(scene):
            card = scene.board[-1]
            sentence = msg("{card} does not help your low, which still needs two cards.", card=card)
            return Remark(sentence, [card], mistakes.BAD_CARD)
        chances = forecast.chances
        if (
            chances
            and chances.share >= scene.price / 2
            and chances.scoop <= _SELDOM * chances.share
        ):
            sentence = msg(
                "You are mostly playing for half: you scoop {often}.",
                often=how_often(chances.scoop),
            )
            return Remark(sentence, (), mistakes.FOR_HALF)
        return None


def _lows(cards: Sequence[Card]) -> int:
    return len(lowest_cards(cards))


def _may_make_low(scene: Scene) -> bool:
    return _lows(scene.cards) + SEVENTH - scene.street >= _LOW


def _caught_badly(scene: Scene) -> bool:
    """Whether a start of three low cards has no fourth, and no more than a pair under aces."""
    cards = scene.cards
    high = rank_high(cards)
    is_small = high.category is Category.HIGH_CARD or (
        high.category is Category.PAIR and high.ranks[0].ace_low > 1
    )
    return scene.street <= FIFTH and _lows(cards[:3]) == _lows(cards) == 3 and is_small


def _is_high_against_low(scene: Scene) -> bool:
    """Whether a pair or better with no low draw is up against three low cards on one board."""
    has_none = _lows(scene.cards) < _LOW - (not scene.is_river)
    is_paired = rank_high(scene.cards).category >= Category.PAIR
    return has_none and is_paired and any(_lows(board) >= 3 for board in scene.rivals.values())
