"""Options that several commands share."""

from pathlib import Path

import click

game_option = click.option(
    "--game", metavar="stud|stud8", help="The game, where it could be either. Default: stud."
)
rules_option = click.option(
    "--rules",
    default="standard",
    show_default=True,
    metavar="standard|cardroom|seat-order",
    help="The rule set.",
)
data_dir_option = click.option(
    "--data-dir",
    type=click.Path(path_type=Path, readable=False),
    help="Where the database is kept. Default: $STUD_TRAINER_DATA_DIR, else your data directory.",
)
