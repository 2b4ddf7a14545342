"""What the three actions are called at a given moment."""

from trainer.coach.spots import Choice
from trainer.coach.values import Values
from trainer.drills.figures import small_bets
from trainer.stud.notation_words import ACTS
from trainer.stud.stakes import THIRD
from trainer.stud.table import Act
from trainer.stud.written_betting import Betting
from trainer.text import Message, msg
from trainer.text.message import paragraph

YOUR_TURN = msg("It is your turn. What do you do?")
ACTION_NAMES = {Choice.FOLD: msg("Fold"), Choice.CALL: msg("Call"), Choice.RAISE: msg("Raise")}
_CHOICES = {
    Act.FOLD: Choice.FOLD,
    Act.CHECK: Choice.CALL,
    Act.CALL: Choice.CALL,
    Act.BET: Choice.RAISE,
    Act.COMPLETE: Choice.RAISE,
    Act.RAISE: Choice.RAISE,
}
_VERDICTS = {
    Act.FOLD: (msg("The best play is to fold."), msg("Folding is about as good.")),
    Act.CHECK: (msg("The best play is to check."), msg("Checking is about as good.")),
    Act.CALL: (msg("The best play is to call."), msg("Calling is about as good.")),
    Act.BET: (msg("The best play is to bet."), msg("Betting is about as good.")),
    Act.COMPLETE: (msg("The best play is to complete."), msg("Completing is about as good.")),
    Act.RAISE: (msg("The best play is to raise."), msg("Raising is about as good.")),
}
# The ways that a lesson's key may write each.
ACTION_WORDS = {
    choice: tuple([word for word, act in ACTS.items() if _CHOICES.get(act) is choice])
    for choice in Choice
}


def label(betting: Betting, choice: Choice) -> Message:
    amount = betting.stakes.amount
    if choice is Choice.FOLD:
        return msg("Fold")
    if choice is Choice.CALL:
        price = amount(betting.price)
        return msg("Call {amount}", amount=price) if price else msg("Check")
    assert betting.legal
    total = amount(betting.legal.raises[0].least)
    if betting.aggressors:
        return msg("Raise to {amount}", amount=total)
    if betting.street > THIRD:
        return msg("Bet {amount}", amount=total)
    return msg("Complete to {amount}", amount=total)


def headline(betting: Betting, values: Values) -> Message:
    acts = {
        Choice.FOLD: Act.FOLD,
        Choice.CALL: Act.CALL if betting.price else Act.CHECK,
        Choice.RAISE: Act.COMPLETE if betting.street == THIRD else Act.BET,
    }
    if betting.aggressors:
        acts[Choice.RAISE] = Act.RAISE
    best = _VERDICTS[acts[values.best]][0]
    if len(values.also) > 1:
        return paragraph([best, msg("The other two are about as good.")])
    return paragraph([best, *(_VERDICTS[acts[choice]][1] for choice in values.also)])


def would_be(choice: Choice, bets_made: int) -> Message:
    """The verdict on another spot, to end a sentence."""
    if choice is Choice.RAISE:
        return msg("this would be a raise") if bets_made else msg("this would be a completion")
    return msg("this would be a fold") if choice is Choice.FOLD else msg("this would be a call")


def would_be_right(choice: Choice, bets_made: int) -> Message:
    if choice is Choice.RAISE:
        return (
            msg("raising would be right too") if bets_made else msg("completing would be right too")
        )
    return (
        msg("folding would be right too")
        if choice is Choice.FOLD
        else msg("calling would be right too")
    )


def cost_of(cost: float) -> Message:
    return msg("On average your choice costs {cost} small bets.", cost=small_bets(cost))
