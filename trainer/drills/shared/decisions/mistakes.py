"""What a wrong action says about the learner, for their feedback and a teacher's report."""

from trainer.drills.base import Mistake
from trainer.drills.shared import razz
from trainer.text import msg

WEAK_START = Mistake("played-weak-start", msg("Played a start with too little in it"))
DEAD_CARDS = Mistake("ignored-dead-cards", msg("Overlooked cards that are showing"))
HIGHER_DOORS = Mistake("ignored-higher-doors", msg("Overlooked higher door cards"))
STRENGTH = Mistake("ignored-strength", msg("Played on against a stronger hand"))
ROUGH_LOW = Mistake("chased-rough-low", msg("Drew to a second-best low"))
HIGH_AMONG_LOWS = Mistake("high-among-lows", msg("Overvalued a high hand in hi-lo"))
DEFENDED = Mistake("overdefended", msg("Defended the bring-in too loosely"))
TOO_TIGHT = Mistake("folded-playable", msg("Folded a start worth playing"))
MISSED_STEAL = Mistake("missed-steal", msg("Passed up a steal"))
TOO_PASSIVE = Mistake("too-passive", msg("Called with a hand that should bet"))
TOO_AGGRESSIVE = Mistake("too-aggressive", msg("Bet a hand that should only call"))
# In Razz. The last two, like those of `razz.py`, apply another game's rule.
TWO_LOWS = Mistake("played-two-lows", msg("Played two low cards as if they were three"))
LOW_DOORS = Mistake("ignored-low-doors", msg("Overlooked low door cards still to act"))
PLAYED_FOR_HIGH = Mistake("played-for-high", msg("Played a stud hand in Razz"))
WANTED_QUALIFIER = Mistake("wanted-qualifier", msg("Waited for an eight or better, as in hi-lo"))
MISTAKES = (
    WEAK_START,
    DEAD_CARDS,
    HIGHER_DOORS,
    STRENGTH,
    ROUGH_LOW,
    HIGH_AMONG_LOWS,
    DEFENDED,
    TOO_TIGHT,
    MISSED_STEAL,
    TOO_PASSIVE,
    TOO_AGGRESSIVE,
    TWO_LOWS,
    LOW_DOORS,
    PLAYED_FOR_HIGH,
    WANTED_QUALIFIER,
    razz.ACE_HIGH,
    razz.FEARED_STRAIGHT,
)

# What to look at next time. Each holds wherever its mistake is named.
ADVICE = {
    WEAK_START.id: msg("These cards need too much help to be worth playing here."),
    DEAD_CARDS.id: msg("Count the cards you need that are in view, folded ones too."),
    HIGHER_DOORS.id: msg("Look at the higher door cards before you put money in."),
    STRENGTH.id: msg(
        "Weigh your hand against what the betting suggests, not against random cards."
    ),
    ROUGH_LOW.id: msg("Making a low is not enough: it has to be the best one."),
    HIGH_AMONG_LOWS.id: msg("A hand with no low is worth less here than in high-only stud."),
    DEFENDED.id: msg("The bring-in belongs to the pot now, so there is nothing to protect."),
    TOO_TIGHT.id: msg("Folding risks nothing, but gives up your share of the pot."),
    MISSED_STEAL.id: msg("You do not need the best hand to win the antes."),
    TOO_PASSIVE.id: msg("The hand is worth playing, and worth more if you do the betting."),
    TOO_AGGRESSIVE.id: msg("The hand is worth playing, but worth more if you only call."),
    TWO_LOWS.id: msg("Two low cards need three good ones from the four to come."),
    LOW_DOORS.id: msg("Count the low door cards behind you before you put money in."),
    PLAYED_FOR_HIGH.id: msg(
        "That is a good start in stud. In Razz pairs and high cards hurt, and suits do not count."
    ),
    WANTED_QUALIFIER.id: razz.NO_QUALIFIER,
    razz.ACE_HIGH.id: razz.ACE_IS_LOW,
    razz.FEARED_STRAIGHT.id: razz.NO_STRAIGHTS,
}
