"""The situations that the drill teaches, and which of them a spot is."""

from trainer.drills.base import Skill
from trainer.drills.shared.decisions.scene import Scene
from trainer.stud.cards import Rank
from trainer.stud.low import is_low
from trainer.stud.rules import Game
from trainer.text import msg

FIRST_IN = Skill(
    "third-street/first-in",
    msg("First in"),
    msg("With many players still to act you need a real hand. Look at their door cards first."),
    stage=5,
)
STEALING = Skill(
    "third-street/stealing",
    msg("Stealing the antes"),
    msg("With few players left, your door card against theirs counts for as much as your hand."),
    stage=6,
)
FACING_COMPLETION = Skill(
    "third-street/facing-completion",
    msg("Facing a completion"),
    msg("Ask what the completion suggests. Go on with a better hand, or live cards that beat it."),
    stage=5,
    weight=1.4,
)
FACING_TWO_BETS = Skill(
    "third-street/facing-two-bets",
    msg("Facing two bets"),
    msg("After a completion and a raise the price is high and the hands are strong. Tighten up."),
    stage=7,
)
DEFENDING = Skill(
    "third-street/defending-bring-in",
    msg("Defending the bring-in"),
    msg("The bring-in is no longer your money. It lowers the price, but you still need a hand."),
    stage=6,
)
JOINING = Skill(
    "third-street/joining-callers",
    msg("Joining callers"),
    msg("Behind callers a draw gets a good price, and a strong hand should build the pot."),
    stage=7,
    weight=0.7,
)
DEAD_CARDS = Skill(
    "third-street/dead-cards",
    msg("Live and dead cards on third street"),
    msg("A hand that must improve is only as good as its live cards. Count those in view."),
    stage=7,
)
HIGH_AMONG_LOWS = Skill(
    "third-street/high-among-lows",
    msg("High hands among lows"),
    msg("Among low door cards a high pair often plays for half the pot, and can lose it all."),
    stage=7,
    only_in=Game.STUD8,
)
ROUGH_LOWS = Skill(
    "third-street/rough-lows",
    msg("Rough lows"),
    msg("A draw to an eight needs a way to win the high too, or no better low draw against it."),
    stage=7,
    only_in=Game.STUD8,
)
SKILLS = (
    FIRST_IN,
    STEALING,
    FACING_COMPLETION,
    FACING_TWO_BETS,
    DEFENDING,
    JOINING,
    DEAD_CARDS,
    HIGH_AMONG_LOWS,
    ROUGH_LOWS,
)

FEW_RIVALS = 3
# How many cards in view make a draw dead.
DEAD_SUIT = 3
DEAD_LOWS = 4


def skills_of(scene: Scene) -> list[Skill]:
    """Every spot has one skill for its betting, and may have others for its cards."""
    by_cards = [
        (DEAD_CARDS, _must_improve(scene) and bool(scene.bets or is_dead(scene))),
        (HIGH_AMONG_LOWS, _is_high_hand(scene) and len(scene.low_doors) >= 2),
        (ROUGH_LOWS, scene.draws_low and Rank.EIGHT in scene.low_ranks),
    ]
    return [betting_skill(scene), *(skill for skill, fits in by_cards if fits)]


def betting_skill(scene: Scene) -> Skill:
    if scene.bets > 1:
        return FACING_TWO_BETS
    if scene.bets:
        return DEFENDING if scene.is_bring_in else FACING_COMPLETION
    if scene.entered:
        return JOINING
    return STEALING if len(scene.rivals) <= FEW_RIVALS else FIRST_IN


def is_dead(scene: Scene) -> bool:
    """Whether enough of the cards that a pair or a draw needs are in view to spoil it."""
    if pair := scene.start.pair:
        return bool(scene.showing_of([pair]))
    dead_low = scene.draws_low and len(scene.lows_showing) >= DEAD_LOWS
    return dead_low or len(scene.suit_showing) >= DEAD_SUIT


def _must_improve(scene: Scene) -> bool:
    if pair := scene.start.pair:
        return any(door.rank > pair for door in scene.rivals.values())
    return scene.draws_low or scene.start.suit is not None


def _is_high_hand(scene: Scene) -> bool:
    pair = scene.start.pair
    return scene.hi_lo and (not is_low(pair) if pair else not scene.low_ranks - {Rank.ACE})
