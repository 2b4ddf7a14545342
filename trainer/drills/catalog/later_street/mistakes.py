"""What a wrong action says about the learner, for their feedback and a teacher's report."""

from trainer.drills.base import Mistake
from trainer.text import msg

CHASED = Mistake("chased", msg("Went on without the price"))
ONE_BET_ONLY = Mistake("counted-one-bet", msg("Forgot the bets to come"))
DEAD_OUTS = Mistake("drew-to-dead-cards", msg("Drew to dead cards"))
PAIRED_DOOR = Mistake("ignored-paired-door", msg("Ignored a paired door card"))
FOR_HALF = Mistake("chased-half", msg("Paid too much for half the pot"))
BAD_CARD = Mistake("ignored-bad-card", msg("Went on after a bad card"))
PAID_OFF = Mistake("paid-off", msg("Paid off a better hand on the river"))
GAVE_UP = Mistake("gave-up", msg("Folded a hand that had the price"))
FREE_CARD = Mistake("gave-free-card", msg("Gave a free card"))
MISSED_VALUE = Mistake("missed-value", msg("Missed a bet or raise for value"))
LET_THEM_IN = Mistake("let-them-in", msg("Let the others in cheaply"))
MISSED_FREEROLL = Mistake("missed-freeroll", msg("Missed a freeroll"))
MISSED_BLUFF = Mistake("missed-bluff", msg("Passed up a good bluff"))
OVERPLAYED = Mistake("overplayed", msg("Bet or raised a hand that should not"))
BAD_BLUFF = Mistake("bad-bluff", msg("Bluffed when too few would fold"))

# What to look at next time. Each holds wherever its mistake is named.
_ADVICE = (
    (CHASED, msg("Compare your chance with the price before you go on.")),
    (ONE_BET_ONLY, msg("Count the bets to come, not only this one.")),
    (DEAD_OUTS, msg("Count the cards you need that are in view, folded ones too.")),
    (PAIRED_DOOR, msg("When a door card pairs, think of trips.")),
    (FOR_HALF, msg("You pay whole bets to win half the pot.")),
    (BAD_CARD, msg("A good start is no reason to go on once it has gone wrong.")),
    (PAID_OFF, msg("Even a big pot needs some hands that you can beat.")),
    (GAVE_UP, msg("You need not be the favourite: only to win as often as the price asks.")),
    (FREE_CARD, msg("Make worse hands pay to draw.")),
    (MISSED_VALUE, msg("Enough worse hands would pay you.")),
    (LET_THEM_IN, msg("Each player who folds leaves you a better chance.")),
    (MISSED_FREEROLL, msg("With half nearly safe, more bets cost little and may win much.")),
    (MISSED_BLUFF, msg("A bet can win without the best hand.")),
    (OVERPLAYED, msg("Think of which hands would stay, and which would fold.")),
    (BAD_BLUFF, msg("A bluff needs a better hand that will fold.")),
)
MISTAKES = tuple(mistake for mistake, _ in _ADVICE)
ADVICE = {mistake.id: advice for mistake, advice in _ADVICE}
