"""`stud-trainer hands`: what importing hand histories would give."""

from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

import click

from trainer.cli.files import opened, with_encoding_note
from trainer.cli.options import encoding_option, opponents_option
from trainer.cli.output import BAD_INPUT, json_number, json_option, report, say, say_json
from trainer.histories.games import skipped_label
from trainer.histories.records import Failed, Recorded, Result, Skipped
from trainer.histories.uploads import MAX_BYTES, Source, Upload
from trainer.own_hands.rake import conditions_of_hand
from trainer.stud.conditions import Opponents
from trainer.stud.notation import format_cards
from trainer.text import InputError, Message, msg, render
from trainer.text.errors import printable


@click.group()
def hands() -> None:
    """Work with your own hand histories."""


@hands.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@encoding_option
@json_option
@click.pass_context
def check(ctx: click.Context, files: tuple[str, ...], encoding: str | None, as_json: bool) -> None:
    """Read PokerStars or PHH files, or zips of them, print each result, and store nothing."""
    _go_through(ctx, files, encoding, as_json)


@hands.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--seat", type=int, help="The hero's seat number, where the file names no hero.")
@opponents_option
@encoding_option
@json_option
@click.pass_context
def grade(
    ctx: click.Context,
    files: tuple[str, ...],
    seat: int | None,
    opponents: Opponents,
    encoding: str | None,
    as_json: bool,
) -> None:
    """Have the coach value each of the hero's decisions, and store nothing."""
    from trainer.cli import grades  # loads NumPy

    def show(recorded: Recorded, source: dict[str, object], label: str) -> None:
        recorded = grades.with_hero(recorded, seat)
        if not as_json:
            _describe(label, recorded)
            say(["   ", conditions_of_hand(recorded, opponents).basis])
        for decision in grades.graded_decisions(recorded, opponents):
            if as_json:
                say_json(source | {"hand": recorded.number} | grades.decision_fields(decision))
            else:
                say(["   ", grades.decision_words(decision)])

    _go_through(ctx, files, encoding, as_json, show)


def _go_through(
    ctx: click.Context,
    files: tuple[str, ...],
    encoding: str | None,
    as_json: bool,
    show: Callable[[Recorded, dict[str, object], str], None] | None = None,
) -> None:
    """`show` prints a hand that was read, in place of its result, or raises InputError."""
    counts: Counter[type] = Counter()
    for file in files:
        for member, result in _results(file, encoding):
            source: dict[str, object] = {"file": file} | ({"member": member} if member else {})
            label = f"{file}/{printable(member)}" if member else file
            if show and isinstance(result, Recorded):
                try:
                    show(result, source, label)
                    counts[Recorded] += 1
                    continue
                except InputError as error:
                    result = Failed(result.number, error)
            counts[type(result)] += 1
            if as_json:
                say_json(source | _fields(result))
            else:
                _describe(label, result)
    if not as_json:
        say(
            msg(
                "Read: {read}. Skipped: {skipped}. Failed: {failed}.",
                read=counts[Recorded],
                skipped=counts[Skipped],
                failed=counts[Failed],
            )
        )
    if counts[Failed]:
        ctx.exit(BAD_INPUT)


def _results(file: str, encoding: str | None) -> Iterator[tuple[str, Result]]:
    """Each with its path inside the file, if that is a zip."""
    try:
        with opened(Path(file), MAX_BYTES) as stream:
            for name, result in Upload([Source("", stream)], encoding):
                if isinstance(result, Failed):
                    result = result._replace(error=with_encoding_note(result.error, None))
                yield name.removeprefix("/"), result
    except InputError as error:
        yield "", Failed(None, error)


def _fields(result: Result) -> dict[str, object]:
    number: dict[str, object] = {} if result.number is None else {"hand": result.number}
    if isinstance(result, Failed):
        return number | {"error": str(result.error), "code": result.error.code}
    if isinstance(result, Skipped):
        return number | {"skipped": result.game}
    hero, setup = result.hero, result.hand.setup
    amount = setup.stakes.amount
    return number | {
        "game": setup.game.value,
        "hero_cards": format_cards(result.start_of(hero)) if hero else None,
        "net": {str(each.number): json_number(amount(each.net)) for each in result.players},
        "rake": json_number(amount(result.rake)),
        "decisions": result.count_decisions(hero) if hero else 0,
    }


def _describe(file: str, result: Result) -> None:
    label = file if result.number is None else f"{file} #{result.number}"
    if isinstance(result, Failed):
        report(result.error, as_json=False, file=label)
    else:
        click.echo(f"{label}: {render(_outcome(result))}")


def _outcome(result: Recorded | Skipped) -> Message:
    if isinstance(result, Skipped):
        return msg("skipped ({game})", game=skipped_label(result.game))
    setup = result.hand.setup
    nets = [f"{setup.stakes.amount(player.net):+,f}" for player in result.players]
    if result.hero is None:
        by_seat = [f"{each.number}: {net}" for each, net in zip(result.players, nets, strict=True)]
        return msg("{game}, by seat {nets}", game=setup.game.label, nets=", ".join(by_seat))
    cards = format_cards(result.start_of(result.hero))
    return msg(
        "{game}, {cards}, {net}", game=setup.game.label, cards=cards, net=nets[result.hero - 1]
    )
