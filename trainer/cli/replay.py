"""`stud-trainer replay`: play hand histories through the engine."""

from io import StringIO
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import click

from trainer.cli.files import encoding_note, read_up_to, with_encoding_note
from trainer.cli.options import encoding_option
from trainer.cli.output import BAD_INPUT, json_number, json_option, report, say, say_json
from trainer.files.decoding import decode
from trainer.histories.phh import PHH
from trainer.histories.phh.document import MAX_FILE_BYTES, check_size
from trainer.histories.readers import written_hands
from trainer.histories.records import Played
from trainer.stud.actions import Deal
from trainer.stud.names import STREET_NAMES
from trainer.stud.narration import narrate, narrate_settlement
from trainer.stud.notation import format_table
from trainer.stud.rules import rules_named
from trainer.stud.settlement import Settlement
from trainer.text import InputError, msg, render
from trainer.text.errors import excerpt


class _Source(NamedTuple):
    file: str
    heading: str | None  # of one hand among several
    encoding: str

    @property
    def fields(self) -> dict[str, str]:
        return {"file": self.file} | ({} if self.heading is None else {"hand": self.heading})

    @property
    def label(self) -> str:
        return self.file if self.heading is None else f"{self.file} [{excerpt(self.heading)}]"


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option(
    "--rules",
    "rules_name",
    metavar="NAME",
    help="standard, cardroom or seat-order. Default: the file's _rules, else cardroom.",
)
@encoding_option
@json_option
@click.pass_context
def replay(
    ctx: click.Context,
    files: tuple[str, ...],
    rules_name: str | None,
    encoding: str | None,
    as_json: bool,
) -> None:
    """Play PHH or PokerStars hand histories through the rules engine."""
    rules = None if rules_name is None else rules_named(rules_name)
    failed = False
    for file in files:
        try:
            data = read_up_to(Path(file), MAX_FILE_BYTES)
            check_size(data, MAX_FILE_BYTES)
            text, used = decode(data, encoding)
        except InputError as error:
            report(with_encoding_note(error, None), as_json=as_json, file=file)
            failed = True
            continue
        for written in written_hands(StringIO(text, newline=None), otherwise=PHH):
            source = _Source(file, written.heading, used)
            try:
                _print_hand(source, written.play(rules), as_json)
            except InputError as error:
                _print_error(source, with_encoding_note(error, used), as_json)
                failed = True
    if failed:
        ctx.exit(BAD_INPUT)


def _print_error(source: _Source, error: InputError, as_json: bool) -> None:
    if as_json:
        say_json({**source.fields, "error": str(error), "code": error.code})
    else:
        report(error, as_json=False, file=source.label)


def _print_hand(source: _Source, played: Played, as_json: bool) -> None:
    settlement = played.hand.settlement
    assert settlement is not None
    if as_json:
        stacks = map(played.hand.setup.stakes.amount, settlement.stacks)
        say_json({**source.fields, "finishing_stacks": [json_number(each) for each in stacks]})
        return
    _print_play(source.label, played, settlement)
    _print_stacks(played, settlement)
    if not "".join(played.players).isascii():  # only names can be misread unnoticed
        say(encoding_note(source.encoding))
    click.echo()


def _print_play(file: str, played: Played, settlement: Settlement) -> None:
    hand, setup = played.hand, played.hand.setup
    say(
        msg(
            "{file}: {game}, rule set {rules}",
            file=file,
            game=setup.game.label,
            rules=setup.rules.id,
        )
    )
    _print_indented(format_table(hand.table()))
    steps = (step for step in narrate(hand) if not isinstance(step.action, Deal))
    for street, on_street in groupby(steps, key=lambda step: step.street):
        say(STREET_NAMES[street])
        for step in on_street:
            _print_indented(step.sentence)
    say(msg("Result"))
    for line in narrate_settlement(settlement, setup):
        _print_indented(line)


def _print_stacks(played: Played, settlement: Settlement) -> None:
    setup = played.hand.setup
    stacks = tuple(map(setup.stakes.amount, settlement.stacks))
    say(msg("Finishing stacks"))
    for seat, stack in enumerate(stacks, start=1):
        net = f"{setup.stakes.amount(settlement.stacks[seat - 1] - setup.stacks[seat - 1]):+,f}"
        if played.players:
            name = excerpt(played.players[seat - 1])
            line = msg(
                "Seat {seat}, {name}: {stack} ({net})", seat=seat, name=name, stack=stack, net=net
            )
        else:
            line = msg("Seat {seat}: {stack} ({net})", seat=seat, stack=stack, net=net)
        _print_indented(line)
    if played.recorded_stacks and played.recorded_stacks != stacks:
        recorded = [excerpt(str(stack)) for stack in played.recorded_stacks]
        say(msg("The file records other finishing stacks: {stacks}.", stacks=recorded))


def _print_indented(value: object) -> None:
    click.echo(f"  {render(value)}")
