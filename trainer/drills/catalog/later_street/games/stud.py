"""Seven Card Stud after third street."""

from collections import Counter
from collections.abc import Sequence

from trainer.coach.forecasts import Forecast
from trainer.coach.spots import Choice
from trainer.coach.strengths import Strength
from trainer.drills.base import Skill
from trainer.drills.catalog.later_street import mistakes, skills
from trainer.drills.catalog.later_street.games.guide import (
    Draw,
    Guide,
    Remark,
    Threat,
    gives_way,
    how_often,
)
from trainer.drills.catalog.later_street.scene import Scene
from trainer.stud.cards import DECK, Card, Rank, Seat
from trainer.stud.high import STRAIGHTS, Category, rank_high
from trainer.stud.names import high_name
from trainer.stud.stakes import FOURTH
from trainer.text import Message, msg

_LADDER = (
    (Strength.SMALL_PAIR, msg("a pair or better")),
    (Strength.BIG_PAIR, msg("a pair of tens or better")),
    (Strength.TWO_PAIR, msg("two pair or better")),
    (Strength.TRIPS, msg("three of a kind or better")),
    (Strength.STRAIGHT_UP, msg("a straight or better")),
)
_THREATS = [
    Threat(name, [strength for strength, _ in _LADDER[at:]]) for at, (_, name) in enumerate(_LADDER)
]
_TRIPS = _THREATS[3]
_RUNS = [frozenset(run) for run in STRAIGHTS]
_FEARED = 0.3  # a chance of trips


class StudGuide(Guide):
    def skills(self, scene: Scene) -> Sequence[tuple[Skill, bool]]:
        return [(skills.PAIRED_DOOR, scene.faces_bet and _paired_door(scene) is not None)]

    def is_drawing(self, scene: Scene) -> bool:
        cards = scene.cards
        category = rank_high(cards).category
        has_three_flush = category is Category.HIGH_CARD and _suited(cards) == 3
        return category <= Category.PAIR and (
            _suited(cards) == 4
            or len(_straight_ranks(cards)) > (category is Category.PAIR)
            or (has_three_flush and scene.street == FOURTH)
        )

    def has_missed(self, scene: Scene) -> bool:
        return has_no_high(scene)

    def holding(self, scene: Scene) -> Message:
        hand = with_draw(high_name(rank_high(scene.cards)), scene, weak_too=True)
        return msg("You have {hand}.", hand=hand)

    def draw(self, scene: Scene) -> Draw | None:
        return high_draw(scene.cards)

    def threats(self, scene: Scene) -> Sequence[Threat]:
        """Those above the seat's hand, and above what any board shows."""
        return _THREATS[max(map(_rung, (scene.cards, *scene.rivals.values()))) :]

    def remark(self, scene: Scene, forecast: Forecast, best: Choice) -> Remark | None:
        yields = gives_way(scene, best)
        return _on_paired_door(scene, forecast, yields) or (_beaten(scene) if yields else None)


def _on_paired_door(scene: Scene, forecast: Forecast, yields: bool) -> Remark | None:
    seat = _paired_door(scene)
    if seat is None or rank_high(scene.cards).category >= Category.TRIPS:
        return None
    door, chance = scene.rivals[seat][0], _TRIPS.chance(forecast, seat)
    if yields != (chance >= _FEARED):
        return None
    if yields:
        sentence = msg("Seat {seat} has paired its door card, and has trips or better {often}.")
    else:
        sentence = msg("Seat {seat} has paired its door card, but has trips or better {often}.")
    told = sentence._replace(values={"seat": seat, "often": how_often(chance, _FEARED)})
    cards = [card for card in (*scene.gone, *scene.cards) if card.rank is door.rank]
    return Remark(told, cards, mistakes.PAIRED_DOOR)


def _beaten(scene: Scene) -> Remark | None:
    shown, seat = max((rank_high(board), seat) for seat, board in scene.rivals.items())
    if shown.category is Category.HIGH_CARD or shown < rank_high(scene.cards):
        return None
    sentence = msg("Seat {seat} beats that with its up cards alone.", seat=seat)
    return Remark(sentence, scene.rivals[seat])


def _rung(cards: Sequence[Card]) -> int:
    """How many of the threats these cards already are."""
    category, ranks = rank_high(cards)
    return category + ((category, ranks[0]) >= (Category.PAIR, Rank.TEN))


def has_no_high(scene: Scene) -> bool:
    """No pair, or less than an opponent shows."""
    own = rank_high(scene.cards)
    is_beaten = any(rank_high(board) > own for board in scene.rivals.values())
    return is_beaten or own.category is Category.HIGH_CARD


def high_draw(cards: Sequence[Card]) -> Draw | None:
    category = rank_high(cards).category
    if category >= Category.STRAIGHT:
        return None
    has_flush_draw, straights = _suited(cards) == 4, len(_straight_ranks(cards))
    if category >= Category.TWO_PAIR:
        goal, least = msg("a full house or better"), Category.FULL_HOUSE
        if has_flush_draw or straights:
            goal, least = msg("a straight or better"), Category.STRAIGHT
    elif has_flush_draw or straights > (category is Category.PAIR):
        goal, least = msg("a straight"), Category.STRAIGHT
        if has_flush_draw:
            goal = msg("a straight or a flush") if straights else msg("a flush")
    elif category is Category.PAIR:
        goal, least = msg("two pair or better"), Category.TWO_PAIR
    else:
        return None
    unheld = (card for card in DECK if card not in cards)
    return Draw(goal, [card for card in unheld if rank_high([*cards, card]).category >= least])


def with_draw(hand: Message, scene: Scene, *, weak_too: bool) -> Message:
    """The hand's name, with any draw to a straight or a flush."""
    cards, category = scene.cards, rank_high(scene.cards).category
    if scene.is_river or category >= Category.STRAIGHT:
        return hand
    suited, straights = _suited(cards), len(_straight_ranks(cards))
    if suited == 4:
        return msg("{hand} with four to a flush", hand=hand)
    if straights > 1:
        return msg("{hand} with a straight draw", hand=hand)
    if weak_too and straights and category is Category.HIGH_CARD:
        return msg("{hand} with a straight draw that only one rank fills", hand=hand)
    if weak_too and suited == 3 and scene.street == FOURTH:
        return msg("{hand} with three to a flush", hand=hand)
    return hand


def _suited(cards: Sequence[Card]) -> int:
    return max(Counter(card.suit for card in cards).values())


def _straight_ranks(cards: Sequence[Card]) -> set[Rank]:
    """Those that would make a straight."""
    ranks = {card.rank for card in cards}
    return {rank for run in _RUNS if len(gap := run - ranks) == 1 for rank in gap}


def _paired_door(scene: Scene) -> Seat | None:
    """An opponent whose board is just a pair of its door card. The bettor comes first."""
    paired = [
        seat
        for seat, board in scene.rivals.items()
        if (high := rank_high(board)).category is Category.PAIR and high.ranks[0] is board[0].rank
    ]
    return None if scene.is_river else max(paired, key=lambda s: s == scene.bettor, default=None)
