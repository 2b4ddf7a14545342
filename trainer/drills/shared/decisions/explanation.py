"""The one or two facts that decide a spot, and the mistake in another action.

Each fact on the verdict's side is put to the coach: with it changed, would the verdict change?
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from trainer.coach.ranges import is_rarely_played
from trainer.coach.spots import MAX_BETS, Choice, Spot
from trainer.coach.strategy import estimate_all
from trainer.coach.values import Values
from trainer.drills.base import Explanation, Grade, Mistake, Verdict
from trainer.drills.figures import ActionValue, Figures
from trainer.drills.shared.decisions import mistakes
from trainer.drills.shared.decisions.aggression import why_bet, why_only_call
from trainer.drills.shared.decisions.decision import Decision, overturns, verdict_of
from trainer.drills.shared.decisions.facts import Fact
from trainer.drills.shared.decisions.folding import reasons_to_fold
from trainer.drills.shared.decisions.other_tables import disagreement, other_tables
from trainer.drills.shared.decisions.playing import reasons_to_play
from trainer.drills.shared.decisions.reading import Reading, equity_sentence, likely_hands
from trainer.drills.shared.decisions.scene import Scene
from trainer.drills.shared.decisions.skills import STEALING, betting_skill
from trainer.drills.shared.decisions.wording import cost_of, headline, label, would_be
from trainer.text import Message, msg
from trainer.text.message import paragraph

_MOST_FACTS = 2
_MATTERS = 0.15  # small bets that a fact is worth


class _Weighed(NamedTuple):
    fact: Fact
    worth: float  # how far it moves the value of playing, towards the verdict
    otherwise: Choice | None  # the best action without it, if the coach is sure that it changes


def explain(reading: Reading) -> Explanation:
    decision, values = reading.decision, reading.decision.values
    deciding, elsewhere = _ask_the_coach(reading)
    reasons = [_told(each) for each in deciding] or [_on_balance(values)]
    if values.best is Choice.RAISE and not (Choice.CALL in values.also and decision.scene.entered):
        reasons.append(why_bet(reading))
    elif reading.is_call and Choice.RAISE in values.of and Choice.RAISE not in values.also:
        reasons.append(why_only_call(reading))
    reasons += filter(None, [disagreement(reading, elsewhere)])
    reasons += _cautions(decision)
    cards = {*decision.scene.start, *(card for each in deciding for card in each.fact.cards)}
    verdict = headline(decision.betting, values)
    return Explanation(verdict, reasons, cards, "third-street", (), _figures(reading))


def judge(reading: Reading, choice: Choice) -> Grade:
    values = reading.decision.values
    verdict, cost = verdict_of(values, choice), values.charge(choice)
    if verdict is Verdict.RIGHT:
        return Grade(verdict, cost=cost)
    mistake = _mistake(reading, choice)
    return Grade(verdict, mistake, paragraph([cost_of(cost), mistakes.ADVICE[mistake.id]]), cost)


def _ask_the_coach(reading: Reading) -> tuple[list[_Weighed], list[tuple[Spot, Values]]]:
    """The deciding facts, and the values at the other tables."""
    values, tables = reading.decision.values, other_tables(reading.spot)
    reasons = reasons_to_fold if values.best is Choice.FOLD else reasons_to_play
    facts = list(reasons(reading))
    found = _values_of((*tables, *(fact.what_if.spot for fact in facts if fact.what_if)))
    weighed = [_weighed(each, values, each.what_if and found[each.what_if.spot]) for each in facts]
    return _deciding(weighed, reading.scene), [(spot, found[spot]) for spot in tables]


# A wrong answer is graded twice, and explained.
@lru_cache(maxsize=32)
def _values_of(spots: tuple[Spot, ...]) -> dict[Spot, Values]:
    return dict(zip(spots, estimate_all(spots), strict=True))


def _weighed(fact: Fact, values: Values, without: Values | None) -> _Weighed:
    if not without:
        return _Weighed(fact, 0, None)
    sign = -1 if values.best is Choice.FOLD else 1
    worth = sign * (_playing(values) - _playing(without))
    # A fact that speaks for playing cannot be why a hand does not raise.
    is_tamer = [*Choice].index(without.best) < [*Choice].index(values.best)
    turns = worth > 0 and overturns(without, values.best) and (sign < 0 or is_tamer)
    return _Weighed(fact, worth, without.best if turns else None)


def _playing(values: Values) -> float:
    return max(value for choice, value in values.of.items() if choice is not Choice.FOLD)


def _deciding(facts: list[_Weighed], scene: Scene) -> list[_Weighed]:
    """Those that change the verdict, then the basic ones, then any that count for much.

    The first basic fact is always among them, for it says what the hand is.
    """
    basic = [each for each in facts if each.fact.is_basic and each.worth > -_MATTERS]
    turning = [each for each in facts if each.otherwise]
    weighty = sorted(
        [each for each in facts if each.worth >= _MATTERS], key=lambda each: -each.worth
    )
    main = [each for each in weighty if each in basic]
    chosen: list[_Weighed] = []
    for each in (*turning[:1], *basic[:1], *turning, *main, *basic, *weighty):
        if each not in chosen and len(chosen) < _MOST_FACTS:
            chosen.append(each)
    # Junk is named first, since whatever else is said matters only because it is junk.
    leads = turning + [each for each in facts[:1] if scene.has_nothing]
    return sorted(chosen, key=lambda each: (each not in leads, facts.index(each)))


def _told(weighed: _Weighed) -> Message:
    fact, otherwise = weighed.fact, weighed.otherwise
    if not (fact.what_if and otherwise):
        return fact.sentence
    verdict = would_be(otherwise, fact.what_if.spot.bets_made)
    return paragraph([fact.sentence, fact.what_if.saying(verdict)])


def _on_balance(values: Values) -> Message:
    if values.best is Choice.FOLD:
        return msg("On balance, the hand wins back less than it would cost to play out.")
    return msg("With the money already in the pot, the hand wins back more than it costs to play.")


def _cautions(decision: Decision) -> Iterator[Message]:
    if not decision.values.is_sure:
        yield msg("The coach is unsure here: some of these values are too near to tell apart.")
    if is_rarely_played(decision.spot):
        yield msg(
            "The coach is unsure here: these opponents rarely bet this way with these door cards."
        )
    if Choice.RAISE not in decision.values.of:
        if decision.betting.legal and decision.betting.legal.raises:
            yield msg("These rules allow a fifth bet, but the coach cannot put a value on one.")
        else:
            yield msg("The betting is capped, so you cannot raise.")


def _mistake(reading: Reading, choice: Choice) -> Mistake:
    scene, values = reading.scene, reading.decision.values
    if values.best is Choice.FOLD:
        if scene.has_nothing and scene.is_bring_in and scene.bets == 1:
            return mistakes.DEFENDED
        told = [each.fact.overlooked for each in _ask_the_coach(reading)[0]]
        return next(filter(None, told), mistakes.WEAK_START)
    if values.best is Choice.RAISE and betting_skill(scene) is STEALING and scene.has_nothing:
        return mistakes.MISSED_STEAL
    if choice is Choice.FOLD:
        return mistakes.TOO_TIGHT
    return mistakes.TOO_PASSIVE if choice is Choice.CALL else mistakes.TOO_AGGRESSIVE


def _figures(reading: Reading) -> Figures:
    decision, values = reading.decision, reading.decision.values
    actions = [
        ActionValue(
            choice.value,
            label(decision.betting, choice),
            value,
            values.cost(choice),
            values.result(choice),
        )
        for choice, value in values.of.items()
    ]
    equity = equity_sentence(reading, folds=values.best is Choice.FOLD)
    table_name = decision.spot.conditions.label
    return Figures(actions, likely_hands(reading), equity, _basis(decision), table_name)


def _basis(decision: Decision) -> Message:
    rules, game = decision.betting.setup.rules, decision.betting.setup.game
    basis = decision.spot.conditions.basis
    if rules.max_raises >= MAX_BETS or game.open_pair_doubles_bet(rules):
        return paragraph([basis, msg("They assume the standard rules for the bets to come.")])
    return basis
