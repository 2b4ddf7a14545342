"""The one or two facts that decide a spot, and the mistake in another action.

Each fact on the verdict's side is put to the coach: with it changed, would the verdict change?
"""

from functools import lru_cache
from typing import NamedTuple

from trainer.coach.ranges import is_rarely_played
from trainer.coach.spots import Choice, Spot
from trainer.coach.strategy import estimate_all
from trainer.coach.values import Values
from trainer.drills.base import Explanation, Grade, Mistake, Verdict
from trainer.drills.figures import Figures
from trainer.drills.shared.decisions import mistakes
from trainer.drills.shared.decisions.aggression import why_bet, why_only_call
from trainer.drills.shared.decisions.books import book_for
from trainer.drills.shared.decisions.decision import changes, verdict_of
from trainer.drills.shared.decisions.facts import Fact
from trainer.drills.shared.decisions.other_tables import disagreement, other_tables
from trainer.drills.shared.decisions.reading import Reading, equity_sentence, likely_hands
from trainer.drills.shared.decisions.skills import Topic
from trainer.drills.shared.decisions.valued import action_values, basis_of, cautions
from trainer.drills.shared.decisions.wording import cost_of, headline, would_be
from trainer.text import Message, msg
from trainer.text.message import paragraph

_MOST_FACTS = 2
_MATTERS = 0.15  # small bets that a fact is worth
_RARE = msg("The coach is unsure here: these opponents rarely bet this way with these door cards.")


class _Weighed(NamedTuple):
    fact: Fact
    worth: float  # how far it moves the value of playing, towards the verdict
    otherwise: Choice | None  # the best action without it, if the coach is sure that it changes


def explain(reading: Reading) -> Explanation:
    decision, values = reading.decision, reading.decision.values
    deciding, elsewhere = _ask_the_coach(reading)
    reasons = [_told(each) for each in deciding] or [_on_balance(values)]
    reasons += _raise_or_call(reading)
    reasons += filter(None, [disagreement(reading, elsewhere)])
    reasons += cautions(decision.betting, values)
    if is_rarely_played(decision.spot):
        reasons.append(_RARE)
    cards = {*decision.scene.start, *(card for each in deciding for card in each.fact.cards)}
    verdict, rule = headline(decision.betting, values), book_for(decision.scene).rule
    return Explanation(verdict, reasons, cards, rule, (), _figures(reading))


def judge(reading: Reading, choice: Choice) -> Grade:
    values = reading.decision.values
    verdict, cost = verdict_of(values, choice), values.charge(choice)
    if verdict is Verdict.RIGHT:
        return Grade(verdict, cost=cost)
    mistake = _mistake(reading, choice)
    is_played = Choice.FOLD not in (choice, values.best)
    why = _raise_or_call(reading) if is_played else []
    note = paragraph([cost_of(cost), *(why or [mistakes.ADVICE[mistake.id]])])
    return Grade(verdict, mistake, note, cost, is_general=not why)


def _raise_or_call(reading: Reading) -> list[Message]:
    """Why a hand that plays does the one and not the other, if that matters."""
    values, scene = reading.decision.values, reading.decision.scene
    if values.best is Choice.RAISE and not (Choice.CALL in values.also and scene.entered):
        return [why_bet(reading)]
    if reading.is_call and Choice.RAISE in values.of and Choice.RAISE not in values.also:
        return [why_only_call(reading)]
    return []


def _ask_the_coach(reading: Reading) -> tuple[list[_Weighed], list[tuple[Spot, Values]]]:
    """The deciding facts, and the values at the other tables."""
    values, tables = reading.decision.values, other_tables(reading.spot)
    book = book_for(reading.scene)
    reasons = book.reasons_to_fold if values.best is Choice.FOLD else book.reasons_to_play
    facts = list(reasons(reading))
    found = _values_of((*tables, *(fact.what_if.spot for fact in facts if fact.what_if)))
    weighed = [_weighed(each, values, each.what_if and found[each.what_if.spot]) for each in facts]
    deciding = _deciding(weighed, is_junk=book.has_nothing)
    return deciding, [(spot, found[spot]) for spot in tables]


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
    turns = worth > 0 and changes(values, without) and (sign < 0 or is_tamer)
    return _Weighed(fact, worth, without.best if turns else None)


def _playing(values: Values) -> float:
    return max(value for choice, value in values.of.items() if choice is not Choice.FOLD)


def _deciding(facts: list[_Weighed], *, is_junk: bool) -> list[_Weighed]:
    """Those that change the verdict, then the basic ones, then any that count for much.

    A basic fact is always among them if there is one, for it says what the hand is.
    """
    basic = [each for each in facts if each.fact.is_basic and each.worth > -_MATTERS]
    turning = [each for each in facts if each.otherwise]
    weighty = sorted(
        [each for each in facts if each.worth >= _MATTERS], key=lambda each: -each.worth
    )
    main = [each for each in weighty if each in basic]
    first = [each for each in facts if each.fact.outweighs_dead_cards]
    chosen: list[_Weighed] = []
    for each in (*turning[:1], *first, *basic[:1], *turning, *main, *basic, *weighty):
        if each not in chosen and len(chosen) < _MOST_FACTS:
            chosen.append(each)
    # Junk is named first, since whatever else is said matters only because it is junk.
    leads = turning + [each for each in facts[:1] if is_junk]
    leads = [each for each in leads if not (first and each.fact.overlooked is mistakes.DEAD_CARDS)]
    # A door card that beats the hand matters more than a dead card that changes nothing.
    beaten = [each for each in basic if each.fact.overlooked is mistakes.HIGHER_DOORS]
    return sorted(
        chosen, key=lambda each: (each not in leads, each not in beaten, facts.index(each))
    )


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


def _mistake(reading: Reading, choice: Choice) -> Mistake:
    scene, book, best = reading.scene, book_for(reading.scene), reading.decision.values.best
    if of_another_game := book.misapplied_rule(choice, best):
        return of_another_game
    if best is Choice.FOLD:
        if book.has_nothing and scene.is_bring_in and scene.bets == 1:
            return mistakes.DEFENDED
        told = [each.fact.overlooked for each in _ask_the_coach(reading)[0]]
        return next(filter(None, told), mistakes.WEAK_START)
    if best is Choice.RAISE and book.topic is Topic.STEALING and book.has_nothing:
        return mistakes.MISSED_STEAL
    if choice is Choice.FOLD:
        return mistakes.TOO_TIGHT
    return mistakes.TOO_PASSIVE if choice is Choice.CALL else mistakes.TOO_AGGRESSIVE


def _figures(reading: Reading) -> Figures:
    betting, spot, _, values = reading.decision
    equity = equity_sentence(reading, folds=values.best is Choice.FOLD)
    actions, hands = action_values(betting, values), likely_hands(reading)
    return Figures(actions, hands, equity, basis_of(betting), spot.conditions.label)
