"""`stud-trainer hands grade`: the coach's word on each of a hero's decisions."""

from trainer.coach.values import Result
from trainer.drills.figures import beside, signed_small_bets, small_bets
from trainer.histories.records import Recorded
from trainer.own_hands.grading import ABSENT, heros_decisions
from trainer.play.decisions import Decision, valued
from trainer.stud.conditions import Opponents
from trainer.stud.names import STREET_NAMES
from trainer.text import InputError, Listed, Message, msg
from trainer.text.message import paragraph

_VERDICTS = {
    Result.RIGHT: msg("Right"),
    Result.CLOSE: msg("Close"),
    Result.WRONG: msg("Wrong"),
    Result.UNSURE: msg("Unsure"),
}


def with_hero(recorded: Recorded, number: int | None) -> Recorded:
    """The file's own hero, or else the seat with that number in the file."""
    if recorded.hero:
        return recorded
    if number is None:
        if len(recorded.seen) == 1:
            return recorded._replace(hero=recorded.seen[0])
        message = msg("The file does not say whose hand this is. Name the seat with --seat.")
        raise InputError("no-hero", message)
    numbers = [player.number for player in recorded.players]
    if number not in numbers:
        message = msg(
            "Seat {seat} was not dealt in. The seats are {seats}.",
            seat=number,
            seats=Listed(numbers),
        )
        raise InputError("bad-seat", message)
    return recorded._replace(hero=numbers.index(number) + 1)


def graded_decisions(recorded: Recorded, opponents: Opponents) -> list[Decision]:
    decisions = heros_decisions(recorded, opponents)
    return [valued(each) for each in decisions if each.ungraded is not ABSENT]


def decision_fields(decision: Decision) -> dict[str, object]:
    fields = {"street": decision.street, "choice": decision.choice, "move": decision.chosen.move}
    if decision.ungraded:
        return fields | {"ungraded": decision.ungraded.code}
    assert decision.values
    return fields | {
        "values": {choice: value or 0 for choice, value in decision.values.of.items()},
        "margin": decision.margin or 0,
        "result": decision.result,
        "cost": decision.cost,
    }


def decision_words(decision: Decision) -> Message:
    """Moves are named as the JSON names them."""
    played = Message(
        "{street}, {move}:", {"street": STREET_NAMES[decision.street], "move": decision.chosen.move}
    )
    if decision.ungraded:
        return paragraph([played, decision.ungraded.message])
    assert decision.result
    prices = [
        beside(Message("{move}", {"move": option.move}), signed_small_bets(value))
        for option, value in decision.prices
    ]
    verdict = msg(
        "{verdict}. Cost: {cost}, with a margin of ±{margin}.",
        verdict=_VERDICTS[decision.result],
        cost=small_bets(decision.cost),
        margin=small_bets(decision.margin),
    )
    return paragraph(
        [played, verdict, msg("Each action's value: {values}.", values=Listed(prices))]
    )
