"""Working out a `Forecast`, from the same ranges and players as the values."""

import numpy as np

from trainer.coach.endings import Drawn, drawn_from_ranges, shares_at_showdown, tables_at
from trainer.coach.forecasts import Chances, Forecast, Reply
from trainer.coach.likely_hands import DEALS, stages_of
from trainer.coach.players import table_chances
from trainer.coach.public import CHOICES
from trainer.coach.rollouts import PLAYING_OUT
from trainer.coach.simulator import draw_choices
from trainer.coach.spots import Choice, Spot
from trainer.coach.strengths import Stage
from trainer.text.message import parts_of_whole


def forecast(spot: Spot) -> Forecast:
    """Seats are numbered from the one to act. Its share is that of `equity_against_all`."""
    with PLAYING_OUT:
        return _forecast(spot.in_standard_form())


def _forecast(spot: Spot) -> Forecast:
    stages = {seat: list(map(_rounded, stages_of(spot, seat))) for seat in spot.live[1:]}
    drawn = drawn_from_ranges(spot, DEALS, np.random.default_rng(0))
    if (shares := shares_at_showdown(spot, drawn)) is None:
        return Forecast(None, {}, stages)
    chances = Chances(*(round(float(x.mean()), 2) for x in (shares, shares == 1, shares == 0)))
    plays = [choice for choice in spot.choices if choice is not Choice.FOLD]
    return Forecast(chances, {choice: _reply(spot, drawn, choice) for choice in plays}, stages)


def _reply(spot: Spot, drawn: Drawn, choice: Choice) -> Reply:
    tables, rng = tables_at(spot, drawn), np.random.default_rng(0)
    public = tables.public
    tables.play(np.arange(len(tables)), np.full(len(tables), CHOICES.index(choice)))
    while len(acting := np.flatnonzero(public.waiting.any(axis=0) & (public.actor != 0))):
        chances = table_chances(tables, acting, spot.conditions.opponents)
        tables.play(acting, draw_choices(chances, rng.random(len(acting))))
    staying = public.live[np.array(spot.live) - 1]
    rivals, shares = staying.sum(axis=0) - 1, shares_at_showdown(spot, drawn, staying)
    assert shares is not None
    contested = max(np.count_nonzero(rivals), 1)
    figures = (
        (rivals == 0).mean(),
        public.waiting[0].mean(),
        max(rivals.sum() / contested, 1),
        shares[rivals > 0].sum() / contested,
    )
    return Reply(*(round(float(figure), 2) for figure in figures))


def _rounded(stage: Stage) -> Stage:
    shares = (each.share for each in parts_of_whole(stage.chances.values()))
    return stage._replace(chances=dict(zip(stage.chances, shares, strict=True)))
