"""A spot's values and forecast: from the bank if it has them, or else worked out now."""

from functools import lru_cache

from trainer.coach.forecasts import Forecast
from trainer.coach.hands import spot_of
from trainer.coach.spots import Spot
from trainer.coach.values import Result, Values
from trainer.drills.catalog.later_street.bank import (
    CONDITIONS,
    Entry,
    bank_of,
    key_of,
    players_digest,
)
from trainer.stud.rules import Game, Rules
from trainer.stud.table import Table
from trainer.stud.written_betting import learners_turn


# Asking, grading and explaining a question all start here.
@lru_cache(maxsize=256)
def spot_at(table: Table, game: Game, rules: Rules) -> Spot:
    return spot_of(learners_turn(table, game, rules).hand(), table.conditions)


@lru_cache(maxsize=256)
def values_of(spot: Spot) -> Values:
    if spot.conditions == CONDITIONS[spot.conditions.opponents] and (entry := _banked(spot)):
        return entry.values(spot)
    from trainer.coach.strategy import estimate  # loads NumPy

    return estimate(spot)


@lru_cache(maxsize=64)
def forecast_of(spot: Spot) -> Forecast:
    """Its seats are numbered from the one to act."""
    if entry := _banked(spot):
        return entry.forecast(spot, bank_of(spot.game, spot.conditions.opponents).strengths)
    from trainer.coach.forecasting import forecast  # loads NumPy

    return forecast(spot)


def has_one_answer(values: Values) -> bool:
    """Whether every choice but the best is wrong beyond its margin."""
    wanted = dict.fromkeys(values.of, Result.WRONG) | {values.best: Result.RIGHT}
    return all(values.result(choice) is result for choice, result in wanted.items())


def _banked(spot: Spot) -> Entry | None:
    """After new weights the bank still has spots to deal, but its figures are of no use."""
    bank = bank_of(spot.game, spot.conditions.opponents)
    return bank.entries.get(key_of(spot)) if bank.weights == players_digest(spot.game) else None
