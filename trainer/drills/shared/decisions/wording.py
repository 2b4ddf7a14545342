"""What the three actions are called at a given moment."""

from trainer.coach.spots import Choice
from trainer.drills.figures import small_bets
from trainer.drills.shared.decisions.decision import Decision
from trainer.stud.notation_words import ACTS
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
        return msg("Call {amount}", amount=amount(betting.price))
    assert betting.legal
    total = amount(betting.legal.raises[0].least)
    if betting.aggressors:
        return msg("Raise to {amount}", amount=total)
    return msg("Complete to {amount}", amount=total)


def headline(decision: Decision) -> Message:
    raises = bool(decision.scene.bets)
    best = {
        Choice.FOLD: msg("The best play is to fold."),
        Choice.CALL: msg("The best play is to call."),
        Choice.RAISE: msg("The best play is to raise.")
        if raises
        else msg("The best play is to complete."),
    }
    as_good = {
        Choice.FOLD: msg("Folding is about as good."),
        Choice.CALL: msg("Calling is about as good."),
        Choice.RAISE: msg("Raising is about as good.")
        if raises
        else msg("Completing is about as good."),
    }
    values = decision.values
    if len(values.also) > 1:
        return paragraph([best[values.best], msg("The other two are about as good.")])
    return paragraph([best[values.best], *(as_good[choice] for choice in values.also)])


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
    return msg("On average that costs {cost} small bets.", cost=small_bets(cost))
