"""Where other opponents, or the rake, change the verdict."""

from collections.abc import Sequence
from dataclasses import replace

from trainer.coach.ranges import opponent_ranges
from trainer.coach.spots import Choice, Spot
from trainer.coach.values import Result, Values
from trainer.drills.shared.decisions.books import book_for
from trainer.drills.shared.decisions.decision import overturns
from trainer.drills.shared.decisions.facts import roughly
from trainer.drills.shared.decisions.reading import Reading
from trainer.drills.shared.decisions.skills import Topic
from trainer.drills.shared.decisions.wording import would_be, would_be_right
from trainer.stud.conditions import USUAL_CAP, USUAL_RAKE, Conditions, Opponents
from trainer.text import Message, msg
from trainer.text.message import paragraph

_CLEARLY = 0.08  # a difference between two chances


def other_tables(spot: Spot) -> list[Spot]:
    """With the other opponents, and with or without the rake.

    The two tables that the site starts from differ in both: strong with no rake, and low stakes
    with it.
    """
    here = spot.conditions
    opponents = here.opponents
    rake = Conditions(opponents) if here.rake else Conditions(opponents, USUAL_RAKE, USUAL_CAP)
    tables = [here._replace(opponents=opponents.other), rake]
    if bool(here.rake) == (opponents is Opponents.LOW_STAKES):
        tables.append(rake._replace(opponents=opponents.other))
    return [replace(spot, conditions=conditions) for conditions in tables]


def disagreement(reading: Reading, tables: Sequence[tuple[Spot, Values]]) -> Message | None:
    """About the first table where the best action is a mistake, or a wrong one is right."""
    here = reading.decision.values
    for spot, there in tables:
        turned = [
            choice
            for choice in here.of
            if (here.result(choice), there.result(choice)) == (Result.WRONG, Result.RIGHT)
        ]
        if overturns(there, here.best):
            verdict = would_be(there.best, spot.bets_made)
        elif turned:
            verdict = would_be_right(turned[0], spot.bets_made)
        else:
            continue
        sentences = [
            msg(
                "The tables disagree: {against}, {verdict}.",
                against=_difference(reading.spot.conditions, spot.conditions),
                verdict=verdict,
            )
        ]
        if spot.conditions.opponents is not reading.spot.conditions.opponents:
            choice = there.best if overturns(there, here.best) else turned[0]
            is_bolder = [*Choice].index(choice) > [*Choice].index(here.best)
            sentences += filter(None, [_cause(reading, spot, is_bolder=is_bolder)])
        return paragraph(sentences)
    return None


def _difference(here: Conditions, there: Conditions) -> Message:
    if there.opponents is here.opponents:
        return msg("with the usual rake") if there.rake else msg("with no rake")
    if here.rake and there.rake:
        return msg("{against}, with the same rake", against=there.opponents.phrase)
    return there.phrase


def _cause(reading: Reading, spot: Spot, *, is_bolder: bool) -> Message | None:
    """How the other opponents differ in this spot, if that points the way that the verdict goes."""
    book, sign = book_for(reading.scene), 1 if is_bolder else -1
    other = Reading(reading.decision._replace(spot=spot), opponent_ranges(spot), None)
    if reading.scene.bets and (sentence := book.behind_elsewhere):
        here, there, sign = book.chance_behind(reading), book.chance_behind(other), -sign
    elif book.has_nothing and book.topic is Topic.STEALING:
        here, there = reading.steal_chance, other.steal_chance
        sentence = msg("There a steal would work {there} of the time, and here {here}.")
    else:
        return None
    if sign * (there - here) < _CLEARLY:
        return None
    return sentence._replace(values={"here": roughly(here), "there": roughly(there)})
