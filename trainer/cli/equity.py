import click

from trainer.cli.options import game_option
from trainer.cli.output import json_option, say, say_json
from trainer.odds import equity as odds
from trainer.odds.position import in_full
from trainer.stud.notation import check_distinct, format_table, parse_cards, parse_table
from trainer.stud.rules import Game, game_named
from trainer.stud.table import Table
from trainer.text import msg, render

MAX_DEALS = 100_000_000  # enough for a margin of 0.01%


@click.command()
@click.argument("table", nargs=-1, required=True)
@game_option
@click.option("--dead", multiple=True, metavar="CARDS", help="Cards that are out of play.")
@click.option(
    "--deals",
    type=click.IntRange(1, MAX_DEALS),
    metavar="N",
    help=f"Sample so many deals. Default: exact where that is quick, else {odds.DEFAULT_BUDGET:,}.",
)
@click.option("--seed", default=0, show_default=True, help="The same seed gives the same sample.")
@json_option
def equity(
    table: tuple[str, ...],
    game: str | None,
    dead: tuple[str, ...],
    deals: int | None,
    seed: int,
    as_json: bool,
) -> None:
    """Each seat's share of the pot if everyone stays to the end.

    \b
    stud-trainer equity "As Ah Kd / Qc Qd 7s"
    stud-trainer equity "(Ts Td) 5c / (K? ??) Ks"
    stud-trainer equity "(Ac 2c) 5d / Ks / 7h folded" --game stud8 --dead "3s 4s"
    """
    cards = _with_dead(parse_table(" ".join(table)), " ".join(dead))
    result = odds.equity(cards, game_named(game or Game.STUD), deals=deals, seed=seed)
    if as_json:
        hi_lo = {"scoop": result.scoop, "high": result.high, "low": result.low}
        figures = {"equity": result.shares, "exact": result.exact, "margin": result.margin}
        say_json(figures | hi_lo if result.scoop else figures)
        return
    _say_seats(in_full(cards), result)
    click.echo()
    say(odds.accuracy(result))
    if result.scoop:
        say(odds.HI_LO_KEY)
    say(odds.CAVEAT)


def _with_dead(table: Table, dead: str) -> Table:
    table = table._replace(dead=table.dead + parse_cards(dead))
    check_distinct(table)
    return table


def _say_seats(table: Table, result: odds.Equity) -> None:
    columns = odds.columns(result, decimals=2)
    lines = [[render(msg("Seat")), render(msg("Cards")), *(render(name) for name, _ in columns)]]
    for seat, held in table.seats.items():
        figures = [render(each[seat - 1]) for _, each in columns]
        cards = format_table(Table((held,)))
        lines.append([str(seat), cards, *([""] * len(figures) if held.folded else figures)])
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = [*map(str.ljust, line[:2], widths), *map(str.rjust, line[2:], widths[2:])]
        click.echo("  ".join(cells).rstrip())
