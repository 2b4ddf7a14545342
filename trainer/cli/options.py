"""Options that several commands share."""

from pathlib import Path

import click

from trainer.files.decoding import checked_encoding
from trainer.stud.conditions_notation import parse_opponents

game_option = click.option(
    "--game", metavar="stud|stud8|razz", help="The game. Default: stud, or a drill's own."
)
rules_option = click.option(
    "--rules",
    default="standard",
    show_default=True,
    metavar="standard|cardroom|seat-order",
    help="The rule set.",
)
opponents_option = click.option(
    "--opponents",
    default="strong",
    show_default=True,
    metavar="strong|low-stakes",
    callback=lambda context, option, name: parse_opponents(name),
    help="Whom the coach's values are against.",
)
encoding_option = click.option(
    "--encoding",
    metavar="NAME",
    callback=lambda context, option, name: name and checked_encoding(name),
    help="Such as utf-8 or windows-1251. Default: found from the file.",
)
data_dir_option = click.option(
    "--data-dir",
    type=click.Path(path_type=Path, readable=False),
    help="Where the database is kept. Default: $STUD_TRAINER_DATA_DIR, else your data directory.",
)
