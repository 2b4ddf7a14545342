"""The ideas that the drill teaches. `sorting.py` says which of them a spot is about."""

from trainer.drills.base import Skill
from trainer.stud.rules import Game
from trainer.text import msg

FOURTH_STREET = Skill(
    "later-street/fourth-street",
    msg("Facing a bet on fourth street"),
    msg(
        "The bet is still small, but the big ones follow. Go on if your cards are live or improved."
    ),
    stage=8,
)
FIFTH_STREET = Skill(
    "later-street/fifth-street",
    msg("Going on or giving up on fifth street"),
    msg("The bets double, and a call here often leads to two more. Count all three in the price."),
    stage=8,
    weight=1.5,
)
SIXTH_STREET = Skill(
    "later-street/sixth-street",
    msg("Facing a bet on sixth street"),
    msg(
        "The pot is big by now. Go on with a fair chance, but not when you are drawing nearly dead."
    ),
    stage=8,
)
RIVER_CALL = Skill(
    "later-street/river-call",
    msg("Calling on the river"),
    msg("A call has to win only now and then. Fold when even that is too much to hope for."),
    stage=8,
    weight=1.2,
)
BET_OR_CHECK = Skill(
    "later-street/bet-or-check",
    msg("Betting or checking before the river"),
    msg("With the best of it, make the others pay to draw. With the worst, try for a free card."),
    stage=8,
    weight=1.2,
)
RIVER_BET = Skill(
    "later-street/river-bet",
    msg("Value bets and bluffs on the river"),
    msg("Bet if you beat most hands that would call, or if enough better hands would fold."),
    stage=9,
    weight=1.5,
)
DRAWS = Skill(
    "later-street/draws",
    msg("A draw against the price"),
    msg(
        "Count the live cards that make your hand, ask if it would win, and compare with the price."
    ),
    stage=9,
)
THINNING = Skill(
    "later-street/thinning",
    msg("Raising to thin the field"),
    msg("A raise makes those behind you pay two bets. Do it with a hand that may be best."),
    stage=9,
    weight=0.7,
)
FACING_RAISE = Skill(
    "later-street/facing-raise",
    msg("Facing a raise"),
    msg("A raise says much more than a bet. Judge your hand again, against what would raise."),
    stage=9,
    weight=0.7,
)
PAIRED_DOOR = Skill(
    "later-street/paired-door",
    msg("A paired door card"),
    msg("Players often start with a pair of their door card, so pairing it may well make trips."),
    stage=9,
    only_in=Game.STUD,
)
BAD_CARD = Skill(
    "later-street/bad-card",
    msg("Catching a bad card"),
    msg("Three low cards and a bad one need two more. Give up if the others catch well."),
    stage=9,
    only_in=Game.STUD8,
)
HALF_POT = Skill(
    "later-street/half-pot",
    msg("Playing for half"),
    msg("A hand that can win only half the pot needs to win twice as often for the same price."),
    stage=9,
    only_in=Game.STUD8,
)
FREEROLL = Skill(
    "later-street/freeroll",
    msg("Freerolling with a made low"),
    msg("Raise when half is safe and you may win the rest. Slow down if your low may be beaten."),
    stage=9,
    weight=0.7,
    only_in=Game.STUD8,
)
BOARDS = Skill(
    "later-street/board-against-board",
    msg("Board against board"),
    msg("Bet when you catch well and they catch badly. The other way round, be ready to fold."),
    stage=9,
    weight=1.2,
    only_in=Game.RAZZ,
)
ROUGH_HAND = Skill(
    "later-street/rough-hand",
    msg("A made nine, ten or jack"),
    msg("Being ahead now is not enough. Look at what you are drawing to, and what they are."),
    stage=9,
    only_in=Game.RAZZ,
)
SKILLS = (
    FOURTH_STREET,
    FIFTH_STREET,
    SIXTH_STREET,
    RIVER_CALL,
    BET_OR_CHECK,
    RIVER_BET,
    DRAWS,
    THINNING,
    FACING_RAISE,
    PAIRED_DOOR,
    BAD_CARD,
    HALF_POT,
    FREEROLL,
    BOARDS,
    ROUGH_HAND,
)
