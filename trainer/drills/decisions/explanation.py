"""Choosing the few facts that explain a verdict, and naming the mistake in another action."""

from collections.abc import Iterator

from trainer.coach.ranges import (
    is_rarely_played,
)
from trainer.coach.spots import MAX_BETS, Choice
from trainer.drills.base import Explanation, Grade, Mistake, Verdict
from trainer.drills.decisions import aggression, betting_facts, mistakes
from trainer.drills.decisions.decision import Decision, verdict_of
from trainer.drills.decisions.facts import ESSENTIAL, MAJOR, Fact, Lean
from trainer.drills.decisions.high_facts import high_only_facts
from trainer.drills.decisions.hilo_facts import hi_lo_facts
from trainer.drills.decisions.reading import Reading, equity_sentence, likely_hands
from trainer.drills.decisions.skills import STEALING, betting_skill
from trainer.drills.decisions.wording import cost_of, headline, label
from trainer.drills.figures import ActionValue, Figures
from trainer.text import Message, msg
from trainer.text.message import paragraph

_MOST_FOR = 3  # facts on the verdict's side, unless more are essential


def explain(reading: Reading) -> Explanation:
    decision, side = reading.decision, reading.side
    facts = list(_facts(reading))
    told, against = _for(facts, side), _against(facts, side)
    reasons = []
    for fact in facts:
        if fact in told:
            reasons.append(fact.sentence)
        elif fact in against[:1]:
            reasons.append(paragraph([*(each.sentence for each in against), _even_so(reading)]))
    if reason_to_act := _reason_to_act(reading):
        reasons.append(reason_to_act)
    elif not any(fact.lean is side for fact in told) and not _is_borderline(reading):
        reasons.append(_on_balance(side))
    cards = {*decision.scene.start, *(card for fact in told + against for card in fact.cards)}
    reasons += _cautions(reading)
    return Explanation(headline(decision), reasons, cards, "third-street", (), _figures(reading))


def judge(reading: Reading, choice: Choice) -> Grade:
    values = reading.decision.values
    verdict, cost = verdict_of(values, choice), values.charge(choice)
    if verdict is Verdict.RIGHT:
        return Grade(verdict, cost=cost)
    mistake = _mistake(reading, choice)
    return Grade(verdict, mistake, paragraph([cost_of(cost), mistakes.ADVICE[mistake.id]]), cost)


def _facts(reading: Reading) -> Iterator[Fact]:
    """In the order that a player thinks: their hand, the opponent's, the others, the price."""
    decision, scene = reading.decision, reading.decision.scene
    yield from hi_lo_facts(scene) if scene.hi_lo else high_only_facts(scene)
    if reading.rival:
        threat = betting_facts.greater_threat(scene, reading.ranges, reading.rival)
        if threat and scene.bets:
            second = betting_facts.range_fact(decision, threat)
            yield from [second] if second.lean is Lean.FOLD else []
        yield (fact := betting_facts.range_fact(decision, reading.rival))
        # "That range" must come right after it, so both have to be on the verdict's side.
        is_against = fact.lean == -reading.side
        if reading.equity and len(reading.ranges) == 1 and scene.bets and not is_against:
            yield from betting_facts.equity_facts(scene, reading.equity)
    yield from betting_facts.blocker_facts(scene)
    yield from betting_facts.position_facts(scene)
    yield from betting_facts.price_facts(decision)


def _for(facts: list[Fact], side: Lean) -> list[Fact]:
    """The weightiest facts on the verdict's side, and those that take no side."""
    agreeing = sorted([fact for fact in facts if fact.lean is side], key=lambda fact: -fact.weight)
    chosen = agreeing[:_MOST_FOR]
    return [fact for fact in facts if fact in chosen or fact.lean is Lean.NEITHER]


def _against(facts: list[Fact], side: Lean) -> list[Fact]:
    """What a player who chose otherwise was probably looking at."""
    opposed = [fact for fact in facts if fact.lean == -side]
    essential = [fact for fact in opposed if fact.weight == ESSENTIAL]
    return essential or [fact for fact in opposed if fact.weight == MAJOR][:1]


def _is_borderline(reading: Reading) -> bool:
    """Whether folding and playing are both right."""
    values = reading.decision.values
    return bool(values.also) and Choice.FOLD in (values.best, *values.also)


def _even_so(reading: Reading) -> Message:
    if _is_borderline(reading):
        return msg("That is what makes it close.")
    if reading.side is Lean.FOLD:
        return msg("Even so, it is not enough to play on.")
    return msg("Even so, it pays to play.")


def _on_balance(side: Lean) -> Message:
    if side is Lean.FOLD:
        return msg("On balance, the hand wins back less than it would cost to play out.")
    return msg("With the money already in the pot, the hand wins back more than it costs to play.")


def _reason_to_act(reading: Reading) -> Message | None:
    """Why this way of playing and not the other, unless both are right."""
    decision, values = reading.decision, reading.decision.values
    if values.best is Choice.FOLD:
        return None if Choice.RAISE in values.also else aggression.why_not_steal(decision)
    if values.best is Choice.RAISE and not (Choice.CALL in values.also and decision.scene.entered):
        return aggression.why_bet(decision, reading.equity)
    if values.best is Choice.CALL and Choice.RAISE in values.of and Choice.RAISE not in values.also:
        return aggression.why_only_call(decision, reading.rival, reading.equity)
    return None


def _cautions(reading: Reading) -> Iterator[Message]:
    decision = reading.decision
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
    scene, values = reading.decision.scene, reading.decision.values
    if values.best is Choice.FOLD:
        return _what_was_overlooked(reading)
    is_steal = betting_skill(scene) is STEALING and scene.has_nothing
    if values.best is Choice.RAISE and is_steal:
        return mistakes.MISSED_STEAL
    if choice is Choice.FOLD:
        return mistakes.TOO_TIGHT
    return mistakes.TOO_PASSIVE if choice is Choice.CALL else mistakes.TOO_AGGRESSIVE


def _what_was_overlooked(reading: Reading) -> Mistake:
    """By a learner who played a hand that should fold: one of the facts that they are told."""
    facts = sorted(_for(list(_facts(reading)), Lean.FOLD), key=lambda fact: -fact.weight)
    against = [fact for fact in facts if fact.lean is Lean.FOLD]
    mistake = (against[0].overlooked if against else None) or mistakes.WEAK_START
    if mistake is mistakes.WEAK_START and (scene := reading.decision.scene).has_nothing:
        return mistakes.DEFENDED if scene.is_bring_in and scene.bets == 1 else mistake
    # A fact about these very cards says more than one that is true of most folds.
    major = [fact.overlooked for fact in against if fact.weight >= MAJOR]
    particular = mistakes.DEAD_CARDS, mistakes.ROUGH_LOW, mistakes.HIGH_AMONG_LOWS
    return next((each for each in particular if each in major), mistake)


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
    equity = equity_sentence(reading, reading.side)
    return Figures(actions, likely_hands(reading), equity, _basis(decision))


def _basis(decision: Decision) -> Message:
    rules, game = decision.betting.setup.rules, decision.betting.setup.game
    basis = decision.spot.conditions.basis
    if rules.max_raises >= MAX_BETS or game.open_pair_doubles_bet(rules):
        return paragraph([basis, msg("They assume the standard rules for the bets to come.")])
    return basis
