"""Razz after third street. A card's height counts the ace as 1."""

from collections.abc import Sequence

from trainer.coach.forecasts import Forecast
from trainer.coach.spots import Choice
from trainer.coach.strengths import Strength
from trainer.drills.base import Skill
from trainer.drills.catalog.later_street import mistakes, skills
from trainer.drills.catalog.later_street.games.guide import Draw, Guide, Remark, Threat, gives_way
from trainer.drills.catalog.later_street.scene import Scene
from trainer.stud.cards import DECK, Card
from trainer.stud.low import ACE_TO_KING, rank_ace_to_five
from trainer.stud.names import hand_name
from trainer.stud.stakes import FOURTH, SIXTH
from trainer.text import Message, msg

_GOOD, _NINE, _TEN, _JACK, _NONE = 8, 9, 10, 11, 14
_MADE = (Strength.NINE, Strength.EIGHT, Strength.SEVEN)
_THREATS = {  # by the top card of the worst hand among them
    9: Threat(msg("a made nine or better"), _MADE),
    8: Threat(msg("a made eight or better"), _MADE[1:]),
    7: Threat(msg("a made seven or better"), _MADE[2:]),
}
_FOUR_LOWS = Threat(msg("four to an eight or better"), (Strength.FOUR_LOWS, *_MADE))
_PERFECT_START = Threat(msg("four to an eight"), (Strength.FOUR_LOWS,))


class RazzGuide(Guide):
    def skills(self, scene: Scene) -> Sequence[tuple[Skill, bool]]:
        is_rough = _NINE <= _nth(scene.cards, 5) <= _JACK
        return [
            (skills.BOARDS, _caught_better(scene) is not None),
            (skills.ROUGH_HAND, is_rough and not scene.is_river),
        ]

    def is_drawing(self, scene: Scene) -> bool:
        cards = scene.cards
        return scene.street > FOURTH and _nth(cards, 4) <= _NINE and _nth(cards, 5) > _TEN

    def has_missed(self, scene: Scene) -> bool:
        return _nth(scene.cards, 5) > _TEN

    def holding(self, scene: Scene) -> Message:
        cards, hand = scene.cards, hand_name(scene.cards, scene.spot.game)
        if scene.is_river or _nth(cards, 5) <= _GOOD:
            return msg("You have {hand}.", hand=hand)
        if _nth(cards, 5) <= _JACK:
            if _nth(cards, 4) > _GOOD:
                return msg("You have {hand}.", hand=hand)
            return msg("You have {hand}, and draw to {ranks}.", hand=hand, ranks=_best(cards, 4))
        if _nth(cards, 4) <= _TEN:
            return msg("You have four to a low: {ranks}.", ranks=_best(cards, 4))
        if _nth(cards, 3) <= _TEN and scene.street < SIXTH:
            return msg("You have {ranks}, and need two more low cards.", ranks=_best(cards, 3))
        if scene.street == FOURTH:
            return msg("You have fewer than three different low cards.")
        return msg("Even a good card would leave you with a poor low.")

    def draw(self, scene: Scene) -> Draw | None:
        cards = scene.cards
        fourth, top = _nth(cards, 4), _nth(cards, 5)
        goal = min(max(fourth, _GOOD), top - 1)
        if fourth > _TEN or top < _GOOD:
            return None
        outs = [card for card in DECK if _nth([*cards, card], 5) <= goal]
        name = msg("a low of {rank} or better", rank=ACE_TO_KING[goal - 1].face)
        return Draw(name, outs) if outs else None

    def threats(self, scene: Scene) -> Sequence[Threat]:
        cards, top = scene.cards, _nth(scene.cards, 5)
        lacks_draw = _nth(cards, 4) > _GOOD and top > _JACK and not scene.is_river
        if scene.street == FOURTH:
            return [_PERFECT_START] * lacks_draw
        return [_FOUR_LOWS] * lacks_draw + [each for at, each in _THREATS.items() if at < top]

    def remark(self, scene: Scene, forecast: Forecast, best: Choice) -> Remark | None:
        if best is Choice.RAISE and scene.street > FOURTH and _is_unbeatable(scene):
            sentence = msg("Whatever is face down, nobody can be ahead of you yet.")
            if scene.is_river:
                sentence = msg("Whatever is face down, nobody can beat you.")
            return Remark(sentence, [card for board in scene.rivals.values() for card in board])
        better, own = _caught_better(scene), scene.board[-1]
        theirs = [board[-1] for board in scene.rivals.values()]
        if better and best is Choice.RAISE:
            sentence = msg("You caught well with {own}, and they caught {theirs}.")
            return Remark(sentence._replace(values={"own": own, "theirs": theirs}), [own, *theirs])
        if better is False and gives_way(scene, best):
            theirs = [board[-1] for board in scene.rivals.values() if _looks_good(board)]
            sentence = msg("You caught badly with {own}, and they caught {theirs}.")
            told = sentence._replace(values={"own": own, "theirs": theirs})
            return Remark(told, [own, *theirs], mistakes.BAD_CARD)
        return None


def _heights(cards: Sequence[Card]) -> list[int]:
    return sorted({card.rank.ace_low for card in cards})


def _nth(cards: Sequence[Card], count: int) -> int:
    """The top of the lowest so many different ranks."""
    return next(iter(_heights(cards)[count - 1 :]), _NONE)


def _best(cards: Sequence[Card], count: int) -> str:
    return "-".join(ACE_TO_KING[height - 1].face for height in _heights(cards)[count - 1 :: -1])


def _looks_good(board: Sequence[Card]) -> bool:
    """Of its latest card."""
    return board[-1].rank.ace_low <= _GOOD and board[-1].rank not in [c.rank for c in board[:-1]]


def _looks_bad(board: Sequence[Card]) -> bool:
    return not _looks_good(board) and board[-1].rank.ace_low != _NINE


def _caught_better(scene: Scene) -> bool | None:
    """Whether the seat's latest up card beats the others'. None if there is little between them.

    A low card that pairs one of the seat's hole cards only looks good, and counts for neither.
    """
    if scene.is_river:
        return None
    if _looks_good(scene.cards) and all(map(_looks_bad, scene.rivals.values())):
        return True
    if _looks_bad(scene.board) and any(map(_looks_good, scene.rivals.values())):
        return False
    return None


def _is_unbeatable(scene: Scene) -> bool:
    """Whether the hand is better now than any that an opponent's down cards could make."""
    own, down = rank_ace_to_five(scene.cards), len(scene.spot.hole)

    def best_possible(board: Sequence[Card]) -> list[Card]:
        lacking = [rank for rank in ACE_TO_KING if rank not in {card.rank for card in board}]
        return [*board, *(board[0]._replace(rank=rank) for rank in lacking[:down])]

    return all(own < rank_ace_to_five(best_possible(board)) for board in scene.rivals.values())
