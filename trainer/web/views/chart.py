"""A chart as rows of cells, each with its marks, its spoken label and its address."""

from collections.abc import Mapping
from typing import NamedTuple

from flask import url_for

from trainer.coach.spots import Choice
from trainer.drills.shared.decisions.chart import Cell, Chart, with_hole
from trainer.drills.shared.decisions.wording import label
from trainer.stud.cards import Rank
from trainer.stud.stakes import FIFTH, THIRD, Stakes
from trainer.text import Listed, Message, Percent, msg, parts_of_whole
from trainer.web.views.betting import betting_view
from trainer.web.views.explore import table_query
from trainer.web.views.table import TableView, table_view

MARKS = {Choice.FOLD: "×", Choice.CALL: "●", Choice.RAISE: "▲"}


class CellView(NamedTuple):
    ranks: str
    best: Choice
    marks: str  # the best action's, then that of any other that is about as good
    is_unsure: bool
    spoken: Message
    url: str


class LegendEntry(NamedTuple):
    choice: Choice
    mark: str
    label: Message
    share: Percent


class ChartView(NamedTuple):
    chart: Chart
    table: TableView
    stakes: Message
    legend: list[LegendEntry]
    plain: list[list[CellView]]
    three_flushes: list[list[CellView]]


def chart_view(chart: Chart) -> ChartView:
    shares = dict(zip(chart.shares, parts_of_whole(chart.shares.values()), strict=True))
    legend = [
        LegendEntry(choice, MARKS[choice], label(chart.betting, choice), share)
        for choice, share in reversed(shares.items())
    ]
    setup = chart.betting.setup
    table = table_view(
        chart.table, own_seat=True, caption=setup.game.label, betting=betting_view(chart.betting)
    )
    plain, three_flushes = _rows(chart, chart.plain), _rows(chart, chart.three_flushes)
    return ChartView(chart, table, stakes_name(setup.stakes), legend, plain, three_flushes)


def _rows(chart: Chart, cells: Mapping[tuple[Rank, Rank], Cell]) -> list[list[CellView]]:
    """A triangle: a row for each worse card, and a column for each better one, from the ace."""
    merit = chart.betting.setup.game.opener.ranking.merit
    rows: dict[Rank, list[CellView]] = {}
    best_first = sorted(
        cells.values(), key=lambda cell: [merit(card)[0] for card in cell.hole[::-1]], reverse=True
    )
    for cell in best_first:
        rows.setdefault(cell.hole[1].rank, []).append(_cell(chart, cell))
    return list(rows.values())


def _cell(chart: Chart, cell: Cell) -> CellView:
    setup, values = chart.betting.setup, cell.values
    ranks = "".join(card.rank.letter for card in cell.hole)
    spoken = label(chart.betting, values.best)
    if values.also:
        others = Listed([label(chart.betting, choice) for choice in values.also])
        spoken = msg("{best}. About as good: {others}", best=spoken, others=others)
    if not values.is_sure:
        spoken = msg("{advice}. The coach is unsure", advice=spoken)
    query = table_query(with_hole(chart.table, cell.hole))
    return CellView(
        ranks,
        values.best,
        "".join(MARKS[choice] for choice in (values.best, *values.also)),
        not values.is_sure,
        spoken,
        f"{url_for('explore.index')}?{query}&game={setup.game}&rules={setup.rules.id}#advice",
    )


def stakes_name(stakes: Stakes) -> Message:
    return msg(
        "{small}/{big}, ante {ante}, bring-in {bring_in}",
        small=stakes.amount(stakes.limit(THIRD).most),
        big=stakes.amount(stakes.limit(FIFTH).most),
        ante=stakes.amount(stakes.ante),
        bring_in=stakes.amount(stakes.bring_in),
    )
