"""Why a hand that is worth playing should bet, or should only call."""

from trainer.coach.ranges import Range, RangeEquity, chance_all_fold
from trainer.drills.decisions.betting_facts import OFTEN_AHEAD, chance_ahead
from trainer.drills.decisions.decision import Decision
from trainer.drills.decisions.facts import percent
from trainer.drills.decisions.scene import Scene
from trainer.drills.decisions.skills import FEW_RIVALS
from trainer.stud.cards import Rank
from trainer.stud.starts import is_high
from trainer.text import Message, msg

_WORTH_A_TRY = 0.6  # of the folds with which a steal pays by itself; a hand's chances do the rest
_CLEAR_EDGE = 1.08  # times an equal share of the pot


def why_bet(decision: Decision, equity: RangeEquity | None) -> Message:
    scene = decision.scene
    if not scene.entered:
        return _why_open(decision)
    if _is_favourite(scene, equity):
        return msg(
            "You have the edge over the hands that are in, so each extra bet earns you money."
        )
    if not scene.bets:
        return msg("Completing makes the callers pay to go on, or give up what they have put in.")
    if scene.waiting or scene.forced:
        return msg("Raising makes it dearer for those still to act, which thins the field.")
    return msg("Raising takes the lead, and with it more chances to win without a showdown.")


def _why_open(decision: Decision) -> Message:
    scene, betting = decision.scene, decision.betting
    if scene.has_top_pair:
        return msg(
            "You probably have the best high hand, so make the others pay to draw against it."
        )
    chance = chance_all_fold(decision.spot) if len(scene.rivals) <= FEW_RIVALS else 0
    if chance >= _WORTH_A_TRY * _break_even(decision):
        return msg(
            "Completing risks {risk} to win {pot}, and takes it at once about {chance} of the "
            "time. A call never does.",
            risk=betting.stakes.amount(betting.small_bet),
            pot=betting.stakes.amount(betting.pot),
            chance=percent(chance),
        )
    if scene.draws_low:
        return msg("Completing builds the pot for a good draw, and may win it at once.")
    return msg(
        "Completing can win the pot at once, while a call may let the bring-in see fourth street "
        "for nothing."
    )


def why_only_call(decision: Decision, rival: Range | None, equity: RangeEquity | None) -> Message:
    scene = decision.scene
    if scene.start.is_trips or scene.start.pair is Rank.ACE or _is_slow_play(scene):
        return msg("Only calling hides your strength, and keeps weaker hands in the pot.")
    if scene.bets and equity and equity.share < 1 / (len(scene.entered) + 1):
        return msg(
            "Your equity is under an equal share of the pot, so see the next card as cheaply as "
            "you can."
        )
    if scene.bets and rival and not scene.hi_lo and chance_ahead(scene, rival) >= OFTEN_AHEAD:
        return msg("A raise would put more money in against a hand that is often ahead of yours.")
    if scene.bets:
        return msg("You are not far enough ahead of the hands that are in to gain by raising.")
    if scene.entered:
        return msg(
            "A completion would have to get past players who have already called, so take the "
            "cheap card."
        )
    if not scene.has_nothing and not scene.start.pair:
        return msg("A draw wants to see fourth street cheaply, and is glad of company.")
    return msg("A call risks less than a completion if someone behind you has a strong hand.")


def why_not_steal(decision: Decision) -> Message | None:
    """For a fold where few opponents are left."""
    scene, betting = decision.scene, decision.betting
    if scene.entered or len(scene.rivals) > FEW_RIVALS:
        return None
    chance = chance_all_fold(decision.spot)
    if chance >= _break_even(decision):
        return None
    return msg(
        "A steal would risk {risk} to win {pot}, and works at once only about {chance} of the "
        "time.",
        risk=betting.stakes.amount(betting.small_bet),
        pot=betting.stakes.amount(betting.pot),
        chance=percent(chance),
    )


def _break_even(decision: Decision) -> float:
    """How often a completion must win at once to pay with no chance of winning later."""
    return decision.betting.small_bet / (decision.betting.small_bet + decision.betting.pot)


def _is_favourite(scene: Scene, equity: RangeEquity | None) -> bool:
    return equity is not None and equity.share * (len(scene.entered) + 1) >= _CLEAR_EDGE


def _is_slow_play(scene: Scene) -> bool:
    """In hi-lo a top pair is no great strength, and nor is a small one in either game."""
    pair = scene.start.pair
    return bool(pair and is_high(pair)) and scene.has_top_pair and not (scene.hi_lo or scene.bets)
