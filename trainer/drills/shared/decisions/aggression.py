"""Why a hand that is worth playing should bet, or should only call."""

from trainer.coach.spots import Choice
from trainer.drills.shared.decisions.books import book_for
from trainer.drills.shared.decisions.facts import percent, roughly
from trainer.drills.shared.decisions.reading import Reading
from trainer.drills.shared.decisions.skills import Topic
from trainer.text import Message, msg
from trainer.text.message import paragraph

_WORTH_A_TRY = 0.5  # of the folds with which a steal pays by itself; a hand's chances do the rest
_CLEAR_EDGE = 1.08  # times an equal share of the pot


def why_bet(reading: Reading) -> Message:
    scene, book, betting = reading.scene, book_for(reading.scene), reading.decision.betting
    if not scene.bets and book.is_premium:
        return msg("Make worse hands pay a full bet: a call gives them fourth street cheaply.")
    if reading.equity and (reading.edge or 0) >= _CLEAR_EDGE:
        return msg(
            "Against those who are in you win about {share} of the pot. An equal share is {equal}, "
            "so each extra bet earns money.",
            equal=percent(reading.equal_share),
            share=percent(reading.equity.share),
        )
    if not scene.entered:
        is_steal = book.topic is Topic.STEALING
        if is_steal and reading.steal_chance >= _WORTH_A_TRY * reading.break_even:
            sentence = msg(
                "Completing risks {risk} to win {pot}, and takes it at once {chance} of the time. "
                "A call never does.",
                risk=betting.stakes.amount(betting.small_bet),
                pot=betting.stakes.amount(betting.pot),
                chance=roughly(reading.steal_chance),
            )
            if reading.steal_chance >= reading.break_even:
                return sentence
            return paragraph([sentence, msg("If you are called, you can still win later.")])
        return msg("Completing puts a price on the next card, and may win the pot at once.")
    if not scene.bets:
        return msg("Completing makes the callers pay to go on, or give up what they have put in.")
    if as_draw := book.why_draw_should(Choice.RAISE):
        return as_draw
    if scene.waiting or scene.forced:
        return msg("Raising makes it dearer for those still to act, which thins the field.")
    return msg("Raising takes the lead, and with it more chances to win without a showdown.")


def why_only_call(reading: Reading) -> Message:
    scene, book = reading.scene, book_for(reading.scene)
    if reading.equity and (reading.edge or 0) <= 1 / _CLEAR_EDGE:
        return msg(
            "Against those who are in you win about {share} of the pot. An equal share is {equal}, "
            "so see the next card cheaply.",
            equal=percent(reading.equal_share),
            share=percent(reading.equity.share),
        )
    if book.is_premium and scene.bets < 2:
        return msg("Only calling hides your strength, and keeps weaker hands in the pot.")
    if as_draw := book.why_draw_should(Choice.CALL):
        return as_draw
    if scene.entered:
        return msg("The hand is worth a call, but is not strong enough to gain from a bigger pot.")
    return msg("A call risks less than a completion if someone behind you has a strong hand.")
