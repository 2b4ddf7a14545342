"""The situations that the drill teaches, and each game's skill for them."""

from enum import StrEnum

from trainer.drills.base import Skill
from trainer.stud.rules import Game
from trainer.text import Message, msg


class Topic(StrEnum):
    """Every spot has one of the first six, for its betting, and may have others for its cards."""

    FIRST_IN = "first-in"
    STEALING = "stealing"
    FACING_COMPLETION = "facing-completion"
    FACING_TWO_BETS = "facing-two-bets"
    DEFENDING = "defending-bring-in"
    JOINING = "joining-callers"
    DEAD_CARDS = "dead-cards"
    HIGH_AMONG_LOWS = "high-among-lows"
    ROUGH_LOWS = "rough-lows"
    TWO_LOWS = "two-lows"


def _stud(topic: Topic, name: Message, lesson: Message, stage: int, weight: float = 1) -> Skill:
    return Skill(f"third-street/{topic}", name, lesson, stage, weight)


def _razz(topic: Topic, name: Message, lesson: Message, stage: int, weight: float = 1) -> Skill:
    return Skill(f"third-street/razz-{topic}", name, lesson, stage, weight, only_in=Game.RAZZ)


SKILLS = (
    _stud(
        Topic.FIRST_IN,
        msg("First in"),
        msg("With many players still to act you need a real hand. Look at their door cards first."),
        stage=5,
    ),
    _stud(
        Topic.STEALING,
        msg("Stealing the antes"),
        msg(
            "With few players left, your door card against theirs counts for as much as your hand."
        ),
        stage=6,
    ),
    _stud(
        Topic.FACING_COMPLETION,
        msg("Facing a completion"),
        msg(
            "Ask what the completion suggests. Go on with a better hand, or live cards that beat "
            "it."
        ),
        stage=5,
        weight=1.4,
    ),
    _stud(
        Topic.FACING_TWO_BETS,
        msg("Facing two bets"),
        msg(
            "After a completion and a raise the price is high and the hands are strong. Tighten up."
        ),
        stage=7,
    ),
    _stud(
        Topic.DEFENDING,
        msg("Defending the bring-in"),
        msg(
            "The bring-in is no longer your money. It lowers the price, but you still need a hand."
        ),
        stage=6,
    ),
    _stud(
        Topic.JOINING,
        msg("Joining callers"),
        msg("Behind callers a draw gets a good price, and a strong hand should build the pot."),
        stage=7,
        weight=0.7,
    ),
    _stud(
        Topic.DEAD_CARDS,
        msg("Live and dead cards on third street"),
        msg("A hand that must improve is only as good as its live cards. Count those in view."),
        stage=7,
    ),
    _stud(
        Topic.HIGH_AMONG_LOWS,
        msg("High hands among lows"),
        msg("Among low door cards a high pair often plays for half the pot, and can lose it all."),
        stage=7,
    )._replace(only_in=Game.STUD8),
    _stud(
        Topic.ROUGH_LOWS,
        msg("Rough lows"),
        msg(
            "A draw to an eight needs a way to win the high too, or no better low draw against it."
        ),
        stage=7,
    )._replace(only_in=Game.STUD8),
    _razz(
        Topic.FIRST_IN,
        msg("Razz: first in"),
        msg("With two or more low door cards still to act, you need three low cards of your own."),
        stage=5,
    ),
    _razz(
        Topic.STEALING,
        msg("Razz: stealing the antes"),
        msg(
            "A low door card can steal from high ones. Each lower card behind you makes it harder."
        ),
        stage=6,
    ),
    _razz(
        Topic.FACING_COMPLETION,
        msg("Razz: facing a completion"),
        msg("Go on with three low cards, and raise when yours are clearly the lower."),
        stage=5,
        weight=1.4,
    ),
    _razz(
        Topic.FACING_TWO_BETS,
        msg("Razz: facing two bets"),
        msg("Two bets usually mean two good draws. Go on only with a strong draw that is live."),
        stage=7,
    ),
    _razz(
        Topic.DEFENDING,
        msg("Razz: defending the bring-in"),
        msg("With a high door card you need two very low hole cards, and just one opponent."),
        stage=6,
    ),
    _razz(
        Topic.JOINING,
        msg("Razz: joining callers"),
        msg("Behind callers, complete with a strong draw. A rough one can see a card cheaply."),
        stage=7,
        weight=0.7,
    ),
    _razz(
        Topic.DEAD_CARDS,
        msg("Razz: dead and duplicated cards"),
        msg("Low cards in view hurt if you need them, and help if they are of your own ranks."),
        stage=7,
    ),
    _razz(
        Topic.ROUGH_LOWS,
        msg("Razz: smooth against rough"),
        msg("An eight or a nine is good against higher door cards, and poor against lower draws."),
        stage=7,
    ),
    _razz(
        Topic.TWO_LOWS,
        msg("Razz: a hidden high card or pair"),
        msg("Two low cards look like three. That can win the antes, but seldom a contested pot."),
        stage=6,
    ),
)


def topic_of(skill: Skill) -> Topic:
    return Topic(skill.id.partition("/")[2].removeprefix("razz-"))


_BY_TOPIC = {(topic_of(skill), skill.only_in): skill for skill in SKILLS}


def skill_for(topic: Topic, game: Game) -> Skill:
    """The game's own skill, or else the one that stud and hi-lo share."""
    return _BY_TOPIC.get((topic, game)) or _BY_TOPIC[topic, None]
