"""Why an action is best: what decides it, what the hand is, and what it is up against."""

from collections.abc import Collection
from typing import NamedTuple

from trainer.coach.forecasts import Forecast
from trainer.coach.spots import Choice
from trainer.coach.values import Values
from trainer.drills.base import Explanation, Grade, Mistake, Verdict
from trainer.drills.catalog.later_street import mistakes
from trainer.drills.catalog.later_street.games import GUIDES
from trainer.drills.catalog.later_street.games.guide import Guide, Remark, gives_way, how_often
from trainer.drills.catalog.later_street.points import Point, points_of
from trainer.drills.catalog.later_street.reasons import Reasons
from trainer.drills.catalog.later_street.scene import Scene
from trainer.drills.figures import Figures, RangeStory
from trainer.drills.shared.decisions.decision import verdict_of
from trainer.drills.shared.decisions.facts import percent
from trainer.drills.shared.decisions.valued import action_values, basis_of, cautions
from trainer.drills.shared.decisions.wording import cost_of, headline
from trainer.stud.cards import Card
from trainer.stud.written_betting import Betting
from trainer.text import Message, msg
from trainer.text.message import paragraph

_LIKELY, _UNLIKELY = 0.5, 0.35  # for an opponent to hold something
_DEAD = 0.3  # the part of a draw's outs that, once gone, spoils it
_LONG_SHOT = 0.3  # a chance of hitting with the next card
_MISSED = {  # by what a bet or raise was for
    Point.THINS: mistakes.LET_THEM_IN,
    Point.FREEROLL: mistakes.MISSED_FREEROLL,
    Point.BLUFF: mistakes.MISSED_BLUFF,
    Point.SEMI_BLUFF: mistakes.MISSED_BLUFF,
}


class Reading(NamedTuple):
    betting: Betting
    scene: Scene
    values: Values
    forecast: Forecast

    @property
    def guide(self) -> Guide:
        return GUIDES[self.scene.spot.game]

    @property
    def points(self) -> list[Point]:
        return points_of(self.scene, self.forecast, self.values.best)

    @property
    def remark(self) -> Remark | None:
        return self.guide.remark(self.scene, self.forecast, self.values.best)


def explain(reading: Reading) -> Explanation:
    betting, scene, values, forecast = reading
    deciding, *against_raising = _deciding(reading)
    outs, other = _outs(reading), reading.remark or _threat(reading)
    own = paragraph([reading.guide.holding(scene), *([outs.sentence] if outs else [])])
    reasons = [deciding, own, *([other.sentence] if other else [])]
    cards = [card for each in (outs, other) if each for card in each.cards]
    figures = Figures(
        action_values(betting, values),
        [RangeStory.of(betting, seat, stages) for seat, stages in forecast.stages.items()],
        None,
        basis_of(betting),
        scene.spot.conditions.label,
    )
    reasons += cautions(betting, values)
    more = [] if Choice.RAISE in values.also else against_raising
    verdict = headline(betting, values)
    return Explanation(verdict, reasons, cards, "later-street", figures=figures, more=more)


def judge(reading: Reading, choice: Choice) -> Grade:
    verdict, cost = verdict_of(reading.values, choice), reading.values.charge(choice)
    if verdict is Verdict.RIGHT:
        return Grade(verdict, cost=cost)
    mistake = _mistake(reading, choice)
    against_raising = _deciding(reading)[1:] if choice is Choice.RAISE else []
    advice = against_raising or [mistakes.ADVICE[mistake.id]]
    note = paragraph([cost_of(cost), *advice])
    return Grade(verdict, mistake, note, cost, is_general=not against_raising)


def _deciding(reading: Reading) -> list[Message]:
    """For a call, a second says why not to raise."""
    betting, scene, _, forecast = reading
    if not forecast.chances:
        return [msg("The deck may run short, so the coach gives only each action's value.")]
    reasons = Reasons(betting, scene, forecast.chances, forecast)
    return list(map(reasons.of, reading.points))


def _outs(reading: Reading) -> Remark | None:
    """Only where they speak for the verdict."""
    scene, best = reading.scene, reading.values.best
    if scene.is_river or not (draw := reading.guide.draw(scene)):
        return None
    gone: Collection[Card] = scene.gone.intersection(draw.outs)
    total, live = len(draw.outs), len(draw.outs) - len(gone)
    is_dead = len(gone) >= max(2, _DEAD * total)
    figures = {"goal": draw.goal, "live": live, "total": total}
    if not gives_way(scene, best):
        if is_dead or reading.points[:1] == [Point.VALUE]:
            return None
        sentence = msg("Live cards that give you {goal}: {live} of {total}.")
        return Remark(sentence._replace(values=figures))
    if is_dead:
        sentence = msg(
            "Too many cards that give you {goal} are gone: that leaves {live} of {total}."
        )
        return Remark(sentence._replace(values=figures), gone, mistakes.DEAD_OUTS)
    if best is Choice.FOLD and (chance := live / scene.unseen) <= _LONG_SHOT:
        sentence = msg(
            "The next card gives you {goal} only {chance} of the time.",
            goal=draw.goal,
            chance=percent(chance),
        )
        return Remark(sentence)
    return None


def _threat(reading: Reading) -> Remark | None:
    """What the betting makes likely, for the opponent most likely to have it."""
    _, scene, values, forecast = reading
    threats = [
        (*max((threat.chance(forecast, seat), seat) for seat in scene.rivals), threat.name)
        for threat in reading.guide.threats(scene)
    ]
    sentence = msg("After this betting, seat {seat} has {hand} {often}.")
    likely = [each for each in threats if each[0] >= _LIKELY]
    if likely and values.best is not Choice.RAISE:
        chance, seat, hand = likely[-1]
        if not gives_way(scene, values.best):
            sentence = msg("Seat {seat} has {hand} {often}, but the pot is worth going on for.")
    elif threats and not gives_way(scene, values.best) and len(scene.rivals) == 1:
        chance, seat, hand = threats[0]
        if not 0 < chance <= _UNLIKELY:
            return None
    else:
        return None
    often = how_often(chance, _LIKELY)
    return Remark(sentence._replace(values={"seat": seat, "hand": hand, "often": often}))


def _mistake(reading: Reading, choice: Choice) -> Mistake:
    scene, best, points = reading.scene, reading.values.best, reading.points
    if choice is Choice.FOLD:
        return mistakes.GAVE_UP
    if best is Choice.RAISE:
        is_free = not (scene.faces_bet or scene.is_river)
        usual = mistakes.FREE_CARD if is_free else mistakes.MISSED_VALUE
        return next((_MISSED[point] for point in points if point in _MISSED), usual)
    if choice is Choice.RAISE:
        is_bluff = scene.is_river and reading.guide.has_missed(scene)
        return mistakes.BAD_BLUFF if is_bluff else mistakes.OVERPLAYED
    told = (each.overlooked for each in (reading.remark, _outs(reading)) if each)
    if scene.is_river:
        return next(filter(None, told), mistakes.PAID_OFF)
    usual = mistakes.ONE_BET_ONLY if Point.BETS_TO_COME in points else mistakes.CHASED
    return next(filter(None, told), usual)
